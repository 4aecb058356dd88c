package machine

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// Deletion is a Machine whose VM the engine has just reported as Gone.
type Deletion struct {
	Machine engine.Machine
	Status  engine.Status
	// Owner and Claims are the Machine as the owner of IPAddressClaims, and the claims that it has recorded.
	Owner  ipam.Owner
	Claims []string
}

// Finish releases the Machine's IPAddressClaims, and returns the last events. After an error the Machine must stay.
func (d Deletion) Finish(ctx context.Context, server client.Client) ([]problem.Event, error) {
	m := d.Machine
	// A Machine that was restored or moved has lost its list of claims, so the spec names them too. One that never got
	// as far as a VM must not touch those that were kept for another of its name.
	d.Owner.OwnedOnly = m.Location.DomainUUID == "" && !m.Provisioned
	kept, err := ipam.Release(ctx, server, d.Owner, d.Claims, m.Spec, d.Status.AddressesInUse)
	if err != nil && !m.Release {
		return nil, err
	}

	var r Report
	switch {
	case d.Status.Problem != nil:
		r.Warn("Released", "Released the %s, so its VM may still be on the host: %v", m.Kind, d.Status.Problem)
	case d.Status.AddressesInUse:
		r.Inform("Deleted", "Deleted %s %s, and left its VM to another copy of the %[1]s", m.Kind, m.Name)
	default:
		r.Inform("Deleted", "Deleted %s %s", m.Kind, m.Name)
	}
	for _, name := range kept {
		r.Warn(engine.ReasonLeftBehind, "%s", ipam.KeptMessage(name))
	}
	if err != nil {
		r.Warn("Released", "Released the %s as its annotation asks, so an IPAddressClaim stays: %v", m.Kind, err)
	}
	return r.Events, nil
}
