package main

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// fleetRun is what one fleet has cost.
type fleetRun struct {
	// grown is for each Machine, and resting for each second.
	grown, resting cost
	hosts          int
	peakMiB        float64
}

func (r fleetRun) cpuMilliseconds() float64 { return r.grown.cpu * 1000 }
func (r fleetRun) writes() float64          { return r.grown.writes }

// smallFleet measures what a Machine costs. The larger fleets are compared with it.
func (b *bench) smallFleet() {
	for range b.runs {
		f := b.newFleet(200, 5)
		b.small = append(b.small, f.growAndRest())
		f.close()
	}
	cpu := column(b.small, fleetRun.cpuMilliseconds)
	reportRow("The manager's CPU time per Machine, with 200 on 5 hosts", "%s", ranged(cpu, 1, " ms"))
	writes := column(b.small, fleetRun.writes)
	// The hosts' own statuses add a fraction.
	row("API writes per Machine", "12", math.Round(median(writes)) <= 12, "%s", ranged(writes, 1, ""))
}

func (f *fleet) growAndRest() fleetRun {
	stopProfiling := f.profileUntil(fmt.Sprint("grow-", f.size), 20)
	grown := f.grow()
	stopProfiling()
	defer f.profile(fmt.Sprint("rest-", f.size, ".heap"), "heap")
	return fleetRun{grown: grown, resting: f.rest(), hosts: len(f.hosts), peakMiB: f.peakMiB()}
}

func (b *bench) fleet()     { b.atScale("2,000", 2000, 50, 150, (*fleet).createDuringRestart) }
func (b *bench) hugeFleet() { b.atScale("10,000", 10000, 200, 400, func(*fleet) {}) }

// atScale grows a fleet so many times. It restarts the last one's manager, and then hands that fleet to last.
func (b *bench) atScale(name string, size, hosts int, limitMiB float64, last func(*fleet)) {
	if b.small == nil {
		b.smallFleet()
	}
	var large []fleetRun
	for range b.longRuns - 1 {
		f := b.newFleet(size, hosts)
		large = append(large, f.growAndRest())
		f.close()
	}
	f := b.newFleet(size, hosts)
	defer f.close()
	large = append(large, f.growAndRest())

	title := fmt.Sprintf("%s Machines on %d hosts: ", name, hosts)
	flat := func(what, unit string, figure func(fleetRun) float64) {
		many, few := column(large, figure), column(b.small, figure)
		row(title+what, "1.20 x", ratio(many, few) <= 1.2, "%.2f x that with 200: %s against %s",
			ratio(many, few), ranged(many, 1, unit), ranged(few, 1, unit))
	}
	memory := func(what string, peaks []float64) {
		row(title+what, fmt.Sprint(limitMiB, " MiB"), slices.Max(peaks) < limitMiB, "%s", ranged(peaks, 0, " MiB"))
	}
	flat("CPU time per Machine", " ms", fleetRun.cpuMilliseconds)
	flat("API writes per Machine", "", fleetRun.writes)
	flat("libvirt calls per Machine", "", func(r fleetRun) float64 { return r.grown.calls })
	flat("the same, without reads of DHCP leases", "", func(r fleetRun) float64 { return r.grown.calls - r.grown.polls })
	memory("the manager's peak memory", column(large, func(r fleetRun) float64 { return r.peakMiB }))
	writes := column(large, func(r fleetRun) float64 { return r.resting.writes * restFor.Seconds() })
	row(title+"API writes at rest", "0", slices.Max(writes) == 0, "%s", ranged(writes, 0, ""))
	flat("libvirt calls at rest, per minute and host", "", func(r fleetRun) float64 { return 60 * r.resting.calls / float64(r.hosts) })
	cpu := column(large, func(r fleetRun) float64 { return r.resting.cpu * 100 })
	row(title+"CPU at rest", fmt.Sprint(size/1000, "%"), median(cpu) < float64(size/1000), "%s", ranged(cpu, 1, "% of a core"))

	took, written, peaks := f.restart()
	row(title+"a restarted manager verifies them all", "10 s, no write",
		median(took) < 10*time.Second && written == 0, "%s, %.0f writes", spread(took), written)
	memory("peak memory during that restart", peaks)
	last(f)
}

func (f *fleet) restart() (took []time.Duration, writes float64, peaksMiB []float64) {
	for range f.runs {
		f.manager.Stop()
		took = append(took, timed(func() {
			f.start()
			defer f.profileUntil(fmt.Sprint("restart-", f.size), 3)()
			f.await(func() bool {
				time.Sleep(50 * time.Millisecond)
				return f.statusOf(f.manager).MachinesVerified >= f.size
			})
		}))
		f.quiet()
		writes, peaksMiB = writes+f.writes(), append(peaksMiB, f.peakMiB())
	}
	return took, writes, peaksMiB
}

func (f *fleet) createDuringRestart() {
	var took []time.Duration
	for range f.runs {
		f.manager.Stop()
		f.start()
		before, name := f.started.Load(), f.unique("new")+"-"
		took = append(took, timed(func() {
			f.create(1, name, f.spec)
			f.await(func() bool { return f.started.Load() > before })
		}))
		f.awaitCount(1, name, scene.Addressed)
		f.down(1, name)
		f.quiet()
	}
	timeRow("2,000 Machines on 50 hosts: time to start one more, created just as a restarted manager becomes ready", took, 2*time.Second)
}
