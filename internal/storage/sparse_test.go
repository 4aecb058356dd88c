package storage

import (
	"bytes"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestDataRunsHoldAllDataAndNoEmptyBlock(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		data := rapid.SliceOfN(rapid.SampledFrom([]byte{0, 0, 0, 0, 7}), 0, 64).Draw(t, "data")
		block := rapid.IntRange(1, 9).Draw(t, "block")
		copied := make([]byte, len(data))
		for offset, run := range DataRuns(data, block) {
			copy(copied[offset:], run)
			if slices.ContainsFunc(slices.Collect(slices.Chunk(run, block)), IsZero) {
				t.Fatalf("the run at %d has a hole", offset)
			}
		}
		if !bytes.Equal(copied, data) {
			t.Fatalf("the copy is %v", copied)
		}
	})
}
