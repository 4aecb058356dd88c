// Package drift tells which fields of a spec have been edited since its VM was created.
//
// Most of a spec cannot be read back from a domain, so the ownership metadata keeps a checksum of each field.
package drift

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Sums is a stored format: a pair "name:checksum" for each field that is set, with spaces between the pairs. A field
// that is not set has no pair, so adding a field to the spec changes no sums.
type Sums string

// field is one part of a spec. Its sum is empty if it is not set.
type field struct{ name, sum string }

func fieldOf[T any](name string, value T) field {
	if reflect.ValueOf(&value).Elem().IsZero() {
		return field{name: name}
	}
	// The spec's types always encode.
	text, _ := json.Marshal(value)
	return field{name: name, sum: fmt.Sprintf("%08x", crc32.ChecksumIEEE(text))}
}

func listOf[T any](name string, items []T) field {
	if len(items) == 0 {
		return field{name: name}
	}
	return fieldOf(name, items)
}

// unlessDefault makes a default that is written out equal to one that is left out.
func unlessDefault[T comparable](value, byDefault T) T {
	var unset T
	if value == byDefault {
		return unset
	}
	return value
}

func bytesOf(size *resource.Quantity) int64 {
	if size == nil {
		return 0
	}
	return size.Value()
}

// These name the fields whose edits are applied to a VM that exists.
const (
	Memory   = "domainMemory"
	VCPUs    = "domainVcpu"
	RootSize = "volume.volumeSize"
)

// Disk names the field for all of a data disk but its size.
func Disk(name string) string { return "disks[" + name + "]" }

// DiskSize names the field for a data disk's size.
func DiskSize(name string) string { return Disk(name) + ".size" }

func diskFieldsOf(disks []v1beta1.Disk) (fields []field) {
	for _, disk := range disks {
		size := bytesOf(disk.Size)
		disk.Size = nil
		fields = append(fields, fieldOf(Disk(disk.Name), &disk), fieldOf(DiskSize(disk.Name), size))
	}
	return fields
}

// fieldsOf leaves out the host and the root disk's pool, which the engine compares with the VM itself.
// It also leaves out the fields that are ignored, and those that the manager reads anew each time.
func fieldsOf(spec *v1beta1.LibvirtMachineProviderConfig) []field {
	volume := ptr.Deref(spec.Volume, v1beta1.Volume{})
	image := ptr.Deref(volume.Image, v1beta1.Image{})
	ignition := ptr.Deref(spec.Ignition, v1beta1.Ignition{})
	cloudInit := ptr.Deref(spec.CloudInit, v1beta1.CloudInit{})
	return append([]field{
		fieldOf(Memory, spec.DomainMemory),
		fieldOf(VCPUs, spec.DomainVcpu),
		fieldOf("architecture", v1beta1.KubernetesArch(spec.Architecture)),
		fieldOf("autostart", spec.Autostart),
		fieldOf("firmware", unlessDefault(spec.Firmware, v1beta1.BIOS)),
		fieldOf("tpm", spec.TPM),
		fieldOf("machineType", spec.MachineType),
		fieldOf("cpu", spec.CPU),
		fieldOf("hugePageSize", bytesOf(spec.HugePageSize)),
		fieldOf("graphics", unlessDefault(spec.Graphics, v1beta1.GraphicsVNC)),
		fieldOf("consoleLog", !ptr.Deref(spec.ConsoleLog, true)),
		fieldOf("consoleLogPoolName", spec.ConsoleLogPoolName),
		listOf("pciDevices", spec.PCIDevices),
		fieldOf("volume.baseVolumeID", volume.BaseVolumeID),
		// The same image may be had from another URL.
		fieldOf("volume.image", image.Checksum()),
		fieldOf("volume.image.poolName", image.PoolName),
		fieldOf(RootSize, bytesOf(volume.VolumeSize)),
		fieldOf("volume.cloneMode", volume.CloneMode),
		fieldOf("volume.bus", volume.Bus),
		fieldOf("volume.cache", volume.Cache),
		fieldOf("volume.discard", volume.Discard),
		fieldOf("volume.ignoreDiscard", volume.IgnoreDiscard),
		fieldOf("ignition.userDataSecret", ignition.UserDataSecret),
		fieldOf("ignition.poolName", ignition.PoolName),
		fieldOf("ignKey", spec.IgnKey),
		fieldOf("cloudInit.userDataSecret", cloudInit.UserDataSecret),
		listOf("sshAuthorizedKeys", spec.SSHAuthorizedKeys),
		fieldOf("templateUserData", spec.TemplateUserData),
		listOf("networkInterfaces", spec.Interfaces()),
	}, diskFieldsOf(spec.Disks)...)
}

// SumsOf returns the sums of a spec. They are never empty, since every VM has a network interface.
func SumsOf(spec *v1beta1.LibvirtMachineProviderConfig) Sums {
	var pairs []string
	for _, f := range fieldsOf(spec) {
		if f.sum != "" {
			pairs = append(pairs, f.name+":"+f.sum)
		}
	}
	return Sums(strings.Join(pairs, " "))
}

// Edited returns the names of the fields in which other sums differ from these, in order.
func (s Sums) Edited(other Sums) []string {
	before, now := s.byName(), other.byName()
	names := sets.List(sets.KeySet(before).Union(sets.KeySet(now)))
	return slices.DeleteFunc(names, func(name string) bool { return before[name] == now[name] })
}

// Has reports whether a field is set.
func (s Sums) Has(name string) bool { return s.byName()[name] != "" }

// With returns the sums once the edits of some fields have been applied.
func (s Sums) With(edited Sums, names ...string) Sums {
	isNamed := func(pair string) bool {
		name, _, _ := strings.Cut(pair, ":")
		return slices.Contains(names, name)
	}
	pairs := slices.DeleteFunc(strings.Fields(string(s)), isNamed)
	for pair := range strings.FieldsSeq(string(edited)) {
		if isNamed(pair) {
			pairs = append(pairs, pair)
		}
	}
	return Sums(strings.Join(pairs, " "))
}

func (s Sums) byName() map[string]string {
	sums := map[string]string{}
	for pair := range strings.FieldsSeq(string(s)) {
		name, sum, _ := strings.Cut(pair, ":")
		sums[name] = sum
	}
	return sums
}
