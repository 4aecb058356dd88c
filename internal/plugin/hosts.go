package plugin

import (
	"cmp"
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// target is a host to connect to: a LibvirtHost, or a bare URI.
type target struct {
	object *v1beta1.LibvirtHost
	uri    string
}

func (t target) String() string {
	if t.object != nil {
		return t.object.Name
	}
	if uri, err := v1beta1.ParseURI(t.uri); err == nil {
		return uri.String()
	}
	return "the host"
}

func (a *app) endpoint(ctx context.Context, secrets client.Reader, t target) (hypervisor.Endpoint, error) {
	if t.object != nil && a.uri == "" {
		return fleet.EndpointOf(ctx, secrets, t.object)
	}
	uri, err := v1beta1.ParseURI(cmp.Or(a.uri, t.uri))
	if err != nil {
		return hypervisor.Endpoint{}, fmt.Errorf("the URI %w", err)
	}
	return hypervisor.Endpoint{URI: uri.String()}, nil
}

// connect waits for the first connection attempt to finish. The pool limits how long that takes.
func (a *app) connect(ctx context.Context, secrets client.Reader, t target) (*hosts.Session, error) {
	endpoint, err := a.endpoint(ctx, secrets, t)
	if err != nil {
		return nil, err
	}
	return a.pool.Host(endpoint).AwaitSession(ctx)
}

// otherHosts returns the namespace's hosts other than a guest's own.
func (a *app) otherHosts(ctx context.Context, g guest, skip knownhosts.Skip) ([]peers.Host, error) {
	known, err := machine.ReadKnownHosts(ctx, a, a.namespace())
	if err != nil {
		return nil, err
	}
	// A user of one API may have no rights to the other, but a LibvirtHost can be a migration's target for both.
	if _, err := a.libvirtHosts(ctx, a.namespace()); err != nil {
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
	target
	*hosts.Session
	meta *ownership.Metadata
}

// guestOf connects to a Machine's domain. It checks the ownership metadata on the host, so that a Machine
// cannot point at someone else's domain.
func (a *app) guestOf(ctx context.Context, m machine.View) (g guest, err error) {
	if m.StatusHost == nil || m.Resources == nil {
		return g, fmt.Errorf("%s has no VM yet: see kubectl libvirt explain %[1]s", m.Name)
	}
	g.uri = m.StatusHost.URI
	if m.StatusHost.Name != "" && a.uri == "" {
		g.object = &v1beta1.LibvirtHost{}
		if err := a.Get(ctx, client.ObjectKey{Namespace: m.Namespace, Name: m.StatusHost.Name}, g.object); err != nil {
			return g, err
		}
	}
	g.Session, err = a.connect(ctx, a, g.target)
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
