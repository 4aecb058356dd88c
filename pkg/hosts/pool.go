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
	build hypervisor.Builder
	wake  func(Key)

	mu       sync.Mutex
	hosts    map[hypervisor.Endpoint]*Host
	followed map[Key]*Host
}

// NewPool returns a pool that calls wake when something that a Machine follows has changed.
func NewPool(build hypervisor.Builder, wake func(Key)) *Pool {
	return &Pool{build: build, wake: wake, hosts: map[hypervisor.Endpoint]*Host{}, followed: map[Key]*Host{}}
}

// Host returns the host at an endpoint, and starts to connect if it is new. It never blocks.
func (p *Pool) Host(endpoint hypervisor.Endpoint) *Host {
	p.mu.Lock()
	defer p.mu.Unlock()
	host := p.hosts[endpoint]
	if host == nil {
		host = newHost(p, endpoint)
		p.hosts[endpoint] = host
	}
	host.used = time.Now()
	return host
}

// Hosts returns every host that is in use.
func (p *Pool) Hosts() []*Host {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.SortedFunc(maps.Values(p.hosts), func(a, b *Host) int { return cmp.Compare(a.endpoint.URI, b.endpoint.URI) })
}

// Follow wakes a Machine whenever its host comes or goes, or its domain,
// leases or DHCP entries change. A Machine follows one domain on one host.
func (p *Pool) Follow(key Key, host *Host, domainUUID string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if old := p.followed[key]; old != nil && old != host {
		old.followers.remove(key)
	}
	p.followed[key] = host
	host.followers.set(key, domainUUID)
}

// Forget ends a Follow.
func (p *Pool) Forget(key Key) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if host := p.followed[key]; host != nil {
		host.followers.remove(key)
		host.used = time.Now()
		delete(p.followed, key)
	}
}

// Run closes idle connections until ctx ends, and then all of them.
func (p *Pool) Run(ctx context.Context) {
	wait.UntilWithContext(ctx, func(context.Context) {
		p.drop(func(h *Host) bool { return h.followers.none() && time.Since(h.used) > idleTimeout })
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
