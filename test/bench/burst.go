package main

import (
	"fmt"
	"math"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const burst = 20

// series is the runs of one kind of burst, and the manager's CPU time in each.
type series struct{ took, cpu []time.Duration }

func (r *series) add(s *stage, name string, run func() time.Duration) {
	r.took = append(r.took, s.profileCalls(name, func() (took time.Duration) {
		cpu := s.cpuDuring(func() { took = run() })
		r.cpu = append(r.cpu, time.Duration(cpu*float64(time.Second)))
		return took
	}))
}

// bestWidth returns how many VMs the floor should make at once.
func (f *floor) bestWidth() (best int) {
	least := time.Duration(math.MaxInt64)
	for _, atOnce := range []int{4, 8} {
		if up, down := f.cycle(burst, atOnce, true); up+down < least {
			best, least = atOnce, up+down
		}
	}
	return best
}

// withStaticAddress takes its address from a range, on a bridge.
func withStaticAddress(spec *v1beta1.LibvirtMachineProviderConfig) *v1beta1.LibvirtMachineProviderConfig {
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{"192.0.2.10-192.0.2.99/24"}}}
	return spec
}

func (b *bench) twenty() {
	s, capi := b.newStage("twenty", rig.ManagerOptions{}), b.newClusterAPIStage()
	defer s.close()
	defer capi.close()
	sick := b.startHost()
	defer sick.Stop()
	onSick := specFor(sick.URI(), rig.HaltImage)
	onSick.NetworkInterfaceAddress = ""
	s.create(50, "sick", onSick)
	s.awaitCount(50, "sick", scene.Made)

	width := b.floor.bestWidth()
	var floorUp, floorDown, unreserved, static, capiUp, capiDown []time.Duration
	var up, down, hung series
	makeAll := func() time.Duration { return s.up(burst, specFor(b.host.URI(), rig.HaltImage)) }
	makeStatic := func() time.Duration { return s.up(burst, withStaticAddress(specFor(b.host.URI(), rig.HaltImage))) }
	removeAll := func() time.Duration { return s.down(burst, "m") }
	defer s.profileUntil(b.unique("twenty"), 20)()
	inTurns(b.runs, func() {
		capiUp, capiDown = append(capiUp, capi.up()), append(capiDown, capi.down())
	}, func() {
		static = append(static, s.profileCalls("static-20", makeStatic))
		removeAll()
		took, _ := b.floor.cycle(burst, width, false)
		unreserved = append(unreserved, took)
	}, func() {
		u, d := b.floor.cycle(burst, width, true)
		floorUp, floorDown = append(floorUp, u), append(floorDown, d)
	}, func() {
		up.add(s, "create-20", makeAll)
		down.add(s, "delete-20", removeAll)
	}, func() {
		try(sick.Hang(b.ctx))
		hung.add(s, "hung-20", makeAll)
		try(sick.Resume(b.ctx))
		removeAll()
		s.awaitCount(50, "sick", scene.Made)
	})

	name := fmt.Sprintf("bare libvirt (%d VMs at a time)", width)
	ratioRow("Creating 20 Machines", up.took, floorUp, name, 1.10)
	ratioRow("Deleting 20 Machines", down.took, floorDown, name, 1.10)
	ratioRow("Creating 20 Machines while another host, with 50, is hung", hung.took, up.took, "the time without it", 1.05)
	reportRow("The manager's CPU time in the three rows above", "%s, %s and %s", spread(up.cpu), spread(down.cpu), spread(hung.cpu))
	ratioRow("Creating 20 Machines with static addresses from a range", static, floorUp, "bare libvirt with DHCP reservations", 0.5)
	ratioRow("The same, against VMs without a fixed address", static, unreserved, "bare libvirt", 1.10)
	ratioRow("Creating 20 Cluster API machines, once their boot data is ready", capiUp, floorUp, "bare libvirt", 1.10)
	ratioRow("Deleting 20 Cluster API machines", capiDown, floorDown, "bare libvirt", 1.10)
}
