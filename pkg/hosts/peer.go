package hosts

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// connectPoll is how often Peer's Connect looks whether a first attempt has ended.
const connectPoll = 20 * time.Millisecond

// Peer returns the host as another host's VM sees it. Its Ref is set unless it needs a Secret's credentials.
func (h *Host) Peer() peers.Host {
	h.mu.Lock()
	defer h.mu.Unlock()
	peer := peers.Host{Name: h.name, Connect: h.awaitConn, LastSeen: peers.Unseen{}}
	if h.lastListed != nil {
		peer.LastSeen = lastSeen{h.lastListed}
	}
	if h.endpoint.Secret == "" {
		peer.Ref = &v1beta1.HostReference{URI: h.name}
	}
	return peer
}

func (h *Host) awaitConn(ctx context.Context) (conn peers.Conn, _ error) {
	err := wait.PollUntilContextCancel(ctx, connectPoll, true, func(context.Context) (bool, error) {
		session, err := h.Session()
		if errors.Is(err, ErrConnecting) {
			return false, nil
		}
		if err == nil {
			conn = peers.Conn{Client: session.Client, Cache: session.View}
		}
		return true, err
	})
	return conn, err
}

// listed keeps a connection's domains beyond its end, and tells Machines of other hosts whose domain is here.
func (h *Host) listed(cache *domainCache, domains []hypervisor.Domain) {
	h.mu.Lock()
	h.lastListed = cache
	h.mu.Unlock()
	for _, domain := range domains {
		h.pool.wakeElsewhere(h, domain.UUID)
	}
}

type lastSeen struct{ cache *domainCache }

func (l lastSeen) Domains() []hypervisor.Domain {
	l.cache.mu.Lock()
	defer l.cache.mu.Unlock()
	return slices.Collect(maps.Values(l.cache.known))
}

func (l lastSeen) Domain(uuid string) (hypervisor.Domain, bool) {
	l.cache.mu.Lock()
	defer l.cache.mu.Unlock()
	domain, known := l.cache.known[uuid]
	return domain, known || l.cache.stale[uuid] != 0
}

// SeenElsewhere reports whether a host other than home had a domain when it last answered.
func (p *Pool) SeenElsewhere(home *Host, uuid string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, host := range p.hosts {
		if host != home && host.Peer().HasSeen(uuid) {
			return true
		}
	}
	return false
}

// Peers returns every host but the skipped ones, for a clean-up that no Machine waits for: it may use each, and requires each to answer.
func (p *Pool) Peers(skip func(*Host) bool) (all []peers.Host) {
	for _, host := range slices.DeleteFunc(p.Hosts(), skip) {
		peer := host.Peer()
		peer.Required, peer.Ref = true, &v1beta1.HostReference{URI: host.name}
		all = append(all, peer)
	}
	return all
}
