package image

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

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
	var all []hypervisor.Volume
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
		all = append(all, more...)
	}
	domains, err := c.AllDomains(ctx)
	for _, data := range all {
		if s, ok := parseData(data); ok {
			s.countUsers(all, domains)
			stored = append(stored, s)
		}
	}
	slices.SortFunc(stored, func(a, b Stored) int { return cmp.Compare(a.Data.Path, b.Data.Path) })
	return stored, stopped, err
}

// parseData returns what a volume's name tells, if it is an image's data.
func parseData(data hypervisor.Volume) (Stored, bool) {
	parts := volumeName.FindStringSubmatch(data.Name)
	if parts == nil || parts[2] == "" {
		return Stored{}, false
	}
	millis, _ := strconv.ParseInt(parts[3], 10, 64)
	return Stored{Pool: data.Pool, SHA256: parts[1], Data: data, Began: time.UnixMilli(millis), owner: parts[2]}, true
}

// countUsers compares file names, since a directory may have many paths. A
// marker's name is not unique, so a user of any marker for this sum counts.
func (s *Stored) countUsers(all []hypervisor.Volume, domains []hypervisor.Domain) {
	marker := markerName(s.SHA256)
	isImage := func(file string) bool { return path.Base(file) == s.Data.Name || path.Base(file) == marker }
	listsData := func(pool string) bool {
		return slices.ContainsFunc(all, func(v hypervisor.Volume) bool { return v.Pool == pool && v.Name == s.Data.Name })
	}
	var overlays []hypervisor.Volume
	for _, v := range all {
		switch {
		case v.Name == marker && v.Pool == s.Pool && path.Base(v.Backing.Path) == s.Data.Name:
			v.Backing.Path = s.Data.Path
			s.Marker = &v
		case v.Name == marker && listsData(v.Pool):
			// A second pool on the same directory lists the marker again.
		case isImage(v.Backing.Path):
			overlays = append(overlays, v)
		}
	}
	s.Users = len(overlays)
	attaches := func(source hypervisor.Source) bool { return isImage(source.Path) || isImage(source.Volume) }
	for _, d := range domains {
		if slices.ContainsFunc(slices.Concat(d.Disks, d.Media), attaches) && !slices.ContainsFunc(overlays, d.Uses) {
			s.Users++
		}
	}
}
