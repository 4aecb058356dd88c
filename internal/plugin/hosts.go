package plugin

import (
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (a *app) dialer() target.Dialer { return target.Dialer{Pool: a.pool, URI: a.uri} }

// otherHosts returns the namespace's hosts other than a guest's own.
func (a *app) otherHosts(ctx context.Context, g guest, skip knownhosts.Skip) ([]peers.Host, error) {
	known, err := machine.ReadKnownHosts(ctx, a, a.namespace())
	if err != nil {
		return nil, err
	}
	// A user of one API may have no rights to the other, but a LibvirtHost can be a migration's target for both.
	if _, err := a.LibvirtHosts(ctx, a.namespace()); err != nil {
		return nil, fmt.Errorf("list the hosts that may run the guest: %w", err)
	}
	question := knownhosts.Question{Namespace: a.namespace()}
	if a.uri != "" {
		facts, err := g.Cache.Host(ctx)
		if err != nil {
			return nil, err
		}
		question.HomeUUID = facts.UUID
	}
	return known.Without(a.namespace(), skip).Peers(ctx, knownhosts.Dialer(a.pool, a), question), nil
}

// guest is a Machine's domain, on an open connection.
type guest struct {
	host target.Host
	*hosts.Session
	meta *ownership.Metadata
}

// guestOf connects to a Machine's domain. It checks the ownership metadata on the host, so that a Machine
// cannot point at someone else's domain.
func (a *app) guestOf(ctx context.Context, m machine.View) (g guest, err error) {
	if m.StatusHost == nil || m.Resources == nil {
		return g, fmt.Errorf("%s has no VM yet: see kubectl libvirt explain %[1]s", m.Name)
	}
	g.host.URI = m.StatusHost.URI
	if m.StatusHost.Name != "" && a.uri == "" {
		g.host.Object = &v1beta1.LibvirtHost{}
		if err := a.Get(ctx, client.ObjectKey{Namespace: m.Namespace, Name: m.StatusHost.Name}, g.host.Object); err != nil {
			return g, err
		}
	}
	g.Session, err = a.dialer().Connect(ctx, a, g.host)
	if err != nil {
		return g, err
	}
	domain, err := g.Client.Domain(ctx, m.Resources.DomainUUID)
	if err == nil {
		g.meta, err = ownership.MetadataOf(domain)
	}
	if err == nil && (g.meta == nil || !g.meta.AllHolders().Has(string(m.UID))) {
		err = fmt.Errorf("domain %q is not this Machine's", domain.Name)
	}
	return g, err
}
