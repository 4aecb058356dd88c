package api

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

func newFleetWorld(t *testing.T, args ...string) *world {
	t.Helper()
	w := newIdleWorld(t)
	w.StartStandalone(args...)
	return w
}

// withRoom leaves a host memory for so many of the rig's smallest guests.
func withRoom(machines int64) func(*v1beta1.LibvirtHost) {
	return func(h *v1beta1.LibvirtHost) {
		h.Spec.ReservedMemory = resource.NewQuantity((256<<10-16*machines)<<20, resource.BinarySI)
	}
}

func domainsOn(hosts ...*sim.Host) (counts []int) {
	for _, host := range hosts {
		domains, _ := host.AllDomains(context.Background())
		counts = append(counts, len(domains))
	}
	return counts
}

func TestABurstNeverOverbooksThoughTheManagerDies(t *testing.T) {
	w := newFleetWorld(t)
	second := w.addHost()
	w.AddHost("first", w.host.URI, withRoom(5))
	w.AddHost("second", second.URI, func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(7)) })
	arrived, release := hold(second, "CreateVolume")
	defer release()
	for i := range 20 {
		w.Create(fmt.Sprint("m", i), rig.AnyHost(rig.HaltImage))
	}
	<-arrived
	w.Manager.Kill()
	release()
	w.Start()
	w.AwaitSome(12, scene.Made)
	w.AwaitSome(8, scene.Waits(problem.NoHostFits, "0/2 hosts fit: 1 at maxMachines, 1 short of memory"))
	check.Equal(t, domainsOn(w.host, second), []int{5, 7})

	w.ChangeHost("second", func(s *v1beta1.LibvirtHostSpec) { s.MaxMachines = nil })
	w.AwaitSome(20, scene.Made)
	check.Equal(t, domainsOn(w.host, second), []int{5, 15})
}

func TestReplicasSpreadOverZonesFirst(t *testing.T) {
	w := newFleetWorld(t)
	for name, zone := range map[string]string{"a1": "a", "a2": "a", "b1": "b"} {
		w.AddHost(name, w.addHost().URI, scene.InZone(zone))
		w.AwaitHost(name, "Connected")
	}
	set := rig.MachineSet(w.Namespace, "workers", 8, rig.AnyHost(rig.HaltImage))
	set.Annotations = map[string]string{
		"capacity.cluster-autoscaler.kubernetes.io/labels": "role=ci,kubernetes.io/arch=s390x",
	}
	w.Add(set)
	machines := w.AwaitSome(8, scene.Made)
	check.Equal(t, scene.Spread(machines, v1beta1.HostLabel), map[string]int{"a1": 2, "a2": 2, "b1": 4})
	check.Equal(t, scene.Spread(machines, "machine.openshift.io/zone"), map[string]int{"a": 4, "b": 4})
	check.Equal(t, scene.Spread(machines, "machine.openshift.io/region"), map[string]int{"lab": 8})
	check.Equal(t, scene.Spread(machines, "machine.openshift.io/instance-type"), map[string]int{"1cpu-16mib": 8})

	w.Eventually("the set has no annotations", func() bool {
		check.NoError(t, cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(set), set))
		return len(set.Annotations) > 1
	})
	const size, region = "node.kubernetes.io/instance-type=1cpu-16mib", "topology.kubernetes.io/region=lab"
	check.Equal(t, set.Annotations, map[string]string{
		"machine.openshift.io/vCPU": "1", "machine.openshift.io/memoryMb": "16", "machine.openshift.io/GPU": "0",
		"capacity.cluster-autoscaler.kubernetes.io/cpu":            "1",
		"capacity.cluster-autoscaler.kubernetes.io/memory":         "16Mi",
		"capacity.cluster-autoscaler.kubernetes.io/gpu-count":      "0",
		"capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk": "16886Mi",
		"libvirtproviderconfig.openshift.io/published-capacity": `{"disk":"16886Mi",` +
			`"labels":["` + size + `","` + region + `"]}`,

		"capacity.cluster-autoscaler.kubernetes.io/labels": "role=ci," + size + "," + region + ",kubernetes.io/arch=amd64",
	})
}

func TestAHostThatLacksSomethingIsPassedOver(t *testing.T) {
	w := newFleetWorld(t)
	spec := rig.AnyHost(rig.HaltImage)
	spec.Architecture = "amd64"
	w.Create("a", spec)
	w.Await("a", scene.Waits(problem.NoHostFits, "no LibvirtHost"))

	arm, noPool, noNetwork := w.addHost(), w.addHost(), w.addHost()
	arm.ChangeFacts(func(h *hypervisor.Host) { h.Arch = "aarch64" })
	noPool.SetPoolActive(rig.Lab, false)
	noNetwork.SetNetworkActive(rig.Lab, false)
	w.AddHost("arm", arm.URI)
	w.AddHost("no-pool", noPool.URI)
	w.AddHost("no-network", noNetwork.URI)
	w.AddHost("no-secret", "qemu+ssh://127.0.0.1:1/system", func(h *v1beta1.LibvirtHost) { h.Spec.CredentialsSecret = "none" })
	w.AwaitHost("no-secret", "SecretMissing")
	w.Await("a", scene.Waits(problem.NoHostFits, "0/4 hosts fit", "1 not ready",
		"architecture is not amd64", `pool "lab" is stopped`, `network "lab" is stopped`))
	noNetwork.SetNetworkActive(rig.Lab, true)
	check.Equal(t, w.Await("a", scene.Made).Labels[v1beta1.HostLabel], "no-network")
}

func TestAHostStaysUnderItsMachines(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("only", w.host.URI)
	backup := w.boot("a", rig.AnyHost(rig.HaltImage))

	// A uri that leads elsewhere does not make the VM look gone.
	w.ChangeHost("only", func(s *v1beta1.LibvirtHostSpec) { s.URI = w.addHost().URI })
	w.Await("a", scene.Says(v1beta1.HostReachable, problem.HostUnreachable, "change it back"))
	w.Settle()
	alias := strings.Replace(w.host.URI, "socket=", "socket=/tmp/..", 1)
	w.ChangeHost("only", func(s *v1beta1.LibvirtHostSpec) { s.URI = alias })
	w.Await("a", func(m *machinev1.Machine) bool { return scene.Made(m) && rig.Status(m).Host.URI == alias })

	// A backup has no status.
	w.Manager.Kill()
	w.Abandon("a")
	w.Add(&machinev1.Machine{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "a", Labels: backup.Labels}, Spec: backup.Spec,
	})
	w.Start()
	w.Await("a", scene.Addressed)

	w.Kubectl("", "delete", "libvirthost", "only", "--wait=false")
	w.AwaitHost("only", "Deleting")
	w.Create("b", rig.AnyHost(rig.HaltImage))
	w.Await("b", scene.Waits(problem.NoHostFits, "1 cordoned"))
	w.Delete("a")
	w.Eventually("the host stays", func() bool { return w.Kubectl("", "get", "libvirthosts", "-o", "name") == "" })
	w.Eventually("the connection stays", func() bool { return w.host.Connections() == 0 })
}

func TestWithoutTheCRDAURIStillWorks(t *testing.T) {
	t.Parallel()
	bare, err := rig.StartCluster(t.Context(), t.TempDir())
	check.NoError(t, err)
	t.Cleanup(bare.Stop)
	w := &world{Scene: scene.New(t, bare)}
	w.Options.Program, w.host = simManager, w.addHost()
	w.Grant(rig.HostsRole)
	w.Kubectl("", "delete", "crd", "libvirthosts."+v1beta1.Group)
	w.Start()
	w.boot("a", w.spec())
	w.Create("b", rig.AnyHost(rig.HaltImage))
	w.Await("b", scene.Waits(problem.NoHostFits, "needs the LibvirtHost CRD"))
}

func TestAMachineThatWasNeverPlacedCanGo(t *testing.T) {
	w := newIdleWorld(t)
	// This is how a manager leaves it that dies just after adding the finalizer.
	m := rig.Machine(w.Namespace, "a", rig.AnyHost(rig.HaltImage))
	m.Finalizers = []string{machinev1.MachineFinalizer}
	w.Add(m)
	w.BeginDelete("a")
	w.StartStandalone()
	w.Delete("a")
	w.AwaitEvent("a", "Normal Deleted")
}

func TestADomainWithNothingElseOfOursIsNotLostToAWrongURI(t *testing.T) {
	w := newFleetWorld(t)
	bare := &libvirtxml.Domain{Name: "a", UUID: uuid.NewString()}
	check.NoError(t, w.host.DefineDomain(w.Ctx, bare))
	w.AddHost("home", w.host.URI)
	m := rig.Machine(w.Namespace, "a", rig.AnyHost(rig.HaltImage))
	m.Annotations = map[string]string{v1beta1.AdoptAnnotation: bare.UUID}
	w.Add(m)
	w.Await("a", scene.Made)

	// The mistake is another host's uri, so its connection stays open when that is put right.
	other := w.addHost()
	w.AddHost("other", other.URI)
	w.ChangeHost("home", func(s *v1beta1.LibvirtHostSpec) { s.URI = other.URI })
	w.Await("a", scene.Says(v1beta1.HostReachable, problem.HostUnreachable, "change it back"))
	w.BeginDelete("a")
	w.Await("a", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable, "change it back"))
	w.Settle()
	w.ChangeHost("home", func(s *v1beta1.LibvirtHostSpec) { s.URI = w.host.URI })
	w.Delete("a")
}

func TestAWaitingMachineThatIsGivenAURIHoldsNoRoom(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("only", w.host.URI)
	spec := w.fromPool()
	spec.URI, spec.HostSelector = "", &metav1.LabelSelector{}
	w.Create("a", spec)
	w.Eventually("it is not allocated", func() bool { return w.Host("only").Status.Machines == 1 })
	w.ChangeSpec("a", rig.Spec(w.addHost().URI, rig.HaltImage))
	w.Await("a", scene.Made)
	w.Eventually("it is still allocated", func() bool { return w.Host("only").Status.Machines == 0 })
}
