package orphans

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// errUnproven is for a VM that is only known by its cluster ID. A restored copy of the cluster has that too.
var errUnproven = errors.New("its metadata names no cluster UID, so it may be a restored cluster's: if it is not, remove it with virsh")

// whyKept returns nil if the orphan is provably ours.
func (o Orphan) whyKept() error {
	switch {
	case slices.ContainsFunc(o.Mark.AllHolders(), func(h ownership.Holder) bool {
		return h.Installation == "" || (o.inventory != nil && h.Installation != o.inventory.Installation)
	}):
		return errUnproven
	case o.Mark.Kind != "" && o.inventory != nil && !o.inventory.hasActiveCluster(o.Mark):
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
	owned, err := o.hasAnyOwner(ctx, server, cmp.Or(o.inventory, &Census{Namespace: o.Mark.Namespace}).Namespace)
	return !owned && err == nil, err
}

// Remove destroys the orphan, if MayRemove allows it.
func (o Orphan) Remove(ctx context.Context, server client.Reader, session *hosts.Session) (removed bool, err error) {
	if may, err := o.MayRemove(ctx, server); !may {
		return false, err
	}
	v := vm.VM{
		Client: session.Client, View: session.View, Owner: o.Mark.Owner, UID: o.Mark.MachineUID,
		// With the list as evidence, a domain that has passed to another Machine is left alone.
		Evidence: vm.Evidence{
			ProviderUUID: o.Domain.UUID,
			Resources:    &v1beta1.Resources{DomainUUID: o.Domain.UUID, MachineUID: o.Mark.MachineUID},
		},
		Spec: &v1beta1.LibvirtMachineProviderConfig{},
		Env: ownership.Env{
			Peers: func(context.Context) ([]peers.Host, error) { return slices.Clone(o.Peers), nil },
			Warn:  func(message string) { klog.FromContext(ctx).Info(message, "domain", o.Domain.Name) },
		},
	}
	err = v.Destroy(ctx)
	// It is removed from the host that has it now, together with this old definition.
	if _, moved := errors.AsType[*ownership.MovedError](err); moved {
		return false, nil
	}
	return err == nil && !v.Withdrawn(), err
}
