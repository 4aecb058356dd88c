package hypervisor

import (
	"cmp"
	"context"
	"path"
	"strings"

	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"
)

// Migrations takes a domain to another host.
type Migrations interface {
	Definitions(ctx context.Context, uuid string) (Definitions, error)
	// Migrate copies a running guest to another host, where it arrives paused. It stops the guest here, and keeps its
	// definition. It returns when that is over, so it needs a connection of its own, and it is aborted if ctx ends.
	//
	// An error wraps ErrRejected if both hosts have answered. After any error, the guest may be paused on either.
	Migrate(ctx context.Context, uuid string, migration Migration) error
	// MigrationProgress returns ErrNotFound unless a guest is being migrated from this host.
	MigrationProgress(ctx context.Context, uuid string) (MigrationProgress, error)
	// FirmwareState reads a stopped guest's, and SetFirmwareState writes that of one which has never run here.
	FirmwareState(ctx context.Context, uuid string) (FirmwareState, error)
	SetFirmwareState(ctx context.Context, uuid string, state FirmwareState) error
}

// Definitions are a domain's two, in the form that another host takes.
type Definitions struct {
	// Live is nil unless it runs, and Saved is nil if it is transient.
	Live, Saved *libvirtxml.Domain

	Autostart, HasSavedMemory, HasSnapshots bool
}

// Migration says where a guest goes. The target must have all the files that the definitions name.
type Migration struct {
	Target      Endpoint
	Live, Saved *libvirtxml.Domain
	// Mirrored names the disks whose content is copied, as in "vda". Of an overlay, only the top image is.
	Mirrored []string
}

// MigrationProgress counts the bytes of memory and disks. The total grows while the guest writes.
type MigrationProgress struct{ Done, Total uint64 }

// FirmwareState is what libvirt keeps of a guest outside the storage pools. Each part is empty if the guest has none.
type FirmwareState struct{ NVRAM, TPM []byte }

// Relocation maps the paths of a domain's files on one host to those on another.
type Relocation map[string]string

// Apply changes a definition's paths, and replaces its ownership metadata.
func (r Relocation) Apply(def *libvirtxml.Domain, metadata string) {
	if def.Metadata == nil {
		def.Metadata = &libvirtxml.DomainMetadata{}
	}
	def.Metadata.XML = strings.Replace(def.Metadata.XML, findMark(def.Metadata.XML), metadata, 1)
	for _, disk := range def.Devices.Disks {
		r.applyToSource(disk.Source)
		for image := disk.BackingStore; image != nil; image = image.BackingStore {
			r.applyToSource(image.Source)
		}
	}
	for _, console := range def.Devices.Consoles {
		r.applyToLog(console.Log)
	}
	for _, serial := range def.Devices.Serials {
		r.applyToLog(serial.Log)
	}
	r.applyToFirmwareFiles(def)
}

func (r Relocation) of(file string) string { return cmp.Or(r[path.Clean(file)], file) }

func (r Relocation) applyToSource(source *libvirtxml.DomainDiskSource) {
	switch {
	case source != nil && source.File != nil:
		source.File.File = r.of(source.File.File)
	case source != nil && source.Block != nil:
		source.Block.Dev = r.of(source.Block.Dev)
	}
}

func (r Relocation) applyToLog(log *libvirtxml.DomainChardevLog) {
	if log != nil {
		log.File = r.of(log.File)
	}
}

func (r Relocation) applyToFirmwareFiles(def *libvirtxml.Domain) {
	for _, info := range def.SysInfo {
		for i, entry := range ptr.Deref(info.FWCfg, libvirtxml.DomainSysInfoFWCfg{}).Entry {
			info.FWCfg.Entry[i].File = r.of(entry.File)
		}
	}
	for i, arg := range ptr.Deref(def.QEMUCommandline, libvirtxml.DomainQEMUCommandline{}).Args {
		if option, file, hasFile := strings.Cut(arg.Value, ",file="); hasFile {
			// QEMU's options double a comma.
			file = r.of(strings.ReplaceAll(file, ",,", ","))
			def.QEMUCommandline.Args[i].Value = option + ",file=" + strings.ReplaceAll(file, ",", ",,")
		}
	}
}
