package image

import (
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// The offsets are those of QEMU's qcow2 specification, so they also check our struct's layout.
func FuzzImageHeader(f *testing.F) {
	const header = "QFI\xfb\x00\x00\x00\x03" + "\x00\x00\x00\x00\x00\x00\x00\x00" + "\x00\x00\x00\x00\x00\x00\x00\x10" +
		"\x00\x00\x00\x00\x40\x00\x00\x00"
	for _, seed := range []string{"", "\xeb\x63\x90", "KDMV", "QED\x00", "# Disk DescriptorFile", "\x1f\x8b",
		"\xfd7zXZ\x00", "\x28\xb5\x2f\xfd", header} {
		f.Add([]byte(seed), uint16(512))
	}
	f.Add([]byte(header), uint16(0))
	// pzstd starts its output with a skippable frame.
	f.Add([]byte("\x50\x2a\x4d\x18"), uint16(512))
	// One flaw each: version, backing file offset and length, size, encryption, external data file.
	for _, offset := range []int{7, 15, 19, 24, 35, 79} {
		flawed := append([]byte(header), make([]byte, 80)...)
		flawed[offset] = 4
		f.Add(flawed, uint16(512))
	}
	f.Fuzz(func(t *testing.T, start []byte, padding uint16) {
		head := append(bytes.Clone(start), make([]byte, padding%1024)...)
		format, size, err := inspect(head)
		if err != nil {
			check.True(t, format == "" && size == 0, "a refused image is %q of %d bytes", format, size)
			return
		}
		check.True(t, len(head) >= 512, "%d bytes were taken for a disk", len(head))
		if format == hypervisor.Raw {
			check.Equal(t, size, 0)
			// libvirt probes a pool's files, and would follow the paths in one of these formats.
			for _, magic := range []string{"QFI\xfb", "QED\x00", "KDMV", "COWD", "# Disk DescriptorFile"} {
				check.True(t, !bytes.HasPrefix(head, []byte(magic)), "%q was taken for a raw disk", magic)
			}
			check.True(t, compressionOf(head) == nil, "a compressed file was taken for a raw disk")
			return
		}
		check.Equal(t, format, hypervisor.QCOW2)
		version := binary.BigEndian.Uint32(head[4:])
		check.True(t, string(head[:4]) == "QFI\xfb" && (version == 2 || version == 3), "it starts with %q", head[:8])
		check.True(t, bytes.Equal(head[8:20], make([]byte, 12)), "it has a backing file")
		check.True(t, binary.BigEndian.Uint32(head[32:]) == 0, "it is encrypted")
		check.True(t, version == 2 || head[79]&4 == 0, "it has an external data file")
		check.True(t, size == binary.BigEndian.Uint64(head[24:]) && size > 0 && size <= 16<<40, "its size is read as %d",
			size)
	})
}
