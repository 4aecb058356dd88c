package fleet_test

import (
	"testing"
	"testing/synctest"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const otherURI = "qemu+tcp://192.0.2.1/system"

// connect reaches one of the lab's hosts by a URI.
func (l *lab) connect(name, uri string) *hosts.Host {
	pool := hosts.NewPool(l.remotes[name].Connect, func(hosts.Key) {})
	go pool.Run(l.t.Context())
	host := pool.Host(hypervisor.Endpoint{URI: uri})
	synctest.Wait()
	return host
}

func (l *lab) identifyAsA(object *v1beta1.LibvirtHost) {
	l.t.Helper()
	facts, err := l.remotes["a"].Host(l.t.Context())
	check.NoError(l.t, err)
	l.Identify(object, facts, nil)
}

// alias adds another LibvirtHost for host a.
func (l *lab) alias(namespace, name string) *v1beta1.LibvirtHost {
	l.t.Helper()
	object := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	key := fleet.Key{Namespace: namespace, Name: name}
	l.api.hosts = append(l.api.hosts, object)
	l.Set(key, fleet.Connection{Object: object, Host: l.connect("a", "qemu+ssh://"+name+"/system")})
	l.identifyAsA(object)
	l.identifyAsA(l.objects["a"])
	check.NoError(l.t, l.Measure(l.t.Context(), key, l.remotes["a"]))
	return object
}

func (l *lab) allocate(m fleet.Demand) error {
	_, err := l.Allocate(l.t.Context(), m, nil)
	return err
}

func (l *lab) admit(m fleet.Demand, name string) error {
	l.t.Helper()
	session, err := l.connect(name, otherURI).Session()
	check.NoError(l.t, err)
	return l.AdmitURI(l.t.Context(), m, otherURI, session)
}

func inNamespace(namespace string, m fleet.Demand) fleet.Demand {
	m.Namespace = namespace
	return m
}

func TestACordonHoldsUnderEveryName(t *testing.T) {
	cordons := map[string]v1beta1.LibvirtHostSpec{"unschedulable": {Unschedulable: true}, "drain": {Drain: true}, "retired": {Retired: true}}
	for name, spec := range cordons {
		for _, namespace := range []string{"ns", "other"} {
			t.Run(name+" in "+namespace, func(t *testing.T) {
				inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
					old := l.alias(namespace, "old")
					check.Equal(t, l.place("placed before", sized(1)), "a")
					old.Spec = spec
					check.ErrorSays(t, l.allocate(demand("placed before", sized(1))), "cordoned as "+namespace+"/old")
					check.ErrorSays(t, l.admit(demand("by uri", sized(1)), "a"), "cordoned")
					old.Spec = v1beta1.LibvirtHostSpec{}
					check.NoError(t, l.admit(demand("by uri", sized(1)), "a"))
				})
			})
		}
	}
}

func TestDeletingTheOldNameLeavesTheNewOneOpen(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		l.alias("ns", "old").DeletionTimestamp = new(metav1.Now())
		check.Equal(t, l.place("1", sized(1)), "a")
	})
}

func TestACordonHoldsBeforeItsHostHasBeenReached(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		l.identifyAsA(l.objects["a"])
		old := &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "old"}, Spec: v1beta1.LibvirtHostSpec{Drain: true}}
		l.api.hosts = append(l.api.hosts, old)
		check.ErrorIs(t, l.allocate(demand("1", sized(1))), fleet.ErrNotYet)

		// An earlier manager has left the UUID in its status.
		old.Status.HypervisorUUID = l.Usage(l.objects["a"]).Facts.UUID
		check.ErrorSays(t, l.allocate(demand("1", sized(1))), "cordoned as ns/old")
	})
}

func TestNamespacesShareAHypervisorsMemory(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		l.alias("other", "theirs")
		check.NoError(t, l.allocate(inNamespace("other", demand("theirs", sized(3072)))))
		check.ErrorSays(t, l.allocate(demand("1", sized(2048))), "short of memory")

		// Once it is defined, it still counts only once.
		l.define("theirs", 3072, true)
		check.Equal(t, l.measure("a").Allocated.MemoryMiB, 3072)
		check.Equal(t, l.measure("a").Machines, 0)
	})
}

func TestMaxMachinesCountsEveryNameAndURI(t *testing.T) {
	inLab(t, []string{"a"}, func(t *testing.T, l *lab) {
		l.alias("ns", "old").Spec.MaxMachines = new(int32(2))
		l.Assign(demand("by name", sized(1)), "old", "by name")
		check.NoError(t, l.admit(demand("by uri", sized(1)), "a"))
		check.ErrorSays(t, l.allocate(demand("3", sized(1))), "2 at maxMachines")
		check.ErrorSays(t, l.admit(demand("3", sized(1)), "a"), "at maxMachines")
		check.NoError(t, l.admit(demand("by uri", sized(1)), "a"))
		l.Release("by uri")
		check.NoError(t, l.allocate(demand("3", sized(1))))
	})
}

func TestAURIMayNotLeadToAnotherNamespacesHost(t *testing.T) {
	inLab(t, []string{"a", "undeclared"}, func(t *testing.T, l *lab) {
		l.api.hosts = l.api.hosts[:1]
		l.identifyAsA(l.objects["a"])
		guest := inNamespace("guest", demand("1", sized(1)))
		check.Equal(t, problem.ReasonOf(l.admit(guest, "a")), problem.HostNotAllowed)
		check.NoError(t, l.admit(guest, "undeclared"))
		l.alias("guest", "given")
		check.NoError(t, l.admit(guest, "a"))
	})
}

func TestWhichServersAreOne(t *testing.T) {
	at := func(uri string) fleet.Server {
		return fleet.ServerOf(&v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{URI: uri}})
	}
	known := fleet.Server{UUID: "u", Hostname: "kvm1.example", Networks: []string{"n1", "n2"}}
	for name, tc := range map[string]struct {
		a, b fleet.Server
		same bool
	}{
		"another user and transport": {at("qemu+ssh://me@KVM1./system?no_tty=1"), at("qemu+tls://kvm1/system"), true},
		"another port":               {at("qemu+ssh://gate:1/system"), at("qemu+ssh://gate:2/system"), false},
		"another socket":             {at("qemu:///system"), at("qemu+unix:///system?socket=/a"), false},
		"nothing known":              {fleet.Server{}, fleet.Server{}, false},
		"only the UUID known":        {known, fleet.Server{UUID: "u"}, true},
		"a network added":            {known, fleet.Server{UUID: "u", Hostname: "kvm1", Networks: []string{"n2", "n3"}}, true},
		"a twin with another name":   {known, fleet.Server{UUID: "u", Hostname: "kvm2.example", Networks: known.Networks}, false},
		"a twin with other networks": {known, fleet.Server{UUID: "u", Hostname: known.Hostname, Networks: []string{"n3"}}, false},
	} {
		check.True(t, tc.a.Is(tc.b) == tc.same && tc.b.Is(tc.a) == tc.same, "%s: want %v", name, tc.same)
	}
}
