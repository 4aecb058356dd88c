// Package image keeps downloaded base images in a host's pools.
//
// An image is two volumes. The data volume has a unique name for each attempt, so concurrent imports never
// write to the same file. The marker is an empty qcow2 overlay on the data, named after the checksum. It
// is created last, in one atomic call, and records which data volume is complete, its format and its size.
//
// Hosts may share a pool's directory and mount it at different paths. So data is recognised by its file
// name alone, and a pool is refreshed before deleting anything that another host may know of.
package image

import (
	"context"
	"fmt"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const prefix = "mapi-image-"

// volumeName matches the name of a marker, or of a data volume, which adds an owner and a time.
var volumeName = regexp.MustCompile(`^` + prefix + `([0-9a-f]{64}|(?:[0-9a-f]{64}-)?[0-9a-f]{128})(?:\.data-([0-9a-f]{8})-([0-9]{1,18}))?$`)

func markerName(sum string) string { return prefix + strings.ToLower(sum) }

// trackedPrefix starts the time in the name of data whose users write claims. Earlier releases read it as a leading
// zero.
const trackedPrefix = "0"

// lastNamed is the time in the newest data name.
var lastNamed atomic.Int64

// dataName returns a unique name, even if two hosts that share a pool start importing the same image in
// the same millisecond.
func dataName(sum, owner string) string {
	for {
		last := lastNamed.Load()
		if millis := max(time.Now().UnixMilli(), last+1); lastNamed.CompareAndSwap(last, millis) {
			return fmt.Sprintf("%s.data-%s-%s%d", markerName(sum), owner, trackedPrefix, millis)
		}
	}
}

func isDataOf(name, sum string) bool {
	parts := volumeName.FindStringSubmatch(name)
	return parts != nil && parts[1] == strings.ToLower(sum) && parts[2] != ""
}

// Find returns a complete image's marker, or ErrNotFound. sum is what v1beta1.Image.Checksum returns. The
// marker's Backing has this host's path to the data, and its Allocation includes the data.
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
	found.marker, err = c.Volume(ctx, pool, markerName(sum))
	if err != nil {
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

// findBase returns a volume that this host can copy, with the Backing for an overlay. It prefers the
// marker, which states the data's format. If the marker holds another host's path to the data, it returns
// the data volume instead.
func findBase(ctx context.Context, c hypervisor.Client, pool, sum string) (hypervisor.Volume, error) {
	found, err := lookUp(ctx, c, pool, sum)
	// libvirt may have listed the files while another host was still writing them.
	incomplete := problem.ReasonOf(err) == problem.NameClash || (err == nil && !found.markerOpens() && !found.dataOpens())
	if incomplete && c.RefreshPool(ctx, pool) == nil {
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

// refreshPool makes libvirt see other hosts' changes to a shared pool. It retries, because libvirt refuses
// to refresh while any volume is being created.
func refreshPool(ctx context.Context, c hypervisor.Client, pool string) error {
	backoff := wait.Backoff{Duration: 20 * time.Millisecond, Factor: 2, Steps: 4}
	err := c.RefreshPool(ctx, pool)
	for err != nil && backoff.Steps > 0 && sleep(ctx, backoff.Step()) == nil {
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
