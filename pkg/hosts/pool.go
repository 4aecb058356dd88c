// Package hosts keeps one shared connection to each host. It connects in the
// background, fails fast while a host is down, bounds the calls in flight, and
// mirrors what the host has, so that a Machine at rest costs no call.
package hosts

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// idleTimeout is how long a connection outlives its last use.
const idleTimeout = 5 * time.Minute

// Key names a Machine.
type Key = types.NamespacedName

// Pool holds the hosts.
type Pool struct {
	// OnChange, if it is set before the first use, is called when a host comes or goes.
	OnChange func(*Host)

	build hypervisor.Builder
	wake  func(Key)

	mu       sync.Mutex
	hosts    map[hypervisor.Endpoint]*Host
	followed map[Key]following
	// byDomain holds the Machines that follow each domain, whichever host they look for it on.
	byDomain map[string][]Key
}

type following struct {
	host   *Host
	domain string
}

// NewPool returns a pool that calls wake when something that a Machine follows has changed.
func NewPool(build hypervisor.Builder, wake func(Key)) *Pool {
	return &Pool{build: build, wake: wake, hosts: map[hypervisor.Endpoint]*Host{}, followed: map[Key]following{}, byDomain: map[string][]Key{}}
}

// identity is what makes two endpoints one host, whose credentials may change.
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

// Follow wakes a Machine whenever its host comes or goes, or its domain,
// leases or DHCP entries change. A Machine follows one domain on one host.
func (p *Pool) Follow(key Key, host *Host, domainUUID string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old := p.followed[key]
	if old.host != nil && old.host != host {
		old.host.followers.remove(key)
	}
	if old.host == nil || old.domain != domainUUID {
		p.unindex(key, old.domain)
		p.byDomain[domainUUID] = append(p.byDomain[domainUUID], key)
	}
	p.followed[key] = following{host, domainUUID}
	host.followers.set(key, domainUUID)
}

// Forget ends a Follow.
func (p *Pool) Forget(key Key) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if old := p.followed[key]; old.host != nil {
		old.host.followers.remove(key)
		old.host.used = time.Now()
		p.unindex(key, old.domain)
		delete(p.followed, key)
	}
}

func (p *Pool) unindex(key Key, domain string) {
	if p.byDomain[domain] = slices.DeleteFunc(p.byDomain[domain], func(k Key) bool { return k == key }); len(p.byDomain[domain]) == 0 {
		delete(p.byDomain, domain)
	}
}

// wakeElsewhere wakes the Machines that look for a domain on another host than the one that has just shown it.
func (p *Pool) wakeElsewhere(host *Host, domain string) {
	p.mu.Lock()
	keys := slices.DeleteFunc(slices.Clone(p.byDomain[domain]), func(key Key) bool { return p.followed[key].host == host })
	p.mu.Unlock()
	for _, key := range keys {
		p.wake(key)
	}
}

// Run closes idle connections until ctx ends, and then all of them.
func (p *Pool) Run(ctx context.Context) {
	wait.UntilWithContext(ctx, func(context.Context) {
		p.drop(func(h *Host) bool { return h.followers.none() && time.Since(h.used) > idleTimeout })
		// A host that was dropped takes along the series of any other with its URI.
		for _, host := range p.Hosts() {
			host.report()
		}
	}, time.Minute)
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
