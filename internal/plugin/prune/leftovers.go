package prune

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (all *Orphans) addRecord(record *leftovers.Record) {
	item := &Orphan{
		Host: ownership.NameOf(record.Host.HostReference), Domain: record.Machine, UUID: record.DomainUUID,
		Machine: record.Namespace + "/" + record.Machine, State: StateLeftovers,
		Volumes: volumeNames(record.Volumes), Cause: record.Cause, record: record,
	}
	if record.Installation == "" || record.Installation != all.Installation {
		item.AnotherInstallation, item.Action = true, KeptForeign
		item.Reasons = []string{
			fmt.Sprintf("this cluster is not known to have written the record: remove its files with virsh, and %s", forget(record)),
		}
	}
	all.Items = append(all.Items, item)
}

func forget(record *leftovers.Record) string {
	return fmt.Sprintf("run kubectl delete -n %s configmap %s", record.Namespace, record.Name())
}

func (all *Orphans) checkRecord(ctx context.Context, known knownhosts.Set, o *Orphan) Outcome {
	c := &cleanUp{Orphans: all, known: known, item: o, record: o.record}
	err := c.run(ctx)
	return c.outcome(WouldRemove, err).unlessLocked(c.untested)
}

func (all *Orphans) removeRecord(ctx context.Context, server client.Client, known knownhosts.Set, o *Orphan) Outcome {
	c := &cleanUp{Orphans: all, known: known, item: o, record: o.record, removes: true}
	err := c.run(ctx)
	if c.progressed {
		err = errors.Join(err, o.record.Keep(ctx, server, c.left))
	}
	return c.outcome(Removed, err)
}

// cleanUp is one pass over a record of leftovers.
type cleanUp struct {
	*Orphans
	known  knownhosts.Set
	item   *Orphan
	record *leftovers.Record
	// removes is false for a preview.
	removes bool

	// left is what stays, and reasons says why. progressed is whether that is less than the record has.
	left       v1beta1.Resources
	reasons    []string
	progressed bool
	// untested is whether a preview has left out the test of a disk's lock.
	untested bool
}

// errDoubt is wrapped by the reasons that a person can overrule with Force.
var errDoubt = errors.New("to remove them all the same")

func (c *cleanUp) doubt(format string, args ...any) error {
	return fmt.Errorf("%s: %w, %s", fmt.Sprintf(format, args...), errDoubt, c.item.forceCommand())
}

func (c *cleanUp) outcome(success Action, err error) Outcome {
	switch {
	case errors.Is(err, errDoubt), errors.Is(err, orphans.ErrHeld):
		return Outcome{Action: Kept, Reasons: []string{err.Error()}}
	case err != nil:
		return failure(err)
	case c.progressed:
		return Outcome{Action: success, Reasons: c.reasons}
	default:
		return Outcome{Action: Kept, Reasons: c.reasons}
	}
}

func (c *cleanUp) run(ctx context.Context) error {
	record := c.record
	c.left = v1beta1.Resources{Volumes: slices.Clone(record.Volumes), Reservations: record.Reservations}
	byPool := map[string][]v1beta1.VolumeReference{}
	for _, ref := range record.Volumes {
		if !vm.IsVolumeOf(record.Machine, ref.Name) {
			return fmt.Errorf("the record lists volume %q, which is not named after its Machine: %s", ref.Name, forget(record))
		}
		byPool[ref.Pool] = append(byPool[ref.Pool], ref)
	}
	if record.Doubt != "" && !c.Force {
		return c.doubt("%s", record.Doubt)
	}
	home, err := c.home()
	if err != nil {
		return err
	}
	if err := c.checkVMIsGone(ctx); err != nil {
		return err
	}
	for _, pool := range slices.Sorted(maps.Keys(byPool)) {
		if err := c.cleanPool(ctx, home, byPool[pool]); err != nil {
			return err
		}
	}
	return c.cleanEntries(ctx, home)
}

// home returns the host that the record names, or nil if that is gone for good. A host that is only silent may still
// run the guest.
func (c *cleanUp) home() (*site, error) {
	s, recorded := c.survey, knownhosts.Host{Host: c.record.Host, Namespace: c.record.Namespace}
	for _, site := range s.sites {
		sameRoute := site.Namespace == recorded.Namespace && site.Is(recorded.Host)
		if site.UUID == recorded.UUID || sameRoute {
			return site, nil
		}
	}
	i := slices.IndexFunc(c.known.Hosts, func(h knownhosts.Host) bool {
		return h.Namespace == recorded.Namespace && h.Is(recorded.Host)
	})
	deleted := i < 0 && recorded.Name != "" && c.known.Unlisted == nil
	if deleted || (i >= 0 && c.known.Hosts[i].IsRetired()) || s.Skip.Has(s.Namespace, recorded) {
		return nil, nil
	}
	return nil,
		fmt.Errorf("host %s cannot be reached, and may still run the VM: bring it back or, if it is dead, retire it or pass --skip-host=%[1]s",
			recorded.NameIn(s.Namespace))
}

// checkVMIsGone fails unless no Machine points to the VM, and every host says that it does not have the domain.
func (c *cleanUp) checkVMIsGone(ctx context.Context) error {
	_, machines, err := c.count(ctx)
	if err != nil {
		return err
	}
	if machines.PointsTo(c.record.DomainUUID) {
		return orphans.ErrHeld
	}
	if len(c.survey.sites) == 0 {
		return errors.New("no host answers")
	}
	hosts := c.survey.peersOf(ctx, c.known, c.survey.sites[0])
	for _, site := range c.survey.sites {
		peer := site.connection.Peer()
		peer.Name, peer.Required = site.name, true
		hosts = append(hosts, peer)
	}
	if _, err := peers.RequireAnswers(ctx, hosts); err != nil {
		return err
	}
	for _, a := range peers.FindDomain(ctx, hosts, "", c.record.DomainUUID) {
		if a.Value != nil {
			return fmt.Errorf("host %s has its domain", a.Name)
		}
		if a.Err != nil && a.Required {
			return fmt.Errorf("look for its domain on host %s: %w", a.Name, a.Err)
		}
	}
	return nil
}

// place is a pool of a host that answers.
type place struct {
	site *site
	pool string
	// recorded is whether it is the very pool that the record names.
	recorded bool
}

// cleanPool handles the volumes that were in one pool.
func (c *cleanUp) cleanPool(ctx context.Context, home *site, refs []v1beta1.VolumeReference) error {
	at, err := c.locate(ctx, home, refs)
	if err != nil {
		return err
	}
	if at == nil {
		c.reasons = append(c.reasons, fmt.Sprintf("no host that answers has its files of pool %q: if they are gone for good, %s",
			refs[0].Pool, forget(c.record)))
		return nil
	}
	list := v1beta1.Resources{DomainUUID: c.record.DomainUUID}
	for _, ref := range refs {
		list.Volumes = append(list.Volumes, v1beta1.VolumeReference{Pool: at.pool, Name: ref.Name})
	}
	v := c.vmOn(ctx, at.site, list)
	removal, err := v.PreviewRemoval(ctx, list, nil)
	if err == nil {
		err = c.checkSameFiles(*at, refs, removal)
	}
	if err == nil && c.removes {
		removal, err = v.RemoveLeftovers(ctx, list)
	}
	if errors.Is(err, errDoubt) || errors.Is(err, vm.ErrUnmounted) {
		c.reasons = append(c.reasons, withoutMachine(c.item, err).Error())
		return nil
	}
	if err != nil {
		return err
	}
	c.reasons = append(c.reasons, removal.Reasons...)
	c.untested = c.untested || removal.Untested
	c.left.Volumes = slices.DeleteFunc(c.left.Volumes, func(ref v1beta1.VolumeReference) bool {
		return ref.Pool == refs[0].Pool &&
			!slices.Contains(removal.Kept, v1beta1.VolumeReference{Pool: at.pool, Name: ref.Name})
	})
	c.progressed = c.progressed || len(removal.Kept) < len(refs)
	return nil
}

func (c *cleanUp) vmOn(ctx context.Context, site *site, list v1beta1.Resources) *vm.VM {
	owner := ownership.Owner{Installation: c.record.Installation, Namespace: c.record.Namespace, Name: c.record.Machine}
	return c.siteOf(ctx, c.known, site).VM(owner, list)
}

// locate returns the recorded pool if its host has it, or else any pool with files of these names, or nil.
func (c *cleanUp) locate(ctx context.Context, home *site, refs []v1beta1.VolumeReference) (*place, error) {
	if home != nil && cmp.Or(c.record.Host.UUID, home.UUID) == home.UUID {
		_, err := home.session.Client.Pool(ctx, refs[0].Pool)
		if !errors.Is(err, hypervisor.ErrNotFound) {
			return &place{home, refs[0].Pool, true}, err
		}
	}
	for _, site := range c.survey.sites {
		pools, err := site.session.Client.AllPools(ctx)
		if err != nil {
			return nil, err
		}
		for _, pool := range pools {
			if !pool.Active || !pool.HoldsVolumes() {
				continue
			}
			names, err := storage.VolumeNames(ctx, site.session.Client, pool)
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(refs, func(ref v1beta1.VolumeReference) bool { return names.Has(ref.Name) }) {
				return &place{site: site, pool: pool.Name}, nil
			}
		}
	}
	return nil, nil
}

// checkSameFiles fails if the files may not be the ones that the Machine left. A name alone does not show that.
func (c *cleanUp) checkSameFiles(at place, refs []v1beta1.VolumeReference, removal vm.Removal) error {
	if c.Force {
		return nil
	}
	if !at.recorded && len(removal.Found) < len(refs) {
		return c.doubt("pool %q of host %s has only some of its files, so they may be another VM's", at.pool, at.site.name)
	}
	for _, volume := range removal.Found {
		switch {
		case slices.Contains(removal.Kept, v1beta1.VolumeReference{Pool: volume.Pool, Name: volume.Name}):
		case volume.Modified.After(c.record.Left):
			return c.doubt("volume %q has been written to since the Machine left it", volume.Name)
		case !at.recorded && !volume.Modified.IsZero() && volume.Modified.Before(c.record.Created):
			return c.doubt("volume %q in pool %q of host %s is older than the Machine", volume.Name, at.pool, at.site.name)
		}
	}
	return nil
}

// cleanEntries removes the DHCP entries. Those of a dead host are given up with the last volume: if the host does come
// back, its domain lists them.
func (c *cleanUp) cleanEntries(ctx context.Context, home *site) error {
	if home != nil && len(c.record.Reservations) > 0 {
		list := v1beta1.Resources{DomainUUID: c.record.DomainUUID, Reservations: c.record.Reservations}
		if c.removes {
			if _, err := c.vmOn(ctx, home, list).RemoveLeftovers(ctx, list); err != nil {
				return err
			}
		}
		c.left.Reservations, c.progressed = nil, true
	}
	if len(c.left.Volumes) == 0 {
		c.left.Reservations, c.progressed = nil, true
	}
	return nil
}
