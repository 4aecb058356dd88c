package engine

import (
	"cmp"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// GuestNames starts with the guest's host name. The guest has no say in any of them.
func (m Machine) GuestNames(o vm.Observation) []string {
	name := cmp.Or(o.Resources.Hostname, m.Name)
	names := []string{name}
	for _, domain := range o.DNSDomains {
		names = append(names, name+"."+domain)
	}
	// The user data may name the Node with {{ .Name }}.
	if name != m.Name && m.Spec.TemplateUserData {
		names = append(names, m.Name)
	}
	return names
}

// WhyNotRunning returns the reason and message for a condition, or nothing if the guest runs.
func (s Status) WhyNotRunning() (reason, message string) {
	state, cause := s.VM.State, s.VM.Cause
	if state == hypervisor.StateRunning || state == hypervisor.StateBlocked {
		return "", ""
	}
	message = "the guest is " + string(state)
	if cause != "" {
		message += " (" + string(cause) + ")"
	}
	if cause == hypervisor.CauseIOError {
		message += ": free some space in its pool, then run virsh resume"
	}
	return cmp.Or(string(cause), string(state)), message
}
