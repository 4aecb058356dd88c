package ownership

import (
	"encoding/xml"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The formats of the ownership metadata. A release reads every version up to its own, and leaves a domain with a
// newer one alone.
const (
	// machineAPIVersion is kept for the Machine API's VMs, so that a manager can be rolled back.
	machineAPIVersion = 1
	// metadataVersion adds the owner's kind. The first release would take such a VM for an orphan.
	metadataVersion = 2
)

// Owner identifies the Machine that owns a VM.
type Owner struct {
	// Installation tells apart clusters that use the same cluster ID. It may be unknown.
	Installation string `xml:"installation,attr,omitempty"`
	Cluster      string `xml:"cluster,attr"`
	Namespace    string `xml:"namespace,attr"`
	Name         string `xml:"name,attr"`
	// Kind is empty for a Machine of the Machine API.
	Kind string `xml:"kind,attr,omitempty"`
	// ClusterUID is the UID of a LibvirtMachine's Cluster. A Cluster that is moved gets a new one.
	ClusterUID string `xml:"clusterUID,attr,omitempty"`
}

// Resource returns the owner's kind as kubectl takes it, in a cluster that may have both APIs.
func (o Owner) Resource() string {
	if o.Kind == "" {
		return "machines.machine.openshift.io"
	}
	return strings.ToLower(o.Kind)
}

// Metadata is the ownership metadata: our element in a domain's <metadata>. It names the Machine that owns the
// domain, and lists the volumes and DHCP entries to delete with it.
type Metadata struct {
	XMLName xml.Name `xml:"https://libvirtproviderconfig.openshift.io/machine machine"`
	Version int      `xml:"version,attr"`
	Owner
	v1beta1.Resources
	// Provisioned is set once the volumes are fully written, before the first start. Until then a retry
	// recreates them. Afterwards they are never rewritten.
	Provisioned bool `xml:"provisioned,attr,omitempty"`
	// NeverStarted is set while every attempt to start the guest is known to have failed.
	// Only then may a provisioned VM be rolled back, to try another host.
	NeverStarted bool `xml:"neverStarted,attr,omitempty"`
	// Migrated tells every holder that other hosts may have the VM's old definition and DHCP entries.
	Migrated bool `xml:"migrated,attr,omitempty"`
	// LeftStandby is set before the Node of a standby is uncordoned. From then on the disks may hold a user's data,
	// whatever an old copy of the Machine says.
	LeftStandby bool `xml:"leftStandby,attr,omitempty"`
	// Endpoint is the control plane address of the VM's cluster. It keeps others from allocating that address, even
	// after the cluster's objects have been moved out of their sight.
	Endpoint string `xml:"endpoint,attr,omitempty"`
	// LoadBalancers is the block of addresses for that cluster's Services, for the same purpose.
	LoadBalancers string `xml:"loadBalancers,attr,omitempty"`
	// SpecSums describes the spec that the VM was created from, with the edits that have been applied since.
	SpecSums drift.Sums `xml:"spec,attr,omitempty"`
	// Holders is empty unless several copies of the Machine hold the VM, or its only holder is gone.
	Holders Holders `xml:"holder"`
	// Transit is nil unless the domain is only a part of a move.
	Transit *Transit `xml:"transit"`
	// StaleLeases existed before the guest was created, so they do not show that it has an address.
	StaleLeases []StaleLease `xml:"staleLease"`
}

// StaleLease is a lease that an earlier guest with the same MAC left behind.
type StaleLease struct {
	IP     string `xml:"ip,attr"`
	Expiry int64  `xml:"expiry,attr"`
}

// MetadataOf returns a domain's ownership metadata, or nil if it has none.
func MetadataOf(domain hypervisor.Domain) (*Metadata, error) {
	if domain.Metadata == "" {
		return nil, nil
	}
	meta := &Metadata{}
	err := xml.Unmarshal([]byte(domain.Metadata), meta)
	if err != nil || meta.Version < 1 || meta.Version > metadataVersion {
		return nil, problem.Of(problem.NameClash, "domain %q has ownership metadata that this release cannot read", domain.Name).
			Fix("run the release that created it")
	}
	// virt-clone copies metadata, and a copy is not ours.
	if meta.DomainUUID != domain.UUID {
		return nil, nil
	}
	return meta, nil
}

// AllHolders returns every copy of the Machine that holds the VM: usually one.
func (m *Metadata) AllHolders() Holders {
	if m.Holders.Has(m.MachineUID) {
		return m.Holders
	}
	return Holders{{Installation: m.Installation, Namespace: m.Namespace, UID: m.MachineUID, ClusterUID: m.ClusterUID}}
}

// SetHolders also stores the first holder in the attributes, because the first release reads only those.
func (m *Metadata) SetHolders(holders Holders) {
	m.Installation = holders[0].Installation
	m.Namespace = holders[0].Namespace
	m.MachineUID = holders[0].UID
	m.Holders = holders
	m.ClusterUID = holders[0].ClusterUID
	if len(holders) == 1 && holders[0].State != Gone {
		m.Holders = nil
	}
}

// NewMetadata returns the metadata of a VM that has nothing yet.
func NewMetadata(owner Owner, domainUUID, machineUID string) *Metadata {
	meta := &Metadata{Version: metadataVersion, Owner: owner}
	meta.DomainUUID, meta.MachineUID = domainUUID, machineUID
	if owner.Kind == "" {
		meta.Version = machineAPIVersion
	}
	return meta
}

// Encode returns the XML that a domain stores.
func (m *Metadata) Encode() (string, error) {
	text, err := xml.Marshal(m)
	return string(text), err
}
