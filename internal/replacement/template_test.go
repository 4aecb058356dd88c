package replacement

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestATemplateMayNotHoldWhatIsMeantForOneMachine(t *testing.T) {
	for _, key := range []string{RequestAnnotation, v1beta1.ReleaseAnnotation, v1beta1.SameHostAnnotation} {
		set := &machinev1.MachineSet{}
		set.Spec.Template.Annotations = map[string]string{key: "true"}
		check.ErrorSays(t, ValidateTemplate(set).ToAggregate(), key, "remove it")
		set.Spec.Template.Annotations[key] = "false"
		check.Equal(t, len(ValidateTemplate(set)), 0)
	}
}
