package image

import (
	"context"
	"strings"

	"k8s.io/klog/v2"
)

// sweep removes what other attempts at this image have left in the pool.
// What it cannot prove unused stays, for the next sweep or a prune.
func (t *transfer) sweep(ctx context.Context, imported bool) {
	ctx, cancel := context.WithTimeout(ctx, cleanUpTimeout)
	defer cancel()
	if refreshPool(ctx, t.client, t.pool.Name) != nil {
		return
	}
	for _, s := range t.unpublished(ctx) {
		if !t.isAbandoned(ctx, s, imported) {
			continue
		}
		err := checkUnused(ctx, t.client, s, t.inUse)
		if err == nil {
			err = t.client.DeleteVolume(ctx, s.Pool, s.Data.Name)
		}
		if err != nil {
			klog.FromContext(ctx).Info("Keeping the data of an earlier import", "pool", s.Pool, "volume", s.Data.Name, "reason", err)
		}
	}
}

// unpublished returns the pool's data for this image that no marker names, or nothing if it cannot tell.
func (t *transfer) unpublished(ctx context.Context) (stored []Stored) {
	all, err := t.client.AllVolumes(ctx, t.pool.Name)
	if err != nil {
		return nil
	}
	for _, v := range all {
		if s, ok := parseData(v); ok && strings.EqualFold(s.SHA256, t.source.SHA256) {
			if s.countUsers(all, nil); s.Marker == nil {
				stored = append(stored, s)
			}
		}
	}
	return stored
}

// isAbandoned reports whether data without a marker is worth checking for users:
//   - Not if this attempt published it. Another host has then overwritten the marker.
//   - Complete data may have had a marker, and so overlays on other hosts. Only inUse can tell.
//   - Incomplete data never had one, and gets none once the image is imported.
func (t *transfer) isAbandoned(ctx context.Context, s Stored, imported bool) bool {
	complete, err := t.isComplete(ctx, s)
	switch {
	case err != nil, s.Data.Name == t.data && t.state == published:
		return false
	case complete:
		return t.isOver(s) && t.inUse != nil
	default:
		return t.isOver(s) || imported
	}
}

// isComplete reports whether the first block, which an import writes last, is there.
func (t *transfer) isComplete(ctx context.Context, s Stored) (bool, error) {
	head, err := t.client.Download(ctx, s.Pool, s.Data.Name, 0, blockBytes)
	return !isZero(head), err
}

// isOver reports whether nothing can be writing some data any more. Its owner alone
// does not say so: a manager may reach one pool by two URIs, and import through both.
func (t *transfer) isOver(s Stored) bool {
	return s.Data.Name == t.data || s.Data.Name == t.previous || (s.owner == t.owner && s.Began.Before(t.since))
}
