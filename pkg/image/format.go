package image

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/zstd"
	"github.com/mikelolasagasti/xz"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const (
	// maxBytes limits the size of a download, both before and after decompression.
	maxBytes = 256 << 30
	// maxVirtualBytes bounds the disk that a qcow2 describes.
	maxVirtualBytes = 16 << 40
	// maxWindow bounds a decompressor's memory. It is enough for xz -9 and zstd --long.
	maxWindow = 128 << 20
)

type compression int

const (
	uncompressed compression = iota
	gzipCompressed
	xzCompressed
	zstdCompressed
)

// compressionOf detects the compression from the content, because a URL's extension is unreliable.
func compressionOf(r *bufio.Reader) compression {
	// The next read returns any error again.
	magic, _ := r.Peek(6)
	return compressionByMagic(magic)
}

func compressionByMagic(magic []byte) compression {
	switch has := func(s string) bool { return bytes.HasPrefix(magic, []byte(s)) }; {
	case has("\x1f\x8b"):
		return gzipCompressed
	case has("\xfd7zXZ\x00"):
		return xzCompressed
	case has("\x28\xb5\x2f\xfd"), len(magic) >= 4 && magic[0]&0xf0 == 0x50 && string(magic[1:4]) == "\x2a\x4d\x18":
		return zstdCompressed
	default:
		return uncompressed
	}
}

func decompress(r io.Reader, p compression) (io.ReadCloser, error) {
	switch p {
	case gzipCompressed:
		return gzip.NewReader(r)
	case xzCompressed:
		decompressed, err := xz.NewReader(r, maxWindow)
		return io.NopCloser(decompressed), err
	case zstdCompressed:
		decompressed, err := zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
		if err != nil {
			return nil, err
		}
		return decompressed.IOReadCloser(), nil
	default:
		return io.NopCloser(r), nil
	}
}

// otherFormats are rejected. They would not boot as raw disks, and some can refer to files on the host.
var otherFormats = []struct {
	offset      int
	magic, name string
}{
	{0, "KDMV", "VMDK"}, {0, "COWD", "VMDK"}, {0, "# Disk Descriptor", "VMDK"}, {0, "QED\x00", "QED"}, {64, "\x7f\x10\xda\xbe", "VDI"},
	{0, "vhdxfile", "VHDX"}, {0, "conectix", "VHD"}, {0, "BZh", "bzip2"}, {0, "PK\x03\x04", "zip"}, {257, "ustar", "tar"},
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
		return problem.Of(problem.ImageUnavailable, "it is %s", format).Fix("use qcow2 or raw, plain or in gzip, xz or zstd")
	}
	if compressionByMagic(head) != uncompressed {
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
