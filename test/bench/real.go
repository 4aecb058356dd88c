package main

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (b *bench) one() {
	s := b.newStage("one", rig.ManagerOptions{})
	defer s.close()
	var ours, floors []time.Duration
	for range 3*b.runs + 1 {
		up, _ := b.floor.cycle(1, 1, true)
		floors, ours = append(floors, up), append(ours, s.up(1, specFor(b.host.URI(), rig.HaltImage)))
		s.down(1, "m")
	}
	// The first run opens the connection.
	ratioRow("One Machine, from apply to a running domain", ours[1:], floors[1:], "bare libvirt", 1.15)

	if len(b.latency) > 0 {
		return
	}
	for op, total := range s.callTotals() {
		b.latency[op] = time.Duration(total.seconds / total.count * float64(time.Second))
	}
	fmt.Fprintln(os.Stderr, "Mean latencies:", b.latency)
}

// countingConn counts the calls in libvirt's protocol, whose messages start with their length.
type countingConn struct {
	net.Conn
	calls *atomic.Int64
	rest  []byte
}

func (c *countingConn) Write(p []byte) (int, error) {
	const header, typeAt = 28, 16
	for c.rest = append(c.rest, p...); len(c.rest) >= header && len(c.rest) >= int(binary.BigEndian.Uint32(c.rest)); {
		if binary.BigEndian.Uint32(c.rest[typeAt:]) == 0 {
			c.calls.Add(1)
		}
		c.rest = c.rest[binary.BigEndian.Uint32(c.rest):]
	}
	return c.Conn.Write(p)
}

func (b *bench) distant() {
	s := b.newStage("distant", rig.ManagerOptions{})
	defer s.close()
	var calls atomic.Int64
	relay := rig.StartRelay(get(net.Listen("tcp", "127.0.0.1:0")), func() (net.Conn, error) {
		conn, err := net.Dial("unix", b.host.Socket())
		return &countingConn{Conn: conn, calls: &calls}, err
	})
	defer relay.Close()
	relay.Delay.Store(int64(25 * time.Millisecond))
	var took []time.Duration
	var trips []float64
	for range b.runs {
		calls.Store(0)
		took = append(took, s.up(burst, specFor(relay.URI(), rig.HaltImage)))
		trips = append(trips, float64(calls.Load())/burst)
		// The deletion is not timed.
		delay := relay.Delay.Swap(0)
		s.down(burst, "m")
		relay.Delay.Store(delay)
	}
	row("Creating 20 Machines on a host with a round-trip time of 50 ms", "35", median(trips) <= 35,
		"%s, with %s round trips per Machine", spread(took), ranged(trips, 0, ""))
	row("The manager's peak memory over those rounds", "90 MiB", s.peakMiB() <= 90, "%.0f MiB", s.peakMiB())
	row("Connections per host", "1", relay.Accepted.Load() == 1, "%d", relay.Accepted.Load())
}

func (b *bench) noticing() {
	s := b.newStage("noticing", rig.ManagerOptions{})
	defer s.close()
	leases := func() (text string) {
		for _, file := range get(filepath.Glob(filepath.Join(b.host.Dir, "lib", "dnsmasq", "*.status"))) {
			data, _ := os.ReadFile(file)
			text += string(data)
		}
		return text
	}
	spec := specFor(b.host.URI(), rig.GuestImage)
	spec.NetworkInterfaceAddress = ""
	var address, stop []time.Duration
	for range 2 * b.runs {
		before := leases()
		s.create(1, "g", spec)
		b.await(func() bool { return leases() != before })
		address = append(address, timed(func() { s.awaitCount(1, "g", scene.Addressed) }))

		stops := b.floor.stopped.Load()
		domain := get(b.floor.conn.LookupDomainByName("g0"))
		b.background(func() error { return cmp.Or(domain.Destroy(), domain.Free()) })
		s.awaitCount(1, "g", scene.InState(hypervisor.StateShutoff))
		seen := time.Now()
		b.await(func() bool { return b.floor.stopped.Load() > stops })
		stop = append(stop, seen.Sub(*b.floor.lastStop.Load()))
		s.down(1, "g")
	}
	slowestRow("From a DHCP lease to the address on the Machine", address, 500*time.Millisecond)
	slowestRow("From a guest stopping to its Machine saying so", stop, 200*time.Millisecond)
}

func (b *bench) takeover() {
	s := b.newStage("takeover", rig.ManagerOptions{Args: []string{"--leader-elect"}})
	defer s.close()
	leads := func() bool { return b.statusOf(s.manager).Leading }
	b.await(leads)
	var took []time.Duration
	for range b.runs {
		leader := s.manager
		s.start()
		took = append(took, timed(func() {
			leader.Stop()
			b.await(leads)
		}))
	}
	timeRow("Another replica takes over, after SIGTERM", took, 3*time.Second)
}

// idle measures what the simulated hosts leave out: libvirt's client, its XML and its pings.
func (b *bench) idle() {
	const connections = 50
	s := b.newStage("idle", rig.ManagerOptions{})
	defer s.close()
	// Each name of the socket is a host to the manager.
	for i := range connections {
		socket := filepath.Join(b.dir, fmt.Sprint("idle-", i))
		try(os.Symlink(b.host.Socket(), socket))
		try(b.cluster.Client.Create(b.ctx, rig.LibvirtHost(s.namespace, fmt.Sprint("host-", i), "qemu+unix:///system?socket="+socket)))
	}
	s.await(func() bool {
		up, err := s.manager.Metric(s.ctx, "mapi_libvirt_host_up")
		return err == nil && up == connections
	})
	s.quiet()
	var cpu []float64
	for range b.runs {
		// Without Machines, the longest round is the hosts' status refresh.
		const round = 30 * time.Second
		cpu = append(cpu, 100*s.cpuDuring(func() { time.Sleep(round) })/round.Seconds())
	}
	s.profile("idle.cpu", "profile?seconds=30")
	reportRow("CPU at rest, with 50 connections and no Machine", "%s", ranged(cpu, 1, "% of a core"))
}
