package machineapi

import (
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// foundAtCreation ends each warning that was found as the VM was created. The status has one list of
// warnings, and these cannot be worked out again from the spec.
const foundAtCreation = " (found when the VM was created)"

func isCreateWarning(warning string) bool { return strings.HasSuffix(warning, foundAtCreation) }

func createWarningsOf(status *v1beta1.LibvirtMachineProviderStatus) (warnings []string) {
	for _, stored := range status.Warnings {
		if warning, found := strings.CutSuffix(stored, foundAtCreation); found {
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

func setCreateWarnings(status *v1beta1.LibvirtMachineProviderStatus, warnings []string) {
	status.Warnings = slices.DeleteFunc(slices.Clone(status.Warnings), isCreateWarning)
	for _, warning := range warnings {
		status.Warnings = append(status.Warnings, warning+foundAtCreation)
	}
}

// reportWarnings puts the spec's warnings in the status, with an event for each new one.
func (s *scope) reportWarnings() {
	warnings := s.actuator.convert.specOf(s.machine).Warnings
	s.SpecWarnings(warnings, s.status.Warnings)
	s.status.Warnings = warnings
	setCreateWarnings(s.status, s.engineMachine.Warnings)
}
