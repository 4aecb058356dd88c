package drain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// MayRunOldVMs reports whether a host was found dead, and the VMs of its deleted Machines are not known to be off.
func MayRunOldVMs(host *v1beta1.LibvirtHost) bool {
	hasReason := func(kind, reason string) bool {
		c := meta.FindStatusCondition(host.Status.Conditions, kind)
		return c != nil && c.Reason == reason
	}
	areStopped := hasReason(fleet.RetiredCondition, oldVMsStopped) || hasReason(fleet.DrainedCondition, Returned)
	return (fleet.WasFoundDead(host) || fleet.IsMarkedDead(host)) && !areStopped
}

// endRetirement removes the RetiredCondition of a host that no longer has spec.retired, once its old VMs are stopped.
func (r *reconciler) endRetirement(ctx context.Context, host *v1beta1.LibvirtHost) {
	if MayRunOldVMs(host) {
		err := r.stopOldVMsIfItAnswers(ctx, host)
		if err != nil {
			markRetired(host, foundDead, "spec.retired is unset, and the manager has yet to stop the host's old VMs: "+err.Error())
			return
		}
	}
	meta.RemoveStatusCondition(&host.Status.Conditions, fleet.RetiredCondition)
}

func (r *reconciler) stopOldVMsIfItAnswers(ctx context.Context, host *v1beta1.LibvirtHost) error {
	plan, err := r.planner.planFor(ctx, host)
	if err != nil {
		return err
	}
	session := r.contactWith(ctx, plan.server).session
	if session == nil {
		return errors.New("it does not answer")
	}
	_, err = r.stopOldVMs(ctx, host, session)
	return err
}

// stopOldVMs stops the VMs that a retired host still has of this cluster's deleted Machines, and returns their names.
// They have addresses that may have been given out again, and data that has moved on. Nothing is deleted.
func (r *reconciler) stopOldVMs(
	ctx context.Context, host *v1beta1.LibvirtHost, session *hosts.Session,
) (names []string, _ error) {
	// The domains come first, or the VM of a Machine that was created in between would look like an orphan.
	domains, err := session.Cache.AllDomains(ctx)
	if err != nil {
		return nil, err
	}
	inventory := orphans.Inventory{Installation: r.Installation, Namespace: r.Namespace}
	if err := inventory.Count(ctx, r.planner.Cache); err != nil {
		return nil, err
	}
	var errs []error
	for _, o := range inventory.Find(domains) {
		names = append(names, o.Domain.Name)
		if done, _ := r.stopped.Load(o.Domain.UUID); done == host.UID && !o.Domain.Active() {
			continue
		}
		if err := r.stop(ctx, host, session.Client, o); err != nil {
			errs = append(errs, fmt.Errorf("its old VM %s is not stopped: %w", o.Domain.Name, err))
		}
	}
	slices.Sort(names)
	return names, errors.Join(errs...)
}

func (r *reconciler) stop(ctx context.Context, host *v1beta1.LibvirtHost, c hypervisor.Client, o orphans.Orphan) error {
	if ours, err := o.MayRemove(ctx, r.Server); !ours {
		return cmp.Or(err, errors.New("a Machine holds it again"))
	}
	now, err := c.Domain(ctx, o.Domain.UUID)
	if err != nil || now.Metadata != o.Domain.Metadata {
		return cmp.Or(err, errors.New("its ownership metadata has just changed"))
	}
	// Autostart goes first, since libvirt may still be working through the domains that have it.
	autostartErr := c.Act(ctx, now.UUID, hypervisor.DisableAutostart)
	powerErr := c.Act(ctx, now.UUID, hypervisor.PowerOff)
	if err := errors.Join(autostartErr, powerErr); err != nil {
		return err
	}
	r.stopped.Store(now.UUID, host.UID)
	if now.Active() {
		kube.Emit(r.Recorder, host, problem.Event{Warning: true, Reason: "OldVMStopped", Message: fmt.Sprintf(
			"The retired host is back, so VM %s, whose Machine was deleted, has been powered off", now.Name)})
	}
	return nil
}
