package image

import (
	"cmp"
	"context"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Stored is the data volume of one import, complete or not.
type Stored struct {
	Pool string
	// SHA256 and SHA512 are the checksums that the import was given. One may be empty.
	SHA256, SHA512 string
	Data           hypervisor.Volume
	// Marker is nil unless the import is complete.
	Marker *hypervisor.Volume
	Began  time.Time
	// Users counts the overlays and domains that read it.
	Users int
	// Claims holds the UUIDs of the hypervisors that have had an overlay on it in another pool.
	Claims []string

	owner string
	// tracked is whether the release that imported it writes claims.
	tracked bool
}

// MarkerName returns the name that the image's marker has, or would have.
func (s Stored) MarkerName() string { return markerName(s.checksum()) }

func (s Stored) checksum() string {
	return v1beta1.Image{SHA256: s.SHA256, SHA512: s.SHA512}.Checksum()
}

// List returns the images in all of a host's pools.
func List(ctx context.Context, c hypervisor.Client) ([]Stored, error) {
	stored, _, err := listStored(ctx, c)
	return stored, err
}

// listStored also returns the name of a stopped pool, if any, because its overlays cannot be counted.
func listStored(ctx context.Context, c hypervisor.Client) (stored []Stored, stopped string, _ error) {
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
			s.findClaims(all)
			stored = append(stored, s)
		}
	}
	slices.SortFunc(stored, func(a, b Stored) int { return cmp.Compare(a.Data.Path, b.Data.Path) })
	return stored, stopped, err
}

// parseData parses a volume's name, and reports whether it is an image's data volume.
func parseData(data hypervisor.Volume) (Stored, bool) {
	parts := volumeName.FindStringSubmatch(data.Name)
	if parts == nil || parts[2] == "" {
		return Stored{}, false
	}
	millis, _ := strconv.ParseInt(parts[3], 10, 64)
	s := Stored{Pool: data.Pool, Data: data, Began: time.UnixMilli(millis), owner: parts[2]}
	s.tracked = strings.HasPrefix(parts[3], trackedPrefix)
	s.SHA256, s.SHA512 = splitChecksum(parts[1])
	return s, true
}

// countUsers compares file names and not paths, because a directory may be reachable by several paths.
// Markers for one checksum all have the same name, so a user of any of them counts.
func (s *Stored) countUsers(all []hypervisor.Volume, domains []hypervisor.Domain) {
	marker := s.MarkerName()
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
