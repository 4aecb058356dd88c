package volume

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// markerBytes is not zero, since LVM has no empty volumes.
const markerBytes = 1

// Held is a complete copy, as its holder has just seen it.
type Held struct {
	Copy
	Data hypervisor.Volume
	// Marker is the marker's size and timestamps.
	Marker string
}

// AsHeldBy returns the copy if it has its data and a holder's marker. It does not refresh the pool.
func (c Copy) AsHeldBy(ctx context.Context, holder volumeid.Holder) (Held, error) {
	marker, err := c.Client.Volume(ctx, c.Pool.Name, c.markerName(holder))
	if err != nil {
		return Held{}, OnHost(c.Host, err)
	}
	data, err := c.Disk().Describe(ctx)
	// An empty Marker would mean that the copy is unfinished. A pool need not report timestamps.
	return Held{Copy: c, Data: data, Marker: cmp.Or(marker.Stat, "unknown")}, err
}

// SeenFrom returns the copy as another host has it now, or nil unless that has the same marker. A clone of the pool's
// disk would pass too.
func (h Held) SeenFrom(ctx context.Context, site Site, holder volumeid.Holder) (*Held, error) {
	other := Copy{Site: site, ID: h.ID, Number: h.Number}
	listing, err := other.Look(ctx)
	if err != nil || !listing.HasData || !slices.Contains(listing.Holders, holder) {
		return nil, err
	}
	there, err := other.AsHeldBy(ctx, holder)
	if err != nil || there.Marker != h.Marker {
		return nil, err
	}
	return &there, nil
}

// Mark creates a holder's marker, unless it exists.
func (c Copy) Mark(ctx context.Context, holder volumeid.Holder) error {
	err := c.create(ctx, c.markerName(holder), hypervisor.Raw, markerBytes)
	if errors.Is(err, hypervisor.ErrExists) {
		return nil
	}
	return err
}

func (c Copy) unmark(ctx context.Context, holders ...volumeid.Holder) error {
	for _, holder := range holders {
		if err := c.delete(ctx, c.markerName(holder)); err != nil {
			return err
		}
	}
	return nil
}

// ErrHeldByOther is wrapped by the problem of a copy that another cluster or namespace holds.
var ErrHeldByOther = errors.New("another cluster or namespace holds the volume")

// Claim makes a holder the only one of a complete copy. Unless force is set, it gives way to any other.
//
// libvirt cannot rename. The new marker comes first, so that the copy always has one. Of two that claim at once, at
// least one sees the other's.
func (c Copy) Claim(ctx context.Context, me volumeid.Holder, listing Listing, force bool) error {
	if listing.HasOtherHolder(me) && !force {
		return ErrHeldByOther
	}
	if err := c.Mark(ctx, me); err != nil {
		return err
	}
	listing, err := c.Look(ctx)
	if err != nil {
		return err
	}
	if listing.HasOtherHolder(me) && !force {
		return errors.Join(ErrHeldByOther, c.HandOver(ctx, me))
	}
	return c.unmark(ctx, slices.DeleteFunc(listing.Holders, func(h volumeid.Holder) bool { return h == me })...)
}

// HandOver leaves a copy to whoever claims it next. It does nothing unless the holder has it.
func (c Copy) HandOver(ctx context.Context, me volumeid.Holder) error {
	listing, err := c.Look(ctx)
	if err != nil || !slices.Contains(listing.Holders, me) {
		return err
	}
	if err := c.Mark(ctx, volumeid.Nobody); err != nil {
		return err
	}
	return c.unmark(ctx, me)
}
