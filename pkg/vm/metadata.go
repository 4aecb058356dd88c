package vm

import (
	"context"
	"encoding/xml"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// The formats of the ownership metadata. A release reads every version up to its own, and leaves a domain with a
// newer one alone.
const (
	// machineAPIVersion is kept for the Machine API's VMs, so that a manager can be rolled back.
	machineAPIVersion = 1
	// metadataVersion adds the owner's kind. The first release would take such a VM for an orphan.
	metadataVersion = 2
)

// Mark is the ownership metadata: our element in a domain's <metadata>. It names the Machine that owns the
// domain, and lists the volumes and DHCP entries to delete with it.
type Mark struct {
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
	// Endpoint is the control plane address of the VM's cluster. It keeps others from allocating that address, even
	// after the cluster's objects have been moved out of their sight.
	Endpoint string `xml:"endpoint,attr,omitempty"`
	// SpecSums describes the spec that the VM was created from.
	SpecSums drift.Sums `xml:"spec,attr,omitempty"`
	// Holders is empty unless several copies of the Machine hold the VM, or its only holder is gone.
	Holders ownership.Holders `xml:"holder"`
	// StaleLeases existed before the guest was created, so they do not show that it has an address.
	StaleLeases []StaleLease `xml:"staleLease"`
}

// StaleLease is a lease that an earlier guest with the same MAC left behind.
type StaleLease struct {
	IP     string `xml:"ip,attr"`
	Expiry int64  `xml:"expiry,attr"`
}

// MarkOf returns a domain's ownership metadata, or nil if it has none.
func MarkOf(domain hypervisor.Domain) (*Mark, error) {
	if domain.Mark == "" {
		return nil, nil
	}
	meta := &Mark{}
	if err := xml.Unmarshal([]byte(domain.Mark), meta); err != nil || meta.Version < 1 || meta.Version > metadataVersion {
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
func (m *Mark) AllHolders() ownership.Holders {
	if m.Holders.Has(m.MachineUID) {
		return m.Holders
	}
	return ownership.Holders{{Installation: m.Installation, Namespace: m.Namespace, UID: m.MachineUID, ClusterUID: m.ClusterUID}}
}

// setHolders also stores the first holder in the attributes, because the first release reads only those.
func (m *Mark) setHolders(holders ownership.Holders) {
	m.Installation, m.Namespace, m.MachineUID, m.Holders = holders[0].Installation, holders[0].Namespace, holders[0].UID, holders
	m.ClusterUID = holders[0].ClusterUID
	if len(holders) == 1 && holders[0].State != ownership.Gone {
		m.Holders = nil
	}
}

func (v *VM) newMetadata(domainUUID string) *Mark {
	meta := &Mark{Version: metadataVersion, Owner: v.Owner, SpecSums: v.SpecSums, Resources: v1beta1.Resources{DomainUUID: domainUUID, MachineUID: v.UID}}
	if v.Owner.Kind == "" {
		meta.Version = machineAPIVersion
	}
	return meta
}

func (m *Mark) encode() (string, error) {
	text, err := xml.Marshal(m)
	return string(text), err
}

func (v *VM) writeMetadata(ctx context.Context, meta *Mark) error {
	text, err := meta.encode()
	if err != nil {
		return err
	}
	if err := v.Client.SetMark(ctx, meta.DomainUUID, text); err != nil {
		return fmt.Errorf("write the domain's ownership metadata: %w", err)
	}
	return nil
}
