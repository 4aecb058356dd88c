package v1beta1

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/crypto/ssh"
	"k8s.io/apimachinery/pkg/api/resource"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const (
	// MaxUserDataBytes bounds user data.
	MaxUserDataBytes = 1 << 20

	maxName        = 255
	maxPath        = 4096
	maxMemoryMiB   = 1 << 40
	maxVCPUs       = 4096
	maxDiskBytes   = 1 << 50
	maxSSHKeys     = 64
	maxSSHKeyBytes = 8 << 10
	maxGracePeriod = 24 * time.Hour
)

// ValidateName checks that a Machine's name can name its volumes.
func ValidateName(name string, c *LibvirtMachineProviderConfig) field.ErrorList {
	maxMachineName := maxName - len("_cloud-init")
	for _, disk := range c.Disks {
		maxMachineName = min(maxMachineName, maxName-len(DiskVolume("", disk.Name)))
	}
	if len(name) <= maxMachineName {
		return nil
	}
	return field.ErrorList{field.Invalid(field.NewPath("metadata", "name"), field.OmitValueType{},
		fmt.Sprintf("is too long to name a volume: use at most %d characters", maxMachineName))}
}

// checker collects every error of a spec.
//
// +kubebuilder:object:generate=false
type checker struct{ errors field.ErrorList }

func validate(c *LibvirtMachineProviderConfig, root *field.Path) field.ErrorList {
	var v checker
	v.host(c, root)
	v.count(root.Child("domainMemory"), c.DomainMemory, maxMemoryMiB, "give the memory in MiB, such as 8192")
	v.count(root.Child("domainVcpu"), c.DomainVcpu, maxVCPUs, "give the number of virtual CPUs, such as 2")
	v.lifecycle(c, root)
	v.volume(c.Volume, root.Child("volume"))
	v.disks(c.Disks, root.Child("disks"))
	v.boot(c, root)
	v.networks(c, root)
	v.hardware(c, root)
	return v.errors
}

func (v *checker) require(path *field.Path, given bool, remedy string) bool {
	if !given {
		v.errors = append(v.errors, field.Required(path, remedy))
	}
	return given
}

// check records an error unless ok. Values are not quoted: they may be long or secret.
func (v *checker) check(path *field.Path, ok bool, remedy string) bool {
	if !ok {
		v.errors = append(v.errors, field.Invalid(path, field.OmitValueType{}, remedy))
	}
	return ok
}

func oneOf[T ~string](v *checker, path *field.Path, value T, allowed ...T) {
	v.check(path, value == "" || slices.Contains(allowed, value), fmt.Sprintf("must be one of %v", allowed))
}

// atMost checks a list's length, and returns as much of it as is allowed.
func atMost[T any](v *checker, path *field.Path, list []T, limit int) []T {
	v.check(path, len(list) <= limit, fmt.Sprintf("must hold at most %d items", limit))
	return list[:min(len(list), limit)]
}

func (v *checker) count(path *field.Path, n, limit int64, remedy string) {
	if v.require(path, n != 0, remedy) {
		v.check(path, n > 0 && n <= limit, fmt.Sprintf("must be from 1 to %d: %s", limit, remedy))
	}
}

// text checks a string that reaches libvirt, which would cut it at a NUL.
func (v *checker) text(path *field.Path, s string, limit int) bool {
	return v.check(path, len(s) <= limit && !strings.ContainsFunc(s, unicode.IsControl),
		fmt.Sprintf("must be one line of at most %d bytes", limit))
}

func (v *checker) name(path *field.Path, s string) {
	if v.text(path, s, maxName) {
		v.check(path, !strings.Contains(s, "/"), "must be a name, not a path")
	}
}

func (v *checker) objectName(path *field.Path, s string) {
	v.check(path, s == "" || len(validation.IsDNS1123Subdomain(s)) == 0,
		"must be the name of an object in the same namespace: lower-case letters, digits, dots and dashes")
}

func (v *checker) size(path *field.Path, q *resource.Quantity) {
	v.check(path, q == nil || q.Sign() >= 0 && q.CmpInt64(maxDiskBytes) <= 0, "must be a size from 0 to 1Pi, such as 20Gi")
}

func (v *checker) uri(path *field.Path, uri string) {
	if _, err := ParseURI(uri); err != nil {
		v.check(path, false, err.Error())
	}
}

func (v *checker) host(c *LibvirtMachineProviderConfig, root *field.Path) {
	oneOf(v, root.Child("architecture"), KubernetesArch(c.Architecture), "amd64", "arm64", "s390x", "ppc64le")
	if path := root.Child("hostSelector"); c.HostSelector != nil {
		v.check(path, c.URI == "", "give either uri or hostSelector, not both")
		v.errors = append(v.errors,
			metavalidation.ValidateLabelSelector(c.HostSelector, metavalidation.LabelSelectorValidationOptions{}, path)...)
	} else if v.require(root.Child("uri"), c.URI != "",
		"give the host's libvirt URI, such as qemu+ssh://user@host/system, or a hostSelector") {
		v.uri(root.Child("uri"), c.URI)
	}
}

func (v *checker) lifecycle(c *LibvirtMachineProviderConfig, root *field.Path) {
	oneOf(v, root.Child("restartPolicy"), c.RestartPolicy, RestartNever, RestartOnFailure, RestartAlways)
	if grace := c.ShutdownGracePeriod; grace != nil {
		v.check(root.Child("shutdownGracePeriod"), grace.Duration >= 0 && grace.Duration <= maxGracePeriod, "must be from 0s to 24h")
	}
}

func (v *checker) boot(c *LibvirtMachineProviderConfig, root *field.Path) {
	switch kind, secret := c.Boot(); kind {
	case BootIgnition:
		v.objectName(root.Child("ignition", "userDataSecret"), secret)
		v.name(root.Child("ignition", "poolName"), c.Ignition.PoolName)
	case BootSharedIgnition:
		v.text(root.Child("ignKey"), c.IgnKey, maxPath)
	case BootCloudInit:
		v.objectName(root.Child("cloudInit", "userDataSecret"), secret)
	case BootNone:
		v.require(root.Child("ignition", "userDataSecret"), c.Ignition == nil, "name the Secret that holds the Ignition config")
	}

	keys := root.Child("sshAuthorizedKeys")
	for i, key := range atMost(v, keys, c.SSHAuthorizedKeys, maxSSHKeys) {
		if v.text(keys.Index(i), strings.TrimSpace(key), maxSSHKeyBytes) {
			_, _, _, _, err := ssh.ParseAuthorizedKey([]byte(key))
			v.check(keys.Index(i), err == nil, "must be a public key as in authorized_keys, such as ssh-ed25519 AAAA...")
		}
	}
}
