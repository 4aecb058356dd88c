// Package volume copies disks between hosts, and creates, marks and removes the files of persistent volumes.
// docs/design/volumes.md explains the format. The order of the steps is the caller's.
package volume

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// Site is a storage pool of one host.
type Site struct {
	// Host names the LibvirtHost.
	Host string
	peers.Conn
	Pool hypervisor.Pool
}

// Open returns a host's pool, or a problem.
func Open(ctx context.Context, host string, conn peers.Conn, poolName string) (Site, error) {
	pool, err := storage.OpenPool(ctx, conn.Client, poolName)
	if err != nil {
		return Site{}, OnHost(host, err)
	}
	return Site{Host: host, Conn: conn, Pool: pool}, nil
}

// OnHost says where an error has happened. It returns nil for nil.
func OnHost(host string, err error) error {
	if err == nil || problem.ReasonOf(err) == problem.HostUnreachable {
		return err
	}
	return fmt.Errorf("on host %s, %w", host, err)
}

// IsBlock reports whether the pool's volumes are logical volumes, which are neither thin nor able to grow.
func (s Site) IsBlock() bool { return !s.Pool.HoldsFiles() }

// CheckSpace returns a PoolFull problem unless so many bytes fit in the pool now.
func (s Site) CheckSpace(ctx context.Context, need uint64) error {
	if err := s.Client.RefreshPool(ctx, s.Pool.Name); err != nil && !errors.Is(err, hypervisor.ErrBusy) {
		return OnHost(s.Host, err)
	}
	pool, err := s.Client.Pool(ctx, s.Pool.Name)
	if err == nil {
		err = storage.CheckSpace(pool, need)
	}
	return OnHost(s.Host, err)
}

// Listing is what a pool has of one copy.
type Listing struct {
	HasData bool
	Holders []volumeid.Holder
}

// IsComplete reports whether the copy has been the current one.
func (l Listing) IsComplete() bool { return l.HasData && len(l.Holders) > 0 }

// HasOtherHolder reports whether anybody else holds the copy.
func (l Listing) HasOtherHolder(me volumeid.Holder) bool {
	return slices.ContainsFunc(l.Holders, func(h volumeid.Holder) bool { return h != me && h != volumeid.Nobody })
}

// List returns a volume's copies by their numbers, as they are now.
func (s Site) List(ctx context.Context, id string) (map[int32]Listing, error) {
	names, err := storage.VolumeNames(ctx, s.Client, s.Pool)
	return listingsOf(sets.List(names), id), OnHost(s.Host, err)
}

// ListCached is List as of the pool's last refresh. That misses only what was written through another host.
func (s Site) ListCached(ctx context.Context, id string) (map[int32]Listing, error) {
	names, err := s.Client.VolumeNames(ctx, s.Pool.Name)
	return listingsOf(names, id), OnHost(s.Host, err)
}

func listingsOf(names []string, id string) map[int32]Listing {
	copies := map[int32]Listing{}
	for _, name := range names {
		file, isVolume := volumeid.ParseFile(name)
		if !isVolume || file.ID != id {
			continue
		}
		listing := copies[file.Number]
		if file.Holder == "" {
			listing.HasData = true
		} else {
			listing.Holders = append(listing.Holders, file.Holder)
		}
		copies[file.Number] = listing
	}
	return copies
}

// Copy is a volume's files of one number in one pool. They need not exist.
type Copy struct {
	Site
	ID     string
	Number int32
}

// Name returns that of the data.
func (c Copy) Name() string { return c.markerName("") }

func (c Copy) markerName(holder volumeid.Holder) string {
	return volumeid.File{ID: c.ID, Number: c.Number, Holder: holder}.Name()
}

// File returns the data as a domain names it.
func (c Copy) File() render.File {
	return render.File{Path: c.Pool.VolumePath(c.Name()), Block: c.IsBlock()}
}

// Look returns what the pool has of the copy now.
func (c Copy) Look(ctx context.Context) (Listing, error) {
	copies, err := c.List(ctx, c.ID)
	return copies[c.Number], err
}

// Disk returns the data.
func (c Copy) Disk() Disk {
	return Disk{Site: c.Site, Name: c.Name(), Format: render.VolumeFormat(c.IsBlock())}
}

// CreateProbe creates the data as a tiny file, with which to find out whether another host sees the pool.
func (c Copy) CreateProbe(ctx context.Context) error {
	return c.create(ctx, c.Name(), hypervisor.Raw, markerBytes)
}

// Remove deletes the data and then the markers, unless something uses the data. others are the other known hosts.
func (c Copy) Remove(ctx context.Context, listing Listing, users *storage.UseChecker, others []peers.Host) error {
	if listing.HasData {
		if err := c.checkUnused(ctx, listing, users, others); err != nil {
			return err
		}
		if err := c.delete(ctx, c.Name()); err != nil {
			return err
		}
	}
	return c.unmark(ctx, listing.Holders...)
}

func (c Copy) checkUnused(ctx context.Context, listing Listing, users *storage.UseChecker, others []peers.Host) error {
	data, err := c.Disk().Describe(ctx)
	if err != nil {
		return err
	}
	found, err := users.Users(ctx, storage.UseRequest{
		Host: c.Host, Conn: c.Conn, Peers: others, Volumes: []hypervisor.Volume{data},
	})
	if err != nil {
		return err
	}
	if user := found[data.Path]; user != "" {
		return problem.Of(problem.VolumeInUse, "%s on host %s is kept, because %s uses it", c.Name(), c.Host, user).
			Fix("remove that, or take the file out of it")
	}
	// No guest has ever had an incomplete copy.
	if !listing.IsComplete() || c.IsBlock() {
		return nil
	}
	isLocked, err := c.Client.IsLocked(ctx, c.Pool.Name, c.Name())
	if isLocked {
		return c.Disk().lockedProblem()
	}
	return OnHost(c.Host, err)
}

func (c Copy) delete(ctx context.Context, name string) error {
	err := c.Client.DeleteVolume(ctx, c.Pool.Name, name)
	if errors.Is(err, hypervisor.ErrNotFound) {
		return nil
	}
	return OnHost(c.Host, err)
}
