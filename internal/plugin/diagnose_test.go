package plugin

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// withReadyNode returns a Machine with which all is well, but for its conditions.
func withReadyNode(t *testing.T, conditions ...machinev1.Condition) machineInfo {
	t.Helper()
	m := machineWith(conditions...)
	m.Annotations = map[string]string{v1beta1.InstanceStateAnnotation: "Shutoff"}
	m.Status.NodeRef = &corev1.ObjectReference{Name: "n"}
	var err error
	m.Status.ProviderStatus, err = v1beta1.EncodeStatus(&v1beta1.LibvirtMachineProviderStatus{
		InstanceState: "Shutoff", Host: &v1beta1.HostReference{Name: "a"},
	})
	check.NoError(t, err)
	ready := corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionTrue}}}
	return machineInfo{machine: machineapi.ViewOf(m), node: &corev1.Node{Status: ready}}
}

func reporting(kind machinev1.ConditionType, status corev1.ConditionStatus, err error) machinev1.Condition {
	return machinev1.Condition{Type: kind, Status: status, Reason: string(problem.ReasonOf(err)), Message: err.Error()}
}

// withProblem is withReadyNode for a Machine on which the manager has reported an error.
func withProblem(t *testing.T, kind machinev1.ConditionType, status corev1.ConditionStatus, err error) machineInfo {
	t.Helper()
	c := withReadyNode(t, reporting(kind, status, err))
	c.machine.Remedies = map[string]string{string(kind): problem.RemedyOf(err)}
	return c
}

func TestNoFalseConditionIsCalledWell(t *testing.T) {
	check.Equal(t, diagnose(withReadyNode(t)).Cause, "")
	other := ownership.Holder{Namespace: "prod", UID: "u"}
	for _, tc := range []struct {
		kind   machinev1.ConditionType
		err    error
		remedy string
	}{
		{
			v1beta1.InstanceOwned, ownership.WaitFor(other, "ns"),
			"Start that manager or, if that Machine is gone for good, run kubectl libvirt take-over",
		},
		{v1beta1.InstanceOwned, ownership.Holders{other}.Problem("ns"), "Delete the one that you do not need"},
		{v1beta1.AddressUnique, problem.Of(problem.DuplicateAddress, "b has fd00::1 too").Fix("delete one"), "Delete one"},
		{v1beta1.InstanceUpToDate, problem.Of(problem.Drifted, "it differs").Fix("replace the Machine"), "Replace the Machine"},
	} {
		d := diagnose(withProblem(t, tc.kind, corev1.ConditionFalse, tc.err))
		check.Equal(t, []string{d.Reason, d.Cause}, []string{string(problem.ReasonOf(tc.err)), problem.CauseOf(tc.err)})
		check.Contains(t, d.Remedy, tc.remedy)
	}
}

func TestDriftDoesNotHideAMissingNode(t *testing.T) {
	c := withReadyNode(t,
		reporting(v1beta1.InstanceUpToDate, corev1.ConditionFalse, problem.New(problem.Drifted, "it differs")))
	c.node = nil
	check.Equal(t, diagnose(c).Reason, "NodeGone")
}

func TestAVMOnAnUnknownHostIsNotCalledStopped(t *testing.T) {
	const command = "run kubectl annotate machines m " + ownership.RemovedAnnotation + "=1234"
	err := problem.Of(problem.LocationUnknown, "the VM was migrated to a host that is not known").Fix("add a LibvirtHost, or " + command)
	c := withProblem(t, v1beta1.InstanceRunning, corev1.ConditionUnknown, err)
	row, d := rowOfMachine(c.machine), diagnose(c)
	check.Equal(t, []string{row.State, row.Host}, []string{"Unknown", ""})
	// A full stop would be copied with the command.
	check.Equal(t, d.Remedy, "Add a LibvirtHost, or "+command)
	check.Equal(t, d.Steps[0], step{Name: stepPlaced, State: "stopped"})
	check.Equal(t, d.Steps[3], step{Name: stepStarted, State: "done", Detail: "Unknown"})
}

func TestARemovedVMIsNotToBeStarted(t *testing.T) {
	gone := problem.Of(machine.ReasonGone, "someone removed the domain").Fix("delete the Machine")
	check.Equal(t, diagnose(withProblem(t, v1beta1.InstanceRunning, corev1.ConditionFalse, gone)).Remedy, "Delete the Machine")
}

func TestAMessageIsOnlySplitWhereTheManagerSays(t *testing.T) {
	err := problem.New(problem.StartFailed, "the guest did not start: qemu: no such device")
	c := withProblem(t, v1beta1.MachineCreated, corev1.ConditionFalse, err)
	c.machine.Remedies[machine.MachineCreated] = "an earlier problem's remedy"
	d := diagnose(c)
	check.Equal(t, []string{d.Cause, d.Remedy}, []string{err.Error(), remedies[problem.StartFailed].fix})
}

func TestExplainGivesEveryReasonThatStatusDoes(t *testing.T) {
	for want, change := range map[string]func(*machine.View){
		"Outdated": func(m *machine.View) { m.Outdated = true },
		"Failed":   func(m *machine.View) { m.Phase, m.Failure = machinev1.PhaseFailed, "its instance is gone" },
		"Paused":   func(m *machine.View) { m.Paused = true },
	} {
		c := withReadyNode(t)
		change(&c.machine)
		check.Equal(t, []string{rowOfMachine(c.machine).reason(), diagnose(c).Reason}, []string{want, want})
	}
	c := withReadyNode(t)
	c.manager = managers.Verdict{State: liveness.Stopped, Cause: "no manager is running"}
	check.Equal(t, diagnose(c).Cause, c.manager.Cause)
}
