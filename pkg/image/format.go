package image

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

const (
	// maxBytes bounds a download, and what it unpacks to.
	maxBytes = 256 << 30
	// maxVirtualBytes bounds the disk that a qcow2 describes.
	maxVirtualBytes = 16 << 40
	// maxWindow bounds a decompressor's memory. It is enough for xz -9 and zstd --long.
	maxWindow = 128 << 20
)

type packing int

const (
	notPacked packing = iota
	gzipPacked
	xzPacked
	zstdPacked
)

// packingOf goes by the content, since URLs end in anything.
func packingOf(r *bufio.Reader) packing {
	// An error here comes again on the next read.
	magic, _ := r.Peek(6)
	switch has := func(s string) bool { return bytes.HasPrefix(magic, []byte(s)) }; {
	case has("\x1f\x8b"):
		return gzipPacked
	case has("\xfd7zXZ\x00"):
		return xzPacked
	case has("\x28\xb5\x2f\xfd"), len(magic) >= 4 && magic[0]&0xf0 == 0x50 && string(magic[1:4]) == "\x2a\x4d\x18":
		return zstdPacked
	default:
		return notPacked
	}
}

func unpack(r io.Reader, p packing) (io.ReadCloser, error) {
	switch p {
	case gzipPacked:
		return gzip.NewReader(r)
	case xzPacked:
		unpacked, err := xz.NewReader(r, maxWindow)
		return io.NopCloser(unpacked), err
	case zstdPacked:
		unpacked, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return nil, err
		}
		return unpacked.IOReadCloser(), nil
	default:
		return io.NopCloser(r), nil
	}
}

// otherFormats would boot nothing as raw disks, and some can name files of the host.
var otherFormats = []struct {
	offset      int
	magic, name string
}{
	{0, "KDMV", "VMDK"}, {0, "COWD", "VMDK"}, {0, "# Disk Descriptor", "VMDK"}, {0, "QED\x00", "QED"}, {64, "\x7f\x10\xda\xbe", "VDI"},
	{0, "vhdxfile", "VHDX"}, {0, "conectix", "VHD"}, {0, "BZh", "bzip2"}, {0, "PK\x03\x04", "zip"}, {257, "ustar", "tar"},
	{0, "\x1f\x8b", "packed twice"}, {0, "\xfd7zXZ\x00", "packed twice"}, {0, "\x28\xb5\x2f\xfd", "packed twice"},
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

// inspect reads an image's first bytes. The size is 0 for a raw one, where only its end tells.
func inspect(head []byte) (_ hypervisor.Format, size uint64, _ error) {
	for _, f := range otherFormats {
		if bytes.HasPrefix(head[min(f.offset, len(head)):], []byte(f.magic)) {
			return "", 0, fmt.Errorf("it is %s: use qcow2 or raw, plain or in gzip, xz or zstd", f.name)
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
		return "", 0, errors.New("it is encrypted, or no qcow2 of version 2 or 3: convert it with qemu-img")
	case h.BackingOffset != 0 || h.BackingSize != 0:
		return "", 0, errors.New("it names a backing file, which would be read from the host: flatten it with qemu-img convert")
	case h.Version == 3 && h.IncompatibleBits&externalDataBit != 0:
		return "", 0, errors.New("it names an external data file, which would be read from the host: flatten it with qemu-img convert")
	case h.Size == 0 || h.Size > maxVirtualBytes:
		return "", 0, errors.New("its disk is empty or over 16 TiB")
	default:
		return hypervisor.QCOW2, h.Size, nil
	}
}
