package actuator

import (
	"context"
	"fmt"
	"maps"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// scope is one call about one Machine: decoded once, and patched once.
type scope struct {
	*Actuator
	key   types.NamespacedName
	state *state
	spec  v1beta1.Decoded

	// machine is the controller's own copy. Only its conditions are set directly.
	machine *machinev1.Machine
	// want and status are what flush will make of it.
	want   *machinev1.Machine
	status *v1beta1.LibvirtMachineProviderStatus
	// events wait for flush, so that a write that fails repeats none.
	events []notice
}

func (a *Actuator) newScope(ctx context.Context, m *machinev1.Machine) (*scope, error) {
	status, err := a.statusOf(m)
	if err != nil {
		return nil, err
	}
	st, err := a.stateOf(ctx, m)
	if err != nil {
		return nil, err
	}
	return &scope{
		Actuator: a, key: client.ObjectKeyFromObject(m), state: st,
		spec:    a.specs.of(m),
		machine: m, want: m.DeepCopy(), status: status,
	}, nil
}

// statusOf decodes the providerStatus, and notes whether another provider may
// have worked on the Machine: it has a phase, and no sign of us.
func (a *Actuator) statusOf(m *machinev1.Machine) (*v1beta1.LibvirtMachineProviderStatus, error) {
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return nil, err
	}
	_, annotated := ownership.LocationOf(m)
	seen := annotated || status.Host != nil || conditions.Get(m, v1beta1.MachineCreated) != nil
	// Our own controller sets the phase Deleting before it calls us, so that alone shows nothing.
	phase, older := ptr.Deref(m.Status.Phase, ""), m.CreationTimestamp.Time.Before(a.leadingSince())
	begun := phase != "" && (phase != machinev1.PhaseDeleting || older || status.InstanceID != "")
	status.Inherited = status.Inherited || (begun && !seen)
	return status, nil
}

func (s *scope) attempt(t task) attempt {
	annotations := s.machine.Annotations
	return attempt{t, s.machine.Generation, s.state.news.Load(), annotations[v1beta1.AdoptAnnotation], annotations[v1beta1.ReleaseAnnotation]}
}

// invalid returns why the Machine can never be made, or nil.
func (s *scope) invalid() error {
	errs := slices.Concat(v1beta1.ValidateName(s.machine.Name, s.spec.Config), s.spec.Errors)
	if len(errs) == 0 {
		return nil
	}
	return problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
}

// flush writes what has changed. The controller writes conditions itself after
// Exists and Update, and would only repeat our write.
func (s *scope) flush(ctx context.Context, withConditions bool) error {
	// The providerID goes first: a Node that is linked by address must find it there.
	if err := s.flushObject(ctx); err != nil {
		return fmt.Errorf("update the Machine: %w", err)
	}
	if err := s.flushStatus(ctx, withConditions); err != nil {
		return fmt.Errorf("update the Machine's status: %w", err)
	}
	s.announce(ctx)
	return nil
}

func (s *scope) flushObject(ctx context.Context) error {
	m, want := s.machine, s.want
	if maps.Equal(m.Annotations, want.Annotations) && maps.Equal(m.Labels, want.Labels) && ptr.Equal(m.Spec.ProviderID, want.Spec.ProviderID) {
		return nil
	}
	base, next := m.DeepCopy(), want.DeepCopy()
	// The UID in the patch keeps it from a new Machine of the same name.
	base.UID, next.Status = "", base.Status
	if err := s.Client.Patch(ctx, next, client.MergeFrom(base)); err != nil {
		return err
	}
	m.Annotations, m.Labels, m.Spec.ProviderID = maps.Clone(want.Annotations), maps.Clone(want.Labels), want.Spec.ProviderID
	return nil
}

func (s *scope) flushStatus(ctx context.Context, withConditions bool) error {
	m, want := s.machine, s.want
	stored, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return err
	}
	changed := !equality.Semantic.DeepEqual(stored, s.status)
	// want has the conditions as they were when the call began.
	withConditions = withConditions && !equality.Semantic.DeepEqual(want.Status.Conditions, m.Status.Conditions)
	if !changed && !withConditions && slices.Equal(want.Status.Addresses, m.Status.Addresses) {
		return nil
	}

	base, next := m.DeepCopy(), m.DeepCopy()
	next.Status.Addresses = want.Status.Addresses
	if withConditions {
		base.Status.Conditions = want.Status.Conditions
	}
	if changed {
		if next.Status.ProviderStatus, err = v1beta1.EncodeStatus(s.status); err != nil {
			return err
		}
	}
	written := next.Status.DeepCopy()
	if err := s.Client.Status().Patch(ctx, next, client.MergeFrom(base)); err != nil {
		return err
	}
	m.Status.Addresses, m.Status.ProviderStatus = written.Addresses, written.ProviderStatus
	return nil
}
