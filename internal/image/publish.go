package image

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// publishGrace is how long to wait for a concurrent, complete import to create the marker.
const publishGrace = 2 * time.Second

// publish creates the marker, unless a concurrent import does so first.
//
// One libvirtd refuses a duplicate volume name, but two that share a directory can both write the file. So
// each import completes its data and then checks for other complete data. At least one of two imports sees
// the other, and waits. If both do, the one whose name sorts later waits longer.
func (t *transfer) publish(ctx context.Context, marker hypervisor.VolumeSpec) error {
	if t.awaitMarker(ctx, t.publishDelay(ctx)) {
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	err := t.client.CreateVolume(ctx, marker)
	switch {
	case err == nil:
		t.state = published
	case errors.Is(err, hypervisor.ErrExists):
		if t.awaitMarker(ctx, t.grace) {
			return nil
		}
		return problem.Of(problem.ImageUnavailable, "pool %q has a file %s that libvirt does not list as an image", t.pool.Name, marker.Name).
			Fix("if that persists, remove it")
	case !errors.Is(err, hypervisor.ErrNoSpace):
		t.state = maybePublished
	}
	return err
}

// publishDelay returns how long to wait for concurrent imports to create the marker.
func (t *transfer) publishDelay(ctx context.Context) time.Duration {
	// If the refresh fails, we may miss a concurrent import. The only harm is unused data until the next
	// prune.
	_ = refreshPool(ctx, t.client, t.pool.Name)
	turns := 0
	for _, s := range t.unpublished(ctx) {
		if s.Data.Name == t.data {
			continue
		}
		if complete, _ := isComplete(ctx, t.client, s); complete {
			turns = max(turns, 1)
			if s.Data.Name < t.data {
				turns++
			}
		}
	}
	return time.Duration(min(turns, 10)) * t.grace
}

// awaitMarker reports whether the image is complete now, or becomes complete within the timeout.
func (t *transfer) awaitMarker(ctx context.Context, timeout time.Duration) bool {
	for end := time.Now().Add(timeout); ; {
		_ = t.client.RefreshPool(ctx, t.pool.Name)
		if _, err := lookUp(ctx, t.client, t.pool.Name, t.source.Checksum()); err == nil {
			return true
		}
		if !time.Now().Before(end) || sleep(ctx, timeout/10) != nil {
			return false
		}
	}
}
