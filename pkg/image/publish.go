package image

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// rivalGrace is how long another complete import is given to make the marker.
const rivalGrace = 2 * time.Second

// publish makes the marker, unless another import does.
//
// One libvirtd refuses a second volume of the same name, but two that share a
// directory can both pass that check and write the file. So each import
// completes its data and then looks for rivals: at least one of two sees the
// other, and waits. If both do, the one whose name sorts later waits longer.
func (t *transfer) publish(ctx context.Context, marker hypervisor.VolumeSpec) error {
	if t.awaitMarker(ctx, t.waitForRivals(ctx)) {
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
		return fmt.Errorf("pool %q has a file %s that libvirt does not list as an image: if that lasts, remove it", t.pool.Name, marker.Name)
	case !errors.Is(err, hypervisor.ErrNoSpace):
		t.state = maybePublished
	}
	return err
}

// waitForRivals returns how long to leave the marker to others.
func (t *transfer) waitForRivals(ctx context.Context) time.Duration {
	// A stale list only hides rivals, and then the loser's data stays until a prune.
	_ = refreshPool(ctx, t.client, t.pool.Name)
	turns := 0
	for _, s := range t.unpublished(ctx) {
		if s.Data.Name == t.data {
			continue
		}
		if complete, _ := t.isComplete(ctx, s); complete {
			if turns = max(turns, 1); s.Data.Name < t.data {
				turns++
			}
		}
	}
	return time.Duration(min(turns, 10)) * t.grace
}

// awaitMarker reports whether the image is whole now, or becomes so in time.
func (t *transfer) awaitMarker(ctx context.Context, patience time.Duration) bool {
	for end := time.Now().Add(patience); ; {
		_ = t.client.RefreshPool(ctx, t.pool.Name)
		if _, err := lookUp(ctx, t.client, t.pool.Name, t.source.SHA256); err == nil {
			return true
		}
		if !time.Now().Before(end) || sleep(ctx, patience/10) != nil {
			return false
		}
	}
}
