package scene

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// Goal is a state that a test waits for.
type Goal func(*machinev1.Machine) bool

// InPhase is met by a Machine in that phase.
func InPhase(phase string) Goal {
	return func(m *machinev1.Machine) bool { return ptr.Deref(m.Status.Phase, "") == phase }
}

// InState is met by a Machine whose guest is in that state.
func InState(state hypervisor.State) Goal {
	return func(m *machinev1.Machine) bool { return rig.Status(m).InstanceState == string(state) }
}

// Made is met once the Machine is provisioned: its VM runs, and the controller has recorded that.
func Made(m *machinev1.Machine) bool {
	return (InPhase(machinev1.PhaseProvisioned)(m) || InPhase(machinev1.PhaseRunning)(m)) && Is(v1beta1.InstanceRunning)(m)
}

// Addressed is met once the guest has an address.
func Addressed(m *machinev1.Machine) bool { return Made(m) && rig.IP(m) != "" }

// Is is met while a condition is true.
func Is(kind machinev1.ConditionType) Goal {
	return func(m *machinev1.Machine) bool { return conditions.IsTrue(m, kind) }
}

// Says is met while a condition has a reason, and a message with all the texts.
func Says(kind machinev1.ConditionType, reason problem.Reason, texts ...string) Goal {
	return func(m *machinev1.Machine) bool {
		c := conditions.Get(m, kind)
		return c != nil && c.Reason == string(reason) && !slices.ContainsFunc(texts, func(text string) bool {
			return !strings.Contains(c.Message, text)
		})
	}
}

// Waits is met while creation waits for that reason.
func Waits(reason problem.Reason, texts ...string) Goal {
	return Says(v1beta1.MachineCreated, reason, texts...)
}

// Create creates a Machine.
func (s *Scene) Create(name string, spec *v1beta1.LibvirtMachineProviderConfig) *machinev1.Machine {
	s.T.Helper()
	m := rig.Machine(s.Namespace, name, spec)
	s.Add(m)
	return m
}

// CreateFromYAML creates a Machine from a providerSpec as a user wrote it.
func (s *Scene) CreateFromYAML(name, spec string) {
	s.T.Helper()
	raw, err := yaml.YAMLToJSON([]byte(spec))
	check.NoError(s.T, err)
	m := rig.Machine(s.Namespace, name, nil)
	m.Spec.ProviderSpec.Value.Raw = raw
	s.Add(m)
}

// Get returns a Machine as it is now.
func (s *Scene) Get(name string) *machinev1.Machine {
	s.T.Helper()
	m := &machinev1.Machine{}
	check.NoError(s.T, s.Cluster.Client.Get(s.Ctx, client.ObjectKey{Namespace: s.Namespace, Name: name}, m))
	return m
}

// Machines returns all the namespace's Machines.
func (s *Scene) Machines() []machinev1.Machine {
	s.T.Helper()
	list := &machinev1.MachineList{}
	check.NoError(s.T, s.Cluster.Client.List(s.Ctx, list, client.InNamespace(s.Namespace)))
	return list.Items
}

// Await waits for a Machine to meet a goal. One that fails instead ends the test.
func (s *Scene) Await(name string, goal Goal) (m *machinev1.Machine) {
	s.T.Helper()
	s.Until(func() error {
		m = s.Get(name)
		if goal(m) {
			return nil
		}
		check.True(s.T, !InPhase(machinev1.PhaseFailed)(m), "%s", rig.Describe(m))
		return errors.New(rig.Describe(m))
	})
	return m
}

// Change patches a Machine.
func (s *Scene) Change(name string, change func(*machinev1.Machine)) {
	s.T.Helper()
	m := s.Get(name)
	base := m.DeepCopy()
	change(m)
	check.NoError(s.T, s.Cluster.Client.Patch(s.Ctx, m, client.MergeFrom(base)))
}

// ChangeSpec replaces a Machine's providerSpec.
func (s *Scene) ChangeSpec(name string, spec *v1beta1.LibvirtMachineProviderConfig) {
	s.T.Helper()
	s.Change(name, func(m *machinev1.Machine) { m.Spec.ProviderSpec = rig.Encode(spec) })
}

// Annotate sets an annotation on a Machine.
func (s *Scene) Annotate(name, key, value string) {
	s.T.Helper()
	s.Change(name, func(m *machinev1.Machine) { metav1.SetMetaDataAnnotation(&m.ObjectMeta, key, value) })
}

// BeginDelete deletes a Machine, and does not wait.
func (s *Scene) BeginDelete(name string) {
	s.T.Helper()
	m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: s.Namespace, Name: name}}
	check.NoError(s.T, client.IgnoreNotFound(s.Cluster.Client.Delete(s.Ctx, m)))
}

// Delete deletes a Machine, and waits until it has gone.
func (s *Scene) Delete(name string) {
	s.T.Helper()
	s.BeginDelete(name)
	s.Until(func() error {
		for _, m := range s.Machines() {
			if m.Name == name {
				return errors.New(rig.Describe(&m))
			}
		}
		return nil
	})
}

// DeleteAll deletes every Machine, and waits until they have gone.
func (s *Scene) DeleteAll() {
	s.T.Helper()
	s.Until(func() error {
		left := s.Machines()
		if len(left) == 0 {
			return nil
		}
		return cmp.Or(s.Cluster.Client.DeleteAllOf(s.Ctx, &machinev1.Machine{}, client.InNamespace(s.Namespace)),
			errors.New(rig.Describe(&left[0])))
	})
}

// Abandon removes a Machine without deleting its VM. No manager may be running.
func (s *Scene) Abandon(name string) {
	s.T.Helper()
	s.Change(name, func(m *machinev1.Machine) { m.Finalizers = nil })
	s.Delete(name)
}

// Events returns the provider's events about a Machine, one a line, as "type reason xcount: message".
func (s *Scene) Events(name string) string {
	s.T.Helper()
	events := &corev1.EventList{}
	check.NoError(s.T, s.Cluster.Client.List(s.Ctx, events, client.InNamespace(s.Namespace),
		client.MatchingFields{"involvedObject.name": name, "source": "libvirt-controller"}))
	var text strings.Builder
	for _, e := range events.Items {
		fmt.Fprintf(&text, "%s %s x%d: %s\n", e.Type, e.Reason, e.Count, e.Message)
	}
	return text.String()
}

// AwaitEvent waits for an event whose line holds a text.
func (s *Scene) AwaitEvent(name, text string) {
	s.T.Helper()
	s.Until(func() error {
		if events := s.Events(name); !strings.Contains(events, text) {
			return fmt.Errorf("%q is not in the events:\n%s", text, events)
		}
		return nil
	})
}
