// Package vm makes, watches and removes one VM on one host.
//
// It stores no progress: every step looks at the host and does what is missing.
// The domain is defined first and undefined last, and its mark lists all else
// that belongs to it, so nothing can leak whenever a run is cut short.
package vm

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// ErrGone means that the host answered, and the VM is not there.
var ErrGone = errors.New("the domain is gone")

// View is a host as last seen. It may lag by a moment, so nothing is changed
// on its word alone. It never says "not found" without asking the host.
type View interface {
	Host(ctx context.Context) (hypervisor.Host, error)
	Domain(ctx context.Context, uuid string) (hypervisor.Domain, error)
	AllDomains(ctx context.Context) ([]hypervisor.Domain, error)
	Network(ctx context.Context, name string) (hypervisor.Network, error)
	Leases(ctx context.Context, network string) ([]hypervisor.Lease, error)
	GuestAddresses(ctx context.Context, uuid string, source hypervisor.AddressSource) ([]hypervisor.GuestAddress, error)
}

// Owner is a Machine.
type Owner struct {
	// Installation tells apart clusters that use the same cluster ID. It may be unknown.
	Installation string `xml:"installation,attr,omitempty"`
	Cluster      string `xml:"cluster,attr"`
	Namespace    string `xml:"namespace,attr"`
	Name         string `xml:"name,attr"`
}

// Evidence is what a Machine knows about its VM.
type Evidence struct {
	// ProviderUUID, InstanceID and Adopt are domain UUIDs from the providerID,
	// the providerStatus and the adopt annotation.
	ProviderUUID, InstanceID, Adopt string
	// Resources is the Machine's copy of the mark's list.
	Resources *v1beta1.Resources
	// Inherited is whether another provider may have begun this Machine.
	Inherited bool
}

// VM is one Machine's VM on one host. It serves one call at a time.
type VM struct {
	Client hypervisor.Client
	View   View

	Owner Owner
	// UID is the Machine's. A domain that we make has it as its UUID.
	UID string
	Evidence
	// Spec may be invalid, except for Ensure.
	Spec *v1beta1.LibvirtMachineProviderConfig

	// Save stores the list on the Machine, in case the domain is lost with its
	// mark. It may be nil.
	Save func(ctx context.Context, resources *v1beta1.Resources) error

	// Env is the other hosts, and what the Machine has recorded of them.
	Env ownership.Env

	withdrawn bool
	// saveFailed is set after a write to the Machine has failed, since it may have landed all the same.
	saveFailed bool
}

// Withdrawn reports whether Destroy left the VM to another copy of its Machine.
func (v *VM) Withdrawn() bool { return v.withdrawn }

func (v *VM) warn(format string, args ...any) {
	if v.Env.Warn != nil {
		v.Env.Warn(fmt.Sprintf(format, args...))
	}
}

// save stores the list under this Machine's own UID, whichever holder the metadata names first.
func (v *VM) save(ctx context.Context, resources *v1beta1.Resources) error {
	resources = resources.DeepCopy()
	resources.MachineUID = v.UID
	if !v.saveFailed && reflect.DeepEqual(v.Resources, resources) {
		return nil
	}
	if v.Save != nil {
		err := v.Save(ctx, resources)
		if v.saveFailed = err != nil; err != nil {
			return err
		}
	}
	v.Resources = resources
	return nil
}

// The names are the archived provider's: the installer destroys a cluster by their prefix.
func rootVolume(machine string) string      { return machine }
func ignitionVolume(machine string) string  { return machine + ".ignition" }
func cloudInitVolume(machine string) string { return machine + "_cloud-init" }

func missing(err error) bool { return errors.Is(err, hypervisor.ErrNotFound) }

func unlessMissing(err error) error {
	if missing(err) {
		return nil
	}
	return err
}

// others lists the host's domains, but for the one with this UUID.
func (v *VM) others(ctx context.Context, uuid string) (domains, error) {
	all, err := v.View.AllDomains(ctx)
	return slices.DeleteFunc(all, func(d hypervisor.Domain) bool { return d.UUID == uuid }), err
}

type domains []hypervisor.Domain

func (ds domains) use(volume hypervisor.Volume) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool { return d.Uses(volume) })
}

func (ds domains) haveMAC(mac string) bool {
	return slices.ContainsFunc(ds, func(d hypervisor.Domain) bool { return d.HasMAC(mac) })
}
