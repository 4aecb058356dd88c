package engine

import (
	"cmp"
	"context"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/deadline"
)

// slotsPerHost keeps libvirt busy, yet lets the first Machines of a burst finish early,
// and keeps the slow DHCP calls from queueing behind all the others.
const slotsPerHost = 6

// hostSlots bounds the jobs that work on one host at once. Creates and deletes are
// counted apart, so that a delete does not wait for a burst of creates.
type hostSlots struct {
	mu    sync.Mutex
	inUse map[slotKey]*slotGroup
}

type slotKey struct {
	host *hosts.Host
	kind jobKind
}

type slotGroup struct {
	semaphore *semaphore.Weighted
	// jobs counts those that hold a slot or wait for one.
	jobs int
}

func newHostSlots() *hostSlots { return &hostSlots{inUse: map[slotKey]*slotGroup{}} }

// run waits for a slot, in the order of arrival, and holds it while work runs.
func (s *hostSlots) run(ctx context.Context, key slotKey, work func() error) error {
	slots := s.count(key, 1)
	defer s.count(key, -1)
	resume := deadline.Pause(ctx)
	err := slots.Acquire(ctx, 1)
	resume()
	if err != nil {
		return err
	}
	defer slots.Release(1)
	return work()
}

func (s *hostSlots) count(key slotKey, change int) *semaphore.Weighted {
	s.mu.Lock()
	defer s.mu.Unlock()
	group := cmp.Or(s.inUse[key], &slotGroup{semaphore: semaphore.NewWeighted(slotsPerHost)})
	s.inUse[key] = group
	group.jobs += change
	if group.jobs == 0 {
		delete(s.inUse, key)
	}
	return group.semaphore
}
