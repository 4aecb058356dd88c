package fake

import (
	"bytes"
	"encoding/binary"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// A fake's qcow2 has one cluster each for its header and its two tables, and then the disk's bytes.
const (
	qcow2Magic    = "QFI\xfb"
	clusterBits   = 9
	backingOffset = 112
	l1Offset      = 1 << clusterBits
	l2Offset      = 2 << clusterBits
	dataOffset    = 3 << clusterBits

	// haltCode is the start of a boot sector that only halts.
	haltCode = "\xfa\xf4\xeb\xfd"
)

func emptyQCOW2(capacity uint64, backing string) []byte {
	content := make([]byte, dataOffset)
	copy(content, qcow2Magic+"\x00\x00\x00\x03")
	if backing != "" {
		binary.BigEndian.PutUint64(content[8:], backingOffset)
		binary.BigEndian.PutUint32(content[16:], uint32(len(backing)))
		copy(content[backingOffset:l1Offset], backing)
	}
	binary.BigEndian.PutUint32(content[20:], clusterBits)
	binary.BigEndian.PutUint64(content[24:], capacity)
	binary.BigEndian.PutUint32(content[36:], 1)
	binary.BigEndian.PutUint64(content[40:], l1Offset)
	return content
}

func qcow2Of(capacity uint64, disk []byte) []byte {
	content := emptyQCOW2(capacity, "")
	binary.BigEndian.PutUint64(content[l1Offset:], l2Offset)
	binary.BigEndian.PutUint64(content[l2Offset:], dataOffset)
	return append(content, disk...)
}

func (f *file) length() uint64 {
	if f.format == hypervisor.QCOW2 {
		return uint64(len(f.content))
	}
	return f.capacity
}

// disk returns what a guest reads.
func (f *file) disk() []byte {
	if f.format == hypervisor.QCOW2 {
		return f.content[min(dataOffset, len(f.content)):]
	}
	return f.content
}

// probe sets the format from the content, as libvirt does when it refreshes a pool.
func (f *file) probe() {
	switch isQCOW2 := bytes.HasPrefix(f.content, []byte(qcow2Magic)) && len(f.content) >= 32; {
	case isQCOW2 && f.format != hypervisor.QCOW2:
		f.content = append(f.content, make([]byte, f.length()-uint64(len(f.content)))...)
		f.format, f.capacity = hypervisor.QCOW2, binary.BigEndian.Uint64(f.content[24:])
		f.backing = backingIn(f.content)
	case !isQCOW2 && f.format == hypervisor.QCOW2:
		f.format, f.capacity, f.backing = hypervisor.Raw, f.length(), hypervisor.Backing{}
	}
}

func (f *file) grow(capacity uint64) error {
	if f.format != hypervisor.QCOW2 {
		return errors.New("only a qcow2 volume can grow")
	}
	f.capacity = max(f.capacity, capacity)
	binary.BigEndian.PutUint64(f.content[24:], f.capacity)
	f.touch()
	return nil
}

// backingIn takes every backing image for qcow2.
func backingIn(content []byte) hypervisor.Backing {
	end := backingOffset + int(binary.BigEndian.Uint32(content[16:]))
	if binary.BigEndian.Uint64(content[8:]) != backingOffset || end > len(content) {
		return hypervisor.Backing{}
	}
	return hypervisor.Backing{Path: string(content[backingOffset:end]), Format: hypervisor.QCOW2}
}
