package plugin

import (
	"fmt"
	"regexp"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/duration"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The steps from a Machine to a Node, in order.
const (
	stepPlaced  = "placed"
	stepImage   = "image"
	stepDefined = "defined"
	stepStarted = "started"
	stepAddress = "address"
	stepNode    = "node"
)

type step struct {
	Name string `json:"name"`
	// State is done, stopped or waiting.
	State  string `json:"state"`
	Detail string `json:"detail,omitempty"`
}

type diagnosis struct {
	Steps []step `json:"steps"`
	// The remaining fields are empty if all is well. StoppedAt is also empty for what does not keep it from serving.
	StoppedAt string `json:"stoppedAt,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Cause     string `json:"cause,omitempty"`
	// Remedy keeps the JSON key that it was released with.
	Remedy string `json:"cure,omitempty"`
}

// machineInfo is everything that a diagnosis is based on. console and node may be nil.
type machineInfo struct {
	machine machine.View
	hosts   []v1beta1.LibvirtHost
	manager managers.Verdict
	console *string
	node    *corev1.Node
	// lookalike is a Node that has the name or an address of a Machine without one. It may be nil.
	lookalike *corev1.Node
	now       time.Time
}

// bootTime is how long a guest may take to boot and join before a fault is suspected. Firmware and boot
// loaders often write nothing to the serial console, and emulated guests are slow.
const bootTime = 2 * time.Minute

// justStarted returns how long the guest has been running, or "" if that is bootTime or more.
func (c machineInfo) justStarted() string {
	running := c.machine.Condition(machine.InstanceRunning)
	if c.now.Sub(running.LastTransitionTime.Time) >= bootTime {
		return ""
	}
	return duration.HumanDuration(max(c.now.Sub(running.LastTransitionTime.Time), 0))
}

func diagnose(c machineInfo) diagnosis {
	d := cause(c)
	m, row := c.machine, rowOfMachine(c.machine)
	provisioned := m.Provisioned
	defined := provisioned || (m.Resources != nil && len(m.Resources.Volumes) > 0)
	for _, s := range []struct {
		step
		done bool
	}{
		{step{Name: stepPlaced, Detail: row.Host}, provisioned || row.Host != ""},
		{step{Name: stepImage}, defined},
		{step{Name: stepDefined, Detail: m.InstanceID}, defined},
		{step{Name: stepStarted, Detail: instanceState(m)}, provisioned},
		{step{Name: stepAddress, Detail: strings.Join(row.Addresses, ", ")}, len(row.Addresses) > 0},
		{step{Name: stepNode, Detail: row.Node}, row.Node != ""},
	} {
		switch {
		case s.Name == d.StoppedAt:
			s.State = "stopped"
		case s.done:
			s.State = "done"
		default:
			s.State = "waiting"
		}
		d.Steps = append(d.Steps, s.step)
	}
	return d
}

func stopped(at, reason, cause, fix string) diagnosis {
	return diagnosis{StoppedAt: at, Reason: reason, Cause: cause, Remedy: fix}
}

func cause(c machineInfo) diagnosis {
	m, condition := c.machine, c.machine.Problem()
	switch {
	case m.Paused:
		return stopped(stepStarted, clusterv1.PausedReason, m.CurrentProblem().
			Message, "Unset the Cluster's spec.paused, or remove the annotation "+clusterv1.PausedAnnotation+".")
	case m.Cluster == "" && !m.ClusterAPI:
		return stopped(stepPlaced, "NoClusterLabel", "the Machine lacks the label "+machinev1.MachineClusterIDLabel,
			"Add it, with the cluster's ID.")
	case m.Deleting && condition.Type != machine.InstanceDeleted:
		return stopped(stepNode, "Deleting",
			strings.TrimSuffix("the Machine is being deleted: "+m.CurrentProblem().Message, ": "), deletionRemedy(m))
	case condition.Type == machine.InstanceRunning && condition.Status == metav1.ConditionFalse &&
		condition.Reason != machine.ReasonGone:
		return stopped(stepStarted, condition.Reason, condition.Message,
			"Start it with kubectl libvirt start, resume it with virsh, set restartPolicy, or replace the Machine.")
	case m.State() == machine.StateStandby && condition.Type == "":
		return ofStandby(c)
	case condition.Reason != "" && condition.Reason != string(problem.Drifted) &&
		condition.Reason != string(problem.RestartPending):
		return fromCondition(c, condition)
	case m.Phase == machinev1.PhaseFailed:
		return stopped(stepDefined, machinev1.PhaseFailed, m.CurrentProblem().Message, "Delete the Machine, and create it again.")
	case !m.Provisioned && c.manager.State.IsAbsent():
		return stopped(stepPlaced, "NoManager", c.manager.Cause, capitalized(c.manager.Remedy))
	case m.Phase == "":
		return stopped(stepPlaced, "NoManager", "no manager has reconciled the Machine",
			"Check that the manager is running, is the leader, and watches this namespace.")
	case !m.Provisioned:
		return stopped(stepDefined, "Creating", "the VM is being created", "Wait.")
	}
	if d := ofJoiningGuest(c); d.Cause != "" {
		return d
	}
	return ofServingMachine(c)
}

// ofJoiningGuest returns why a running guest has no ready Node, or the zero value.
func ofJoiningGuest(c machineInfo) diagnosis {
	d := allowTimeToBoot(c, ofRunningGuest(c))
	if d.StoppedAt == stepAddress && len(ipsOf(c.machine.Addresses)) > 0 {
		// A static address is there before the guest has booted.
		d.StoppedAt = stepNode
	}
	return d
}

// ofStandby is for a standby whose conditions report no problem.
func ofStandby(c machineInfo) diagnosis {
	state := c.machine.Standby
	if d := ofJoiningGuest(c); state.Phase == maintenance.Booting && d.Cause != "" {
		return d
	}
	d := diagnosis{Reason: string(state.Phase), Cause: state.Describe()}
	switch {
	case state.Phase == maintenance.WakeFailed:
		d.StoppedAt, d.Remedy = stepNode, "It is about to be replaced. If that happens again, read the console with kubectl libvirt logs."
	case state.NeedsUser:
		d.Remedy = "Correct that, as the message says. Meanwhile it stays awake, and can still join its MachineSet."
	default:
		d.Remedy = "Nothing. It joins its MachineSet when that is scaled up."
	}
	return d
}

// ofServingMachine returns what status still has to say of a Machine whose Node is ready.
func ofServingMachine(c machineInfo) diagnosis {
	switch m := c.machine; {
	case m.Problem().Reason != "":
		return fromCondition(c, m.Problem())
	case c.manager.State.IsAbsent():
		return diagnosis{Reason: "NoManager", Cause: c.manager.Cause, Remedy: capitalized(c.manager.Remedy)}
	case m.Outdated && m.ClusterAPI:
		return diagnosis{
			Reason: "Outdated", Cause: "it differs from the template of its MachineDeployment or control plane",
			Remedy: "Wait for Cluster API to replace it. clusterctl describe cluster " + m.Cluster + " shows the rollout.",
		}
	case m.Outdated:
		set, _ := replacement.SetOf(m.Object)
		return diagnosis{
			Reason: "Outdated", Cause: "it differs from the template of MachineSet " + set,
			Remedy: "To see whether it is going to be replaced, run kubectl libvirt rollout status " + set,
		}
	default:
		return diagnosis{}
	}
}

// instanceState returns the guest's state, or "" before there is one.
func instanceState(m machine.View) string {
	if m.IsUnseen() {
		return stateUnknown
	}
	return m.InstanceState
}

func deletionRemedy(m machine.View) string {
	const ifDead = " If its host is dead, run kubectl libvirt host retire."
	switch reason := m.CurrentProblem().Reason; {
	case m.ClusterAPI:
		return "See its Machine's Deleting condition, and any PodDisruptionBudget in the workload cluster." + ifDead
	case reason == replacement.Draining:
		return "Let the pods on Node " + m.NodeName + " go: give them room elsewhere, or relax their PodDisruptionBudget." + ifDead +
			" To skip the drain of this one Machine, annotate it with " + maomachine.ExcludeNodeDrainingAnnotation + "=true."
	case reason == replacement.WaitingForHook:
		return "Wait for the hook's owner to remove it from spec.lifecycleHooks."
	default:
		return "Wait."
	}
}

func ofRunningGuest(c machineInfo) diagnosis {
	if c.node != nil || c.machine.NodeName != "" {
		return withAddress(c)
	}
	fromConsole, resources := withoutAddress(c.console), c.machine.Resources
	// A static address is published whether or not the guest has booted.
	unproven := resources != nil && len(resources.StaticAddresses) > 0 && fromConsole.Reason != "NoAddress"
	if unproven || installHasFailed(c.console) || len(ipsOf(c.machine.Addresses)) == 0 {
		return fromConsole
	}
	return withAddress(c)
}

// allowTimeToBoot changes the diagnosis of a guest that has only just started, unless waiting cannot help.
func allowTimeToBoot(c machineInfo, d diagnosis) diagnosis {
	running := c.justStarted()
	switch {
	case running == "":
	case d.Reason == "NotBooted", d.Reason == "NoAddress":
		lacks := "has no address yet"
		if len(ipsOf(c.machine.Addresses)) > 0 {
			lacks = "has written nothing to its console yet"
		}
		return stopped(stepAddress, "Booting", "the guest was started "+running+" ago, and "+lacks,
			fmt.Sprintf("Wait. A guest can take %.0f minutes to boot.", bootTime.Minutes()))
	case d.Reason == "NoNode", d.Reason == "NodeNotReady":
		d.Remedy = "Wait: the guest was started only " + running + " ago. If nothing changes: " + d.Remedy
	}
	return d
}

// fatalLine matches what a guest prints when its boot has failed, or is stuck.
var fatalLine = regexp.MustCompile(
	`(?im)^.*(kernel panic|emergency (mode|shell)|no bootable|out of memory|ignition.*(GET error|failed)|install-node failed).*$`)

// installHasFailed finds the last words of the script that installs Kubernetes.
func installHasFailed(console *string) bool {
	return console != nil && strings.Contains(*console, "install-node failed")
}

func withoutAddress(console *string) diagnosis {
	if console == nil {
		return stopped(stepAddress, "NoAddress", "the guest runs, and has no address yet",
			"If it has had time to boot, check its image and its network.")
	}
	if strings.TrimSpace(*console) == "" {
		return stopped(stepAddress, "NotBooted", "the guest has written nothing to its console, so it has probably not booted",
			"Check that the base image is a bootable disk for this architecture and firmware, and that it writes to the serial console.")
	}
	if line := fatalLine.FindString(*console); line != "" {
		return stopped(stepAddress, "BootFailed", "the guest's boot has failed: "+strings.TrimSpace(line),
			"Read the whole console with kubectl libvirt logs.")
	}
	return stopped(stepAddress, "NoAddress", "the guest has booted, but its address is not known",
		"Check that it asks for DHCP. On a bridge, use addressRanges, or run qemu-guest-agent in it.")
}

func withAddress(c machineInfo) diagnosis {
	switch linked := c.machine.NodeName != ""; {
	case c.lookalike != nil:
		return ofLookalike(c.lookalike)
	case c.node == nil && linked:
		return stopped(stepNode, "NodeGone", "its Node has been removed, or cannot be read",
			"Restart the guest's kubelet, or replace the Machine.")
	case c.node == nil && c.machine.ClusterAPI:
		return stopped(stepNode, "NoNode", "the guest is up, and Cluster API has found no Node for it",
			"Look for kubeadm's or k3s's errors with kubectl libvirt logs, "+
				"and check that the management cluster can reach the control plane endpoint.")
	case c.node == nil:
		return stopped(stepNode, "NoNode", "the guest is up, and no kubelet has registered a Node for it",
			"Check that the user data joins the cluster, that its token is valid, that the guest can reach the API server, and kubectl get csr.")
	case !linked:
		return stopped(stepNode, "NotLinked", fmt.Sprintf("Node %s is there, and is not linked to the Machine", c.node.Name),
			"Check that the manager runs, with --standalone unless machine-api-operator runs the nodelink controller.")
	case !isReady(c.node) && c.machine.ClusterAPI:
		return stopped(stepNode, "NodeNotReady", fmt.Sprintf("Node %s is not ready", c.node.Name),
			"Install a network plugin in the workload cluster if it has none, or else see kubectl describe node "+c.node.Name+" there.")
	case !isReady(c.node):
		return stopped(stepNode, "NodeNotReady", fmt.Sprintf("Node %s is not ready", c.node.Name), "See kubectl describe node "+c.node.Name+".")
	default:
		return diagnosis{}
	}
}
