package main

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const burst = 20

// series is the runs of one kind of burst, and the manager's CPU time in each.
type series struct{ took, cpu []time.Duration }

func (r *series) add(s *stage, run func() time.Duration) {
	cpu := s.cpuDuring(func() { r.took = append(r.took, run()) })
	r.cpu = append(r.cpu, time.Duration(cpu*float64(time.Second)))
}

// bestWidth returns how many VMs the floor should make at once.
func (f *floor) bestWidth() (best int) {
	least := time.Duration(math.MaxInt64)
	for _, atOnce := range []int{2, 4, 8} {
		if up, down := f.cycle(burst, atOnce); up+down < least {
			best, least = atOnce, up+down
		}
	}
	return best
}

func (b *bench) twenty() {
	s := b.newStage("twenty", rig.ManagerOptions{})
	defer s.close()
	sick := get(rig.StartHost(b.ctx, filepath.Join(b.dir, "sick"), rig.HostOptions{}))
	defer sick.Stop()
	onSick := specFor(sick.URI(), rig.HaltImage)
	onSick.NetworkInterfaceAddress = ""
	s.create(50, "sick", onSick)
	s.awaitCount(50, "sick", scene.Made)

	width := b.floor.bestWidth()
	var floorUp, floorDown []time.Duration
	var up, down, hung series
	makeAll := func() time.Duration { return s.up(burst, b.host.URI()) }
	removeAll := func() time.Duration { return s.down(burst, "m") }
	turns := []func(){
		func() {
			u, d := b.floor.cycle(burst, width)
			floorUp, floorDown = append(floorUp, u), append(floorDown, d)
		},
		func() {
			up.add(s, makeAll)
			down.add(s, removeAll)
		},
		func() {
			try(sick.Hang(b.ctx))
			hung.add(s, makeAll)
			try(sick.Resume(b.ctx))
			removeAll()
			s.awaitCount(50, "sick", scene.Made)
		},
	}
	go s.profile("twenty.cpu", "profile?seconds=90")
	for range b.runs {
		for _, turn := range turns {
			turn()
		}
		// Each stays next to what it is compared with, and a drift of the machine favours neither.
		slices.Reverse(turns)
	}
	fmt.Fprintf(os.Stderr, "Floor up %v\nFloor down %v\nUp %v\nDown %v\nBeside a hung host %v\n", floorUp, floorDown, up.took, down.took, hung.took)

	name := fmt.Sprintf("the floor at %d at once", width)
	ratioRow("20 Machines up", up.took, floorUp, name, 1.10)
	ratioRow("20 Machines down", down.took, floorDown, name, 1.10)
	ratioRow("20 Machines up beside a hung host that has 50", hung.took, up.took, "the time without it", 1.10)
	row("The manager's CPU time in those three", "report", true, "%.2f s, %.2f s and %.2f s", median(up.cpu).Seconds(), median(down.cpu).Seconds(), median(hung.cpu).Seconds())
}
