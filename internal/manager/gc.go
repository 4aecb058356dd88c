package manager

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	// The heap is mostly a cache that stays, so Go's default of 100 would nearly double it for little gain.
	gcPercent = 40
	// minHeapGoal keeps a small heap from being collected many times a second.
	minHeapGoal = 56 << 20
)

// tuneGC sets the garbage collector's target now, and again after each collection.
func tuneGC() {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(gcPercent, int(100*minHeapGoal/max(live[0].Value.Uint64(), 8<<20))-100))
	runtime.AddCleanup(new(*int), func(struct{}) { tuneGC() }, struct{}{})
}
