package image

import (
	"context"

	"k8s.io/klog/v2"
)

// sweep deletes the data that other attempts at this image left in the pool. Data that it cannot prove
// unused is kept for the next sweep or a prune.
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

// unpublished returns this image's data volumes that no marker points to, or nothing if the pool cannot be
// listed.
func (t *transfer) unpublished(ctx context.Context) (stored []Stored) {
	all, err := t.client.AllVolumes(ctx, t.pool.Name)
	if err != nil {
		return nil
	}
	for _, v := range all {
		if s, ok := parseData(v); ok && s.checksum() == t.source.Checksum() {
			if s.countUsers(all, nil); s.Marker == nil {
				stored = append(stored, s)
			}
		}
	}
	return stored
}

// isAbandoned reports whether data without a marker is a candidate for deletion:
//   - Not if this attempt published it. Another host must then have overwritten the marker.
//   - Complete data may once have had a marker, and so overlays on other hosts. That needs inUse.
//   - Incomplete data never had a marker, and will not get one once the image is imported.
func (t *transfer) isAbandoned(ctx context.Context, s Stored, imported bool) bool {
	complete, err := t.isComplete(ctx, s)
	switch {
	case err != nil, s.Data.Name == t.data && t.state == published:
		return false
	case complete:
		return t.hasEnded(s) && t.inUse != nil
	default:
		return t.hasEnded(s) || imported
	}
}

// isComplete reports whether the first block, which an import writes last, is there.
func (t *transfer) isComplete(ctx context.Context, s Stored) (bool, error) {
	head, err := t.client.Download(ctx, s.Pool, s.Data.Name, 0, blockBytes)
	return !isZero(head), err
}

// hasEnded reports whether the import that wrote a data volume is known to have ended. The owner alone
// does not tell: one manager may reach a pool by two URIs, and import through both at once.
func (t *transfer) hasEnded(s Stored) bool {
	return s.Data.Name == t.data || s.Data.Name == t.previous || (s.owner == t.owner && s.Began.Before(t.since))
}
