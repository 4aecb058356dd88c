package libvirt

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"strings"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

const (
	// tpmStateFile is where libvirt has swtpm keep the state of a domain's TPM 2.0. The definition does not name it.
	tpmStateFile = "/var/lib/libvirt/swtpm/%s/tpm2/tpm2-00.permall"
	// defaultNVRAMFile is that of a domain whose firmware libvirt chooses. Older releases name it only while it runs.
	defaultNVRAMFile = "/var/lib/libvirt/qemu/nvram/%s_VARS.fd"
	// maxFirmwareFile is twice the NVRAM of an Arm guest.
	maxFirmwareFile = 128 << 20
)

// firmwareFiles holds the paths of a domain's FirmwareState. Each is empty if it has none.
type firmwareFiles struct{ nvram, tpm string }

func (c *connection) firmwareFilesOf(uuid string) (files firmwareFiles, err error) {
	err = c.withDefinitions(uuid, func(_ *lv.Domain, defs definitions) error {
		def := cmp.Or(defs.saved, defs.live)
		if def.OS.NVRam != nil {
			files.nvram = strings.TrimSpace(def.OS.NVRam.NVRam)
		}
		if files.nvram == "" && def.OS.Firmware == "efi" {
			files.nvram = fmt.Sprintf(defaultNVRAMFile, def.Name)
		}
		if len(def.Devices.TPMs) > 0 {
			files.tpm = fmt.Sprintf(tpmStateFile, uuid)
		}
		return nil
	})
	return files, err
}

func (c *connection) FirmwareState(_ context.Context, uuid string) (state hypervisor.FirmwareState, _ error) {
	files, err := c.firmwareFilesOf(uuid)
	if err == nil && files.nvram != "" {
		state.NVRAM, err = c.readFile(files.nvram)
	}
	if err == nil && files.tpm != "" {
		state.TPM, err = c.readFile(files.tpm)
	}
	return state, err
}

func (c *connection) SetFirmwareState(ctx context.Context, uuid string, state hypervisor.FirmwareState) error {
	files, err := c.firmwareFilesOf(uuid)
	if err == nil && len(state.NVRAM) > 0 {
		err = c.createFile(ctx, files.nvram, state.NVRAM)
	}
	if err == nil && len(state.TPM) > 0 {
		err = c.createFile(ctx, files.tpm, state.TPM)
	}
	return err
}

func (c *connection) readFile(name string) (data []byte, err error) {
	err = c.withDirectory(path.Dir(name), lv.STORAGE_POOL_CREATE_NORMAL, func(pool *lv.StoragePool) error {
		volume, err := pool.LookupStorageVolByName(path.Base(name))
		if err != nil {
			return err
		}
		defer free(volume)
		data, err = c.download(name, volume, 0, maxFirmwareFile+1)
		return err
	})
	if len(data) > maxFirmwareFile {
		return nil, fmt.Errorf("%s is larger than %d MiB", name, maxFirmwareFile>>20)
	}
	return data, err
}

// createFile creates the directory too. libvirt gives both their owner when the guest starts.
func (c *connection) createFile(ctx context.Context, name string, data []byte) error {
	def := volumeXML(hypervisor.VolumeSpec{Name: path.Base(name), Format: hypervisor.Raw, Capacity: uint64(len(data))})
	text, err := def.Marshal()
	if err != nil {
		return err
	}
	create := fenced(ctx, func(pool *lv.StoragePool) error {
		volume, err := pool.StorageVolCreateXML(text, 0)
		if err != nil {
			return err
		}
		defer free(volume)
		return c.upload(name, volume, 0, data)
	})
	return c.withDirectory(path.Dir(name), lv.STORAGE_POOL_CREATE_WITH_BUILD, create)
}
