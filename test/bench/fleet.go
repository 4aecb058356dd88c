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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// bootTime is from a simulated guest's start to its lease.
const bootTime = 2 * time.Second

// fleet is a stage with simulated hosts.
type fleet struct {
	*stage
	size    int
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

// newFleet is for so many Machines on so many hosts.
func (b *bench) newFleet(size, hosts int) *fleet {
	// The manager would otherwise load the Nodes of earlier fleets.
	b.resetCluster()
	options := rig.ManagerOptions{Program: rig.Path("bin", "sim-manager"), Args: []string{"--standalone"}}
	f := &fleet{stage: b.newStage("fleet", options), size: size, spec: specFor("", rig.HaltImage)}
	f.spec.HostSelector, f.spec.NetworkInterfaceAddress = &metav1.LabelSelector{}, "10.0.0.0/8"
	for i := range hosts {
		host := get(sim.Serve(filepath.Join(b.dir, fmt.Sprint(f.namespace, "-", i))))
		host.AddNetwork(rig.Lab, hypervisor.Subnet{
			Gateway: netip.MustParsePrefix(fmt.Sprintf("10.%d.%d.1/24", hosts, i)), DHCP: true,
		})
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

func (f *fleet) close() {
	f.stage.close()
	for _, host := range f.hosts {
		host.Stop()
	}
}

// grow makes every Machine, and then a Node for each, with the long list of images that real ones have.
func (f *fleet) grow() cost {
	n := f.size
	status := corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}}
	for i := range 20 {
		status.Images = append(status.Images,
			corev1.ContainerImage{Names: []string{fmt.Sprintf("registry.example/image@sha256:%064d", i)}})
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
