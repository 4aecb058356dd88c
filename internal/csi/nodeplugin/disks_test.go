package nodeplugin

import (
	"os"
	"path/filepath"
	"testing"

	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestADiskIsFoundOnlyByBothItsWWNAndItsSerial(t *testing.T) {
	handle, other := volumeid.Handle("", "mine"), volumeid.Handle("", "other")
	d := disks{sys: t.TempDir(), dev: "/dev"}
	add := func(name, wwnOf, serial string) {
		device := filepath.Join(d.sys, "block", name, "device")
		check.NoError(t, os.MkdirAll(device, 0o755))
		for file, text := range map[string]string{"wwid": "naa." + volumeid.WWN(wwnOf) + "\n", "vpd_pg80": "\x00\x80" + serial, "rescan": ""} {
			check.NoError(t, os.WriteFile(filepath.Join(device, file), []byte(text), 0o600))
		}
	}
	add("sda", handle, other)
	add("sdb", other, handle)
	_, err := d.find(handle)
	check.Equal(t, grpcstatus.Code(err), codes.NotFound)
	add("sdc", handle, handle)
	device, err := d.find(handle)
	check.NoError(t, err)
	check.Equal(t, device, "/dev/sdc")
}

func TestOnlyADiskOfZerosIsBlank(t *testing.T) {
	device, content := filepath.Join(t.TempDir(), "disk"), make([]byte, blankBytes)
	check.NoError(t, os.WriteFile(device, content, 0o600))
	check.NoError(t, checkBlank(device))
	check.NoError(t, os.WriteFile(device, content[1:], 0o600))
	check.ErrorSays(t, checkBlank(device), "read")
	content[blankBytes-1] = 1
	check.NoError(t, os.WriteFile(device, content, 0o600))
	check.ErrorSays(t, checkBlank(device), "is not formatted")
}
