package volumeid

import (
	"path"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// PersistentVolumes, pools and guests store these names, so they can never change.
func TestTheStoredNames(t *testing.T) {
	handle := Handle("lab", "pvc-1")
	check.Equal(t, []string{
		handle, WWN(handle), StorageLabel("default", "disk=ssd"), string(HolderOf("installation", "lab")),
	}, []string{
		"pv-bd980d434296f546caa048dbc920250d", "531356345221aeb8",
		"csi.libvirtproviderconfig.openshift.io/storage-b66155b0e129", "0e3fefc9b9f8",
	})
	check.Equal(t, validation.IsQualifiedName(VolumeLabel(handle)), nil)
	check.True(t, IsHandle(handle) && Handle("la", "bpvc-1") != handle, "two clusters can have the handle %s", handle)
}

func TestOnlyAVolumesFilesAreTakenForThem(t *testing.T) {
	const id = "0b9e4c52-31d7-4f6a-8c20-7e5d9a1f3b64"
	for name, want := range map[string]File{
		"mapi-volume-" + id + "-1":                       {ID: id, Number: 1},
		"/pool/mapi-volume-" + id + "-20.held-by-nobody": {ID: id, Number: 20, Holder: Nobody},
		"mapi-volume-" + id + "-1.bak":                   {},
		"mapi-volume-" + id + "-01":                      {},
		"mapi-volume-" + id + "-9999999999":              {},
		"old-mapi-volume-" + id + "-1":                   {},
	} {
		file, isVolume := ParseFile(name)
		check.Equal(t, file, want)
		check.Equal(t, isVolume, file.Name() == path.Base(name))
	}
}
