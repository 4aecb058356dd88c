package machine

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestTheCurrentProblemIsTheMostSevereOneThatIsNotStale(t *testing.T) {
	failing := func(kind string) metav1.Condition {
		return metav1.Condition{Type: kind, Status: "False", Reason: kind, Message: "it fails"}
	}
	inProgress := metav1.Condition{Type: MachineCreated, Status: "False"}
	some := []metav1.Condition{failing(InstanceUpToDate), failing(HostReachable), inProgress}
	for want, v := range map[string]View{
		HostReachable:   {Summary: Summary{Conditions: some}},
		"Paused":        {Summary: Summary{Conditions: some}, Paused: true},
		"Draining":      {Summary: Summary{Conditions: some, Deleting: true}},
		InstanceDeleted: {Summary: Summary{Conditions: append(some, failing(InstanceDeleted)), Deleting: true}},
	} {
		v.DeletionWait.Reason = "Draining"
		check.Equal(t, v.CurrentProblem().Reason, want)
	}
}

func TestOnlyTheWordTrueTurnsAnAnnotationOn(t *testing.T) {
	for value, want := range map[string]bool{"true": true, "false": false, "": false} {
		obj := &metav1.ObjectMeta{Name: "m", Annotations: map[string]string{
			v1beta1.ReleaseAnnotation: value, v1beta1.SameHostAnnotation: value, engine.StoppedAnnotation: value,
		}}
		m := ToEngine(engine.MachineAPIKind, obj, v1beta1.DecodeSpec(nil, nil))
		check.Equal(t, []bool{m.Release, m.SameHost, m.Stopped}, []bool{want, want, want})
	}
}

func TestAMachineWithoutASpecReachesTheEngineAsInvalid(t *testing.T) {
	m := ToEngine(engine.MachineAPIKind, &metav1.ObjectMeta{Name: "m"}, v1beta1.DecodeSpec(nil, nil))
	check.True(t, m.Spec != nil, "the spec is nil")
	check.Equal(t, problem.ReasonOf(m.SpecError), problem.InvalidSpec)
}
