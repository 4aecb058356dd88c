package image

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// cleanUpTimeout bounds the calls that must be made even after a cancellation.
const cleanUpTimeout = 2 * time.Minute

// InUse looks for users of an image's data that this host's pools do not show, such as guests on other
// hosts. It returns the reason to keep the data, or "" if it can be deleted. An error also keeps the data.
// It is only called when no marker points to the data.
type InUse func(ctx context.Context, data hypervisor.Volume) (why string, err error)

// Prunable reports whether nothing uses the image, and no import can still be writing it.
func (s Stored) Prunable() bool {
	return s.Users == 0 && (s.Marker != nil || time.Since(s.Began) > 2*importTimeout)
}

// errInUse means that an image was not pruned after all.
var errInUse = errors.New("the image is in use")

// Prune removes an image that nothing in this host's pools or domains uses.
func Prune(ctx context.Context, c hypervisor.Client, s Stored) error {
	return PruneUnless(ctx, c, s, nil)
}

// PruneUnless is like Prune, but keeps the image if inUse reports a user.
//
// It deletes the marker and then checks for users, while a create makes its overlay and then checks for
// the marker. So if they race, at least one of them notices the other.
func PruneUnless(ctx context.Context, c hypervisor.Client, s Stored, inUse InUse) error {
	// Since s was listed, the marker may have been replaced by one for other data.
	now, err := checkNoUsers(ctx, c, s)
	switch {
	case err != nil:
		return err
	case now.Marker != nil && s.Marker == nil:
		return errInUse
	case now.Marker != nil:
		err = c.DeleteVolume(ctx, s.Pool, now.Marker.Name)
	}
	if err == nil {
		err = checkUnused(ctx, c, now, inUse)
	}
	if err == nil {
		return c.DeleteVolume(ctx, s.Pool, s.Data.Name)
	}
	if now.Marker != nil {
		err = errors.Join(err, restore(ctx, c, *now.Marker))
	}
	return err
}

func restore(ctx context.Context, c hypervisor.Client, marker hypervisor.Volume) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	spec := hypervisor.VolumeSpec{Pool: marker.Pool, Name: marker.Name, Format: hypervisor.QCOW2, Capacity: marker.Capacity, Backing: marker.Backing}
	if err := c.CreateVolume(ctx, spec); !errors.Is(err, hypervisor.ErrExists) {
		return err
	}
	return nil
}

// checkUnused returns nil if data without a marker can be deleted. inUse may be slow, so the host is
// checked after it.
func checkUnused(ctx context.Context, c hypervisor.Client, s Stored, inUse InUse) error {
	if inUse != nil {
		why, err := inUse(ctx, s.Data)
		if err != nil {
			return fmt.Errorf("cannot tell whether the image is in use: %w", err)
		}
		if why != "" {
			return fmt.Errorf("%w: %s", errInUse, why)
		}
	}
	now, err := checkNoUsers(ctx, c, s)
	if err == nil && now.Marker != nil {
		return errInUse
	}
	return err
}

// checkNoUsers lists the data again from refreshed pools, and fails if it has users or may have.
func checkNoUsers(ctx context.Context, c hypervisor.Client, s Stored) (Stored, error) {
	if err := refreshAll(ctx, c); err != nil {
		return s, err
	}
	stored, stopped, err := listStored(ctx, c)
	i := slices.IndexFunc(stored, func(n Stored) bool { return n.Pool == s.Pool && n.Data.Name == s.Data.Name })
	switch {
	case err != nil:
		return s, err
	case stopped != "":
		return s, problem.Of(problem.PoolUnavailable, "pool %q is stopped, and may hold overlays on the image", stopped).Fix("start it first")
	case i < 0:
		return s, fmt.Errorf("volume %q: %w", s.Data.Name, hypervisor.ErrNotFound)
	case stored[i].Users > 0:
		return s, errInUse
	default:
		return stored[i], nil
	}
}

func refreshAll(ctx context.Context, c hypervisor.Client) error {
	pools, err := c.AllPools(ctx)
	for _, pool := range pools {
		if err == nil && pool.Active && pool.HoldsFiles() {
			err = refreshPool(ctx, c, pool.Name)
		}
	}
	return err
}
