package replacement

import (
	"fmt"
	"slices"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

var hostNames = []string{"a", "b", "c"}

func specWith(base string) machinev1.ProviderSpec {
	return rawSpec(`{"hostSelector":{},"domainMemory":512,"domainVcpu":1,"volume":{"poolName":"p","baseVolumeID":"` +
		base + `"},"networkInterfaceName":"n"}`)
}

func rawSpec(text string) machinev1.ProviderSpec {
	return machinev1.ProviderSpec{Value: &runtime.RawExtension{Raw: []byte(text)}}
}

// model is a MachineSet with all that acts on it: our controller, the MachineSet controller, placement and the
// kubelets.
type model struct {
	Set
	// standalone is whether the MachineSet controller asks Surplus and Leaving.
	standalone bool
	draining   string
	// badImage is whether the Nodes of new Machines never become Ready.
	badImage bool
	// broken holds the Machines whose Node is down for good.
	broken  map[*Machine]bool
	created int
}

// newModel returns a set whose Machines are evenly spread and Ready. settings holds the keys and values of its
// annotations.
func newModel(replicas int, settings ...string) *model {
	w := &model{Set: Set{MachineSet: &machinev1.MachineSet{}}, standalone: true, broken: map[*Machine]bool{}}
	w.Name, w.UID, w.Spec.Replicas, w.Spec.Template.Spec.ProviderSpec = "workers", "uid", new(int32(replicas)), specWith("old")
	for pair := range slices.Chunk(settings, 2) {
		metav1.SetMetaDataAnnotation(&w.ObjectMeta, pair[0], pair[1])
	}
	for range replicas {
		m := w.createMember()
		w.place(m)
		m.Available = true
	}
	return w
}

func (w *model) create(replaced *machinev1.Machine) *Machine {
	w.created++
	m := &Machine{Machine: NewSurgeMachine(w.MachineSet, replaced)}
	m.Name = fmt.Sprintf("m%02d", w.created)
	m.UID, w.Machines = types.UID(m.Name), append(w.Machines, m)
	return m
}

func (w *model) createMember() *Machine {
	m := w.create(&machinev1.Machine{})
	Promote(w.MachineSet, m.Machine)
	return m
}

func (w *model) place(m *Machine) {
	counts := spreadOf(w.where(func(m *Machine) bool { return m.DeletionTimestamp == nil && MethodOf(m) == "" }))
	open := slices.DeleteFunc(slices.Clone(hostNames), func(host string) bool { return host == w.draining })
	m.Labels[v1beta1.HostLabel] = slices.MinFunc(open, func(a, b string) int {
		return counts.onHost[a] - counts.onHost[b]
	})
}

func (w *model) observe() {
	for _, m := range w.Machines {
		m.Outdated, m.OnDrainingHost = IsOutdated(w.MachineSet, m.Machine), w.draining != "" && m.host() == w.draining
		m.Down = w.broken[m]
	}
}

func (w *model) changeImage(base string) {
	w.Spec.Template.Spec.ProviderSpec = specWith(base)
	w.observe()
}

func remove(m *Machine) { m.DeletionTimestamp = &metav1.Time{} }

// writes returns the next plan, one API call at a time.
func (w *model) writes() (writes []func()) {
	plan := w.Plan(w.standalone)
	for _, m := range w.Machines {
		if want, changes := plan.Update[m]; changes {
			writes = append(writes, func() { want.ApplyTo(&m.ObjectMeta) })
		}
	}
	for _, m := range plan.Delete {
		writes = append(writes, func() { remove(m) })
	}
	for _, m := range plan.Promote {
		writes = append(writes, func() { Promote(w.MachineSet, m.Machine) })
	}
	for _, old := range plan.Replace {
		writes = append(writes, func() { w.create(old.Machine) })
	}
	return writes
}

// others returns what could happen next without our controller.
func (w *model) others() (steps []func()) {
	counted, surplus := len(w.members()), w.Surplus()
	if w.standalone {
		counted += len(w.Leaving())
	} else if len(surplus) > 0 {
		annotated := w.where(func(m *Machine) bool { return m.isMember() && m.Annotations[DeleteAnnotation] != "" })
		surplus = annotated[:min(len(annotated), len(surplus))]
	}
	if counted < Replicas(w.MachineSet) {
		steps = append(steps, func() { w.createMember() })
	}
	if len(surplus) > 0 {
		steps = append(steps, func() { remove(surplus[0]) })
	}
	for _, m := range w.Machines {
		switch {
		case m.DeletionTimestamp != nil:
			steps = append(steps, func() { w.Machines = w.where(func(other *Machine) bool { return other != m }) })
		case m.host() == "":
			steps = append(steps, func() { w.place(m) })
		case !m.Available && !w.broken[m] && (m.Outdated || !w.badImage):
			steps = append(steps, func() { m.Available = true })
		}
	}
	return steps
}

// run takes steps in any order until there is none left. Our controller may crash after any write.
func (w *model) run(t *rapid.T, invariant func()) {
	for range 5000 {
		w.observe()
		writes, others := w.writes(), w.others()
		if len(writes)+len(others) == 0 {
			return
		}
		if len(writes) > 0 && (len(others) == 0 || rapid.Bool().Draw(t, "ours")) {
			others = writes[:rapid.IntRange(1, len(writes)).Draw(t, "writes")]
		} else {
			others = []func(){rapid.SampledFrom(others).Draw(t, "step")}
		}
		for _, step := range others {
			step()
			invariant()
		}
	}
	t.Fatalf("it never comes to rest")
}

func (w *model) ready() int {
	return countAvailable(w.where(func(m *Machine) bool { return m.DeletionTimestamp == nil }))
}

func (w *model) spread() (counts []int) {
	for _, host := range hostNames {
		counts = append(counts, spreadOf(w.Machines).onHost[host])
	}
	return counts
}

func names(machines []*Machine) (names []string) {
	for _, m := range machines {
		names = append(names, m.Name)
	}
	return names
}
