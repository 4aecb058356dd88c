package machineapi

import (
	"context"
	"fmt"
	"maps"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// scope is one call about one Machine, which is decoded once and patched once.
type scope struct {
	machine.Report
	actuator *Actuator

	// machine is the controller's own copy. Only its conditions are set directly.
	machine       *machinev1.Machine
	engineMachine engine.Machine
	// want and status are what flush will make of the Machine.
	want   *machinev1.Machine
	status *v1beta1.LibvirtMachineProviderStatus
}

func (a *Actuator) newScope(m *machinev1.Machine) (*scope, error) {
	status, err := a.convert.statusOf(m)
	if err != nil {
		return nil, err
	}
	return &scope{
		Report:        machine.Report{Conditions: machineConditions{m}, Remedies: &status.Remedies},
		actuator:      a,
		machine:       m,
		engineMachine: a.convert.machineOf(m, status),
		want:          m.DeepCopy(),
		status:        status,
	}, nil
}

// flush writes what has changed. The controller writes conditions itself after
// Exists and Update, and would only repeat our write.
func (s *scope) flush(ctx context.Context, withConditions bool) error {
	if err := s.flushObject(ctx); err != nil {
		return fmt.Errorf("update the Machine: %w", err)
	}
	if err := s.flushStatus(ctx, withConditions); err != nil {
		return fmt.Errorf("update the Machine's status: %w", err)
	}
	machine.Emit(s.actuator.Recorder, s.machine, s.engineMachine, s.Events...)
	return nil
}

func (s *scope) flushObject(ctx context.Context) error {
	m, want := s.machine, s.want
	if maps.Equal(m.Annotations, want.Annotations) && maps.Equal(m.Labels, want.Labels) &&
		ptr.Equal(m.Spec.ProviderID, want.Spec.ProviderID) {
		return nil
	}
	// Working a patch out encodes both objects, so they hold only what can differ. The UID keeps it from a new Machine of
	// the same name.
	base := &machinev1.Machine{ObjectMeta: m.ObjectMeta, Spec: machinev1.MachineSpec{ProviderID: m.Spec.ProviderID}}
	next := &machinev1.Machine{
		ObjectMeta: *want.ObjectMeta.DeepCopy(), Spec: machinev1.MachineSpec{ProviderID: want.Spec.ProviderID},
	}
	base.UID = ""
	if err := s.actuator.Client.Patch(ctx, next, client.MergeFrom(base)); err != nil {
		return err
	}
	m.Annotations = maps.Clone(want.Annotations)
	m.Labels = maps.Clone(want.Labels)
	m.Spec.ProviderID = want.Spec.ProviderID
	return nil
}

// withStatusOnly returns a copy of as much of a Machine as a status patch needs.
func withStatusOnly(m *machinev1.Machine) *machinev1.Machine {
	return &machinev1.Machine{
		ObjectMeta: metav1.ObjectMeta{Namespace: m.Namespace, Name: m.Name, UID: m.UID, ResourceVersion: m.ResourceVersion},
		Status:     *m.Status.DeepCopy(),
	}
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

	base, next := withStatusOnly(m), withStatusOnly(m)
	next.Status.Addresses = want.Status.Addresses
	if withConditions {
		base.Status.Conditions = want.Status.Conditions
	}
	if changed {
		next.Status.ProviderStatus, err = v1beta1.EncodeStatus(s.status)
		if err != nil {
			return err
		}
	}
	written := next.Status.DeepCopy()
	if err := s.actuator.Client.Status().Patch(ctx, next, client.MergeFrom(base)); err != nil {
		return err
	}
	m.Status.Addresses, m.Status.ProviderStatus = written.Addresses, written.ProviderStatus
	return nil
}
