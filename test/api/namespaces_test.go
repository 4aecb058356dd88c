package api

import (
	"fmt"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// worldOn returns a namespace with a host of its own, and no manager.
func worldOn(t *testing.T, c *rig.Cluster) *world {
	t.Helper()
	w := &world{Scene: scene.New(t, c)}
	w.Options.Program = simManager
	w.host = w.addHost()
	return w
}

// scaleUpTogether fills a range of eight addresses from two namespaces, whose hosts differ.
func scaleUpTogether(t *testing.T, addresses string, worlds ...*world) {
	t.Helper()
	// No create gets past its definition until both namespaces have chosen.
	var arrivals []<-chan struct{}
	var releases []func()
	for _, w := range worlds {
		arrived, release := hold(w.host, "DefineDomain")
		defer release()
		arrivals, releases = append(arrivals, arrived), append(releases, release)
		for i := range 4 {
			w.Create(fmt.Sprint("m", i), w.onBridge(addresses))
		}
	}
	for _, arrived := range arrivals {
		<-arrived
	}
	for _, release := range releases {
		release()
	}
	given := sets.New[string]()
	for _, w := range worlds {
		for _, m := range w.AwaitSome(4, scene.Addressed) {
			given.Insert(rig.IP(&m))
		}
	}
	check.Equal(t, given.Len(), 8)
}

func TestOneManagerOfTwoNamespaces(t *testing.T) {
	c := ownCluster(t)
	for _, role := range []string{rig.Account, rig.HostsRole} {
		kubectl(t, c, "create", "clusterrolebinding", "all-"+role, "--clusterrole="+role,
			"--serviceaccount="+rig.HomeNamespace+":"+rig.Account)
	}
	owner, guest := worldOn(t, c), worldOn(t, c)
	owner.Start("--namespace=", "--leader-elect-resource-namespace="+rig.HomeNamespace)
	// The one manager needs both hosts until all the Machines have gone.
	defer guest.DeleteAll()
	defer owner.DeleteAll()
	scaleUpTogether(t, "198.51.100.1-198.51.100.8/24", owner, guest)

	byURI := rig.Spec(respelt(owner.host), rig.HaltImage)
	guest.Create("earlier", byURI)
	earlier := guest.Await("earlier", scene.Made)
	owner.AddHost("a", owner.host.URI)
	owner.AwaitHost("a", "Connected")
	guest.Create("later", byURI)
	guest.Await("later", scene.Waits(problem.HostNotAllowed, "LibvirtHost of another namespace"))
	guest.Create("undeclared", guest.spec())
	guest.Await("undeclared", scene.Made)

	// Nor can it take a domain there, and delete it.
	unmanaged := uuid.NewString()
	check.NoError(t, owner.host.DefineDomain(guest.Ctx, &libvirtxml.Domain{
		Name: "unmanaged", UUID: unmanaged, Devices: &libvirtxml.DomainDeviceList{},
	}))
	adopter := rig.Machine(guest.Namespace, "unmanaged", byURI)
	adopter.Annotations = map[string]string{v1beta1.AdoptAnnotation: unmanaged}
	guest.Add(adopter)
	guest.Await("unmanaged", scene.Waits(problem.HostNotAllowed))
	guest.Delete("unmanaged")
	check.NoError(t, owner.host.Act(guest.Ctx, unmanaged, hypervisor.Undefine))

	check.NoError(t, owner.host.Act(guest.Ctx, string(earlier.UID), hypervisor.PowerOff))
	guest.Await("earlier", scene.InState(hypervisor.StateShutoff))
	guest.Delete("earlier")
	check.Equal(t, domainsOn(owner.host), []int{4})
}

func TestTwoManagersWithNoHostInCommonShareARange(t *testing.T) {
	first, second := newWorld(t), worldOn(t, cluster)
	second.Start()
	scaleUpTogether(t, "198.51.100.1-198.51.100.8/24", first, second)
}

func TestAManagerHeedsTheHostsOfAnotherManagersNamespace(t *testing.T) {
	owner, guest := newFleetWorld(t), worldOn(t, cluster)
	guest.Start()
	guest.Create("earlier", rig.Spec(respelt(owner.host), rig.HaltImage))
	earlier := guest.Await("earlier", scene.Made)
	check.NoError(t, owner.host.Act(guest.Ctx, string(earlier.UID), hypervisor.PowerOff))
	owner.AddHost("a", owner.host.URI)
	owner.AwaitHost("a", "Connected")
	owner.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	owner.awaitDrainOfA("False Blocked", "stopped VMs of another namespace", "earlier")

	guest.Create("later", rig.Spec(respelt(owner.host), rig.HaltImage))
	guest.Await("later", scene.Waits(problem.HostNotAllowed, "LibvirtHost of another namespace"))
	guest.DeleteAll()
	owner.awaitDrainOfA("True Empty")
}

func TestADuplicateAddressIsReportedOnBothMachines(t *testing.T) {
	first, second := newWorld(t), worldOn(t, cluster)
	second.Start()
	// IPAM providers that do not know of each other give the same address.
	answer := func(w *world, name, bridge string) {
		spec := w.onBridge()
		spec.NetworkInterfaces[0].Bridge, spec.NetworkInterfaces[0].AddressesFromPools = bridge, scene.FromPool
		w.Create(name, spec)
		waiting := w.Await(name, scene.Waits(problem.WaitingForAddress))
		w.AnswerClaim(rig.Status(waiting).AddressClaims[0], "198.51.100.99/24", "198.51.100.254")
	}
	answer(first, "twin", "br0")
	first.Await("twin", scene.Made)
	answer(second, "refused", "br0")
	second.Await("refused", scene.Waits(problem.DuplicateAddress, first.Namespace+"/twin"))
	second.Delete("refused")
	// Another bridge may or may not lead to another LAN.
	answer(second, "twin", "br1")
	names := func(other *world) func(*machinev1.Machine) bool {
		return scene.Says(v1beta1.AddressUnique, problem.DuplicateAddress, other.Namespace+"/twin", "198.51.100.99")
	}
	first.Await("twin", names(second))
	second.Await("twin", names(first))
	second.Delete("twin")
	first.Await("twin", scene.Is(v1beta1.AddressUnique))
}
