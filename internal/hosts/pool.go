// Package hosts keeps one shared connection to each host. It connects in the background, fails fast while
// a host is down, and limits concurrent calls. It also caches each host's state, so that reconciling an
// unchanged Machine makes no libvirt call.
package hosts

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// idleTimeout is how long an unused connection stays open.
const idleTimeout = 5 * time.Minute

// Key names a Machine.
type Key struct{ Kind, Namespace, Name string }

// Pool holds the hosts.
type Pool struct {
	// OnChange is called when a host connects, disconnects, stalls or recovers. It is optional, and must
	// be set before the pool is used.
	OnChange func(*Host)

	build   hypervisor.Builder
	enqueue func(Key)
	// ctx is the parent of every connection's context, and stop ends it.
	ctx  context.Context
	stop context.CancelFunc

	mu            sync.Mutex
	hosts         map[hypervisor.Endpoint]*Host
	subscriptions map[Key]subscription
	// byDomain indexes the subscribed Machines by domain UUID, across all hosts.
	byDomain map[string][]Key
}

type subscription struct {
	host   *Host
	domain string
}

// NewPool returns a pool that calls enqueue when something that a Machine subscribes to has changed.
func NewPool(build hypervisor.Builder, enqueue func(Key)) *Pool {
	p := &Pool{
		build: build, enqueue: enqueue,
		hosts: map[hypervisor.Endpoint]*Host{}, subscriptions: map[Key]subscription{}, byDomain: map[string][]Key{},
	}
	p.ctx, p.stop = context.WithCancel(context.Background())
	return p
}

// identity returns the key of an endpoint's host. It leaves out the credentials, which may be rotated.
func identity(endpoint hypervisor.Endpoint) hypervisor.Endpoint {
	endpoint.Credentials = hypervisor.Credentials{}
	return endpoint
}

// Host returns the host at an endpoint. It starts to connect if the host or its
// credentials are new, and never blocks.
func (p *Pool) Host(endpoint hypervisor.Endpoint) *Host {
	p.mu.Lock()
	defer p.mu.Unlock()
	host := p.hosts[identity(endpoint)]
	if host == nil {
		host = newHost(p, endpoint)
		p.hosts[identity(endpoint)] = host
	}
	host.setEndpoint(endpoint)
	host.used = time.Now()
	return host
}

// Keep counts as a use of a host, which keeps its connection open for a while.
func (p *Pool) Keep(host *Host) {
	p.mu.Lock()
	defer p.mu.Unlock()
	host.used = time.Now()
}

// Close ends a host's connection.
func (p *Pool) Close(host *Host) { p.drop(func(h *Host) bool { return h == host }) }

// Hosts returns every host that is in use.
func (p *Pool) Hosts() []*Host {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.SortedFunc(maps.Values(p.hosts), func(a, b *Host) int { return cmp.Compare(a.name, b.name) })
}

// Subscribe subscribes a Machine to one domain on one host, replacing its previous subscription. The Machine
// is enqueued when the host connects or disconnects, and when the domain, its leases or its DHCP entries
// change.
func (p *Pool) Subscribe(key Key, host *Host, domainUUID string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old := p.subscriptions[key]
	if old.host != nil && old.host != host {
		old.host.subscribers.remove(key)
	}
	if old.host == nil || old.domain != domainUUID {
		p.unindex(key, old.domain)
		p.byDomain[domainUUID] = append(p.byDomain[domainUUID], key)
	}
	p.subscriptions[key] = subscription{host, domainUUID}
	host.subscribers.set(key, domainUUID)
}

// Forget removes a Machine's subscription.
func (p *Pool) Forget(key Key) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if old := p.subscriptions[key]; old.host != nil {
		old.host.subscribers.remove(key)
		old.host.used = time.Now()
		p.unindex(key, old.domain)
		delete(p.subscriptions, key)
	}
}

func (p *Pool) unindex(key Key, domain string) {
	p.byDomain[domain] = slices.DeleteFunc(p.byDomain[domain], func(k Key) bool { return k == key })
	if len(p.byDomain[domain]) == 0 {
		delete(p.byDomain, domain)
	}
}

// enqueueOnOtherHosts enqueues the Machines that expect a domain on a different host from the one that has
// just reported it. The domain may have been migrated.
func (p *Pool) enqueueOnOtherHosts(host *Host, domain string) {
	p.mu.Lock()
	keys := slices.DeleteFunc(slices.Clone(p.byDomain[domain]), func(key Key) bool {
		return p.subscriptions[key].host == host
	})
	p.mu.Unlock()
	for _, key := range keys {
		p.enqueue(key)
	}
}

// Run closes idle connections until ctx ends, and then all of them.
func (p *Pool) Run(ctx context.Context) {
	wait.UntilWithContext(ctx, func(context.Context) {
		p.drop(func(h *Host) bool { return h.subscribers.empty() && time.Since(h.used) > idleTimeout })
		// Hosts with the same URI share a metric series, and dropping one of them deletes it.
		for _, host := range p.Hosts() {
			host.updateMetric()
		}
	}, time.Minute)
	p.CloseAll()
}

// CloseAll ends every connection. The pool opens none afterwards.
func (p *Pool) CloseAll() {
	p.stop()
	p.drop(func(*Host) bool { return true })
}

func (p *Pool) drop(done func(*Host) bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for endpoint, host := range p.hosts {
		if done(host) {
			host.stop()
			delete(p.hosts, endpoint)
		}
	}
}
