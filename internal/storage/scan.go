package storage

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// user is a domain or an overlay, with the files that it depends on.
type user struct {
	// One of domain and volume is set.
	domain *hypervisor.Domain
	volume *hypervisor.Volume
	files  []hypervisor.Volume
	// own holds the paths of the files that the provider created for the domain.
	own sets.Set[string]
}

func (u user) String() string {
	if u.domain != nil {
		return fmt.Sprintf("domain %q", u.domain.Name)
	}
	return fmt.Sprintf("volume %q", u.volume.Path)
}

// uses reports whether one of the user's files is the volume. Files match by path on the volume's own
// host, and otherwise by size and timestamps. A file that could not be read matches by name.
func (u user) uses(volume hypervisor.Volume, sameHost bool) bool {
	return slices.ContainsFunc(u.files, func(f hypervisor.Volume) bool {
		switch {
		case sameHost && f.Path == volume.Path:
			return true
		case u.own.Has(f.Path) && path.Base(f.Path) != volume.Name:
			// Disks that were created in the same clock tick have the same size and timestamps.
			return false
		case f.Stat != "" && volume.Stat != "":
			return f.Stat == volume.Stat
		default:
			return path.Base(f.Path) == volume.Name
		}
	})
}

// scan collects the users of files on one host.
type scan struct {
	*reader
	// wanted holds file names that must be read even if isFullyDescribed would skip them.
	wanted sets.Set[string]
	// skipped holds the paths that need not be read.
	skipped sets.Set[string]
	users   []user
}

// scanHost returns all users of files on a host. It refreshes only the chosen pools and those that hold a
// domain's files, because a failed refresh stops the pool.
func scanHost(
	ctx context.Context, c hypervisor.Client, refresh func(pool string) bool, wanted sets.Set[string],
) ([]user, error) {
	pools, err := c.AllPools(ctx)
	if err != nil {
		return nil, err
	}
	domains, err := c.AllDomains(ctx)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return cmp.Compare(a.Name, b.Name) })
	s := &scan{reader: newReader(c, pools), wanted: wanted, skipped: sets.New[string]()}
	for i := range domains {
		if err := s.addDomain(ctx, &domains[i]); err != nil {
			return nil, err
		}
	}
	for _, pool := range pools {
		if !pool.Active || !pool.HoldsVolumes() {
			continue
		}
		if err := s.addVolumes(ctx, pool, refresh(pool.Name)); err != nil {
			return nil, err
		}
	}
	return s.users, nil
}

func sourcesOf(d *hypervisor.Domain) []hypervisor.Source {
	all := slices.Concat(d.Disks, d.Media, []hypervisor.Source{{Path: d.ConsoleLog}})
	return slices.DeleteFunc(all, func(s hypervisor.Source) bool { return s == hypervisor.Source{} })
}

func (s *scan) addDomain(ctx context.Context, d *hypervisor.Domain) error {
	u := user{domain: d, own: sets.New[string]()}
	for _, source := range sourcesOf(d) {
		file := source.Path
		i := slices.IndexFunc(s.pools, func(p hypervisor.Pool) bool { return p.Name == source.Pool })
		if file == "" && i >= 0 {
			file = s.pools[i].VolumePath(source.Volume)
		}
		if isOwnFile(d, source) {
			u.own.Insert(canonical(file))
		}
		if s.isFullyDescribed(d, source) {
			s.skipped.Insert(file)
			u.files = append(u.files, hypervisor.Volume{Path: canonical(file)})
			continue
		}
		chain, err := s.chain(ctx, file)
		if err != nil {
			return err
		}
		u.files = append(u.files, chain...)
	}
	s.users = append(s.users, u)
	return nil
}

// isOwnFile reports whether the provider created a file for the domain, in which case it is not a link.
func isOwnFile(d *hypervisor.Domain, source hypervisor.Source) bool {
	return d.Metadata != "" && strings.HasPrefix(path.Base(source.Path), d.Name)
}

// isFullyDescribed reports whether the domain's XML tells us all about a file: it is not a link, and the
// XML shows its backing chain if it has one. That saves a call for most files.
func (s *scan) isFullyDescribed(d *hypervisor.Domain, source hypervisor.Source) bool {
	if !isOwnFile(d, source) || s.wanted.Has(path.Base(source.Path)) {
		return false
	}
	return d.Active() || !slices.Contains(d.Disks, source)
}

// addVolumes adds the overlays in a pool. Even one that no domain here uses may be used on an unknown
// host.
func (s *scan) addVolumes(ctx context.Context, pool hypervisor.Pool, refresh bool) error {
	names, err := s.namesIn(ctx, pool, refresh)
	if err != nil {
		return err
	}
	for _, name := range names {
		file := pool.VolumePath(name)
		if s.skipped.Has(file) {
			continue
		}
		// If this fails, describe refreshes the pool, which drops a file that has gone or cannot be opened.
		if _, known := s.files[file]; !known {
			_ = s.readVolume(ctx, pool, name)
		}
		chain, err := s.chain(ctx, file)
		if err != nil {
			return err
		}
		if len(chain) > 1 {
			s.users = append(s.users, user{volume: &chain[0], files: chain[1:]})
		}
	}
	return nil
}

func (s *scan) namesIn(ctx context.Context, pool hypervisor.Pool, refresh bool) ([]string, error) {
	if !refresh && s.names[path.Clean(pool.Path)] == nil {
		return s.client.VolumeNames(ctx, pool.Name)
	}
	names, err := s.list(ctx, pool)
	return sets.List(names), err
}
