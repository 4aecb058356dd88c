package image

import (
	"context"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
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
		now, err := checkNoUsers(ctx, t.client, s)
		if err == nil && now.Marker != nil {
			err = errInUse
		}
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
			s.countUsers(all, nil)
			if s.Marker == nil {
				stored = append(stored, s)
			}
		}
	}
	return stored
}

// isAbandoned reports whether data without a marker is a candidate for deletion. That is only incomplete data, which
// never had a marker, and will not get one once its import has ended or the image is there. Complete data may have
// overlays on hosts that this manager cannot see, so it is left to a prune.
func (t *transfer) isAbandoned(ctx context.Context, s Stored, imported bool) bool {
	complete, err := isComplete(ctx, t.client, s)
	return err == nil && !complete && (t.hasEnded(s) || imported)
}

// isComplete reports whether the first block, which an import writes last, is there.
func isComplete(ctx context.Context, c hypervisor.Client, s Stored) (bool, error) {
	head, err := c.Download(ctx, s.Pool, s.Data.Name, 0, blockBytes)
	return !storage.IsZero(head), err
}

// hasEnded reports whether the import that wrote a data volume is known to have ended. The owner alone
// does not tell: one manager may reach a pool by two URIs, and import through both at once.
func (t *transfer) hasEnded(s Stored) bool {
	return s.Data.Name == t.data || s.Data.Name == t.previous || (s.owner == t.owner && s.Began.Before(t.since))
}
