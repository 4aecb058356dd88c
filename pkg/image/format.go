package image

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const (
	// maxBytes limits the size of a download, both before and after decompression.
	maxBytes = 256 << 30
	// maxVirtualBytes bounds the disk that a qcow2 describes.
	maxVirtualBytes = 16 << 40
)

// otherFormats are rejected. They would not boot as raw disks, and some can refer to files on the host.
var otherFormats = []struct {
	offset      int
	magic, name string
}{
	{0, "KDMV", "VMDK"}, {0, "COWD", "VMDK"}, {0, "# Disk Descriptor", "VMDK"}, {0, "QED\x00", "QED"}, {64, "\x7f\x10\xda\xbe", "VDI"},
	{0, "vhdxfile", "VHDX"}, {0, "conectix", "VHD"}, {0, "PK\x03\x04", "zip"}, {257, "ustar", "tar"},
}

// qcow2Header is the start of the format's header.
type qcow2Header struct {
	Magic, Version   uint32
	BackingOffset    uint64
	BackingSize, _   uint32
	Size             uint64
	Encryption       uint32
	_                [36]byte
	IncompatibleBits uint64
}

const externalDataBit = 1 << 2

// inspect detects the format and the virtual size from an image's first bytes. The size is 0 for a raw
// image, whose size is its length.
func inspect(head []byte) (_ hypervisor.Format, size uint64, _ error) {
	unsupported := func(format string) error {
		return problem.Of(problem.ImageUnavailable, "it is %s", format).Fix("use qcow2 or raw, plain or in gzip, bzip2, xz or zstd")
	}
	if compressionOf(head) != nil {
		return "", 0, unsupported("packed twice")
	}
	for _, f := range otherFormats {
		if bytes.HasPrefix(head[min(f.offset, len(head)):], []byte(f.magic)) {
			return "", 0, unsupported(f.name)
		}
	}
	if len(head) < 512 {
		return "", 0, errors.New("it is too short to be a disk")
	}
	if !bytes.HasPrefix(head, []byte("QFI\xfb")) {
		return hypervisor.Raw, 0, nil
	}
	var h qcow2Header
	switch _, err := binary.Decode(head, binary.BigEndian, &h); {
	case err != nil, h.Version != 2 && h.Version != 3, h.Encryption != 0:
		return "", 0, problem.Of(problem.ImageUnavailable, "it is encrypted, or not a qcow2 of version 2 or 3").Fix("convert it with qemu-img")
	case h.BackingOffset != 0 || h.BackingSize != 0:
		return "", 0, problem.Of(problem.ImageUnavailable, "it names a backing file, which would be read from the host").
			Fix("flatten it with qemu-img convert")
	case h.Version == 3 && h.IncompatibleBits&externalDataBit != 0:
		return "", 0, problem.Of(problem.ImageUnavailable, "it names an external data file, which would be read from the host").
			Fix("flatten it with qemu-img convert")
	case h.Size == 0 || h.Size > maxVirtualBytes:
		return "", 0, errors.New("its disk is empty or over 16 TiB")
	default:
		return hypervisor.QCOW2, h.Size, nil
	}
}
