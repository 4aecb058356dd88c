package hosts

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// domainCache caches a host's domains. libvirt events and our own writes invalidate its entries.
type domainCache struct {
	session *Session
	// listing serializes the initial list, so that concurrent callers share one call.
	listing callLock
	// panics maps a domain's UUID to the time of its guest's last kernel panic.
	panics sync.Map

	mu     sync.Mutex
	known  map[string]hypervisor.Domain
	listed bool
	// stale maps each invalidated domain to the generation of its last change. Reading the domain again
	// removes the entry.
	stale      map[string]uint64
	generation uint64
	// migrated holds the domains that have left for another host, until they run here again.
	migrated sets.Set[string]
}

func (c *domainCache) invalidate(uuid string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generation++
	c.stale[uuid] = c.generation
}

func (c *domainCache) recordMigration(uuid string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.generation++
	c.stale[uuid] = c.generation
	c.migrated.Insert(uuid)
}

// LastPanic returns when a guest's kernel last panicked, or zero if that has not happened on this
// connection. A domain that is read afterwards is no older than that panic.
func (m *Cache) LastPanic(uuid string) time.Time {
	stored, _ := m.domains.panics.Load(uuid)
	at, _ := stored.(time.Time)
	return at
}

// last returns a domain as last read, stale or not.
func (c *domainCache) last(uuid string) hypervisor.Domain {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.known[uuid]
}

func (c *domainCache) get(ctx context.Context, uuid string) (hypervisor.Domain, error) {
	if err := c.list(ctx); err != nil {
		return hypervisor.Domain{}, err
	}
	c.mu.Lock()
	domain, known := c.known[uuid]
	changed := c.stale[uuid]
	c.mu.Unlock()
	if known && changed == 0 {
		return domain, nil
	}

	domain, err := c.session.Client.Domain(ctx, uuid)
	if err != nil && !errors.Is(err, hypervisor.ErrNotFound) {
		return domain, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// A concurrent reader has already stored an answer that may be newer than ours.
	if changed != 0 && c.stale[uuid] == 0 {
		return domain, err
	}
	if c.stale[uuid] == changed {
		delete(c.stale, uuid)
		if err == nil && domain.Active() {
			c.migrated.Delete(uuid)
		}
	}
	if err == nil {
		c.known[uuid] = domain
	} else {
		delete(c.known, uuid)
		c.panics.Delete(uuid)
	}
	return domain, err
}

// list reads all domains the first time that it is called on a connection.
func (c *domainCache) list(ctx context.Context) error {
	if err := c.listing.lock(ctx); err != nil {
		return err
	}
	defer c.listing.unlock()
	if c.listed {
		return nil
	}
	domains, err := c.session.Client.AllDomains(ctx)
	if err != nil {
		return err
	}
	c.mu.Lock()
	for _, domain := range domains {
		c.known[domain.UUID] = domain
	}
	c.listed = true
	c.mu.Unlock()
	c.session.host.recordList(c, domains)
	return nil
}

func (c *domainCache) all(ctx context.Context) ([]hypervisor.Domain, error) {
	if err := c.list(ctx); err != nil {
		return nil, err
	}
	c.mu.Lock()
	stale := slices.Collect(maps.Keys(c.stale))
	c.mu.Unlock()
	for _, uuid := range stale {
		if !c.isStale(uuid) {
			continue
		}
		if _, err := c.get(ctx, uuid); err != nil && !errors.Is(err, hypervisor.ErrNotFound) {
			return nil, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Values(c.known)), nil
}

func (c *domainCache) isStale(uuid string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.stale[uuid] != 0
}
