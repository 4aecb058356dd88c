package vm

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// moveAutostart disables autostart on the hosts that the VM was migrated from, and enables it here.
// libvirt does not migrate the setting, so a former host would start its old definition when it boots, and
// run the guest twice on one disk.
func (v *VM) moveAutostart(ctx context.Context, domain ownedDomain) error {
	next := v.Env.Location
	if !next.MayAutostartElsewhere() && !next.JustMoved {
		return nil
	}
	answers, err := v.askOtherHosts(ctx, domain.UUID, func(peer peers.Host) bool { return next.WasOn(peer.Ref) })
	if err != nil {
		return err
	}
	next.FormerHosts = slices.Clone(next.FormerHosts)
	for _, a := range answers {
		if a.Err != nil || (v.hasOurDomain(a) && a.Client.Act(ctx, domain.UUID, hypervisor.DisableAutostart) != nil) {
			continue
		}
		for i, former := range next.FormerHosts {
			next.FormerHosts[i].AutostartOff = former.AutostartOff || ownership.SameRef(former.HostReference, *a.Ref)
		}
	}
	if next.JustMoved {
		if err := v.enableAutostart(ctx, domain.UUID); err != nil {
			return err
		}
	}
	next.JustMoved = false
	return v.saveLocation(ctx, next)
}

// keepOldDefinitionOff disables autostart here for a guest that the Machine cannot follow. moveAutostart enables it
// again wherever the guest is found. After a failure, the next observation tries again.
func (v *VM) keepOldDefinitionOff(ctx context.Context, uuid string) {
	next := v.Env.Location
	if !v.Spec.Autostart || next.JustMoved {
		return
	}
	next.JustMoved = true
	err := v.Client.Act(ctx, uuid, hypervisor.DisableAutostart)
	if err == nil {
		err = v.saveLocation(ctx, next)
	}
	if err != nil {
		klog.FromContext(ctx).Error(err, "Cannot turn off autostart for a guest that has been migrated away")
	}
}

// hasOurDomain reports whether another host has our domain.
func (v *VM) hasOurDomain(a ownership.Answer) bool {
	if a.Value == nil {
		return false
	}
	meta, _ := ownership.MetadataOf(*a.Value)
	return meta != nil && meta.Name == v.Owner.Name && meta.Cluster == v.Owner.Cluster
}

// cleanFormerHosts removes the definitions and DHCP entries that migrations have left behind.
// It returns the former hosts that answered.
func (v *VM) cleanFormerHosts(
	ctx context.Context, list v1beta1.Resources, migrated bool,
) (cleaned []ownership.Answer, _ error) {
	location := v.Env.Location
	answers, err := v.askOtherHosts(ctx, list.DomainUUID, func(peer peers.Host) bool {
		return migrated || location.WasOn(peer.Ref) || peer.HasSeen(list.DomainUUID)
	})
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(answers, isRunningThere) {
		return nil, movedTo(answers)
	}
	for _, a := range answers {
		if a.Ref == nil {
			continue
		}
		if v.waitsFor(a) {
			return nil, fmt.Errorf("clean up on host %s, where the VM was before: it does not answer", a.Name)
		}
		if a.Silent() {
			continue
		}
		if err := v.cleanFormerHost(ctx, a, list); err != nil {
			// Do not wrap the error: a reason such as HostUnreachable would seem to be about the current
			// host.
			return nil, fmt.Errorf("clean up on host %s, where the VM was before: %s", a.Name, err.Error())
		}
		if location.WasOn(a.Ref) {
			cleaned = append(cleaned, a)
		}
	}
	for _, former := range location.Hosts() {
		if !ownership.SameRef(former.HostReference, v.Env.Home) && !slices.ContainsFunc(cleaned,
			func(a ownership.Answer) bool { return ownership.SameRef(*a.Ref, former.HostReference) }) {
			if err := v.recordEntriesOn(ctx, former, list); err != nil {
				return nil, err
			}
		}
	}
	return cleaned, nil
}

// formerHostWait is how long a deletion waits for a silent host that had the VM. It outlasts a restart of libvirtd.
const formerHostWait = time.Minute

// waitsFor reports whether a host that had the VM has only just fallen silent.
func (v *VM) waitsFor(a ownership.Answer) bool {
	patience := v.Env.FormerHosts
	if patience == nil || !v.Env.Location.WasOn(a.Ref) {
		return false
	}
	if !a.Silent() {
		patience.Reset(a.Name)
		return false
	}
	return patience.Lasts(a.Name, formerHostWait)
}

// recordEntriesOn reports what may stay on a former host that cannot be reached, and records its DHCP entries.
func (v *VM) recordEntriesOn(ctx context.Context, former ownership.Host, list v1beta1.Resources) error {
	reason := fmt.Sprintf(
		"Host %s cannot be reached, so the definition and DHCP entries that the VM had there before its migration may stay",
		ownership.NameOf(former.HostReference))
	if len(list.Reservations) == 0 {
		v.warn("%s", reason)
		return nil
	}
	r := removal{VM: v, domainUUID: list.DomainUUID}
	left := r.leftoversOn(former, nil, []string{reason})
	left.Reservations = list.Reservations
	return v.record(ctx, left, []string{reason})
}

func (v *VM) cleanFormerHost(ctx context.Context, a ownership.Answer, list v1beta1.Resources) error {
	if a.Err != nil {
		return a.Err
	}
	all, err := a.Cache.AllDomains(ctx)
	if err != nil {
		return err
	}
	others := domains(slices.DeleteFunc(all, func(d hypervisor.Domain) bool { return d.UUID == list.DomainUUID }))
	for _, r := range list.Reservations {
		if others.mayOwnEntry(r, v.Owner.Name) {
			continue
		}
		if err := dhcp.Remove(ctx, a.Client, r); err != nil {
			return err
		}
	}
	if !v.hasOurDomain(a) || a.Value.Active() {
		return nil
	}
	return ignoreNotFound(a.Client.Act(ctx, list.DomainUUID, hypervisor.Undefine))
}
