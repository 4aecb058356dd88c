// Package storage answers two questions about a host's pools: whether there is room for a write, and who uses a volume.
//
// A user is a domain, running or not, or an overlay. It may be on any known host that sees the same storage, and may
// reach the volume through a backing chain or by another path.
package storage

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// UseRequest asks about volumes that are to be deleted together.
type UseRequest struct {
	// Host names the host that has the volumes, and Conn reaches it.
	Host string
	peers.Conn
	Peers []peers.Host
	// Volumes must have been read after the last write to them, because their timestamps identify the
	// files.
	Volumes []hypervisor.Volume
	// Domain is the UUID of a domain that is deleted with the volumes, and so is not counted as a user.
	Domain string
	// Preview is set if the removal has not begun, so that the domain may still be running, and writing to the volumes.
	Preview bool
	// marker names the overlay that is deleted with an image's data, and so is not counted as a user.
	marker string
	// everyPeer scans all other hosts, and fails if a required one does not answer. Base images need that,
	// because an overlay on one may be in another host's private pool.
	everyPeer bool
}

// UseChecker lets a burst of deletes share its scans. Its zero value is ready, and it is safe for concurrent use.
type UseChecker struct {
	// Strict makes every required host answer, even one that is not known to share the storage.
	Strict bool

	mu       sync.Mutex
	queues   map[string]*scanQueue
	sharing  map[hostPair]sharing
	patience peers.Patience
}

// Users describes a user of each volume that is in use, keyed by the volume's path. An error means that
// the volumes may be in use.
func (c *UseChecker) Users(ctx context.Context, r UseRequest) (map[string]string, error) {
	pools, paths := sets.New[string](), sets.New[string]()
	for _, volume := range r.Volumes {
		pools.Insert(volume.Pool)
		paths.Insert(volume.Path)
	}
	users, err := c.freshScan(ctx, fmt.Sprint(r.Host, sets.List(pools)), func() ([]user, error) {
		return scanHost(ctx, r.Client, pools.Has, nil)
	})
	if err != nil {
		return nil, err
	}
	found := map[string]string{}
	for _, u := range users {
		if (u.domain != nil && u.domain.UUID == r.Domain) || (u.volume != nil && paths.Has(u.volume.Path)) {
			continue
		}
		r.recordUser(found, u, "")
	}
	if err := c.askPeers(ctx, r, found); err != nil {
		return nil, err
	}
	if r.Preview {
		return found, nil
	}
	return found, r.checkUnchanged(ctx, found)
}

// UserOfImage describes a user of a base image, other than its marker, on any of a request's hosts. It returns "" if
// there is none.
func (c *UseChecker) UserOfImage(
	ctx context.Context, r UseRequest, data hypervisor.Volume, marker string,
) (string, error) {
	data, err := r.Client.Volume(ctx, data.Pool, data.Name)
	if err != nil {
		return "", err
	}
	r.Volumes, r.marker, r.everyPeer = []hypervisor.Volume{data}, marker, true
	users, err := c.Users(ctx, r)
	return users[data.Path], err
}

// recordUser records a user of any of the volumes. peer is "" for one on their own host.
func (r UseRequest) recordUser(found map[string]string, u user, peer string) {
	if u.volume != nil && r.marker != "" && u.volume.Name == r.marker {
		return
	}
	for _, volume := range r.Volumes {
		if found[volume.Path] != "" || !u.uses(volume, peer == "") {
			continue
		}
		found[volume.Path] = u.String()
		if peer != "" {
			found[volume.Path] += " on host " + peer
		}
	}
}

// checkUnchanged fails if a disk is still being written to. Its timestamps then differ on each read, so
// the scans could not have matched it to its user.
func (r UseRequest) checkUnchanged(ctx context.Context, found map[string]string) error {
	for _, before := range r.Volumes {
		if before.Format != hypervisor.QCOW2 || found[before.Path] != "" {
			continue
		}
		now, err := r.Client.Volume(ctx, before.Pool, before.Name)
		if err != nil {
			return err
		}
		if now.Stat != before.Stat {
			return fmt.Errorf("something is still writing to volume %q in pool %q", before.Name, before.Pool)
		}
	}
	return nil
}

// scanQueue runs one host's scans one at a time.
type scanQueue struct {
	turn    *semaphore.Weighted
	waiting int
	// begun counts the scans that have started. last is the result of scan number lastNumber.
	begun      atomic.Int64
	lastNumber int64
	last       []user
}

// freshScan returns the result of a scan that started after this call. Callers that arrive during a scan
// share the next one.
func (c *UseChecker) freshScan(ctx context.Context, key string, run func() ([]user, error)) ([]user, error) {
	q, release := c.queueFor(key)
	defer release()
	tooOld := q.begun.Load()
	if err := q.turn.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer q.turn.Release(1)
	if q.lastNumber > tooOld {
		return q.last, nil
	}
	number := q.begun.Add(1)
	users, err := run()
	if err == nil {
		q.last, q.lastNumber = users, number
	}
	return users, err
}

func (c *UseChecker) queueFor(key string) (_ *scanQueue, release func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.queues == nil {
		c.queues = map[string]*scanQueue{}
	}
	q := cmp.Or(c.queues[key], &scanQueue{turn: semaphore.NewWeighted(1)})
	c.queues[key] = q
	q.waiting++
	return q, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		q.waiting--
		if q.waiting == 0 {
			delete(c.queues, key)
		}
	}
}
