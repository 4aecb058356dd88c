package machineset

import (
	"cmp"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// NewCandidate describes a Machine or a LibvirtMachine that could go to some hosts. What depends on its API is left
// for the caller.
func (h Hosts) NewCandidate(m machine.View, open []*v1beta1.LibvirtHost) maintenance.Candidate {
	state := maintenance.StateOf(m.Object)
	isRestarting := state.IsUnderWay() && !state.WasOff
	return maintenance.Candidate{
		Request: maintenance.RequestOf(m.Object),
		Spec:    m.Spec,
		IsOff:   m.Condition(machine.InstanceRunning).Status == metav1.ConditionFalse && !isRestarting,
		Settled: m.Condition(machine.InstanceSettled),
		From:    h.Named(m.Namespace, m.Host.Name),
		Hosts:   slices.DeleteFunc(open, func(host *v1beta1.LibvirtHost) bool { return ownership.HostOf(host).Is(m.Host) }),

		OnlyReplace: !m.Provisioned || m.Phase == machinev1.PhaseFailed || maintenance.AsksForReplacement(m.Object),
	}
}

// CandidateOf describes a Machine that is to leave its host. set is nil if it has none.
func (h Hosts) CandidateOf(set *machinev1.MachineSet, m *machinev1.Machine) maintenance.Candidate {
	view := machineapi.ViewOf(m)
	c := h.NewCandidate(view, h.Open(m.Namespace, view.Spec.HostSelector))
	if set == nil {
		c.WhyNotReplaced = "no MachineSet would replace it"
		return c
	}
	owner, old := replacement.Set{MachineSet: set}, replacement.MachineOf(set, m)
	c.WhyNotReplaced = cmp.Or(owner.WhyHeld(old), h.WhyNoHost(set, m))
	c.OnlyReplace = c.OnlyReplace || maintenance.AsksForReplacement(set) || owner.IsDue(old) ||
		replacement.MethodOf(m) != "" || replacement.IsSurge(m) || replacement.WhyMachineIsPaused(m) != ""
	return c
}
