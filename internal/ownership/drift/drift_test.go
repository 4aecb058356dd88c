package drift_test

import (
	"reflect"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// notSummed holds the fields whose edit changes no sum, and why that is right.
var notSummed = map[string]string{
	"Kind": "no part of the VM", "APIVersion": "no part of the VM", "Metadata": "ignored",
	"NetworkInterfaceHostname": "ignored",
	"NetworkUUID":              "ignored",
	"Volume.VolumeName":        "ignored",
	"CloudInit.SSHAccess":      "ignored",
	"URI":                      "the engine compares it",
	"HostSelector":             "the engine compares it",
	"Volume.PoolName":          "the engine compares it",
	"RestartPolicy":            "read anew each time", "ShutdownGracePeriod": "read anew each time",
	"Volume.Image.URL": "the checksum says which image it is",
}

// editEachField sets one field after another, and calls visit while it is set.
func editEachField(path string, value reflect.Value, visit func(path string)) {
	if notSummed[path] != "" {
		return
	}
	defer value.SetZero()
	switch {
	case value.Type() == reflect.TypeFor[*resource.Quantity]():
		value.Set(reflect.ValueOf(new(resource.MustParse("1Gi"))))
	case value.Type() == reflect.TypeFor[*bool]():
		value.Set(reflect.ValueOf(new(false)))
	case value.Kind() == reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		editEachField(path, value.Elem(), visit)
		return
	case value.Kind() == reflect.Struct:
		for field, inner := range value.Fields() {
			name := strings.TrimPrefix(path+"."+field.Name, ".")
			if field.Anonymous {
				name = path
			}
			editEachField(name, inner, visit)
		}
		return
	case value.Kind() == reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
	case value.Kind() == reflect.String:
		value.SetString("edited")
	case value.Kind() == reflect.Bool:
		value.SetBool(true)
	default:
		value.SetInt(7)
	}
	visit(path)
}

// A new field of the spec fails this test until it is summed or listed in notSummed.
func TestAnEditOfAnyFieldIsNoticed(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{}
	sums, count := drift.SumsOf(spec), 0
	editEachField("", reflect.ValueOf(spec).Elem(), func(path string) {
		count++
		now := drift.SumsOf(spec)
		edited := sums.Edited(now)
		check.True(t, len(edited) == 1, "an edit of %s is reported as %v", path, edited)
		check.True(t, len(sums.With(now, edited...).Edited(now)) == 0, "once %s is applied, the spec still differs", path)
		check.True(t, len(now.With(sums, edited...).Edited(sums)) == 0, "once %s is unset again, the spec still differs", path)
	})
	check.True(t, count > 30, "only %d fields were tried", count)
}

func TestAnotherSpellingIsNoEdit(t *testing.T) {
	short := &v1beta1.LibvirtMachineProviderConfig{
		Architecture: "x86_64", NetworkInterfaceName: "lab", NetworkInterfaceAddress: "192.0.2.0/24",
		Volume: &v1beta1.Volume{VolumeSize: new(resource.MustParse("1Gi"))},
	}
	long := &v1beta1.LibvirtMachineProviderConfig{
		Architecture: "amd64", NetworkInterfaces: []v1beta1.NetworkInterface{{Network: "lab", Addresses: []string{"192.0.2.0/24"}}},
		Volume:   &v1beta1.Volume{VolumeSize: new(resource.MustParse("1073741824"))},
		Firmware: v1beta1.BIOS, Graphics: v1beta1.GraphicsVNC, ConsoleLog: new(true), Disks: []v1beta1.Disk{},
	}
	check.Equal(t, drift.SumsOf(short), drift.SumsOf(long))
}

// If these change, an upgrade reports every VM as drifted.
func TestStoredSumsStillMatch(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{
		Autostart: true, CPU: v1beta1.CPU{Sockets: 2}, Volume: &v1beta1.Volume{BaseVolumeID: "base"},
		Disks: []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Gi"))}}, PCIDevices: []v1beta1.PCIDeviceRequest{{Name: "l4"}},
	}
	check.Equal(t, drift.SumsOf(spec),
		"autostart:fdfc4c8d cpu:1e4c42c8 pciDevices:f932fc34 volume.baseVolumeID:0093b9da networkInterfaces:765eec85 "+
			"disks[data]:32108093 disks[data].size:bffc0672")
}
