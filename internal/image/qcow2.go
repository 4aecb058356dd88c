package image

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// The layout is that of QEMU's docs/interop/qcow2.txt.
const (
	qcow2Magic        = "QFI\xfb"
	backingSizeOffset = 16

	externalDataBit = 1 << 2
	extendedL2Bit   = 1 << 4

	// These are the parts of an entry in a cluster table.
	offsetMask    = 1<<56 - 1<<9
	compressedBit = 1 << 62
	readsZeroBit  = 1

	// maxL1Bytes is QEMU's own limit.
	maxL1Bytes = 32 << 20
)

type qcow2Header struct {
	Magic, Version           uint32
	BackingOffset            uint64
	BackingSize, ClusterBits uint32
	Size                     uint64
	Encryption, L1Entries    uint32
	L1Offset                 uint64
	_                        [24]byte
	IncompatibleBits         uint64
}

func readQCOW2Header(head []byte) (h qcow2Header, _ *wrongContent) {
	_, err := binary.Decode(head, binary.BigEndian, &h)
	if err != nil || (h.Version != 2 && h.Version != 3) || h.Encryption != 0 {
		return h, &wrongContent{"encrypted, or not a qcow2 of version 2 or 3", "convert it with qemu-img"}
	}
	if h.Version == 2 {
		h.IncompatibleBits = 0
	}
	return h, nil
}

func (h qcow2Header) hasBackingFile() bool { return h.BackingOffset != 0 || h.BackingSize != 0 }
func (h qcow2Header) hasDataFile() bool    { return h.IncompatibleBits&externalDataBit != 0 }

// qcow2File is a qcow2 in a pool, whose first block is in memory.
type qcow2File struct {
	client hypervisor.Client
	volume hypervisor.Volume
	head   []byte
}

var (
	damagedQCOW2   = wrongContent{"a qcow2 with a damaged header", replaceIt}
	emptyQCOW2     = wrongContent{"an empty qcow2", replaceIt}
	truncatedQCOW2 = wrongContent{"a qcow2 that is cut short", "use the complete file"}
)

// lastData follows the cluster tables to the data that lies furthest into the file, and returns its offset.
// QEMU itself opens a truncated file, and reads zeros for what is missing.
//
// Only the last table is read. If it has no entries, the result is the table's own offset. It is 0 if all
// data is in other files.
func (f qcow2File) lastData(ctx context.Context) (uint64, *wrongContent, error) {
	h, wrong := readQCOW2Header(f.head)
	l1Bytes, clusterBytes := 8*uint64(h.L1Entries), uint64(1)<<h.ClusterBits
	switch {
	case wrong != nil, h.hasDataFile():
		return 0, wrong, nil
	case h.ClusterBits < 9 || h.ClusterBits > 21 || l1Bytes > maxL1Bytes:
		return 0, &damagedQCOW2, nil
	case !f.holds(h.L1Offset, l1Bytes):
		return 0, &truncatedQCOW2, nil
	}
	l1, err := f.read(ctx, h.L1Offset, l1Bytes)
	table := highest(l1, 8, func(entry uint64) uint64 { return entry & offsetMask })
	switch {
	case err != nil, table == 0 && h.hasBackingFile():
		return 0, nil, err
	case table == 0:
		return 0, &emptyQCOW2, nil
	case !f.holds(table, clusterBytes):
		return 0, &truncatedQCOW2, nil
	}
	l2, err := f.read(ctx, table, clusterBytes)
	last := max(table, highest(l2, h.l2EntryBytes(), h.dataOffset))
	// A complete file may end within its last cluster.
	if !f.holds(last, 1) {
		return 0, &truncatedQCOW2, nil
	}
	return last, nil, err
}

func (h qcow2Header) l2EntryBytes() int {
	if h.IncompatibleBits&extendedL2Bit != 0 {
		return 16
	}
	return 8
}

func (h qcow2Header) dataOffset(entry uint64) uint64 {
	switch {
	case entry&compressedBit != 0:
		return entry & (1<<(70-h.ClusterBits) - 1)
	case entry&readsZeroBit != 0:
		return 0
	default:
		return entry & offsetMask
	}
}

func highest(table []byte, entryBytes int, offsetOf func(entry uint64) uint64) (offset uint64) {
	for entry := range slices.Chunk(table[:len(table)/entryBytes*entryBytes], entryBytes) {
		offset = max(offset, offsetOf(binary.BigEndian.Uint64(entry)))
	}
	return offset
}

func (f qcow2File) holds(offset, length uint64) bool {
	return offset <= f.volume.Length && length <= f.volume.Length-offset
}

func (f qcow2File) read(ctx context.Context, offset, length uint64) ([]byte, error) {
	switch {
	// To libvirt, a length of 0 means the whole file.
	case length == 0:
		return nil, nil
	case offset+length <= uint64(len(f.head)):
		return f.head[offset : offset+length], nil
	default:
		return f.client.Download(ctx, f.volume.Pool, f.volume.Name, offset, length)
	}
}

// maxBackingPath is QEMU's own limit.
const maxBackingPath = 1023

// Rebase changes the path by which an overlay names its backing image. No guest may have the overlay open.
func Rebase(ctx context.Context, c hypervisor.Client, pool, name, backing string) error {
	head, err := c.Download(ctx, pool, name, 0, uint64(binary.Size(qcow2Header{})))
	if err != nil {
		return err
	}
	// QEMU puts the path after all else in the first cluster.
	h, wrong := readQCOW2Header(head)
	fits := len(backing) <= maxBackingPath && h.BackingOffset+uint64(len(backing)) <= 1<<h.ClusterBits
	if wrong != nil || h.BackingOffset == 0 || !fits {
		return fmt.Errorf("the header of volume %q cannot name the backing image %s", name, backing)
	}
	if err := c.Upload(ctx, pool, name, h.BackingOffset, []byte(backing)); err != nil {
		return err
	}
	return c.Upload(ctx, pool, name, backingSizeOffset, binary.BigEndian.AppendUint32(nil, uint32(len(backing))))
}
