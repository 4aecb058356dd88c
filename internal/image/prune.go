package image

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// cleanUpTimeout bounds the calls that must be made even after a cancellation.
const cleanUpTimeout = 2 * time.Minute

// Guard is what a prune knows beyond the image's own host.
type Guard struct {
	// InUse looks for users of the image's data that this host's pools do not show, such as guests on other hosts. It
	// returns the reason to keep the data, or "" if it can be deleted. An error also keeps the data.
	InUse func(ctx context.Context, data hypervisor.Volume) (why string, err error)
	// Cleared holds the UUIDs of the hypervisors that InUse asks, and of those that a person has vouched for.
	Cleared []string
	// Untracked is a person's word that only those hosts can use an image that an earlier release imported.
	Untracked bool
}

// Prunable reports whether nothing uses the image, and no import can still be writing it.
func (s Stored) Prunable() bool {
	return s.Users == 0 && (s.Marker != nil || time.Since(s.Began) > 2*importTimeout)
}

// errInUse means that an image was not pruned after all.
var errInUse = errors.New("the image is in use")

// ErrGone means that an image has been removed since it was listed.
var ErrGone = errors.New("the image is gone")

// CheckUnused returns why Prune would keep an image, or nil. It changes nothing, so it cannot test QEMU's lock.
func CheckUnused(ctx context.Context, c hypervisor.Client, s Stored, g Guard) error {
	now, err := g.checkHosts(ctx, c, s)
	if err != nil {
		return err
	}
	return g.checkClaims(now)
}

// Prune removes an image that nothing uses.
//
// It deletes the marker and then checks for users and claims, while a create makes its overlay and its claim, and then
// checks for the marker. So if they race, at least one of them notices the other.
func Prune(ctx context.Context, c hypervisor.Client, s Stored, g Guard) error {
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
		err = g.deleteData(ctx, c, now)
	}
	if err != nil && now.Marker != nil && !errors.Is(err, ErrGone) {
		err = errors.Join(err, restore(ctx, c, *now.Marker))
	}
	return err
}

// deleteData deletes the data of an image that has no marker, unless anything uses it.
func (g Guard) deleteData(ctx context.Context, c hypervisor.Client, s Stored) error {
	now, err := g.checkHosts(ctx, c, s)
	if err != nil {
		return err
	}
	if now.Marker != nil {
		return errInUse
	}
	if err := g.dropClaims(ctx, c, now); err != nil {
		return err
	}
	if err := g.checkClaims(now); err != nil {
		return err
	}
	if err := checkUnlocked(ctx, c, now.Data); err != nil {
		return err
	}
	return c.DeleteVolume(ctx, s.Pool, s.Data.Name)
}

// checkUnlocked finds a guest that runs on the image, on whatever host.
func checkUnlocked(ctx context.Context, c hypervisor.Client, data hypervisor.Volume) error {
	if data.Format != hypervisor.QCOW2 {
		return nil
	}
	locked, err := c.IsLocked(ctx, data.Pool, data.Name)
	if locked {
		return fmt.Errorf("%w: a guest on a host that is not known has it open", errInUse)
	}
	return err
}

func restore(ctx context.Context, c hypervisor.Client, marker hypervisor.Volume) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTimeout)
	defer cancel()
	spec := hypervisor.VolumeSpec{
		Pool: marker.Pool, Name: marker.Name, Format: hypervisor.QCOW2, Capacity: marker.Capacity, Backing: marker.Backing,
	}
	if err := c.CreateVolume(ctx, spec); !errors.Is(err, hypervisor.ErrExists) {
		return err
	}
	return nil
}

// checkHosts fails if the image is in use on a host that is asked, and otherwise returns it as it is now. InUse may be
// slow, so the image's own host is checked after it.
func (g Guard) checkHosts(ctx context.Context, c hypervisor.Client, s Stored) (Stored, error) {
	why, err := g.InUse(ctx, s.Data)
	if err != nil {
		return s, fmt.Errorf("cannot tell whether the image is in use: %w", err)
	}
	if why != "" {
		return s, fmt.Errorf("%w: %s", errInUse, why)
	}
	now, err := checkNoUsers(ctx, c, s)
	if err != nil || now.tracked || g.Untracked {
		return now, err
	}
	// Data that is not complete has never had a user.
	complete, err := isComplete(ctx, c, now)
	if err == nil && complete {
		return now, ErrUntracked
	}
	return now, err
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
		return s, ErrGone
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
