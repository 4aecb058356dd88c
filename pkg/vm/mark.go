package vm

import (
	"context"
	"encoding/xml"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// markVersion is the mark's format. A release reads every version up to its own.
const markVersion = 1

// Mark is our element in a domain's metadata: the proof that it is ours.
type Mark struct {
	XMLName xml.Name `xml:"https://libvirtproviderconfig.openshift.io/machine machine"`
	Version int      `xml:"version,attr"`
	Owner
	v1beta1.Resources
	// Provisioned is set once the volumes are whole, before the first start.
	// Without it they are written again, and with it never.
	Provisioned bool `xml:"provisioned,attr,omitempty"`
	// NeverStarted is set while every attempt to start the guest is known to have failed.
	// Only then may a provisioned VM be rolled back, to try another host.
	NeverStarted bool `xml:"neverStarted,attr,omitempty"`
	// Migrated tells every holder that other hosts may have the VM's old definition and DHCP entries.
	Migrated bool `xml:"migrated,attr,omitempty"`
	// Holders is empty unless several copies of the Machine hold the VM.
	Holders ownership.Holders `xml:"holder"`
	// StaleLeases were there before the guest, so they say nothing about it.
	StaleLeases []StaleLease `xml:"staleLease"`
}

// StaleLease is a lease that an earlier guest with the same MAC left behind.
type StaleLease struct {
	IP     string `xml:"ip,attr"`
	Expiry int64  `xml:"expiry,attr"`
}

// MarkOf returns a domain's mark, or nil if it has none.
func MarkOf(domain hypervisor.Domain) (*Mark, error) {
	if domain.Mark == "" {
		return nil, nil
	}
	mark := &Mark{}
	if err := xml.Unmarshal([]byte(domain.Mark), mark); err != nil || mark.Version < 1 || mark.Version > markVersion {
		return nil, problem.Of(problem.NameClash, "domain %q has a mark that this release cannot read", domain.Name).
			Fix("run the release that made it")
	}
	// virt-clone copies metadata, and a copy is not ours.
	if mark.DomainUUID != domain.UUID {
		return nil, nil
	}
	return mark, nil
}

// AllHolders returns every copy of the Machine that holds the VM: usually one.
func (m *Mark) AllHolders() ownership.Holders {
	if m.Holders.Has(m.MachineUID) {
		return m.Holders
	}
	return ownership.Holders{{Installation: m.Installation, Namespace: m.Namespace, UID: m.MachineUID}}
}

// setHolders puts the first holder in the attributes, where the first release looks for the only one.
func (m *Mark) setHolders(holders ownership.Holders) {
	m.Installation, m.Namespace, m.MachineUID, m.Holders = holders[0].Installation, holders[0].Namespace, holders[0].UID, holders
	if len(holders) == 1 {
		m.Holders = nil
	}
}

func (v *VM) newMark(domainUUID string) *Mark {
	return &Mark{Version: markVersion, Owner: v.Owner, Resources: v1beta1.Resources{DomainUUID: domainUUID, MachineUID: v.UID}}
}

func (m *Mark) encode() (string, error) {
	text, err := xml.Marshal(m)
	return string(text), err
}

func (v *VM) setMark(ctx context.Context, mark *Mark) error {
	text, err := mark.encode()
	if err != nil {
		return err
	}
	if err := v.Client.SetMark(ctx, mark.DomainUUID, text); err != nil {
		return fmt.Errorf("mark the domain: %w", err)
	}
	return nil
}
