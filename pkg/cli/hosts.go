package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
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
	for host := a.pool.Host(endpoint); ctx.Err() == nil; time.Sleep(10 * time.Millisecond) {
		if session, err := host.Session(); !errors.Is(err, hosts.ErrConnecting) {
			return session, err
		}
	}
	return nil, ctx.Err()
}

// peersOf returns the other hosts that eachHost has connected to.
func (a *app) peersOf(home *hosts.Session) []peers.Host {
	return a.pool.Peers(func(host *hosts.Host) bool {
		session, _ := host.Session()
		return session == home
	})
}

// otherHosts returns the known hosts other than a guest's own. With --uri there is no route to any.
func (a *app) otherHosts(ctx context.Context, g guest) (others []peers.Host, _ error) {
	if a.uri != "" {
		return nil, nil
	}
	targets, err := a.knownHosts(ctx)
	for _, t := range targets {
		endpoint, endpointErr := a.endpoint(ctx, a, t)
		if endpointErr != nil || t.String() == g.String() {
			continue
		}
		peer := a.pool.Host(endpoint).Peer()
		peer.Name, peer.Ref, peer.Required = t.String(), &v1beta1.HostReference{URI: endpoint.URI}, t.object == nil || !t.object.Spec.Retired
		if t.object != nil {
			peer.Ref.Name = t.object.Name
		}
		others = append(others, peer)
	}
	return others, err
}

// guest is a Machine's domain, on an open connection.
type guest struct {
	target
	*hosts.Session
	meta *vm.Mark
}

// guestOf connects to a Machine's domain. It checks the ownership metadata on the host, so that a Machine
// cannot point at someone else's domain.
func (a *app) guestOf(ctx context.Context, m *machinev1.Machine) (g guest, err error) {
	status := statusOf(m)
	if status.Host == nil || status.Resources == nil {
		return g, fmt.Errorf("%s has no VM yet: see kubectl libvirt explain %[1]s", m.Name)
	}
	if g.uri = status.Host.URI; status.Host.Name != "" && a.uri == "" {
		g.object = &v1beta1.LibvirtHost{}
		if err := a.Get(ctx, client.ObjectKey{Namespace: m.Namespace, Name: status.Host.Name}, g.object); err != nil {
			return g, err
		}
	}
	if g.Session, err = a.connect(ctx, a, g.target); err != nil {
		return g, err
	}
	domain, err := g.Client.Domain(ctx, status.Resources.DomainUUID)
	if err == nil {
		g.meta, err = vm.MarkOf(domain)
	}
	if err == nil && (g.meta == nil || !g.meta.AllHolders().Has(string(m.UID))) {
		err = fmt.Errorf("domain %q is not this Machine's", domain.Name)
	}
	return g, err
}

// eachHost visits every host that the cluster knows of, or the one of --uri. One that fails does not stop the others.
func (a *app) eachHost(ctx context.Context, visit func(target, *hosts.Session) error) error {
	targets := []target{{uri: a.uri}}
	if a.uri == "" {
		var err error
		if targets, err = a.knownHosts(ctx); err != nil {
			return err
		}
	}
	// Start all connections first, so that the timeouts of unreachable hosts overlap.
	for _, t := range targets {
		if endpoint, err := a.endpoint(ctx, a, t); err == nil {
			a.pool.Host(endpoint)
		}
	}
	var errs []error
	for _, t := range targets {
		session, err := a.connect(ctx, a, t)
		if err == nil {
			err = visit(t, session)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", t, err))
		}
	}
	return errors.Join(errs...)
}

func (a *app) knownHosts(ctx context.Context) (targets []target, _ error) {
	inventory := orphans.Census{Namespace: a.namespace()}
	objects, err := a.libvirtHosts(ctx, inventory.Namespace)
	if err = cmp.Or(err, inventory.Count(ctx, a)); err != nil {
		return nil, err
	}
	for i := range objects {
		targets = append(targets, target{object: &objects[i], uri: objects[i].Spec.URI})
	}
	for _, uri := range inventory.URIs(false) {
		targets = append(targets, target{uri: uri})
	}
	seen := sets.New[string]()
	return slices.DeleteFunc(targets, func(t target) bool {
		uri := target{uri: t.uri}.String()
		defer seen.Insert(uri)
		return seen.Has(uri)
	}), nil
}
