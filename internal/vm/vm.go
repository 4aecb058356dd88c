// Package vm creates, observes and deletes one VM on one host.
//
// It stores no progress: every step reads the host and does what is missing. The domain is defined first
// and undefined last, and its ownership metadata lists the VM's volumes and DHCP entries. An interrupted
// run therefore leaks nothing.
package vm

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ErrGone means that the host answered, and the VM is not there.
var ErrGone = errors.New("the domain is gone")

// Cache is a cache of a host's state. It may lag, so read the host again before changing anything. It
// returns "not found" only after asking the host.
type Cache interface {
	HostReader
	// MigratedAway remembers a migration's event. That may be the only trace of a domain that was undefined as it left.
	MigratedAway(uuid string) bool
}

// HostReader reads a host's state, from the host itself or from a Cache.
type HostReader interface {
	Host(ctx context.Context) (hypervisor.Host, error)
	Domain(ctx context.Context, uuid string) (hypervisor.Domain, error)
	AllDomains(ctx context.Context) ([]hypervisor.Domain, error)
	Network(ctx context.Context, name string) (hypervisor.Network, error)
	Leases(ctx context.Context, network string) ([]hypervisor.Lease, error)
	GuestAddresses(ctx context.Context, uuid string, source hypervisor.AddressSource) ([]hypervisor.GuestAddress, error)
}

// Evidence is what a Machine has recorded about its VM. It is used to find the domain and to prove
// ownership.
type Evidence struct {
	// ProviderUUID, InstanceID and Adopt are domain UUIDs from the providerID,
	// the providerStatus and the adopt annotation.
	ProviderUUID, InstanceID, Adopt string
	// Resources is the Machine's copy of the resource list in the ownership metadata.
	Resources *v1beta1.Resources
	// Inherited is whether another provider may have started to provision this Machine.
	Inherited bool
}

// VM is one Machine's VM on one host. It is not safe for concurrent use.
type VM struct {
	Client hypervisor.Client
	Cache  Cache

	Owner ownership.Owner
	// UID is the Machine's UID. Domains that we create use it as their UUID.
	UID string
	Evidence
	// Spec may be invalid, except for Ensure.
	Spec *v1beta1.LibvirtMachineProviderConfig
	// SpecSums goes into metadata that has none yet. It may be empty.
	SpecSums drift.Sums

	// Save stores the resource list on the Machine, so that it can be cleaned up even if the domain and
	// its metadata are lost. It may be nil.
	Save func(ctx context.Context, resources *v1beta1.Resources) error

	// RecordLeftovers stores what a removal keeps, before the lists that name it are emptied. It may be nil.
	RecordLeftovers func(ctx context.Context, left ownership.Leftovers) error
	// FilesGone is a person's word that volumes which are missing have been deleted, and are not just out of sight.
	FilesGone bool

	// Env gives access to the other hosts, and to the location that the Machine has recorded.
	Env Env

	// Survey returns the addresses that the cluster's objects record and, with askHosts, those that the other hosts have
	// now. It is nil in a dry run.
	Survey func(ctx context.Context, askHosts bool) ([]address.Use, error)

	// addressesLost counts the static addresses that others took first.
	addressesLost int
	withdrawn     bool
	// saveFailed forces the next save, because a write that returned an error may still have been applied.
	saveFailed bool
}

// Withdrawn reports whether Destroy left the VM to another copy of its Machine.
func (v *VM) Withdrawn() bool { return v.withdrawn }

func (v *VM) warn(format string, args ...any) {
	if v.Env.Warn != nil {
		v.Env.Warn(fmt.Sprintf(format, args...))
	}
}

// save stores the resource list on the Machine. It records this Machine's UID even if the metadata names
// another holder first.
func (v *VM) save(ctx context.Context, resources *v1beta1.Resources) error {
	resources = resources.DeepCopy()
	resources.MachineUID = v.UID
	if !v.saveFailed && reflect.DeepEqual(v.Resources, resources) {
		return nil
	}
	if v.Save != nil {
		err := v.Save(ctx, resources)
		v.saveFailed = err != nil
		if err != nil {
			return err
		}
	}
	v.Resources = resources
	return nil
}

// These names match the archived provider's, because the installer destroys a cluster by name prefix.
func rootVolume(machine string) string      { return machine }
func ignitionVolume(machine string) string  { return machine + ".ignition" }
func cloudInitVolume(machine string) string { return machine + "_cloud-init" }

func isNotFound(err error) bool { return errors.Is(err, hypervisor.ErrNotFound) }

func ignoreNotFound(err error) error {
	if isNotFound(err) {
		return nil
	}
	return err
}

// others lists the host's domains, except the one with this UUID.
func (v *VM) others(ctx context.Context, uuid string) (domains, error) {
	all, err := v.Cache.AllDomains(ctx)
	return slices.DeleteFunc(all, func(d hypervisor.Domain) bool { return d.UUID == uuid }), err
}

type domains []hypervisor.Domain

func (ds domains) use(volume hypervisor.Volume) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool { return d.Uses(volume) })
}
