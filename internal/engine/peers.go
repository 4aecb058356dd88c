package engine

import (
	"cmp"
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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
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
		if h.counts[old]--; h.counts[old] == 0 {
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

// peersOf lists the known hosts other than the current one, the namespace's own LibvirtHosts first.
//
// A VM may be on any of them. But only a host that the namespace itself has used is required to
// answer, or a mistyped URI in one namespace would hold up the Machines of all.
func (e *Engine) peersOf(ctx context.Context, namespace string, current *hosts.Host, recordedHosts []ownership.Host) ([]peers.Host, error) {
	if err := wait.PollUntilContextCancel(ctx, syncPoll, true, func(context.Context) (bool, error) { return e.HasSynced(), nil }); err != nil {
		return nil, err
	}
	listed := sets.New(current)
	all, err := e.libvirtHostPeers(ctx, namespace, listed)
	if err != nil {
		return nil, err
	}
	required, uris := sets.New[*hosts.Host](), e.uris.all()
	for _, host := range recordedHosts {
		if host.Name == "" {
			uris = append(uris, namespacedURI{uri: host.URI})
		}
	}
	for _, use := range uris {
		// Users can write the record as well as the spec, so its URIs are checked too.
		if _, err := v1beta1.ParseURI(use.uri); err != nil {
			continue
		}
		if host := e.hosts.Host(hypervisor.Endpoint{URI: use.uri}); use.namespace == namespace {
			required.Insert(host)
		}
	}
	for _, host := range e.hosts.Hosts() {
		if !listed.Has(host) {
			peer := host.Peer()
			peer.Required = required.Has(host)
			all = append(all, peer)
		}
	}
	return all, nil
}

// libvirtHostPeers leaves out the connections in listed, and adds those that it returns.
func (e *Engine) libvirtHostPeers(ctx context.Context, namespace string, listed sets.Set[*hosts.Host]) (all []peers.Host, _ error) {
	if e.options.Fleet.Hosts == nil {
		return nil, nil
	}
	objects, err := fleet.Matching(ctx, e.options.Fleet.Hosts, namespace, &metav1.LabelSelector{})
	slices.SortFunc(objects, func(a, b v1beta1.LibvirtHost) int { return cmp.Compare(a.Name, b.Name) })
	for i := range objects {
		key := fleet.Key{Namespace: namespace, Name: objects[i].Name}
		link, linkErr := e.awaitConnection(ctx, key)
		peer := peers.Host{LastSeen: peers.Unseen{}, Connect: func(context.Context) (peers.Conn, error) { return peers.Conn{}, linkErr }}
		ref := &v1beta1.HostReference{Name: key.Name}
		if linkErr == nil {
			if listed.Has(link.Host) {
				continue
			}
			listed.Insert(link.Host)
			peer, ref.URI = link.Host.Peer(), link.Host.Name()
		}
		// One that has never answered, because its uri is wrong, has no VM of ours. Nothing waits for a retired one.
		peer.Name, peer.Ref, peer.Required = key.Name, ref, objects[i].Status.LibvirtVersion != "" && !objects[i].Spec.Retired
		all = append(all, peer)
	}
	return all, err
}

// connectionTimeout bounds the wait for a new LibvirtHost's controller, which may be waiting for the API server.
const connectionTimeout = 5 * time.Second

func (e *Engine) awaitConnection(ctx context.Context, key fleet.Key) (link fleet.Link, err error) {
	// On a timeout, err is still ErrNotYet.
	_ = wait.PollUntilContextTimeout(ctx, syncPoll, connectionTimeout, true, func(ctx context.Context) (bool, error) {
		link, err = e.options.Fleet.Reach(ctx, key)
		return !errors.Is(err, fleet.ErrNotYet), nil
	})
	return link, err
}
