// Package image keeps downloaded base images in a host's pools.
//
// An image is two volumes. The data has a name of its own for each attempt, so
// rivals never write to one file. The marker is an empty qcow2 on top of the
// data, named after the checksum: one atomic call makes it, last of all, and
// it says which data is whole, and its format and size.
package image

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const prefix = "mapi-image-"

// volumeName matches a marker, or with an owner and a time, data.
var volumeName = regexp.MustCompile(`^` + prefix + `([0-9a-f]{64})(?:\.data-([0-9a-f]{8})-([0-9]{1,18}))?$`)

func markerName(sum string) string { return prefix + strings.ToLower(sum) }

func dataName(sum, owner string) string {
	return fmt.Sprintf("%s.data-%s-%d", markerName(sum), owner, time.Now().UnixMilli())
}

// Find returns a whole image's marker, or ErrNotFound.
func Find(ctx context.Context, c hypervisor.Client, pool, sum string) (hypervisor.Volume, error) {
	marker, err := c.Volume(ctx, pool, markerName(sum))
	if err != nil {
		return marker, err
	}
	data := path.Base(marker.Backing.Path)
	if !isDataOf(data, sum) {
		return marker, problem.New(problem.NameClash, "volume %q in pool %q is not an image of ours: remove it", marker.Name, pool)
	}
	_, err = c.Volume(ctx, pool, data)
	return marker, err
}

func isDataOf(name, sum string) bool {
	parts := volumeName.FindStringSubmatch(name)
	return parts != nil && parts[1] == strings.ToLower(sum) && parts[2] != ""
}

// Stored is the data of one import.
type Stored struct {
	Pool, SHA256 string
	Data         hypervisor.Volume
	// Marker is nil unless the image is whole.
	Marker *hypervisor.Volume
	Began  time.Time
	// Users counts the overlays and domains that read it.
	Users int

	owner string
}

// List returns the images in all of a host's pools.
func List(ctx context.Context, c hypervisor.Client) ([]Stored, error) {
	stored, _, err := survey(ctx, c)
	return stored, err
}

// survey also names a pool that is stopped, whose overlays cannot be counted.
func survey(ctx context.Context, c hypervisor.Client) (stored []Stored, stopped string, _ error) {
	pools, err := c.AllPools(ctx)
	if err != nil {
		return nil, "", err
	}
	var volumes []hypervisor.Volume
	for _, pool := range pools {
		if !pool.HoldsFiles() {
			continue
		}
		if !pool.Active {
			stopped = pool.Name
			continue
		}
		more, err := c.AllVolumes(ctx, pool.Name)
		if err != nil {
			return nil, "", err
		}
		volumes = append(volumes, more...)
	}
	domains, err := c.AllDomains(ctx)
	for _, data := range volumes {
		if parts := volumeName.FindStringSubmatch(data.Name); parts != nil && parts[2] != "" {
			millis, _ := strconv.ParseInt(parts[3], 10, 64)
			s := Stored{Pool: data.Pool, SHA256: parts[1], Data: data, Began: time.UnixMilli(millis), owner: parts[2]}
			s.countUsers(volumes, domains)
			stored = append(stored, s)
		}
	}
	slices.SortFunc(stored, func(a, b Stored) int { return cmp.Compare(a.Data.Path, b.Data.Path) })
	return stored, stopped, err
}

func (s *Stored) countUsers(volumes []hypervisor.Volume, domains []hypervisor.Domain) {
	markerPath := path.Join(path.Dir(s.Data.Path), markerName(s.SHA256))
	var overlays []hypervisor.Volume
	for _, v := range volumes {
		switch {
		case v.Path == markerPath && v.Backing.Path == s.Data.Path:
			s.Marker = &v
		case v.Backing.Path == s.Data.Path, v.Backing.Path == markerPath:
			overlays = append(overlays, v)
		}
	}
	s.Users = len(overlays)
	for _, d := range domains {
		if (d.Uses(s.Data) || (s.Marker != nil && d.Uses(*s.Marker))) && !slices.ContainsFunc(overlays, d.Uses) {
			s.Users++
		}
	}
}

// Prunable reports whether nothing uses the image, and no import can still be writing it.
func (s Stored) Prunable() bool {
	return s.Users == 0 && (s.Marker != nil || time.Since(s.Began) > 2*importTimeout)
}

// errInUse means that an image was not pruned after all.
var errInUse = errors.New("the image is in use")

// Prune removes an image. It takes the marker away and then looks for users,
// while a create makes its overlay and then looks for the marker: so one of the
// two always sees the other.
func Prune(ctx context.Context, c hypervisor.Client, s Stored) error {
	if s.Marker != nil {
		if err := c.DeleteVolume(ctx, s.Pool, s.Marker.Name); err != nil {
			return err
		}
	}
	var now []Stored
	var stopped string
	err := refresh(ctx, c)
	if err == nil {
		now, stopped, err = survey(ctx, c)
	}
	switch {
	case err != nil:
	case stopped != "":
		err = fmt.Errorf("pool %q is stopped, and may hold overlays on the image: start it first", stopped)
	case slices.ContainsFunc(now, func(n Stored) bool { return n.Data.Path == s.Data.Path && (n.Users > 0 || n.Marker != nil) }):
		err = errInUse
	default:
		return c.DeleteVolume(ctx, s.Pool, s.Data.Name)
	}
	if m := s.Marker; m != nil {
		restored := hypervisor.VolumeSpec{Pool: s.Pool, Name: m.Name, Format: hypervisor.QCOW2, Capacity: m.Capacity, Backing: m.Backing}
		if restoreErr := c.CreateVolume(context.WithoutCancel(ctx), restored); !errors.Is(restoreErr, hypervisor.ErrExists) {
			err = errors.Join(err, restoreErr)
		}
	}
	return err
}

// refresh shows libvirt the overlays that it did not make, such as another host's in a shared pool.
func refresh(ctx context.Context, c hypervisor.Client) error {
	pools, err := c.AllPools(ctx)
	for _, pool := range pools {
		if !pool.Active || !pool.HoldsFiles() {
			continue
		}
		if err := c.RefreshPool(ctx, pool.Name); err != nil {
			return fmt.Errorf("refresh pool %q, which may be busy: %w", pool.Name, err)
		}
	}
	return err
}
