package vm

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

// takeOverPoll is how often a Machine looks whether the other holders' time to answer has run out.
const takeOverPoll = time.Second

// renewHolders returns a VM's holders as this Machine wants them to be.
func (v *VM) renewHolders(holders ownership.Holders, why purpose) ownership.Holders {
	me := ownership.Holder{
		Installation: v.Owner.Installation, Namespace: v.Owner.Namespace, UID: v.UID, ClusterUID: v.Owner.ClusterUID,
	}
	if why == toDelete {
		me.State = ownership.Deleting
	}
	for _, uid := range v.Env.GoneHolders {
		holders = holders.WithGone(uid)
	}
	now := time.Now()
	timeout := cmp.Or(v.Env.HolderTimeout, ownership.DefaultHolderTimeout)
	holders = v.Env.Location.TakeOver.Step(v.Env.Decisions.TakeOver, holders, v.UID, now, timeout)
	return holders.Renew(me, now)
}

// writeHolders stores metadata whose holders have been renewed. The Machine first records that it shares the VM,
// since another holder may destroy the VM as soon as the metadata is written.
func (v *VM) writeHolders(ctx context.Context, meta *ownership.Metadata) error {
	if len(v.otherHolders(meta)) > 0 {
		next := v.Env.Location
		next.Shared = true
		if err := v.saveLocation(ctx, next); err != nil {
			return err
		}
	}
	return v.writeMetadata(ctx, meta)
}

// recordHolders records on the Machine what the domain's metadata says of the other holders.
func (v *VM) recordHolders(ctx context.Context, meta *ownership.Metadata) error {
	others := v.otherHolders(meta)
	next := v.Env.Location
	next.Shared = len(others) > 0
	next.TakeOver = next.TakeOver.After(v.Env.Decisions.TakeOver, others)
	return v.saveLocation(ctx, next)
}

// otherHolders returns the copies of this Machine that hold the VM too.
func (v *VM) otherHolders(meta *ownership.Metadata) ownership.Holders {
	return meta.AllHolders().Without(v.UID)
}

// waitForHolders returns the problem of a Machine that cannot go on until the other holders have answered, or nil.
func (v *VM) waitForHolders(meta *ownership.Metadata) error {
	others := v.otherHolders(meta)
	if len(others) == 0 {
		return nil
	}
	return ownership.WaitFor(others[0], v.Owner.Namespace)
}

// nextRenewal returns how soon the holders must be renewed even if no event arrives, or 0.
func (v *VM) nextRenewal(meta *ownership.Metadata) time.Duration {
	if v.Env.Location.TakeOver.IsOpen(v.Env.Decisions.TakeOver) {
		return takeOverPoll
	}
	return meta.AllHolders().NextRenewal()
}

// KeepHold renews a paused Machine's entry in the holder list, so that no copy of the Machine destroys the VM. It
// returns how soon to call it again, or 0. If the VM has been migrated, it returns a MovedError.
func (v *VM) KeepHold(ctx context.Context) (time.Duration, error) {
	uuid := v.domainUUID()
	domain, err := v.Cache.Domain(ctx, uuid)
	if isNotFound(err) {
		return 0, v.confirmGone(ctx, uuid, toObserve)
	}
	if err != nil {
		return 0, err
	}
	if ownership.RoleOf(domain) != "" {
		return 0, v.whereIsTheVM(ctx, uuid)
	}
	// A paused Machine adopts nothing.
	if meta, _ := ownership.MetadataOf(domain); meta == nil {
		return 0, nil
	}
	found, err := v.verifyOwnership(ctx, domain, toObserve)
	if err != nil {
		return 0, err
	}
	if found.meta.Provisioned && !found.Active() {
		err = v.checkOtherHosts(ctx, uuid, &found.Domain, toObserve)
	}
	return v.nextRenewal(found.meta), err
}

// HandOver records in a domain's metadata that a holder's object no longer exists, so that a copy of it needs nobody's
// word to become the sole holder. It reports whether the metadata still lists that holder.
func HandOver(ctx context.Context, c hypervisor.Client, domainUUID, machineUID string) (listed bool, _ error) {
	domain, err := c.Domain(ctx, domainUUID)
	if err != nil {
		return false, ignoreNotFound(err)
	}
	meta, _ := ownership.MetadataOf(domain)
	if meta == nil || !meta.AllHolders().Has(machineUID) {
		return false, nil
	}
	holders := meta.AllHolders().WithGone(machineUID)
	if slices.Equal(holders, meta.AllHolders()) {
		return true, nil
	}
	meta.SetHolders(holders)
	return true, (&VM{Client: c}).writeMetadata(ctx, meta)
}
