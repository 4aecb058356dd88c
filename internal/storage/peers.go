package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	// unsharedTTL is how long we cache the finding that a host does not mount a pool.
	unsharedTTL = time.Minute
	// retryFor is how long deletes wait for a host that answers with errors, or too slowly.
	retryFor = time.Minute
)

type hostPair struct{ host, pool, peer string }

type sharing struct {
	shared bool
	at     time.Time
}

// askPeers scans the other hosts that could be using the volumes. It makes no call to the rest, so that a
// delete does not depend on every host being up.
func (c *UseChecker) askPeers(ctx context.Context, r UseRequest, found map[string]string) error {
	if len(r.Peers) == 0 {
		return nil
	}
	self, err := r.Cache.Host(ctx)
	if err != nil {
		return err
	}
	if r.everyPeer {
		// Cloned servers may have the same UUID, and it does no harm to scan an image's own host twice.
		self.UUID = ""
	}
	names, stats := sets.New[string](), sets.New[string]()
	for _, volume := range r.Volumes {
		names.Insert(volume.Name)
		stats.Insert(volume.Stat)
	}
	for _, a := range peers.Ask(ctx, r.Peers, self.UUID,
		func(ctx context.Context, peer peers.Host, conn peers.Conn) (bool, error) {
			domains, err := conn.Cache.AllDomains(ctx)
			if err != nil || r.everyPeer || namesAny(domains, names, "") {
				return true, err
			}
			if !mayHideFiles(domains, "") {
				return false, nil
			}
			return c.shares(ctx, r, peer.Name, conn.Client)
		}) {
		if a.Err != nil && c.mayUseVolumes(r, a.Host, names) {
			return problem.Of(problem.LocationUnknown, "host %s cannot be reached, and a VM there may use volume %q", a.Name, r.Volumes[0].Name).
				Fix("bring the host back")
		}
		var users []user
		err := c.worthRetrying(r, a)
		if a.Err == nil && a.Value {
			users, err = scanHost(ctx, a.Client, func(string) bool { return r.everyPeer }, names)
		}
		if err != nil {
			// Do not wrap the error: a reason such as HostUnreachable would seem to be about the volumes'
			// own host.
			return fmt.Errorf("check host %s for users of volume %q: %s", a.Name, r.Volumes[0].Name, err.Error())
		}
		for _, u := range users {
			if !r.isOwn(u, stats) {
				r.recordUser(found, u, a.Name)
			}
		}
	}
	return ctx.Err()
}

// isOwn reports whether a user on another host is only one of the volumes themselves, or an old definition of their
// domain, which a removal undefines before it asks.
func (r UseRequest) isOwn(u user, stats sets.Set[string]) bool {
	isOldDefinition := r.Preview && u.domain != nil && u.domain.UUID == r.Domain
	return isOldDefinition || u.volume != nil && stats.Has(u.volume.Stat)
}

// worthRetrying returns the error of a failing or slow host, so that the delete is retried. After retryFor
// it returns nil, and the host is treated like an unreachable one.
func (c *UseChecker) worthRetrying(r UseRequest, a peers.Answer[bool]) error {
	// A host that is only slow may share the pool. Give it time to show whether it does.
	slow := a.TimedOut() && mayHideFiles(a.LastSeen.Domains(), r.Domain) &&
		slices.ContainsFunc(r.Volumes, func(v hypervisor.Volume) bool {
			return c.known(hostPair{r.Host, v.Pool, a.Name}).at.IsZero()
		})
	if a.Err == nil || (a.Silent() && !slow) {
		c.patience.Reset(a.Name)
		return nil
	}
	if !c.patience.Lasts(a.Name, retryFor) {
		return nil
	}
	return a.Err
}

// mayUseVolumes reports whether a host that does not answer may be using the volumes, judging by its last
// known domains.
func (c *UseChecker) mayUseVolumes(r UseRequest, peer peers.Host, names sets.Set[string]) bool {
	domains := peer.LastSeen.Domains()
	shared := slices.ContainsFunc(r.Volumes, func(v hypervisor.Volume) bool {
		return c.known(hostPair{r.Host, v.Pool, peer.Name}).shared
	})
	return ((r.everyPeer || c.Strict) && peer.Required) || namesAny(domains, names, r.Domain) ||
		(shared && mayHideFiles(domains, r.Domain))
}

// namesAny reports whether a domain other than except has a file of one of these names, in any directory.
func namesAny(domains []hypervisor.Domain, names sets.Set[string], except string) bool {
	return slices.ContainsFunc(domains, func(d hypervisor.Domain) bool {
		return d.UUID != except && slices.ContainsFunc(sourcesOf(&d), func(s hypervisor.Source) bool {
			return names.Has(cmp.Or(s.Volume, path.Base(s.Path)))
		})
	})
}

// mayHideFiles reports whether a domain other than except may use files that its XML does not name. An
// unmanaged domain's disk may be a link, and a stopped domain's XML omits its backing chain.
func mayHideFiles(domains []hypervisor.Domain, except string) bool {
	return slices.ContainsFunc(domains, func(d hypervisor.Domain) bool {
		return d.UUID != except && (d.Metadata == "" || !d.Active())
	})
}

// shares reports whether one of the volumes is in a pool of the other host too.
func (c *UseChecker) shares(ctx context.Context, r UseRequest, peer string, client hypervisor.Client) (bool, error) {
	var there *reader
	for _, volume := range r.Volumes {
		pair := hostPair{r.Host, volume.Pool, peer}
		known := c.known(pair)
		if known.shared {
			return true, nil
		} else if time.Since(known.at) < unsharedTTL {
			continue
		}
		var err error
		if there == nil {
			there = newReader(client, nil)
			there.pools, err = client.AllPools(ctx)
		}
		shared := false
		if err == nil {
			shared, err = there.has(ctx, volume)
		}
		// On a timeout, the last finding is kept. A host whose storage hangs would otherwise delay every delete.
		if err == nil || (errors.Is(ctx.Err(), context.DeadlineExceeded) && !known.at.IsZero()) {
			c.remember(pair, shared)
		}
		if err != nil || shared {
			return shared, err
		}
	}
	return false, nil
}

// IsOnAnotherHost reports whether a host that answers has one of the very same volumes in a pool.
func (r UseRequest) IsOnAnotherHost(ctx context.Context) (bool, error) {
	if len(r.Peers) == 0 || len(r.Volumes) == 0 {
		return false, nil
	}
	self, err := r.Cache.Host(ctx)
	if err != nil {
		return false, err
	}
	answers := peers.Ask(ctx, r.Peers, self.UUID, func(ctx context.Context, _ peers.Host, conn peers.Conn) (bool, error) {
		pools, err := conn.Client.AllPools(ctx)
		if err != nil {
			return false, err
		}
		there := newReader(conn.Client, pools)
		for _, volume := range r.Volumes {
			has, err := there.has(ctx, volume)
			if has || err != nil {
				return has, err
			}
		}
		return false, nil
	})
	return slices.ContainsFunc(answers, func(a peers.Answer[bool]) bool { return a.Value }), ctx.Err()
}

func (r *reader) has(ctx context.Context, volume hypervisor.Volume) (bool, error) {
	for _, pool := range r.pools {
		if !pool.Active || !pool.HoldsFiles() {
			continue
		}
		there, err := r.describe(ctx, pool.VolumePath(volume.Name))
		if err != nil || (there.Stat != "" && there.Stat == volume.Stat) {
			return err == nil, err
		}
	}
	return false, nil
}

func (c *UseChecker) known(pair hostPair) sharing {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sharing[pair]
}

func (c *UseChecker) remember(pair hostPair, shared bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.sharing == nil {
		c.sharing = map[hostPair]sharing{}
	}
	c.sharing[pair] = sharing{shared, time.Now()}
}
