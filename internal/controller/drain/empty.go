package drain

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// checkEmpty returns the condition of a host that has no Machines. Only the server itself can say that it is empty.
func (r *reconciler) checkEmpty(ctx context.Context, host *v1beta1.LibvirtHost, c contact) (metav1.Condition, error) {
	empty := metav1.Condition{Status: metav1.ConditionTrue, Reason: Empty, Message: "it has no Machines"}
	last := meta.FindStatusCondition(host.Status.Conditions, fleet.DrainedCondition)
	volumes := r.Fleet.VolumesOn(client.ObjectKeyFromObject(host))
	switch {
	case r.Fleet.Usage(host).Machines > 0:
		return draining("a Machine has just been placed on it"), nil
	case len(volumes) > 0 && !host.Spec.Retired:
		return r.waitForVolumes(ctx, host, volumes), nil
	case c.session == nil && last != nil && last.Reason == Empty:
		// It has been switched off for its maintenance.
		return empty, nil
	case c.untried:
		return draining("it has no Machines, and the manager is asking it whether any VM is left"), nil
	case c.session == nil:
		return blocked("it has no Machines, but it does not answer, so VMs may be left on it: see its condition Ready"), nil
	}
	domains, err := c.session.Cache.AllDomains(ctx)
	if err != nil {
		return metav1.Condition{}, err
	}
	isPartOfMove := func(domain hypervisor.Domain) bool { return ownership.RoleOf(domain) != "" }
	if i := slices.IndexFunc(domains, isPartOfMove); i >= 0 {
		return draining("it has no Machines, and the migration of " + domains[i].Name +
			" has yet to be cleared up (if that Machine has gone, see kubectl libvirt orphans)"), nil
	}
	const fix = "): drain it under the manager that has them, or see kubectl libvirt orphans"
	running := runningVMs(domains)
	if len(running) > 0 {
		return blocked("it still runs VMs that this manager has no Machine for there (" + problem.JoinFew(running, ", ") + fix), nil
	}
	stopped := stoppedVMsOfOthers(domains, r.Fleet.Installation, host.Namespace)
	if len(stopped) > 0 && !fleet.WasFoundDead(host) {
		return blocked("it still has stopped VMs of another namespace or cluster (" + problem.JoinFew(stopped, ", ") + fix), nil
	}
	if len(volumes) > 0 {
		return blocked("it has persistent volumes (" + problem.JoinFew(volumes, ", ") + "): set spec.drain, which moves them"), nil
	}
	return empty, nil
}

// waitForVolumes is Blocked if one of them reports a problem.
func (r *reconciler) waitForVolumes(ctx context.Context, host *v1beta1.LibvirtHost, names []string) metav1.Condition {
	for _, name := range names {
		// One of another namespace is only waited for.
		volume, _ := kube.Find[v1beta1.LibvirtVolume](ctx, r.planner.Cache, host.Namespace, name)
		if volume == nil {
			continue
		}
		ready := meta.FindStatusCondition(volume.Status.Conditions, v1beta1.VolumeReady)
		if ready != nil && ready.Status != metav1.ConditionTrue && !problem.Reason(ready.Reason).IsProgress() {
			return blocked("it has the only copy of the volume " + name + ", and " + ready.Message)
		}
	}
	return draining("its persistent volumes are being moved: " + problem.JoinFew(names, ", "))
}

// stoppedVMsOfOthers names the domains that are off, and whose Machines may exist out of sight. A migration's old
// definition is not one of them.
func stoppedVMsOfOthers(domains []hypervisor.Domain, installation, namespace string) []string {
	var names []string
	for _, domain := range domains {
		mark, _ := ownership.MetadataOf(domain)
		if mark == nil || mark.Migrated || domain.Active() {
			continue
		}
		isOfAnotherCluster := mark.Installation != "" && installation != "" && mark.Installation != installation
		if isOfAnotherCluster || mark.Namespace != namespace {
			names = append(names, domain.Name)
		}
	}
	slices.Sort(names)
	return names
}

// runningVMs names the domains that are not off, and that any manager has created.
func runningVMs(domains []hypervisor.Domain) []string {
	var names []string
	for _, domain := range domains {
		// Metadata that cannot be read is a later release's.
		mark, err := ownership.MetadataOf(domain)
		if domain.Active() && (mark != nil || err != nil) {
			names = append(names, domain.Name)
		}
	}
	slices.Sort(names)
	return names
}
