package api

import (
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

func TestASpecThatCanNeverWorkFails(t *testing.T) {
	w := newWorld(t)
	good := fmt.Sprintf("uri: %s\ndomainMemory: 64\ndomainVcpu: 1\nvolume: {poolName: lab, baseVolumeID: halt}\n", w.host.URI)
	for name, tc := range map[string]struct{ spec, field string }{
		"no-volume":              {strings.Replace(good, "volume:", "other:", 1), "value.volume: Required"},
		"unit":                   {strings.Replace(good, "domainMemory: 64", "domainMemory: 8GB", 1), "value.domainMemory"},
		"cidr":                   {good + "networkInterfaceAddress: 10.0.0.0/99", "value.networkInterfaceAddress"},
		"program":                {strings.Replace(good, w.host.URI, "qemu+ext://me:hunter2@/system?command=/bin/false", 1), "value.uri"},
		"empty":                  {"{}", "value.uri: Required"},
		strings.Repeat("n", 250): {good, "metadata.name"},
	} {
		w.CreateFromYAML(name, tc.spec)
		m := w.Await(name, scene.InPhase(machinev1.PhaseFailed))
		check.Equal(t, *m.Status.ErrorReason, machinev1.InvalidConfigurationMachineError)
		check.Contains(t, *m.Status.ErrorMessage, tc.field)
	}
	check.Lacks(t, w.Manager.Log()+w.Events("program")+rig.Describe(w.Get("program")), "hunter2")
	check.Equal(t, w.host.TakeCalls()["DefineDomain"], 0)
}

func TestAnotherProvidersMachineIsLeftAlone(t *testing.T) {
	w := newWorld(t)
	w.CreateFromYAML("aws", "apiVersion: machine.openshift.io/v1beta1\nkind: AWSMachineProviderConfig")
	before := w.Get("aws")
	w.boot("ours", w.spec())
	check.Equal(t, w.Get("aws"), before)
}

func TestDriftIsReportedAndLosesNothing(t *testing.T) {
	w := newWorld(t)
	w.boot("a", w.spec())
	spec := rig.Spec(w.addHost().URI, rig.HaltImage)
	spec.DomainMemory, spec.DomainVcpu, spec.Volume.PoolName = 32, 2, "other"
	w.ChangeSpec("a", spec)
	w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.Drifted, w.host.URI, `pool "lab"`))
	w.ChangeSpec("a", w.spec())
	w.Await("a", scene.Is(v1beta1.InstanceUpToDate))

	// Even as another provider's, it is still cleaned up.
	w.Change("a", func(m *machinev1.Machine) {
		m.Spec.ProviderSpec.Value.Raw = []byte(`{"kind":"AWSMachineProviderConfig"}`)
	})
	check.True(t, scene.Addressed(w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.InvalidSpec))), "the VM is lost")
}

func TestAnUnfinishedMachineMovesWithItsURI(t *testing.T) {
	w := newWorld(t)
	failStarts(w.host, "out of memory")
	w.Create("a", w.spec())
	w.Await("a", scene.Waits(problem.StartFailed, "out of memory"))
	other := w.addHost()
	w.ChangeSpec("a", rig.Spec(other.URI, rig.HaltImage))
	check.Equal(t, rig.Status(w.Await("a", scene.Made)).Host.URI, other.URI)
	check.Equal(t, w.host.Inventory(), []string{"volume lab/halt"})
}

func TestParallelCreatesShareNoAddress(t *testing.T) {
	w := newWorld(t)
	hosts := []*sim.Host{w.host, w.addHost()}
	const count = 16
	for i := range count {
		w.Create(fmt.Sprint("m", i), rig.Spec(hosts[i%2].URI, rig.HaltImage))
	}
	ips := sets.New[string]()
	for i := range count {
		ips.Insert(rig.Status(w.Await(fmt.Sprint("m", i), scene.Made)).Resources.Reservations[0].IP)
	}
	// A new manager knows the addresses from the Machines.
	w.Manager.Kill()
	w.Create("late", rig.Spec(w.addHost().URI, rig.HaltImage))
	w.Start()
	ips.Insert(rig.Status(w.Await("late", scene.Made)).Resources.Reservations[0].IP)
	check.Equal(t, ips.Len(), count+1)
	check.Equal(t, w.host.TakeCalls()["AddDHCPHost"], count/2)
}
