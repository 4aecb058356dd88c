package storage

import (
	"bytes"
	"iter"
)

// IsZero reports whether data has only zeros.
func IsZero(data []byte) bool { return bytes.Count(data, []byte{0}) == len(data) }

// DataRuns yields the parts of some data with their offsets, and leaves out each block of a size that has only zeros.
func DataRuns(data []byte, block int) iter.Seq2[int, []byte] {
	isHole := func(offset int) bool { return IsZero(data[offset:min(offset+block, len(data))]) }
	return func(yield func(int, []byte) bool) {
		for start := 0; start < len(data); start += block {
			if isHole(start) {
				continue
			}
			end := start + block
			for end < len(data) && !isHole(end) {
				end += block
			}
			if !yield(start, data[start:min(end, len(data))]) {
				return
			}
			start = end
		}
	}
}
