package replacement

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
)

// WhySetIsPaused returns how a MachineSet has been paused, or "".
func WhySetIsPaused(set *machinev1.MachineSet) string {
	settings, _ := SettingsOf(set)
	if settings.Paused {
		return "the rollout is paused: run kubectl libvirt rollout resume " + set.Name
	}
	return WhyWholeSetIsPaused(set)
}

// WhyWholeSetIsPaused returns how a MachineSet has been paused as a whole, and not only its rollout, or "".
func WhyWholeSetIsPaused(set *machinev1.MachineSet) string {
	return whyPaused("MachineSet "+set.Name, set.Annotations, conditions.Get(set, maomachine.PausedCondition),
		set.Spec.AuthoritativeAPI, set.Status.AuthoritativeAPI)
}

// WhyMachineIsPaused returns how a Machine has been paused, or "".
func WhyMachineIsPaused(m *machinev1.Machine) string {
	return whyPaused("it", m.Annotations, conditions.Get(m, maomachine.PausedCondition),
		m.Spec.AuthoritativeAPI, m.Status.AuthoritativeAPI)
}

func whyPaused(
	subject string, annotations map[string]string, paused *machinev1.Condition, authorities ...machinev1.MachineAuthority,
) string {
	for _, authority := range authorities {
		if authority != "" && authority != machinev1.MachineAuthorityMachineAPI {
			return subject + " is paused, since its authoritativeAPI is " + string(authority)
		}
	}
	_, annotated := annotations[clusterv1.PausedAnnotation]
	switch {
	case annotated:
		return subject + " is paused by the annotation " + clusterv1.PausedAnnotation
	case paused != nil && paused.Status == "True":
		return subject + " is paused, as its condition Paused says"
	default:
		return ""
	}
}
