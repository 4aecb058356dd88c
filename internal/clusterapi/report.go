package clusterapi

import (
	"cmp"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// A LibvirtMachine has the conditions of a Machine API Machine, so that one page of troubleshooting serves both.
const (
	machineCreated   = string(v1beta1.MachineCreated)
	hostReachable    = string(v1beta1.HostReachable)
	instanceRunning  = string(v1beta1.InstanceRunning)
	instanceUpToDate = string(v1beta1.InstanceUpToDate)
	instanceOwned    = string(v1beta1.InstanceOwned)
	addressUnique    = string(v1beta1.AddressUnique)
	instanceDeleted  = string(v1beta1.InstanceDeleted)
)

// report writes the engine's status into a LibvirtMachine's, and gathers the events that go with it.
type report struct {
	Conditions
	machine *v1alpha1.LibvirtMachine
	events  []engine.Event
}

func newReport(m *v1alpha1.LibvirtMachine) *report {
	return &report{Conditions: Conditions{&m.Status.Conditions, m.Generation}, machine: m}
}

func (r *report) setTrue(kind string) { r.Set(kind, metav1.ConditionTrue, kind, "") }

// setProblem reports whether the problem is new.
func (r *report) setProblem(kind string, status metav1.ConditionStatus, err error) bool {
	reason := problem.ReasonOf(err)
	if reason == problem.HostUnreachable {
		r.Set(hostReachable, metav1.ConditionFalse, string(reason), err.Error())
	}
	return r.Set(kind, status, string(reason), err.Error())
}

func (r *report) warn(reason, message string) {
	r.events = append(r.events, engine.Event{Warning: true, Reason: reason, Message: message})
}

// notDone reports a create or a delete that is Pending or Waiting.
func (r *report) notDone(status engine.Status, kind, failedReason string) {
	if status.Connected && meta.FindStatusCondition(*r.List, hostReachable) != nil {
		r.setTrue(hostReachable)
	}
	reason, last := problem.ReasonOf(status.Problem), meta.FindStatusCondition(*r.List, kind)
	if status.State != engine.Waiting {
		// Once the engine has been asked, the wait for the owners is over.
		if kind == machineCreated && (last == nil || last.Reason == string(problem.WaitingForCluster) || last.Reason == string(problem.WaitingForBootstrapData)) {
			r.Set(kind, metav1.ConditionFalse, "Creating", "")
		}
		return
	}
	isNewReason := last == nil || last.Reason != string(reason)
	if isNewReason && kind == instanceDeleted {
		// The guest's grace period counts from this condition's time.
		meta.RemoveStatusCondition(r.List, kind)
	}
	if isNew := r.setProblem(kind, metav1.ConditionFalse, status.Problem); isNew && !reason.IsProgress() {
		r.warn(failedReason, status.Problem.Error())
	} else if isNewReason {
		r.events = append(r.events, engine.Event{Reason: string(reason), Message: status.Problem.Error()})
	}
}

// notObserved reports a VM that has been created, and that could not be seen. While Pending, the last answer stands.
func (r *report) notObserved(status engine.Status) {
	r.setTrue(machineCreated)
	if status.Connected {
		r.setTrue(hostReachable)
	}
	switch status.State {
	case engine.Gone:
		r.machine.Status.InstanceState, r.machine.Status.Addresses = "", nil
		if r.Set(instanceRunning, metav1.ConditionFalse, goneReason, "someone removed the domain from its host: delete the Machine") {
			r.warn("FailedUpdate", "The domain was removed from its host")
		}
	case engine.Waiting:
		if r.setProblem(instanceRunning, metav1.ConditionUnknown, status.Problem) {
			r.warn("FailedUpdate", status.Problem.Error())
		}
	}
}

func (r *report) observed(status engine.Status, names []string) {
	r.events = append(r.events, status.Events...)
	stored := &r.machine.Status
	stored.InstanceState, stored.Addresses = string(status.VM.State), node.Addresses(names, status.VM, stored.Addresses)
	if status.Host != nil {
		stored.FailureDomain = fleet.FailureDomainOf(status.Host)
	} else if status.HostName == "" {
		stored.FailureDomain = ""
	}
	r.setTrue(machineCreated)
	r.setTrue(hostReachable)
	if reason, message := status.WhyNotRunning(); reason == "" {
		r.setTrue(instanceRunning)
	} else {
		r.Set(instanceRunning, metav1.ConditionFalse, reason, message)
	}
	if status.Sharing != nil {
		r.setProblem(instanceOwned, metav1.ConditionFalse, status.Sharing)
	} else if meta.FindStatusCondition(*r.List, instanceOwned) != nil {
		r.setTrue(instanceOwned)
	}
	r.setUniqueness(status.Uniqueness)
	if status.Drift == nil {
		r.setTrue(instanceUpToDate)
	} else if r.setProblem(instanceUpToDate, metav1.ConditionFalse, status.Drift) {
		r.warn("FailedUpdate", status.Drift.Error())
	}
}

func (r *report) setUniqueness(u engine.Uniqueness) {
	switch {
	case u.Duplicate != nil:
		if r.setProblem(addressUnique, metav1.ConditionFalse, u.Duplicate) {
			r.warn("FailedUpdate", u.Duplicate.Error())
		}
	case u.Known && meta.FindStatusCondition(*r.List, addressUnique) != nil:
		r.setTrue(addressUnique)
	}
}

// summarize sets what Cluster API reads.
func (r *report) summarize() {
	m := r.machine
	r.SetPaused(false)
	// It comes from the spec, since a move drops the status.
	m.Status.Initialization.Provisioned = m.Spec.ProviderID != ""
	decisive, fallback := machineCreated, metav1.Condition{Status: metav1.ConditionFalse, Reason: "Creating"}
	if m.DeletionTimestamp != nil {
		decisive, fallback.Reason = instanceDeleted, clusterv1.DeletingReason
	} else if m.Status.Initialization.Provisioned {
		decisive, fallback = instanceRunning, metav1.Condition{Status: metav1.ConditionUnknown, Reason: "NotSeenYet"}
	}
	ready := *cmp.Or(meta.FindStatusCondition(*r.List, decisive), &fallback)
	switch {
	case ready.Status == metav1.ConditionTrue:
		ready.Reason = clusterv1.ReadyReason
	case ready.Reason == string(problem.HostUnreachable):
		ready.Status = metav1.ConditionUnknown
	}
	r.Set(clusterv1.ReadyCondition, ready.Status, ready.Reason, ready.Message)
}
