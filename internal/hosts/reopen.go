package hosts

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Reopen returns a host of the pool that has this one's endpoint. If the pool has closed it, it connects again with
// the same credentials, until the connection has been idle for a while.
func (p *Pool) Reopen(closed *Host) *Host {
	endpoint := closed.Endpoint()

	p.mu.Lock()
	open := p.hosts[identity(endpoint)]
	p.mu.Unlock()
	if open != nil {
		return open
	}
	return p.Host(endpoint)
}

// Endpoint returns how the host is reached now.
func (h *Host) Endpoint() hypervisor.Endpoint {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.endpoint
}

// Dial opens a connection for one long call, without the limits, the timeouts and the cache of a Session.
func (h *Host) Dial(ctx context.Context) (hypervisor.Client, error) {
	return h.pool.build(ctx, h.Endpoint(), func(hypervisor.Event) {})
}
