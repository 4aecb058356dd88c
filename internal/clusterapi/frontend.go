package clusterapi

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// errReplaced ends a write for a LibvirtMachine that has given way to another of its name.
var errReplaced = errors.New("the LibvirtMachine has been deleted")

// frontend implements engine.Frontend. It keeps the location in an annotation, which a move keeps, and the rest of
// the record in the status.
type frontend struct {
	machine.Frontend
	*store
}

func (f *frontend) Get(ctx context.Context, key engine.Key) (engine.Machine, error) {
	m, err := f.get(ctx, machine.ObjectKey(key))
	if err != nil {
		return engine.Machine{}, err
	}
	o, err := ownersOf(ctx, f.client, m)
	return machineOf(m, o), err
}

func (f *frontend) UpdateRecord(ctx context.Context, key engine.Key, change func(*engine.Machine) error) error {
	return f.update(ctx, machine.ObjectKey(key), func(m *v1alpha1.LibvirtMachine) error {
		engineMachine := machineOf(m, owners{})
		before := engineMachine.Record
		if err := change(&engineMachine); err != nil {
			return err
		}
		machine.SetRecord(&m.ObjectMeta, before, engineMachine.Record)
		m.Status.Host = engineMachine.Host
		m.Status.Resources = engineMachine.Resources
		m.Status.Warnings = engineMachine.Warnings
		return nil
	})
}

func (f *frontend) UserData(ctx context.Context, m engine.Machine) ([]byte, error) {
	_, secret := m.Spec.Boot()
	data, err := readBootstrapData(ctx, f.Server, m.Namespace, secret)
	return data.value, err
}

// Join is for placeholders in user data, and a LibvirtMachine's spec cannot turn those on.
func (f *frontend) Join(context.Context, engine.Machine, bool) (bootdata.Join, error) {
	return bootdata.Join{}, errors.ErrUnsupported
}

// ClaimAddresses lists a NIC's IPAddressClaims in the status before it creates them, so that a delete finds them.
func (f *frontend) ClaimAddresses(
	ctx context.Context, engineMachine engine.Machine, index int,
) (bootdata.Static, error) {
	var owner ipam.Owner
	nic := engineMachine.Spec.Interfaces()[index]
	if err := f.update(ctx, machine.ObjectKey(engineMachine.Key), func(m *v1alpha1.LibvirtMachine) error {
		if m.UID != engineMachine.UID || m.DeletionTimestamp != nil {
			return errReplaced
		}
		owner = ClaimOwner(v1alpha1.MachineKind, m)
		m.Status.AddressClaims = ipam.WithNames(m.Status.AddressClaims, owner, index, nic)
		return nil
	}); err != nil {
		return bootdata.Static{}, err
	}
	return ipam.Claim(ctx, f.Server, owner, index, nic)
}
