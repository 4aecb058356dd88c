package hosts

import (
	"context"
	"time"
)

// jobsPerHost is the capacity of Host.Making and Host.Removing.
const jobsPerHost = 6

// Turnstile is a semaphore that limits how many jobs work on a host at once.
//
// Deprecated: Use [golang.org/x/sync/semaphore.Weighted].
type Turnstile chan struct{}

// Admit waits for a free slot, and returns the function that releases it.
func (t Turnstile) Admit(ctx context.Context) (leave func(), err error) {
	select {
	case t <- struct{}{}:
		return func() { <-t }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// unmanagedRereadInterval lets a burst of calls to DoubtStrangers share one read of each domain.
const unmanagedRereadInterval = 5 * time.Second

// DoubtStrangers invalidates the cached domains that have no ownership metadata, because libvirt
// may send no event when a persistent definition changes.
//
// Deprecated: Call Session.Client.AllDomains where the answer must be current.
func (m *Mirror) DoubtStrangers() {
	c := &m.domains
	c.mu.Lock()
	defer c.mu.Unlock()
	if time.Since(c.unmanagedInvalidated) < unmanagedRereadInterval {
		return
	}
	c.unmanagedInvalidated = time.Now()
	c.generation++
	for uuid, domain := range c.known {
		if domain.Mark == "" {
			c.stale[uuid] = c.generation
		}
	}
}
