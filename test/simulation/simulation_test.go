// Package simulation runs pkg/vm for several managers and clusters on fake hosts that share a pool,
// with pauses at any call, lost leases, crashes, restores, migrations and clusterctl moves. A seed decides all of it.
// `make simulate` runs many more seeds than `make test` does.
package simulation

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	seeds     = flag.Uint64("seeds", 60, "How many seeds to run.")
	firstSeed = flag.Uint64("first-seed", 1, "The first of them.")
)

const eventsPerSeed = 1500

// simulate returns the first broken invariant, and what led to it.
func simulate(t *testing.T, seed uint64, fenced bool, options ...func(*world)) (history []string, err error) {
	synctest.Test(t, func(*testing.T) {
		w := newWorld(seed, fenced)
		defer w.stop()
		for _, option := range options {
			option(w)
		}
		for i := 0; i < eventsPerSeed && err == nil; i++ {
			err = w.event()
		}
		if err == nil {
			err = w.finish()
		}
		history = append(w.history, w.warnings...)
	})
	return history, err
}

func TestNoDiskIsLostAndNoVMRunsTwice(t *testing.T) { runSeeds(t) }

func TestNoDiskIsLostAsAClusterIsMoved(t *testing.T) { runSeeds(t, (*world).useClusterAPI) }

func runSeeds(t *testing.T, options ...func(*world)) {
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		if history, err := simulate(t, seed, true, options...); err != nil {
			t.Errorf("seed %d: %v", seed, err)
			if testing.Verbose() {
				t.Fatal(strings.Join(history, "\n"))
			}
		}
	}
}

func TestASeedRepeatsItsRun(t *testing.T) {
	var all []string
	for seed := range uint64(5) {
		first, _ := simulate(t, seed, true)
		second, _ := simulate(t, seed, true)
		check.Equal(t, second, first)
		all = append(all, first...)
	}
	check.Contains(t, strings.Join(all, "\n"), "is paused", "is migrated", "is restored", "DeleteVolume")
}

func TestTheSeedsMoveClustersThereAndBack(t *testing.T) {
	var all []string
	for seed := range uint64(20) {
		history, _ := simulate(t, seed, true, (*world).useClusterAPI)
		all = append(all, history...)
	}
	for _, event := range []string{"has moved to standby", "has moved to production", "the move is abandoned", "new Cluster of the same name", orphanRemoved} {
		check.True(t, slices.ContainsFunc(all, func(line string) bool { return strings.Contains(line, event) }), "no seed has %q", event)
	}
}

// A paused leader that wakes up after a standby has finished its work deletes a running guest's disk.
func TestWithoutTheFenceItFindsALostDisk(t *testing.T) {
	for seed := range uint64(2000) {
		if _, err := simulate(t, seed, false); err != nil && strings.Contains(err.Error(), "domain m") {
			t.Logf("seed %d: %v", seed, err)
			_, err = simulate(t, seed, true)
			check.NoError(t, err)
			return
		}
	}
	t.Fatal("no seed lost a disk")
}
