package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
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
	// The rest is empty if all is well.
	StoppedAt string `json:"stoppedAt,omitempty"`
	Reason    string `json:"reason,omitempty"`
	Cause     string `json:"cause,omitempty"`
	Cure      string `json:"cure,omitempty"`
}

// clues are all that is known of a Machine. console and node may be nil.
type clues struct {
	machine *machinev1.Machine
	hosts   []v1beta1.LibvirtHost
	console *string
	node    *corev1.Node
}

// remedies gives the step and the cure of each reason. An empty cure is the end of the reason's own message.
var remedies = map[problem.Reason]struct{ step, cure string }{
	problem.InvalidSpec:      {stepPlaced, "Correct those fields, then delete the Machine and make it again."},
	problem.NoHostFits:       {stepPlaced, "Add a host, mend or free one, or ask for less."},
	problem.HostUnreachable:  {stepPlaced, "Start libvirtd there, or mend the route or the credentials. If it is gone for good, see the annotation " + v1beta1.ReleaseAnnotation + "."},
	problem.HostUnsuitable:   {stepPlaced, ""},
	problem.BaseUnavailable:  {stepImage, ""},
	problem.ImportingImage:   {stepImage, "Wait for the import."},
	problem.ImageUnavailable: {stepImage, "Check that the manager can fetch the URL, and that the sum is the file's."},
	problem.StartFailed:      {stepStarted, "Mend what QEMU names. It is tried again by itself."},

	problem.WaitingForAddress: {stepDefined, "Check that the IPAM provider runs, and that its pool has room."},
	problem.ShuttingDown:      {stepStarted, "Wait, or lower shutdownGracePeriod."},
	problem.Transient:         {stepDefined, "It is tried again by itself. If it lasts, see the host's libvirt log."},
}

func diagnose(c clues) diagnosis {
	d := cause(c)
	m, row := c.machine, rowOfMachine(c.machine)
	status, made := statusOf(m), v1beta1.IsMade(m)
	defined := made || (status.Resources != nil && len(status.Resources.Volumes) > 0)
	for _, s := range []struct {
		step
		done bool
	}{
		{step{Name: stepPlaced, Detail: row.Host}, made || row.Host != ""},
		{step{Name: stepImage}, defined},
		{step{Name: stepDefined, Detail: status.InstanceID}, defined},
		{step{Name: stepStarted, Detail: status.InstanceState}, made},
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

func stopped(at, reason, cause, cure string) diagnosis {
	return diagnosis{StoppedAt: at, Reason: reason, Cause: cause, Cure: cure}
}

func cause(c clues) diagnosis {
	m, trouble := c.machine, v1beta1.TroubleOf(c.machine)
	switch {
	case m.Labels[machinev1.MachineClusterIDLabel] == "":
		return stopped(stepPlaced, "NoClusterLabel", "the Machine lacks the label "+machinev1.MachineClusterIDLabel, "Add it, with the cluster's ID.")
	case m.DeletionTimestamp != nil && trouble.Type != v1beta1.InstanceDeleted:
		return stopped(stepNode, "Deleting", "the Machine is being deleted, which waits for its Node's drain and its lifecycle hooks",
			"See its Drained and Terminable conditions, and any PodDisruptionBudget.")
	case trouble.Type == v1beta1.InstanceRunning && trouble.Status == corev1.ConditionFalse:
		return stopped(stepStarted, trouble.Reason, trouble.Message, "Start or resume it with virsh, set restartPolicy, or replace the Machine.")
	case trouble.Reason != "" && trouble.Reason != string(problem.Drifted):
		return fromCondition(trouble, c.hosts)
	case m.Status.Phase == nil:
		return stopped(stepPlaced, "NoManager", "no manager has looked at the Machine", "Check that the manager runs, leads, and watches this namespace.")
	case !v1beta1.IsMade(m):
		return stopped(stepDefined, "Creating", "the VM is being made", "Wait.")
	case len(m.Status.Addresses) == 0 && m.Status.NodeRef == nil:
		return withoutAddress(c.console)
	default:
		return withAddress(c)
	}
}

func fromCondition(trouble machinev1.Condition, objects []v1beta1.LibvirtHost) diagnosis {
	remedy := remedies[problem.Reason(trouble.Reason)]
	d := stopped(cmp.Or(remedy.step, stepDefined), trouble.Reason, trouble.Message, remedy.cure)
	if at := strings.LastIndex(d.Cause, ": "); d.Cure == "" && at > 0 && at+2 < len(d.Cause) {
		d.Cause, d.Cure = d.Cause[:at], strings.ToUpper(d.Cause[at+2:at+3])+d.Cause[at+3:]+"."
	}
	for i := range objects {
		if host := rowOfHost(&objects[i]); trouble.Reason == string(problem.NoHostFits) && !host.Ready {
			d.Cause += fmt.Sprintf("; %s is not ready (%s)", host.Name, cmp.Or(host.Message, host.Reason))
		}
	}
	return d
}

// fatalLine matches what a guest prints when its boot has failed, or is stuck.
var fatalLine = regexp.MustCompile(`(?im)^.*(kernel panic|emergency (mode|shell)|no bootable|out of memory|ignition.*(GET error|failed)).*$`)

func withoutAddress(console *string) diagnosis {
	if console == nil {
		return stopped(stepAddress, "NoAddress", "the guest runs, and has no address yet", "If it has had time to boot, check its image and its network.")
	}
	if strings.TrimSpace(*console) == "" {
		return stopped(stepAddress, "NotBooted", "the guest has written nothing to its console, so it has probably not booted",
			"Check that the base image is a bootable disk for this architecture and firmware.")
	}
	if line := fatalLine.FindString(*console); line != "" {
		return stopped(stepAddress, "BootFailed", "the guest's boot has failed: "+strings.TrimSpace(line), "Read the whole console with kubectl libvirt logs.")
	}
	return stopped(stepAddress, "NoAddress", "the guest has booted, and no address of it is known",
		"Check that it asks for DHCP. On a bridge or with a static address, run qemu-guest-agent in it.")
}

func withAddress(c clues) diagnosis {
	ready := func(n corev1.NodeCondition) bool {
		return n.Type == corev1.NodeReady && n.Status == corev1.ConditionTrue
	}
	switch linked := c.machine.Status.NodeRef != nil; {
	case c.node == nil && linked:
		return stopped(stepNode, "NodeGone", "its Node has been removed, or cannot be read", "Restart the guest's kubelet, or replace the Machine.")
	case c.node == nil:
		return stopped(stepNode, "NoNode", "the guest is up, and no kubelet has registered a Node for it",
			"Check that the user data joins the cluster, that its token is valid, that the guest can reach the API server, and kubectl get csr.")
	case !linked:
		return stopped(stepNode, "NotLinked", fmt.Sprintf("Node %s is there, and is not linked to the Machine", c.node.Name),
			"Run the manager with --standalone, and check that the Node has the Machine's providerID or first address.")
	case !slices.ContainsFunc(c.node.Status.Conditions, ready):
		return stopped(stepNode, "NodeNotReady", fmt.Sprintf("Node %s is not ready", c.node.Name), "See kubectl describe node "+c.node.Name+".")
	default:
		return diagnosis{}
	}
}
