package fleet_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var errAPI = errors.New("the API server is down")

// api has some LibvirtHosts and the Secret ns/key.
type api struct{ hosts []*v1beta1.LibvirtHost }

func (a *api) List(_ context.Context, into client.ObjectList, opts ...client.ListOption) error {
	options, list := new(client.ListOptions).ApplyOptions(opts), into.(*v1beta1.LibvirtHostList)
	for _, h := range a.hosts {
		if (options.Namespace == "" || h.Namespace == options.Namespace) &&
			(options.LabelSelector == nil || options.LabelSelector.Matches(labels.Set(h.Labels))) {
			list.Items = append(list.Items, *h)
		}
	}
	return nil
}

func (a *api) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	switch key.String() {
	case "ns/key":
		into.(*corev1.Secret).Data = map[string][]byte{
			"ssh-privatekey": {'1'}, "known_hosts": {'2'}, "ca.crt": {'3'}, "tls.crt": {'4'}, "tls.key": {'5'},
		}
		return nil
	case "ns/unreadable":
		return errAPI
	default:
		return apierrors.NewNotFound(corev1.Resource("objects"), key.Name)
	}
}

// lab is a fleet of connected hosts, each with room for 4096 MiB.
type lab struct {
	*fleet.Fleet
	t       *testing.T
	api     *api
	objects map[string]*v1beta1.LibvirtHost
	remotes map[string]*fake.Host
}

func keyOf(name string) fleet.Key { return fleet.Key{Namespace: "ns", Name: name} }

func inLab(t *testing.T, names []string, test func(*testing.T, *lab)) {
	synctest.Test(t, func(t *testing.T) {
		l := &lab{fleet.New(), t, &api{}, map[string]*v1beta1.LibvirtHost{}, map[string]*fake.Host{}}
		l.Hosts = l.api
		for _, name := range names {
			object := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name, Labels: map[string]string{"name": name}}}
			remote := fake.New()
			remote.ChangeFacts(func(h *hypervisor.Host) { h.MemoryMiB = 1024 + 4096 })
			l.api.hosts, l.objects[name], l.remotes[name] = append(l.api.hosts, object), object, remote
			pool := hosts.NewPool(remote.Connect, func(hosts.Key) {})
			go pool.Run(t.Context())
			l.Set(keyOf(name), fleet.Connection{Object: object, Host: pool.Host(hypervisor.Endpoint{URI: "qemu+ssh://" + name + "/system"})})
			l.measure(name)
		}
		synctest.Wait()
		test(t, l)
	})
}

func (l *lab) measure(name string) placement.Host {
	l.t.Helper()
	check.NoError(l.t, l.Measure(l.t.Context(), keyOf(name), l.remotes[name]))
	return l.Usage(l.objects[name]).Host
}

// define adds a domain with one CPU to host a, and for each bus the PCI device 0000:BUS:00.0.
func (l *lab) define(uuid string, memoryMiB uint, running bool, buses ...uint) {
	l.t.Helper()
	def := &libvirtxml.Domain{
		Name:    uuid,
		UUID:    uuid,
		Memory:  &libvirtxml.DomainMemory{Value: memoryMiB << 10},
		VCPU:    &libvirtxml.DomainVCPU{Value: 1},
		Devices: &libvirtxml.DomainDeviceList{},
	}
	for _, bus := range buses {
		source := &libvirtxml.DomainHostdevSubsysPCISource{Address: &libvirtxml.DomainAddressPCI{Bus: &bus}}
		def.Devices.Hostdevs = append(def.Devices.Hostdevs,
			libvirtxml.DomainHostdev{SubsysPCI: &libvirtxml.DomainHostdevSubsysPCI{Source: source}})
	}
	check.NoError(l.t, l.remotes["a"].DefineDomain(l.t.Context(), def))
	if running {
		check.NoError(l.t, l.remotes["a"].Act(l.t.Context(), uuid, hypervisor.Start))
	}
}

func demand(uid string, spec *v1beta1.LibvirtMachineProviderConfig) fleet.Demand {
	return fleet.Demand{UID: types.UID(uid), Kind: "Machine", Namespace: "ns", Group: "set", Spec: spec}
}

func sized(memoryMiB int64) *v1beta1.LibvirtMachineProviderConfig {
	return &v1beta1.LibvirtMachineProviderConfig{
		HostSelector: &metav1.LabelSelector{}, DomainMemory: memoryMiB, DomainVcpu: 1,
	}
}

func (l *lab) place(uid string, spec *v1beta1.LibvirtMachineProviderConfig) string {
	l.t.Helper()
	name, err := l.Allocate(l.t.Context(), demand(uid, spec), nil)
	check.NoError(l.t, err)
	return name
}

func TestABurstFillsTheHostsAndNoMore(t *testing.T) {
	inLab(t, []string{"a", "b"}, func(t *testing.T, l *lab) {
		var burst sync.WaitGroup
		placed, errs := make([]string, 20), make([]error, 20)
		for i := range placed {
			burst.Go(func() { placed[i], errs[i] = l.Allocate(t.Context(), demand(fmt.Sprint(i), sized(1024)), nil) })
		}
		burst.Wait()
		counts := map[string]int{}
		for i, name := range placed {
			counts[name]++
			switch name {
			case "":
				check.ErrorSays(t, errs[i], "0/2 hosts fit: 2 short of memory")
			case "b":
				l.Release(types.UID(fmt.Sprint(i)))
			}
		}
		check.Equal(t, counts, map[string]int{"a": 4, "b": 4, "": 12})
		check.Equal(t, l.place("large", sized(4096)), "b")
	})
}

func TestSiblingsSpreadAndAReplacementTakesTheFreedHost(t *testing.T) {
	inLab(t, []string{"a", "b"}, func(t *testing.T, l *lab) {
		check.Equal(t, l.place("1", sized(128)), "a")
		check.Equal(t, l.place("2", sized(2048)), "b")
		going := demand("2", sized(2048))
		going.Group = ""
		l.Assign(going, "b", "2")
		check.Equal(t, l.place("3", sized(128)), "b")
		check.Equal(t, l.measure("b").Allocated, placement.Size{CPUs: 2, MemoryMiB: 2048 + 128})
	})
}

func TestAMachineKeepsItsHostUntilThatRefusesOrIsCordoned(t *testing.T) {
	inLab(t, []string{"a", "b"}, func(t *testing.T, l *lab) {
		name, err := l.Allocate(t.Context(), demand("1", sized(1024)), map[string]string{"a": "where the pool is full"})
		check.NoError(t, err)
		check.Equal(t, name, "b")
		check.Equal(t, l.place("1", sized(1024)), "b")
		check.Equal(t, l.measure("b").Machines, 1)

		l.objects["b"].Spec.Unschedulable = true
		check.Equal(t, l.place("1", sized(1024)), "a")
		check.Equal(t, l.measure("b").Allocated, placement.Size{})
	})
}

func TestEveryHostThatDoesNotFitIsCounted(t *testing.T) {
	inLab(t, []string{"down", "cordoned", "full", "broken", "unselected"}, func(t *testing.T, l *lab) {
		l.remotes["down"].SetDown(true)
		l.objects["cordoned"].Spec.Unschedulable = true
		l.objects["full"].Spec.MaxMachines = ptr.To[int32](0)
		l.Set(keyOf("broken"), fleet.Connection{Object: l.objects["broken"], Err: errAPI})
		synctest.Wait()
		spec := sized(1024)
		spec.HostSelector.MatchExpressions = []metav1.LabelSelectorRequirement{{
			Key: "name", Operator: metav1.LabelSelectorOpNotIn, Values: []string{"unselected"},
		}}
		_, err := l.Allocate(t.Context(), demand("1", spec), nil)
		check.ErrorSays(t, err, "0/4 hosts fit", "1 unreachable", "1 cordoned", "1 at maxMachines", "1 not ready")

		l.api.hosts = append(l.api.hosts, &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "new"}})
		_, err = l.Allocate(t.Context(), demand("1", sized(1024)), nil)
		check.ErrorIs(t, err, fleet.ErrNotYet)
	})
}

func TestMeasureCountsEachDomainOnceAtItsRealSize(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		l.place("resized", sized(1))
		l.place("not defined yet", sized(2))
		l.define("resized", 4, true)
		l.define("unmanaged", 8, true)
		l.define("unmanaged and off", 16, false)
		l.define("another manager's", 32, false)
		check.NoError(t, l.remotes["a"].SetMetadata(t.Context(), "another manager's", "<machine/>"))
		want := placement.Size{CPUs: 4, MemoryMiB: 2 + 4 + 8 + 32}
		check.Equal(t, l.measure("a").Allocated, want)

		// An edit of the spec does not change a VM that exists.
		l.Assign(demand("resized", sized(64)), "a", "resized")
		check.Equal(t, l.Usage(l.objects["a"]).Allocated, want)
	})
}

func TestConfirmGivesUpOnlyTheRoomThatIsMissing(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		confirm := func(uid types.UID) error { return l.Confirm(t.Context(), keyOf("a"), uid, l.remotes["a"]) }
		l.objects["a"].Spec.MaxMachines = ptr.To[int32](2)
		l.place("1", sized(2048))
		l.place("2", sized(2048))
		check.NoError(t, confirm("1"))
		l.define("unmanaged", 1, true)
		check.ErrorSays(t, confirm("1"), "short of memory")
		check.NoError(t, confirm("2"))
		check.Equal(t, problem.ReasonOf(confirm("1")), problem.NoHostFits)
	})
}

func TestADeviceGoesToOneGuest(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		for bus := 1; bus <= 3; bus++ {
			functions := []string{fmt.Sprintf("0000:0%d:00.0", bus), fmt.Sprintf("0000:0%d:00.1", bus)}
			l.objects["a"].Spec.PCIDevices = append(l.objects["a"].Spec.PCIDevices, v1beta1.PCIDevice{Name: "gpu", Addresses: functions})
		}
		l.define("unmanaged and off", 1, false, 1)
		check.Equal(t, l.measure("a").FreeDevices, map[string]int{"gpu": 2})
		spec := sized(128)
		spec.PCIDevices = []v1beta1.PCIDeviceRequest{{Name: "gpu"}}
		give := func(uid string) []string {
			l.place(uid, spec)
			given, err := l.Devices(t.Context(), keyOf("a"), types.UID(uid), spec.DeviceCounts(), l.remotes["a"])
			check.NoError(t, err)
			return given
		}
		second := []string{"0000:02:00.0", "0000:02:00.1"}
		check.Equal(t, give("1"), second)
		check.Equal(t, give("2"), []string{"0000:03:00.0", "0000:03:00.1"})
		check.Equal(t, give("1"), second)
		_, err := l.Allocate(t.Context(), demand("3", spec), nil)
		check.ErrorSays(t, err, "short of device gpu")
		l.Release("1")
		check.Equal(t, give("3"), second)
	})
}

func TestPickGivesAllOrNothing(t *testing.T) {
	offered := []v1beta1.PCIDevice{
		{Name: "gpu", Addresses: []string{"a", "b"}}, {Name: "nic", Addresses: []string{"c"}}, {Name: "gpu", Addresses: []string{"d"}},
	}
	want := map[string]int{"nic": 1, "gpu": 2}
	given, err := placement.PickDevices(offered, want, nil)
	check.NoError(t, err)
	check.Equal(t, given, []string{"a", "b", "d", "c"})
	given, err = placement.PickDevices(offered, want, sets.New("b"))
	check.ErrorSays(t, err, "short of device gpu")
	check.Equal(t, given, nil)
}

func TestEndpointOf(t *testing.T) {
	const uri = "qemu+ssh://me@a/system"
	endpointOf := func(uri, secret string) (hypervisor.Endpoint, error) {
		spec := v1beta1.LibvirtHostSpec{URI: uri, CredentialsSecret: secret, InsecureSkipHostVerification: secret != ""}
		return fleet.EndpointOf(t.Context(), &api{},
			&v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: "ns"}, Spec: spec})
	}
	for secret, want := range map[string]hypervisor.Endpoint{
		"": {URI: uri},
		"key": {
			URI:         uri,
			Secret:      "ns/key",
			Insecure:    true,
			Credentials: hypervisor.Credentials{SSHKey: "1", KnownHosts: "2", CA: "3", Cert: "4", Key: "5"},
		},
	} {
		got, err := endpointOf("qemu+ssh://me:password@a/system", secret)
		check.NoError(t, err)
		check.Equal(t, got, want)
	}
	for secret, want := range map[string]problem.Reason{
		"absent": problem.SecretMissing, "unreadable": problem.Transient, "other/key": problem.InvalidSpec,
	} {
		_, err := endpointOf(uri, secret)
		check.Equal(t, problem.ReasonOf(err), want)
	}
	_, err := endpointOf("a", "")
	check.ErrorSays(t, err, "spec.uri")
}

func TestAControlPlanePrefersAFreeHostToAnEmptierZone(t *testing.T) {
	inLab(t, []string{"a", "b1", "b2", "b3"}, func(t *testing.T, l *lab) {
		for name, host := range l.objects {
			host.Labels[corev1.LabelTopologyZone] = name[:1]
		}
		var placed []string
		for i := range 5 {
			demand := fleet.Demand{
				UID:         types.UID(fmt.Sprint(i)),
				Namespace:   "ns",
				Group:       "control-plane",
				Spec:        sized(1024),
				Constraints: fleet.Constraints{AvoidSiblings: true},
			}
			name, err := l.Allocate(t.Context(), demand, nil)
			check.NoError(t, err)
			placed = append(placed, name)
		}
		check.Equal(t, placed, []string{"a", "b1", "b2", "b3", "a"})
	})
}
