package plugin

import (
	"cmp"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// remedies maps a reason to the step that it blocks, and to a fix for when the manager has given none.
var remedies = map[problem.Reason]struct{ step, fix string }{
	problem.InvalidSpec: {stepPlaced, "Correct those fields, then delete the Machine and create it again."},
	problem.NoHostFits:  {stepPlaced, "Correct what rules those hosts out, or add one. kubectl libvirt status -o wide shows their state."},
	problem.HostUnreachable: {
		stepPlaced,
		"Start libvirtd there, or fix the route or the credentials. If it is gone for good, see kubectl libvirt host retire, or the annotation " +
			v1beta1.ReleaseAnnotation + ".",
	},
	problem.HostUnsuitable:   {stepPlaced, "Change the spec, or give the host what it lacks."},
	problem.HostNotAllowed:   {stepPlaced, "Add a LibvirtHost for that server to this namespace, or use another."},
	problem.BaseUnavailable:  {stepImage, "Put a usable image in the pool, or correct its name."},
	problem.ImportingImage:   {stepImage, "Wait for the import."},
	problem.ImageUnavailable: {stepImage, "Check that the manager can fetch the URL, and that the checksum matches the file."},
	problem.StartFailed:      {stepStarted, "Fix the error that QEMU reports. The start is retried automatically."},

	problem.UserDataInvalid:   {stepDefined, "Correct the Secret's content."},
	problem.WaitingForAddress: {stepDefined, "Check that the IPAM provider runs, and that its pool has room."},
	problem.ShuttingDown:      {stepStarted, "Wait, or lower shutdownGracePeriod."},
	problem.WaitingForVolumes: {stepNode, "Wait."},
	problem.TokenExpired:      {stepNode, "Read the console with kubectl libvirt logs, and replace the Machine."},
	problem.LocationUnknown:   {stepPlaced, "Bring back or add the host that the VM is on."},
	problem.DuplicateAddress:  {stepAddress, "Delete one of the two Machines."},
	problem.RestartPending:    {stepDefined, "Drain its Node, and run kubectl libvirt stop and then start."},
	problem.Drifted:           {stepDefined, "Replace the Machine, or change the spec back."},
	problem.WaitingForCluster: {
		stepPlaced, "See the cluster's row in kubectl libvirt status -o wide, and check that Cluster API is running.",
	},
	problem.WaitingForBootstrapData: {stepPlaced, "Wait for the control plane. clusterctl describe cluster shows what holds it up."},
	problem.Transient:               {stepDefined, "It is retried automatically. If it persists, see the host's libvirt log."},
}

// fromCondition returns the cause and the fix as the manager has given them.
func fromCondition(c machineInfo, condition metav1.Condition) diagnosis {
	general := remedies[problem.Reason(condition.Reason)]
	cause, remedy := c.machine.CauseAndRemedy(condition)
	fix := cmp.Or(capitalized(remedy), general.fix, "Correct that, as the message says.")
	d := stopped(cmp.Or(general.step, stepDefined), condition.Reason, cause, fix)
	if condition.Reason != string(problem.NoHostFits) {
		return d
	}
	for i := range c.hosts {
		host := rowOfHost(&c.hosts[i], liveness.Unknown)
		if !host.Ready && placement.Selects(c.machine.Spec.HostSelector, &c.hosts[i]) {
			d.Cause += fmt.Sprintf("; %s is not ready (%s)", host.Name, cmp.Or(host.Message, host.Reason))
		}
	}
	return d
}
