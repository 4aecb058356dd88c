package engine

import (
	"cmp"
	"net/netip"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Key names a Machine. Two front ends may have objects of the same name, so it includes their kind.
type Key struct{ Kind, Namespace, Name string }

// MachineAPIKind is the kind of the Machine API's Machines.
const MachineAPIKind = "Machine"

func (k Key) subscriber() hosts.Key { return hosts.Key(k) }

func (k Key) waiter() image.Waiter {
	return image.Waiter{Kind: k.Kind, Namespace: k.Namespace, Name: k.Name}
}

// Machine is a front end's object, in plain values. The engine changes nothing that it points to.
type Machine struct {
	Key
	UID        types.UID
	Generation int64
	ClusterID  string
	// Group is shared by the Machines that placement spreads over the hosts, such as those of one MachineSet. It may be
	// empty.
	Group types.UID
	// Family is shared with the Machines that replace this one, and so get its pods and their volumes.
	Family string

	// Constraints, ClusterUID and Cluster are only set under Cluster API.
	Constraints fleet.Constraints
	ClusterUID  types.UID
	Cluster     bootdata.Cluster

	// Spec is never nil. If SpecError is set, it has only the fields that could be read.
	Spec      *v1beta1.LibvirtMachineProviderConfig
	SpecError error

	// Provisioned is whether the front end has stored the result of a create. From then on the VM is never created again.
	Provisioned bool
	// ProviderUUID is the domain UUID in the providerID, and InstanceID the one in the status. Either may be empty.
	ProviderUUID, InstanceID string
	// HostLabel is the LibvirtHost that the object's label names. A backup keeps it when it drops the Record.
	HostLabel string
	// StaticIPs stand in for the Record's static addresses where a move has dropped those, until the VM is observed.
	StaticIPs []netip.Addr
	// Inherited is whether another provider may have begun to create the VM.
	Inherited bool

	Deleting bool
	// IsUndrained is whether a deleted standby's Node has pods to evict. Its VM is then only checked, and not deleted.
	IsUndrained bool
	// ShutdownBegan is when the front end first reported the reason ShuttingDown, or zero.
	ShutdownBegan time.Time

	// Adopt, Release and SameHost are the user's annotations of those names. Adopt is nil if there is none.
	Adopt             *string
	Release, SameHost bool
	Decisions         ownership.Decisions
	// Stopped is whether the Machine has the StoppedAnnotation.
	Stopped bool

	Record
}

// Record is what the engine stores on a Machine, to find its VM and all that belongs to it again.
type Record struct {
	// Location is written before anything is created on a host. The front end must store it where a backup keeps it.
	Location ownership.Location
	// Host is the VM's current host, and Resources a copy of the list in its ownership metadata.
	Host      *v1beta1.HostReference
	Resources *v1beta1.Resources
	// Warnings are the likely mistakes that were found, in the user data or on the host, as the VM was created.
	Warnings []string
	// Request is the user's, and the engine takes out what it has done. Like Location, both are annotations.
	Request     maintenance.Request
	Maintenance maintenance.State
	// Standby is whether the Machine waits outside its MachineSet. The engine can only unset it.
	Standby bool
}

func (m Machine) hostEvidence() ownership.HostEvidence {
	return ownership.HostEvidence{
		UID: m.UID, Provisioned: m.Provisioned, Status: m.Host, Location: m.Location, Label: m.HostLabel, SpecURI: m.Spec.URI,
	}
}

// recordedHost returns the host that the Machine is known to be on, or nil.
func (m Machine) recordedHost() *v1beta1.HostReference { return m.hostEvidence().Recorded() }

// specHost returns the host that the spec's uri names, or nil. The rest of the spec may be invalid.
func (m Machine) specHost() *v1beta1.HostReference { return m.hostEvidence().Requested() }

// CurrentHost returns the host that the Machine is on or has asked for, or nil if it has yet to be placed.
func (m Machine) CurrentHost() *v1beta1.HostReference {
	if recorded := m.recordedHost(); recorded != nil {
		return recorded
	}
	return m.specHost()
}

// HostName returns the name or URI of CurrentHost, or "".
func (m Machine) HostName() string {
	return ownership.NameOf(*cmp.Or(m.CurrentHost(), &v1beta1.HostReference{}))
}

func (m Machine) owner(installation string) ownership.Owner {
	owner := ownership.Owner{
		Installation: installation,
		Cluster:      m.ClusterID,
		Namespace:    m.Namespace,
		Name:         m.Name,
		ClusterUID:   string(m.ClusterUID),
	}
	if m.Kind != MachineAPIKind {
		owner.Kind = m.Kind
	}
	return owner
}

func (m Machine) evidence() vm.Evidence {
	return vm.Evidence{
		ProviderUUID: m.ProviderUUID, InstanceID: m.InstanceID, Adopt: v1beta1.CanonicalUUID(ptr.Deref(m.Adopt, "")),
		Resources: m.Resources, Inherited: m.Inherited,
	}
}

// domainUUID returns the UUID that the Machine's domain has, or will have.
func (m Machine) domainUUID() string {
	return cmp.Or(m.evidence().DomainUUID(), m.Location.DomainUUID, string(m.UID))
}

func (m Machine) demand() fleet.Demand {
	demand := fleet.Demand{UID: m.UID, Kind: m.Kind, Namespace: m.Namespace, Spec: m.Spec, Constraints: m.Constraints}
	demand.Family = m.Family
	// One that is being deleted does not count for the spread, so that its replacement can take its place.
	if !m.Deleting {
		demand.Group = m.Group
	}
	return demand
}

// predatesMachine reports whether the domain existed before its Machine, and so must never be rolled back.
func predatesMachine(r *v1beta1.Resources) bool { return r != nil && r.DomainUUID != r.MachineUID }
