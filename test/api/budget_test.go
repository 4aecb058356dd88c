package api

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// spent returns the calls and API writes of something, once all is quiet again.
// The polls of leases and of the network go by the clock, and so are left out.
func (w *world) spent(run func()) (changes map[string]int, reads int, writes float64) {
	w.Settle()
	w.host.TakeCalls()
	before := w.Writes()
	run()
	w.Settle()
	changes = w.host.TakeCalls()
	delete(changes, "Leases")
	delete(changes, "Network")
	// This identifies the host at a uri, and only while another test has a LibvirtHost.
	delete(changes, "AllNetworks")
	for _, op := range []string{
		"Host", "Domain", "DomainByName", "AllDomains", "Pool", "AllPools", "Volume", "VolumeNames", "Download",
	} {
		reads += changes[op]
		delete(changes, op)
	}
	return changes, reads, w.Writes() - before
}

// Reads and writes have a ceiling, not an exact count, since an event can cause an extra reconcile.
func TestCallsAndWritesDoNotCreepUp(t *testing.T) {
	w := newWorld(t)
	w.Secret("ign", "{}")
	spec := w.spec()
	// Less memory would cause a warning, which is one more write.
	spec.Ignition, spec.DomainMemory = &v1beta1.Ignition{UserDataSecret: "ign"}, 128
	w.boot("first", spec)

	changes, reads, writes := w.spent(func() { w.boot("a", spec) })
	// One volume of each step is the lock file.
	check.Equal(t, changes, map[string]int{
		"RefreshPool": 1, "DefineDomain": 1, "CreateVolume": 4, "Upload": 1, "AddDHCPHost": 1, "SetMark": 1, "DeleteVolume": 1, "Start": 1,
	})
	check.True(t, reads <= 14 && writes <= 11, "a create took %d reads and %v writes", reads, writes)

	runs := w.Metric("controller_runtime_reconcile_total", "machine-controller")
	changes, reads, writes = w.spent(func() {
		w.Annotate("a", "poke", "1")
		w.Eventually("it is not reconciled", func() bool { return w.Metric("controller_runtime_reconcile_total", "machine-controller") > runs })
	})
	check.True(t, len(changes) == 0 && reads == 0 && writes == 0,
		"a reconcile at rest took %v, %d reads and %v writes", changes, reads, writes)

	changes, reads, writes = w.spent(func() {
		w.Delete("a")
		w.AwaitEvent("a", "Deleted")
	})
	check.Equal(t, changes, map[string]int{
		"PowerOff": 1, "RemoveDHCPHost": 1, "CreateVolume": 1, "RefreshPool": 1, "DeleteVolume": 4, "SetMark": 1, "Undefine": 1,
	})
	check.True(t, reads <= 20 && writes <= 8, "a delete took %d reads and %v writes", reads, writes)
}

func TestAMachineTakesFewWritesAndStillGetsEachPhase(t *testing.T) {
	w := newFleetWorld(t)
	spec := w.spec()
	spec.DomainMemory = 128
	w.boot("first", spec)
	arrived, release := hold(w.host, string(hypervisor.Start))
	defer release()
	_, _, writes := w.spent(func() {
		w.Create("counted", spec)
		<-arrived
		check.Equal(t, w.Get("counted").Status.Phase, new(machinev1.PhaseProvisioning))
		release()
		m := w.Await("counted", scene.InPhase(machinev1.PhaseProvisioned))
		check.NoError(t, w.host.Boot(string(m.UID)))
		node := rig.ReadyNode(w.Await("counted", scene.Addressed))
		node.Labels = map[string]string{corev1.LabelHostname: node.Name}
		w.Add(node)
		w.Await("counted", scene.InPhase(machinev1.PhaseRunning))
	})
	// It takes 12, with those that link the Node. A slow machine can cost a conflict.
	check.True(t, writes <= 14, "it took %v writes", writes)
	for _, phase := range []string{machinev1.PhaseProvisioning, machinev1.PhaseRunning} {
		check.True(t, w.Metric("mapi_machine_phase_transition_seconds_count", `"`+phase+`"`) >= 1, "the phase %s is not counted", phase)
	}
}

func TestAMachineGetsItsPhaseThoughItsHostSaysNothing(t *testing.T) {
	w := newWorld(t)
	_, release := hold(w.host, "Pool")
	defer release()
	spec := w.spec()
	// Less memory would cause a warning, which is written at once.
	spec.DomainMemory = 128
	w.Create("a", spec)
	w.Await("a", scene.InPhase(machinev1.PhaseProvisioning))
}
