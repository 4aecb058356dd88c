package plugin

import (
	"cmp"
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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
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
	// The remaining fields are empty if the Machine is healthy.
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

// remedies maps a reason to the step that it blocks, and to its fix. If the fix is empty or the reason is
// not listed, the condition's message supplies the fix.
var remedies = map[problem.Reason]struct{ step, fix string }{
	problem.InvalidSpec: {stepPlaced, "Correct those fields, then delete the Machine and create it again."},
	problem.NoHostFits:  {stepPlaced, "Add a host, repair or free one, or ask for less."},
	problem.HostUnreachable: {
		stepPlaced,
		"Start libvirtd there, or fix the route or the credentials. If it is gone for good, see kubectl libvirt host retire, or the annotation " +
			v1beta1.ReleaseAnnotation + ".",
	},
	problem.HostUnsuitable:   {stepPlaced, ""},
	problem.HostNotAllowed:   {stepPlaced, ""},
	problem.BaseUnavailable:  {stepImage, ""},
	problem.ImportingImage:   {stepImage, "Wait for the import."},
	problem.ImageUnavailable: {stepImage, "Check that the manager can fetch the URL, and that the checksum matches the file."},
	problem.StartFailed:      {stepStarted, "Fix the error that QEMU reports. The start is retried automatically."},

	problem.WaitingForAddress: {stepDefined, "Check that the IPAM provider runs, and that its pool has room."},
	problem.ShuttingDown:      {stepStarted, "Wait, or lower shutdownGracePeriod."},
	problem.TokenExpired:      {stepNode, ""},
	problem.LocationUnknown:   {stepPlaced, ""},
	problem.WaitingForHolder:  {stepDefined, ""},
	problem.Shared:            {stepDefined, ""},
	problem.DuplicateAddress:  {stepAddress, ""},
	problem.WaitingForCluster: {
		stepPlaced, "See the cluster's row in kubectl libvirt status -o wide, and check that Cluster API is running.",
	},
	problem.WaitingForBootstrapData: {stepPlaced, "Wait for the control plane. clusterctl describe cluster shows what holds it up."},
	problem.Transient:               {stepDefined, "It is retried automatically. If it persists, see the host's libvirt log."},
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
	case condition.Reason != "" && condition.Reason != string(problem.Drifted):
		return fromCondition(condition, c.hosts)
	case m.Phase == "":
		return stopped(stepPlaced, "NoManager", "no manager has reconciled the Machine",
			"Check that the manager is running, is the leader, and watches this namespace.")
	case !m.Provisioned:
		return stopped(stepDefined, "Creating", "the VM is being created", "Wait.")
	}
	d := allowTimeToBoot(c, ofRunningGuest(c))
	// Drift keeps no guest from joining, so any other cause comes first.
	if d.Cause == "" && condition.Reason != "" {
		return fromCondition(condition, c.hosts)
	}
	return d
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
		return "See kubectl get pdb -A, and the pods on Node " + m.NodeName + "." + ifDead +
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
		return stopped(stepAddress, "Booting", "the guest was started "+running+" ago, and has no address yet",
			fmt.Sprintf("Wait. A guest can take %.0f minutes to boot.", bootTime.Minutes()))
	case d.Reason == "NoNode", d.Reason == "NodeNotReady":
		d.Remedy = "Wait: the guest was started only " + running + " ago. If nothing changes: " + d.Remedy
	}
	return d
}

func fromCondition(condition metav1.Condition, objects []v1beta1.LibvirtHost) diagnosis {
	remedy := remedies[problem.Reason(condition.Reason)]
	d := stopped(cmp.Or(remedy.step, stepDefined), condition.Reason, condition.Message, remedy.fix)
	// A condition stores only a problem's message, which is its cause and its remedy joined by ": ".
	if at := strings.LastIndex(d.Cause, ": "); d.Remedy == "" && at > 0 && at+2 < len(d.Cause) {
		d.Cause, d.Remedy = d.Cause[:at], strings.ToUpper(d.Cause[at+2:at+3])+d.Cause[at+3:]
		// A full stop would be copied with a command.
		if !strings.Contains(d.Remedy, "run kubectl") {
			d.Remedy += "."
		}
	}
	for i := range objects {
		if host := rowOfHost(&objects[i], liveness.Unknown); condition.Reason == string(problem.NoHostFits) && !host.Ready {
			d.Cause += fmt.Sprintf("; %s is not ready (%s)", host.Name, cmp.Or(host.Message, host.Reason))
		}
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
