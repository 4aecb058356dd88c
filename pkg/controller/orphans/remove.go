package orphans

import (
	"cmp"
	"context"
	"errors"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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

func (o Orphan) isProvablyOurs() bool {
	return !slices.ContainsFunc(o.Mark.AllHolders(), func(h ownership.Holder) bool {
		return h.Installation == "" || (o.census != nil && h.Installation != o.census.Installation)
	})
}

// Remove destroys the orphan, unless the API server itself now shows a Machine for it, in any namespace that may be read.
func (o Orphan) Remove(ctx context.Context, server client.Reader, session *hosts.Session) (removed bool, err error) {
	if !o.isProvablyOurs() {
		return false, errUnproven
	}
	machines := &machinev1.MachineList{}
	if err = server.List(ctx, machines); apierrors.IsForbidden(err) {
		err = server.List(ctx, machines, client.InNamespace(cmp.Or(o.census, &Census{Namespace: o.Mark.Namespace}).Namespace))
	}
	if err != nil || slices.ContainsFunc(machines.Items, func(m machinev1.Machine) bool { return o.belongsTo(&m) }) {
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
