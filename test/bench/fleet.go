package main

import (
	"context"
	"fmt"
	"net/netip"
	"path/filepath"
	"sync/atomic"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

const (
	perHost = 40
	// bootTime is from a simulated guest's start to its lease.
	bootTime = 2 * time.Second
)

// fleet is a stage with simulated hosts.
type fleet struct {
	*stage
	hosts   []*sim.Host
	spec    *v1beta1.LibvirtMachineProviderConfig
	started atomic.Int64
}

// cost is what a manager has used.
type cost struct{ cpu, writes, calls, polls float64 }

// measure keeps its own scrapes out of the CPU time.
func (f *fleet) measure(per float64, run func()) cost {
	takeCalls := func() (calls, polls float64) {
		for _, host := range f.hosts {
			taken := host.TakeCalls()
			polls += float64(taken["Leases"])
			for _, n := range taken {
				calls += float64(n)
			}
		}
		return calls, polls
	}
	writes := f.writes()
	takeCalls()
	cpu := f.cpuDuring(run)
	calls, polls := takeCalls()
	return cost{cpu / per, (f.writes() - writes) / per, calls / per, polls / per}
}

func (b *bench) newFleet(hosts int) *fleet {
	options := rig.ManagerOptions{Program: rig.Path("bin", "sim-manager"), Args: []string{"--standalone"}}
	f := &fleet{stage: b.newStage(fmt.Sprint("fleet-", hosts), options), spec: specFor("", rig.HaltImage)}
	f.spec.HostSelector, f.spec.NetworkInterfaceAddress = &metav1.LabelSelector{}, "10.0.0.0/8"
	for i := range hosts {
		host := get(sim.Serve(filepath.Join(b.dir, fmt.Sprint(f.namespace, "-", i))))
		host.AddNetwork(rig.Lab, hypervisor.Subnet{Gateway: netip.MustParsePrefix(fmt.Sprintf("10.%d.%d.1/24", hosts, i)), DHCP: true})
		host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			time.Sleep(b.latency[call.Op])
			if call.Op == string(hypervisor.Start) {
				defer f.started.Add(1)
				b.background(func() error {
					time.Sleep(bootTime)
					return host.Boot(call.Domain)
				})
			}
			return run(ctx)
		})
		f.hosts = append(f.hosts, host)
		try(b.cluster.Client.Create(b.ctx, rig.LibvirtHost(f.namespace, fmt.Sprint("host-", i), host.URI)))
	}
	time.Sleep(3 * time.Second)
	return f
}

// grow makes every Machine, and then a Node for each, with the long list of images that real ones have.
func (f *fleet) grow() cost {
	n := len(f.hosts) * perHost
	status := corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}}
	for i := range 20 {
		status.Images = append(status.Images, corev1.ContainerImage{Names: []string{fmt.Sprintf("registry.example/image@sha256:%064d", i)}})
	}
	return f.measure(float64(n), func() {
		f.create(n, "m", f.spec)
		f.awaitCount(n, "m", scene.Addressed)
		each(n, 4, func(i int) {
			f.mu.Lock()
			m := f.machines[fmt.Sprint("m", i)]
			f.mu.Unlock()
			name := f.namespace + "-" + m.Name
			try(f.cluster.Client.Create(f.ctx, &corev1.Node{
				ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{corev1.LabelHostname: name}},
				Spec:       corev1.NodeSpec{ProviderID: *m.Spec.ProviderID}, Status: status,
			}))
		})
		f.awaitCount(n, "m", scene.InPhase(machinev1.PhaseRunning))
		f.quiet()
	})
}

func (f *fleet) rest() cost { return f.measure(restFor.Seconds(), func() { time.Sleep(restFor) }) }

func (b *bench) fleet() {
	small := b.newFleet(5)
	few, fewResting := small.grow(), small.rest()
	small.close()

	f := b.newFleet(50)
	defer f.close()
	go f.profile("grow.cpu", "profile?seconds=30")
	many := f.grow()
	resting := f.rest()
	peak := f.peakMiB()
	f.profile("rest.heap", "heap")
	f.profile("rest.cpu", "profile?seconds=60")
	flat := func(what, unit string, many, few float64) {
		row("Simulated: "+what+" a Machine, 2,000 on 50 hosts against 200 on 5", "1.2 x", many/few <= 1.2, "%.1f%s against %.1f, %.2f x", many, unit, few, many/few)
	}
	flat("CPU time", " ms", many.cpu*1000, few.cpu*1000)
	flat("API writes", "", many.writes, few.writes)
	flat("libvirt calls", "", many.calls, few.calls)
	flat("libvirt calls but for reading leases,", "", many.calls-many.polls, few.calls-few.polls)
	row("Simulated: the manager's peak memory, up to 2,000 Machines and Nodes", "150 MiB", peak < 150, "%.0f MiB", peak)
	row("Simulated: API writes at rest", "none", resting.writes == 0, "%.0f", resting.writes*restFor.Seconds())
	row("Simulated: libvirt calls at rest, a second and host", "the same at both sizes", resting.calls/50 < 1.2*fewResting.calls/5, "%.2f against %.2f", resting.calls/50, fewResting.calls/5)
	row("Simulated: CPU at rest", "2% of a core", resting.cpu < 0.02, "%.1f%%", resting.cpu*100)
	f.restart()
}

// restart restarts the manager in turns: to count its writes, and with a new Machine.
func (f *fleet) restart() {
	n := len(f.hosts) * perHost
	verified := func() {
		f.await(func() bool {
			time.Sleep(50 * time.Millisecond)
			return f.statusOf(f.manager).MachinesVerified >= n
		})
	}
	var all, first []time.Duration
	var writes, peak float64
	for i := range f.runs {
		f.manager.Stop()
		all = append(all, timed(func() {
			f.start()
			go f.profile("restart.cpu", "profile?seconds=3")
			verified()
		}))
		f.quiet()
		writes, peak = writes+f.writes(), max(peak, f.peakMiB())

		f.manager.Stop()
		f.start()
		before, name := f.started.Load(), fmt.Sprint("new", i, "-")
		first = append(first, timed(func() {
			f.create(1, name, f.spec)
			f.await(func() bool { return f.started.Load() > before })
		}))
		f.awaitCount(1, name, scene.Addressed)
		f.down(1, name)
		f.quiet()
	}
	row("Simulated: a restart verifies 2,000 Machines", "10 s, no write", median(all) < 10*time.Second && writes == 0, "%.1f s, %.0f writes", median(all).Seconds(), writes)
	row("Simulated: the manager's peak memory in that restart", "150 MiB", peak < 150, "%.0f MiB", peak)
	timeRow("Simulated: a Machine made as a restarted manager turns ready starts", median(first), 2*time.Second)
}
