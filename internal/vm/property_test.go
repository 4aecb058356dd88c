package vm

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

// model is a host shared by Machines of two namespaces and by unmanaged domains.
type model struct {
	host     *fake.Host
	machines map[string]*machine
	// deleting and undefined Machines may lose their disks, and started ones no other way.
	deleting, undefined, started sets.Set[*machine]
	// theirs is the unmanaged part of the inventory, and theirDomains must keep running.
	theirs       sets.Set[string]
	theirDomains []string
}

var names = rapid.SampledFrom([]string{"a", "b", "c", "d"})

func drawFault(t *rapid.T) *fault {
	return &fault{n: rapid.Int64Range(0, 30).Draw(t, "call"), after: rapid.Bool().Draw(t, "after"), crash: rapid.Bool().Draw(t, "crash")}
}

func (w *model) draw(t *rapid.T) (string, *machine) {
	namespace, name := rapid.SampledFrom([]string{"x", "y"}).Draw(t, "namespace"), names.Draw(t, "name")
	key := namespace + "/" + name
	if w.machines[key] == nil {
		w.machines[key] = newMachine(name)
		w.machines[key].Namespace = namespace
	}
	return key, w.machines[key]
}

func (w *model) reconcile(t *rapid.T) {
	switch key, m := w.draw(t); {
	case w.deleting.Has(m):
		w.destroy(key, drawFault(t))
	case m.ProviderUUID != "":
		_, _ = m.on(w.host, drawFault(t)).Observe(ctx)
	default:
		_ = m.create(wholeBootData(t, w.host), drawFault(t))
		if domain, err := w.host.Domain(ctx, m.uid); err == nil && domain.Active() && !w.started.Has(m) {
			check.NoError(t, cmp.Or(w.host.Boot(m.uid), w.host.Upload(ctx, fake.Lab, m.Name, 0, []byte(m.uid))))
			w.started.Insert(m)
		}
	}
}

func (w *model) destroy(key string, f *fault) {
	w.deleting.Insert(w.machines[key])
	if w.machines[key].on(w.host, f).Destroy(ctx) == nil {
		delete(w.machines, key)
	}
}

// meddle is someone stopping or undefining one of our domains.
func (w *model) meddle(t *rapid.T) {
	_, m := w.draw(t)
	action := rapid.SampledFrom([]hypervisor.Action{hypervisor.PowerOff, hypervisor.Undefine}).Draw(t, "action")
	if w.host.Act(ctx, m.uid, action) == nil && action == hypervisor.Undefine {
		w.undefined.Insert(m)
	}
}

// intrude takes names and addresses for unmanaged resources. A volume name in a Machine's resource list is
// ours, whether or not the volume exists yet.
func (w *model) intrude(t *rapid.T) {
	name, n := names.Draw(t, "name"), rapid.IntRange(51, 55).Draw(t, "host")
	mac := fmt.Sprintf("52:54:00:00:00:%d", n)
	before := sets.New(w.host.Inventory()...)
	switch rapid.IntRange(0, 2).Draw(t, "kind") {
	case 0:
		if id, err := addDomain(w.host, name, mac); err == nil {
			w.theirDomains = append(w.theirDomains, id)
		}
	case 1:
		if w.machines["x/"+name] == nil && w.machines["y/"+name] == nil {
			_ = addVolume(w.host, name, "/pools/lab/halt")
		}
	default:
		entry := liveEntry("", mac, n)
		entry.Saved = true
		_ = w.host.AddDHCPHost(ctx, entry)
	}
	w.theirs = w.theirs.Union(sets.New(w.host.Inventory()...).Difference(before))
}

func (w *model) invariants(t *rapid.T) {
	check.Equal(t, sets.List(w.theirs.Difference(sets.New(w.host.Inventory()...))), nil)
	for _, id := range w.theirDomains {
		domain, err := w.host.Domain(ctx, id)
		check.True(t, err == nil && domain.Active() && domain.Metadata == "", "the unmanaged domain is %+v, %v", domain, err)
	}
	ips := sets.New[string]()
	for m := range w.started.Difference(w.deleting).Difference(w.undefined) {
		check.Equal(t, content(t, w.host, m.Name), m.uid)
		network, err := w.host.Network(ctx, fake.Lab)
		check.NoError(t, err)
		r := m.Resources.Reservations[0]
		check.True(t, !ips.Has(r.IP) && network.ScopeOf(dhcp.HostOf(r)).Live, "%s is shared or lost: %v", r.IP, network.Entries)
		ips.Insert(r.IP)
	}
}

func TestRandomLifeOnASharedHost(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := &model{
			host: fake.New(), machines: map[string]*machine{}, theirs: sets.New(emptyHost...),
			deleting: sets.New[*machine](), undefined: sets.New[*machine](), started: sets.New[*machine](),
		}
		t.Repeat(map[string]func(*rapid.T){
			"reconcile": w.reconcile, "reconcile again": w.reconcile, "reconcile once more": w.reconcile,
			"delete": func(t *rapid.T) {
				key, _ := w.draw(t)
				w.destroy(key, drawFault(t))
			},
			"meddle": w.meddle, "intrude": w.intrude, "": w.invariants,
		})
		for _, key := range slices.Sorted(maps.Keys(w.machines)) {
			w.destroy(key, nil)
		}
		check.Equal(t, len(w.machines), 0)
		check.Equal(t, w.host.Inventory(), sets.List(w.theirs))
	})
}
