package engine

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// auditInterval is how often the engine looks for addresses that two VMs have. Nothing tells it of another manager's.
const auditInterval = 10 * time.Second

// duplicates holds, by domain UUID, which of a VM's addresses another has too.
type duplicates map[string]string

// auditAddresses keeps the engine's duplicates current until ctx ends.
func (e *Engine) auditAddresses(ctx context.Context) {
	ticker := time.NewTicker(auditInterval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		if !e.HasSynced() {
			continue
		}
		if err := e.auditOnce(ctx); err != nil && ctx.Err() == nil {
			klog.FromContext(ctx).Error(err, "Could not look for duplicate addresses")
		}
	}
}

// auditOnce enqueues the Machines whose result has changed.
func (e *Engine) auditOnce(ctx context.Context) error {
	book := address.Book{}
	if e.addresses.hasStatic() {
		recorded, err := e.recordedAddresses(ctx)
		if err != nil {
			return err
		}
		book.Add(recorded...)
		book.Add(e.addressesOnHosts(ctx, func(ctx context.Context, session *hosts.Session) ([]hypervisor.Domain, error) {
			return session.Cache.AllDomains(ctx)
		})...)
	}
	found := duplicatesIn(book)
	var before duplicates
	if last := e.duplicates.Swap(&found); last != nil {
		before = *last
	}
	if maps.Equal(before, found) {
		return nil
	}
	for _, record := range e.addresses.allRecords() {
		if before[record.domainUUID] != found[record.domainUUID] {
			e.jobs.hostChanged(record.key)
		}
	}
	return nil
}

func duplicatesIn(book address.Book) duplicates {
	found := duplicates{}
	for _, uses := range book {
		for _, use := range uses {
			for _, rival := range book.Rivals(use) {
				if !use.Settled || !rival.Settled {
					continue
				}
				// The same one of several is chosen each time, so that the condition is not written again.
				text := fmt.Sprintf("the VM of Machine %s has address %s too", rival.Holder, use.IP)
				if found[use.Owner] == "" || text < found[use.Owner] {
					found[use.Owner] = text
				}
			}
		}
	}
	return found
}

// Uniqueness says whether another VM has one of a VM's addresses.
type Uniqueness struct {
	// Known is false until the engine has looked, some seconds after it starts.
	Known bool
	// Duplicate names the address and the other VM, or is nil.
	Duplicate error
}

func (c *reconciliation) uniqueness(o vm.Observation) Uniqueness {
	found := c.engine.duplicates.Load()
	if found == nil {
		// A duplicate that an earlier manager reported may have gone since.
		if len(o.Resources.StaticAddresses) > 0 {
			c.enqueue(auditInterval)
		}
		return Uniqueness{}
	}
	text := (*found)[o.UUID]
	if text == "" {
		return Uniqueness{Known: true}
	}
	duplicate := problem.Of(problem.DuplicateAddress, "%s", text).Fix("delete one of the two, and its replacement gets another address")
	return Uniqueness{Known: true, Duplicate: duplicate}
}

// hasStatic reports whether any Machine has a static address. libvirt itself keeps DHCP entries unique.
func (a *ipAllocator) hasStatic() bool {
	return slices.ContainsFunc(a.allRecords(), func(record addressRecord) bool { return record.hasStatic })
}
