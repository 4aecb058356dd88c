package clusterapi

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// report adds what only a LibvirtMachine's status has to what both APIs report.
type report struct {
	machine.Report
	object *v1alpha1.LibvirtMachine
}

func newReport(m *v1alpha1.LibvirtMachine) *report {
	return &report{Report: machine.Report{Conditions: conditionsOf(m), Remedies: &m.Status.Remedies}, object: m}
}

func (r *report) notCreated(status engine.Status) {
	r.NotCreated(status)
	// Once the engine has been asked, the wait for the owners is over.
	last := r.Conditions.Get(machine.MachineCreated)
	hasWaitedForOwners := last == nil ||
		last.Reason == string(problem.WaitingForCluster) || last.Reason == string(problem.WaitingForBootstrapData)
	if status.State == engine.Pending && hasWaitedForOwners {
		r.Conditions.Set(machine.MachineCreated, metav1.ConditionFalse, "Creating", "")
	}
}

func (r *report) notObserved(status engine.Status) {
	// A move drops the status.
	r.Conditions.Set(machine.MachineCreated, metav1.ConditionTrue, "", "")
	r.NotObserved(status)
	if status.State == engine.Gone {
		r.object.Status.InstanceState = ""
		r.object.Status.Addresses = nil
	}
}

func (r *report) observed(status engine.Status, names []string) {
	r.Observed(status)
	stored := &r.object.Status
	stored.InstanceState = string(status.VM.State)
	stored.Addresses = node.Addresses(names, status.VM, stored.Addresses)
	if status.Host != nil {
		stored.FailureDomain = fleet.FailureDomainOf(status.Host)
	} else if status.HostName == "" {
		stored.FailureDomain = ""
	}
}

// finish sets what follows from the spec, and what Cluster API reads.
func (r *report) finish() {
	m := r.object
	warnings := DecodeSpec(m.Spec.VMSpec, MachineSpecPath).Warnings
	r.SpecWarnings(warnings, m.Status.SpecWarnings)
	m.Status.SpecWarnings = slices.Clone(warnings)

	conditionsOf(m).SetPaused(false)
	// It comes from the spec, since a move drops the status.
	m.Status.Initialization.Provisioned = m.Spec.ProviderID != ""
	ready := r.decisiveCondition()
	switch {
	case ready.Status == metav1.ConditionTrue:
		ready.Reason = clusterv1.ReadyReason
	case ready.Reason == string(problem.HostUnreachable):
		ready.Status = metav1.ConditionUnknown
	}
	r.Conditions.Set(clusterv1.ReadyCondition, ready.Status, ready.Reason, ready.Message)
}

// decisiveCondition returns the condition that Ready repeats at this stage of the LibvirtMachine's life.
func (r *report) decisiveCondition() metav1.Condition {
	orElse := func(kind string, status metav1.ConditionStatus, reason string) metav1.Condition {
		return ptr.Deref(r.Conditions.Get(kind), metav1.Condition{Status: status, Reason: reason})
	}
	switch {
	case r.object.DeletionTimestamp != nil:
		return orElse(machine.InstanceDeleted, metav1.ConditionFalse, clusterv1.DeletingReason)
	case r.object.Status.Initialization.Provisioned:
		return orElse(machine.InstanceRunning, metav1.ConditionUnknown, "NotSeenYet")
	default:
		return orElse(machine.MachineCreated, metav1.ConditionFalse, "Creating")
	}
}
