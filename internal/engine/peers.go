package engine

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

// hostURIs counts the Machines of each namespace that are on each plain URI. Such a host is
// known even before this process has connected to it.
type hostURIs struct {
	mu     sync.Mutex
	used   map[types.UID]namespacedURI
	counts map[namespacedURI]int
}

type namespacedURI struct{ namespace, uri string }

func newHostURIs() *hostURIs {
	return &hostURIs{used: map[types.UID]namespacedURI{}, counts: map[namespacedURI]int{}}
}

// set records a Machine's URI, or with "" forgets it.
func (h *hostURIs) set(uid types.UID, namespace, uri string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if old, had := h.used[uid]; had {
		h.counts[old]--
		if h.counts[old] == 0 {
			delete(h.counts, old)
		}
		delete(h.used, uid)
	}
	if uri != "" {
		h.used[uid] = namespacedURI{namespace, uri}
		h.counts[h.used[uid]]++
	}
}

func (h *hostURIs) all() []namespacedURI {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.counts))
}

// peersOf lists the known hosts other than the current one. A VM may be on any of them.
func (e *Engine) peersOf(
	ctx context.Context, namespace string, current *hosts.Host, recordedHosts []ownership.Host,
) ([]peers.Host, error) {
	if err := wait.PollUntilContextCancel(ctx, syncPoll, true,
		func(context.Context) (bool, error) { return e.HasSynced(), nil }); err != nil {
		return nil, err
	}
	known, err := e.knownHosts(ctx, namespace, recordedHosts)
	if err != nil {
		return nil, err
	}
	opened := sets.New(current)
	open := func(ctx context.Context, h knownhosts.Host) (*hosts.Host, error) {
		connection, err := e.connectionTo(ctx, h)
		opened.Insert(connection)
		return connection, err
	}
	all := known.Peers(ctx, open, knownhosts.Question{Namespace: namespace, Home: current})
	// The rest of the pool is the LibvirtHosts of other namespaces, and hosts that have had a Machine lately.
	for _, host := range e.hosts.Hosts() {
		if !opened.Has(host) {
			all = append(all, host.Peer())
		}
	}
	return all, nil
}

// knownHosts returns a namespace's LibvirtHosts and every plain URI, without a call to the API server.
func (e *Engine) knownHosts(
	ctx context.Context, namespace string, recordedHosts []ownership.Host,
) (knownhosts.Set, error) {
	var known knownhosts.Set
	if e.options.Fleet.Hosts != nil {
		objects, err := fleet.Matching(ctx, e.options.Fleet.Hosts, namespace, &metav1.LabelSelector{})
		if err != nil {
			return known, err
		}
		for i := range objects {
			known.Hosts = append(known.Hosts, knownhosts.Of(&objects[i]))
		}
	}
	for _, use := range e.uris.all() {
		known.Add(knownhosts.AtURI(use.namespace, use.uri))
	}
	for _, host := range recordedHosts {
		known.Add(knownhosts.Host{Host: host, Namespace: namespace, Former: true})
	}
	return known, nil
}

func (e *Engine) connectionTo(ctx context.Context, h knownhosts.Host) (*hosts.Host, error) {
	if h.Name == "" {
		return e.hosts.Host(hypervisor.Endpoint{URI: h.URI}), nil
	}
	link, err := e.awaitConnection(ctx, fleet.Key{Namespace: h.Namespace, Name: h.Name})
	return link.Host, err
}

// connectionTimeout bounds the wait for a new LibvirtHost's controller, which may be waiting for the API server.
const connectionTimeout = 5 * time.Second

func (e *Engine) awaitConnection(ctx context.Context, key fleet.Key) (link fleet.Connection, err error) {
	// On a timeout, err is still ErrNotYet.
	_ = wait.PollUntilContextTimeout(ctx, syncPoll, connectionTimeout, true, func(ctx context.Context) (bool, error) {
		link, err = e.options.Fleet.Connection(ctx, key)
		return !errors.Is(err, fleet.ErrNotYet), nil
	})
	return link, err
}
