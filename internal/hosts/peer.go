package hosts

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// connectPoll is how often AwaitSession checks whether the first connection attempt has finished.
const connectPoll = 20 * time.Millisecond

// Peer returns a handle with which VMs on other hosts can query this one. Its Ref is nil if the host needs
// credentials from a Secret.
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

// AwaitSession is Session, but waits for the first connection attempt to finish.
func (h *Host) AwaitSession(ctx context.Context) (session *Session, _ error) {
	err := wait.PollUntilContextCancel(ctx, connectPoll, true, func(context.Context) (bool, error) {
		var err error
		session, err = h.Session()
		if errors.Is(err, ErrConnecting) {
			return false, nil
		}
		return true, err
	})
	return session, err
}

func (h *Host) awaitConn(ctx context.Context) (peers.Conn, error) {
	session, err := h.AwaitSession(ctx)
	if err != nil {
		return peers.Conn{}, err
	}
	return peers.Conn{Client: session.Client, Cache: session.Cache}, nil
}

// recordList keeps the domain cache so that it can still be read after the connection is lost. It also
// enqueues the Machines that expect one of these domains on another host.
func (h *Host) recordList(cache *domainCache, domains []hypervisor.Domain) {
	h.mu.Lock()
	h.lastListed = cache
	h.mu.Unlock()
	for _, domain := range domains {
		h.pool.enqueueOnOtherHosts(h, domain.UUID)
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
