package machineset

import (
	"context"
	"errors"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
)

const providerID = "libvirt:///4f9e0c1a-0000-4000-8000-00000000000a"

func memberOf(set *machinev1.MachineSet, name string) *machinev1.Machine {
	m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: set.Namespace, Name: name}}
	owner := metav1.NewControllerRef(set, machinev1.GroupVersion.WithKind("MachineSet"))
	m.OwnerReferences = []metav1.OwnerReference{*owner}
	m.Labels, m.Spec.ProviderID = map[string]string{v1beta1.HostLabel: "a"}, new(providerID)
	m.Finalizers = []string{machinev1.MachineFinalizer}
	m.Spec.ProviderSpec = validSet(`"autostart":true`).Spec.Template.Spec.ProviderSpec
	return m
}

// rollout is an API server with a set whose one Machine is outdated, and has no Node.
type rollout struct {
	client.Client
	set     *machinev1.MachineSet
	old     *machinev1.Machine
	refusal error
}

func newRollout(t *testing.T, annotations map[string]string) *rollout {
	t.Helper()
	scheme := runtime.NewScheme()
	check.NoError(t, machinev1.Install(scheme))
	server := memapi.New(uuid.NewUUID,
		memapi.Resource{GroupVersionKind: machinev1.GroupVersion.WithKind("Machine"), Plural: "machines"},
		memapi.Resource{GroupVersionKind: machinev1.GroupVersion.WithKind("MachineSet"), Plural: "machinesets"})
	c, err := client.New(&rest.Config{Host: "http://api.invalid", Transport: server, QPS: -1},
		client.Options{Scheme: scheme})
	check.NoError(t, err)
	r := &rollout{Client: c, set: validSet(`"uri":"qemu+ssh://a.invalid/system","ignKey":"key"`)}
	r.set.ObjectMeta = metav1.ObjectMeta{Namespace: "ns", Name: "workers", Annotations: annotations}
	check.NoError(t, c.Create(t.Context(), r.set))
	r.old = memberOf(r.set, "old")
	check.NoError(t, c.Create(t.Context(), r.old))
	return r
}

func (r *rollout) Create(ctx context.Context, obj client.Object, opts ...client.CreateOption) error {
	if r.refusal != nil {
		return r.refusal
	}
	return r.Client.Create(ctx, obj, opts...)
}

func (r *rollout) machines(t *testing.T) []machinev1.Machine {
	t.Helper()
	machines, err := ListMachines(t.Context(), r, r.set)
	check.NoError(t, err)
	return machines
}

// snapshot is a cache that never catches up.
type snapshot struct {
	client.Reader
	machines []machinev1.Machine
}

func (s snapshot) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	into.(*machinev1.MachineList).Items = s.machines
	return nil
}

func (r *rollout) reconcile(t *testing.T, cached []machinev1.Machine) error {
	t.Helper()
	reconciler := rolloutReconciler{Options{Server: r, Recorder: &record.FakeRecorder{}}, snapshot{r, cached}}
	_, err := reconciler.Reconcile(t.Context(), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(r.set)})
	check.NoError(t, r.Get(t.Context(), client.ObjectKeyFromObject(r.set), r.set))
	return err
}

func (r *rollout) begun() int { return Loader{}.Load(r.set, nil).Tally().Begun }

func rolling() map[string]string {
	return map[string]string{replacement.StrategyAnnotation: replacement.RollingUpdate}
}

func TestAnOutdatedMachineIsReplacedOnceAndOnlyOnRequest(t *testing.T) {
	paused := rolling()
	paused[replacement.PausedAnnotation] = "true"
	for reason, tc := range map[replacement.Reason]struct {
		annotations map[string]string
		begun       int
	}{
		replacement.Progressing: {rolling(), 1},
		replacement.NotEnabled:  {nil, 0},
		replacement.Paused:      {paused, 0},
		replacement.InvalidSpec: {map[string]string{replacement.StrategyAnnotation: "Recreate"}, 0},
	} {
		t.Run(string(reason), func(t *testing.T) {
			r := newRollout(t, tc.annotations)
			stale := []machinev1.Machine{*r.old}
			for range 3 {
				check.NoError(t, r.reconcile(t, stale))
			}
			check.Equal(t, conditions.Get(r.set, replacement.UpToDateCondition).Reason, string(reason))
			check.Equal(t, len(r.machines(t)), 1+tc.begun)
			check.Equal(t, r.begun(), tc.begun)
		})
	}
}

func TestARefusedReplacementIsReportedAndNotCounted(t *testing.T) {
	r := newRollout(t, rolling())
	r.refusal = apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("over quota"))
	// The first report conflicts with the write of the tally.
	for range 2 {
		check.ErrorIs(t, r.reconcile(t, r.machines(t)), r.refusal)
	}
	c := conditions.Get(r.set, replacement.UpToDateCondition)
	check.Equal(t, c.Reason, string(replacement.Refused))
	check.Contains(t, c.Message, "over quota")
	check.Equal(t, r.begun(), 0)
}

func TestTheSetsControllerSeesTheSurplusMarkedInItsCopyOnly(t *testing.T) {
	r := newRollout(t, nil)
	current := memberOf(r.set, "current")
	current.Spec.ProviderSpec = r.set.Spec.Template.Spec.ProviderSpec
	check.NoError(t, r.Create(t.Context(), current))
	marked := func(machines []machinev1.Machine) (names []string) {
		for _, m := range machines {
			if metav1.HasAnnotation(m.ObjectMeta, replacement.DeleteAnnotation) {
				names = append(names, m.Name)
			}
		}
		return names
	}
	for policy, want := range map[string][]string{"": {"old"}, "Newest": nil} {
		r.set.Spec.DeletePolicy = policy
		check.NoError(t, r.Update(t.Context(), r.set))
		c, list := &SetClient{Client: r}, &machinev1.MachineList{}
		check.NoError(t, c.Get(t.Context(), client.ObjectKeyFromObject(r.set), r.set))
		check.NoError(t, c.List(t.Context(), list))
		check.Equal(t, marked(list.Items), want)
		check.Equal(t, marked(r.machines(t)), nil)
	}
}

func TestAMachineIsAvailableOrDownOnlyOnEvidence(t *testing.T) {
	for name, tc := range map[string]struct {
		running, ready  corev1.ConditionStatus
		nodeProviderID  string
		available, down bool
	}{
		"its Node is Ready":             {"True", "True", providerID, true, false},
		"its Node is not Ready":         {"True", "False", providerID, false, true},
		"its Node is Unknown":           {"True", "Unknown", providerID, false, false},
		"its host does not answer":      {"Unknown", "Unknown", providerID, false, false},
		"its guest has just stopped":    {"False", "True", providerID, false, true},
		"its Node is another Machine's": {"True", "True", "other", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			node := &corev1.Node{Spec: corev1.NodeSpec{ProviderID: tc.nodeProviderID}}
			node.Status.Conditions = []corev1.NodeCondition{{Type: corev1.NodeReady, Status: tc.ready}}
			m := &replacement.Machine{Machine: memberOf(&machinev1.MachineSet{}, "m")}
			m.Status.NodeRef = &corev1.ObjectReference{}
			m.Status.Conditions = []machinev1.Condition{{Type: v1beta1.InstanceRunning, Status: tc.running}}
			Loader{Node: func(string) *corev1.Node { return node }}.observe(m, 0)
			check.Equal(t, []bool{m.Available, m.Down}, []bool{tc.available, tc.down})
		})
	}
}

func TestADrainReplacesAMachineOnlyIfTheNewOneCanGoElsewhere(t *testing.T) {
	host := func(name string, drain bool) v1beta1.LibvirtHost {
		return v1beta1.LibvirtHost{
			ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"rack": name}},
			Spec:       v1beta1.LibvirtHostSpec{URI: "qemu+ssh://" + name + ".invalid/system", Drain: drain},
		}
	}
	loader := Loader{Hosts: NewHosts([]v1beta1.LibvirtHost{host("a", true), host("b", false)})}
	for fields, want := range map[string]bool{
		`"hostSelector":{}`:                           true,
		`"hostSelector":{"matchLabels":{"rack":"a"}}`: false,
		`"uri":"qemu+ssh://b.invalid/system"`:         true,
		`"uri":"qemu+ssh://a.invalid/system"`:         false,
	} {
		set := validSet(fields)
		loaded := loader.Load(set, []machinev1.Machine{*memberOf(set, "m")})
		check.True(t, loaded.Machines[0].OnDrainingHost == want, "with %s, want %t", fields, want)
	}
}
