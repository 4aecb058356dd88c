// Package image keeps downloaded base images in a host's pools.
//
// An image is two volumes. The data has a name of its own for each attempt, so
// rivals never write to one file. The marker is an empty qcow2 on top of the
// data, named after the checksum: one atomic call makes it, last of all, and
// it says which data is whole, and its format and size.
//
// Hosts may share a pool's directory, and mount it at different paths. So data
// is recognised by its file name alone, and nothing that another host may know
// of is deleted without a refresh of the pool first.
package image

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const prefix = "mapi-image-"

// volumeName matches a marker, or with an owner and a time, data.
var volumeName = regexp.MustCompile(`^` + prefix + `([0-9a-f]{64})(?:\.data-([0-9a-f]{8})-([0-9]{1,18}))?$`)

func markerName(sum string) string { return prefix + strings.ToLower(sum) }

// lastNamed is the time in the newest data name.
var lastNamed atomic.Int64

// dataName never repeats itself, since two hosts may be given one image in the same millisecond, and share a pool.
func dataName(sum, owner string) string {
	for {
		last := lastNamed.Load()
		if millis := max(time.Now().UnixMilli(), last+1); lastNamed.CompareAndSwap(last, millis) {
			return fmt.Sprintf("%s.data-%s-%d", markerName(sum), owner, millis)
		}
	}
}

func isDataOf(name, sum string) bool {
	parts := volumeName.FindStringSubmatch(name)
	return parts != nil && parts[1] == strings.ToLower(sum) && parts[2] != ""
}

// Find returns a whole image's marker, or ErrNotFound. Its Backing has this
// host's path to the data, and its Allocation counts the data too.
func Find(ctx context.Context, c hypervisor.Client, pool, sum string) (hypervisor.Volume, error) {
	found, err := lookUp(ctx, c, pool, sum)
	if err != nil {
		return found.marker, err
	}
	return found.localMarker(), nil
}

// volumes are an image's two volumes, as libvirt lists them.
type volumes struct{ marker, data hypervisor.Volume }

// lookUp returns the marker even if the data is missing.
func lookUp(ctx context.Context, c hypervisor.Client, pool, sum string) (found volumes, err error) {
	if found.marker, err = c.Volume(ctx, pool, markerName(sum)); err != nil {
		return volumes{}, err
	}
	data := path.Base(found.marker.Backing.Path)
	if !isDataOf(data, sum) {
		return found, problem.Of(problem.NameClash, "volume %q in pool %q is not an image of ours", found.marker.Name, pool).Fix("remove it")
	}
	found.data, err = c.Volume(ctx, pool, data)
	return found, err
}

func (v volumes) localMarker() hypervisor.Volume {
	v.marker.Backing.Path = v.data.Path
	v.marker.Allocation += v.data.Allocation
	return v.marker
}

// markerOpens reports whether the path stored in the marker is this host's.
func (v volumes) markerOpens() bool { return v.marker.Backing.Path == v.data.Path }

// dataOpens reports whether libvirt has probed the data's format correctly.
func (v volumes) dataOpens() bool { return v.data.Format == v.marker.Backing.Format }

// findBase returns a volume that this host can copy, with the Backing for an
// overlay. The marker is the better one, as it states the format. But it may
// hold another host's path, and then the data is copied directly.
func findBase(ctx context.Context, c hypervisor.Client, pool, sum string) (hypervisor.Volume, error) {
	found, err := lookUp(ctx, c, pool, sum)
	// libvirt may have listed the files while another host was still writing them.
	halfWritten := problem.ReasonOf(err) == problem.NameClash || (err == nil && !found.markerOpens() && !found.dataOpens())
	if halfWritten && c.RefreshPool(ctx, pool) == nil {
		found, err = lookUp(ctx, c, pool, sum)
	}
	if err != nil {
		return found.marker, err
	}
	base := found.localMarker()
	if !found.markerOpens() && found.dataOpens() {
		base.Name, base.Path, base.Format = found.data.Name, found.data.Path, found.data.Format
	}
	return base, nil
}

// refreshPool shows libvirt what other hosts have done in a shared pool. It
// tries a few times, since libvirt refuses while any volume is being made.
func refreshPool(ctx context.Context, c hypervisor.Client, pool string) error {
	err := c.RefreshPool(ctx, pool)
	for delay := 20 * time.Millisecond; err != nil && delay < 200*time.Millisecond && sleep(ctx, delay) == nil; delay *= 2 {
		err = c.RefreshPool(ctx, pool)
	}
	if err != nil {
		return fmt.Errorf("refresh pool %q, which may be busy: %w", pool, err)
	}
	return nil
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
