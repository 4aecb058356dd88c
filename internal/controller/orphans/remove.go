package orphans

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/leftovers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// errUnproven is for a VM that is only known by its cluster ID. A restored copy of the cluster has that too.
var errUnproven = errors.New("its metadata names no cluster UID, so it may be a restored cluster's: if it is not, remove it with virsh")

// ErrHeld means that a VM is no orphan after all.
var ErrHeld = errors.New("a Machine holds it again")

// whyKept returns nil if the orphan is provably ours.
func (o Orphan) whyKept() error {
	switch {
	case slices.ContainsFunc(o.Metadata.AllHolders(), func(h ownership.Holder) bool {
		return h.Installation == "" || (o.inventory != nil && h.Installation != o.inventory.Installation)
	}):
		return errUnproven
	case o.Metadata.Kind != "" && o.inventory != nil && !o.inventory.hasActiveCluster(o.Metadata):
		return errMayHaveMoved
	default:
		return nil
	}
}

// MayRemove is false if the API server itself now shows a Machine for the orphan, in any namespace that may be read.
// The error says why an orphan is not provably ours.
func (o Orphan) MayRemove(ctx context.Context, server client.Reader) (bool, error) {
	if err := o.whyKept(); err != nil {
		return false, err
	}
	owned, err := o.hasAnyOwner(ctx, server, cmp.Or(o.inventory, &Inventory{Namespace: o.Metadata.Namespace}).Namespace)
	return !owned && err == nil, err
}

// Site is an orphan's host, and the other hosts.
type Site struct {
	Host    v1beta1.HostReference
	Session *hosts.Session
	// Peers are checked for the guest, and for users of its volumes. Every required one has to answer.
	Peers []peers.Host
	// Force is a person's word that the VM is on no unknown host, and that volumes which are missing have been deleted.
	Force bool
}

// VM returns a VM on the site that no Machine holds.
func (s Site) VM(owner ownership.Owner, list v1beta1.Resources) *vm.VM {
	var decisions ownership.Decisions
	if s.Force {
		decisions.Removed = list.DomainUUID
	}
	return &vm.VM{
		Client: s.Session.Client, Cache: s.Session.Cache, Owner: owner, UID: cmp.Or(list.MachineUID, list.DomainUUID),
		// With the list as evidence, a domain that has passed to another Machine is left alone.
		Evidence: vm.Evidence{
			ProviderUUID: list.DomainUUID,
			Resources:    &v1beta1.Resources{DomainUUID: list.DomainUUID, MachineUID: list.MachineUID},
		},
		Spec: &v1beta1.LibvirtMachineProviderConfig{}, FilesGone: s.Force,
		Env: vm.Env{
			Home: s.Host, Files: &storage.UseChecker{Strict: true}, Decisions: decisions, HostsUnknown: true,
			Peers: func(context.Context) ([]peers.Host, error) { return slices.Clone(s.Peers), nil },
		},
	}
}

// Preview returns what Remove would keep of the orphan, or why it would keep all. It changes nothing.
func (o Orphan) Preview(ctx context.Context, server client.Reader, site Site) (vm.Removal, error) {
	may, err := o.MayRemove(ctx, server)
	if !may {
		return vm.Removal{}, cmp.Or(err, ErrHeld)
	}
	if _, err := peers.RequireAnswers(ctx, site.Peers); err != nil {
		return vm.Removal{}, err
	}
	here, err := site.Session.Cache.Host(ctx)
	if err != nil {
		return vm.Removal{}, err
	}
	for _, a := range peers.FindDomain(ctx, site.Peers, here.UUID, o.Domain.UUID) {
		if a.Value != nil && a.Value.Active() {
			return vm.Removal{}, fmt.Errorf("its guest runs on host %s", a.Name)
		}
	}
	v := site.VM(o.Metadata.Owner, o.Metadata.Resources)
	if err := v.CheckNotMigrated(o.Domain); err != nil {
		return vm.Removal{}, err
	}
	return v.PreviewRemoval(ctx, o.Metadata.Resources, &o.Domain)
}

// Remove destroys the orphan, and returns what it has kept of it. It stops the guest only once Preview has passed.
func (o Orphan) Remove(ctx context.Context, server client.Client, site Site) (kept []string, _ error) {
	if _, err := o.Preview(ctx, server, site); err != nil {
		return nil, err
	}
	v := site.VM(o.Metadata.Owner, o.Metadata.Resources)
	v.Env.Warn = func(message string) { kept = append(kept, message) }
	v.RecordLeftovers = func(ctx context.Context, left ownership.Leftovers) error {
		err := leftovers.Store(ctx, server, left)
		// The orphan's namespace may have been deleted.
		return client.IgnoreNotFound(err)
	}
	// MayRemove has shown that none of these has a Machine. One that has joined since is not among them.
	for _, holder := range o.Metadata.AllHolders().Without(v.UID) {
		v.Env.GoneHolders = append(v.Env.GoneHolders, holder.UID)
	}
	remove := v.Destroy
	if o.Metadata.Transit != nil {
		remove = v.DiscardPartOfMove
	}
	if err := remove(ctx); err != nil {
		return kept, err
	}
	if v.Withdrawn() {
		return nil, ErrHeld
	}
	for _, holder := range o.Metadata.AllHolders() {
		err := leftovers.ForgetReleased(ctx, server, holder.Namespace, o.Domain.UUID)
		if err != nil && !apierrors.IsForbidden(err) {
			kept = append(kept, "The record of its release stays: "+err.Error())
		}
	}
	return kept, nil
}

// OtherHolders returns the holders of a VM from FindForeign that this cluster cannot speak for.
func (o Orphan) OtherHolders() ownership.Holders {
	return slices.DeleteFunc(slices.Clone(o.Metadata.AllHolders()), o.inventory.wouldHave)
}

// Withdraw tells a VM from FindForeign that this cluster's holders are gone, so that the other installation's Machine
// no longer waits for them. It changes nothing else.
func (o Orphan) Withdraw(ctx context.Context, server client.Reader, session *hosts.Session) error {
	ours := slices.DeleteFunc(slices.Clone(o.Metadata.AllHolders()), func(h ownership.Holder) bool {
		return !o.inventory.wouldHave(h)
	})
	// A move leaves the source's holders without an object too, and they are just as gone.
	owned, err := o.hasAnyOwner(ctx, server, o.inventory.Namespace)
	if owned || (err != nil && !errors.Is(err, errMayHaveMoved)) {
		return err
	}
	for _, holder := range ours {
		if _, err := vm.HandOver(ctx, session.Client, o.Domain.UUID, holder.UID); err != nil {
			return err
		}
	}
	return nil
}
