package inuse

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// user is a domain or a volume, with the files that it rests on.
type user struct {
	// One of domain and volume is set.
	domain *hypervisor.Domain
	volume *hypervisor.Volume
	files  []hypervisor.Volume
}

func (u user) String() string {
	if u.domain != nil {
		return fmt.Sprintf("domain %q", u.domain.Name)
	}
	return fmt.Sprintf("volume %q", u.volume.Path)
}

// restsOn compares by path on the volume's own host, and otherwise by size and times.
// A file that could not be read counts if it has the same name.
func (u user) restsOn(volume hypervisor.Volume, sameHost bool) bool {
	return slices.ContainsFunc(u.files, func(f hypervisor.Volume) bool {
		switch {
		case sameHost && f.Path == volume.Path:
			return true
		case f.Stat != "" && volume.Stat != "":
			return f.Stat == volume.Stat
		default:
			return path.Base(f.Path) == volume.Name
		}
	})
}

// scan reads what rests on what, on one host.
type scan struct {
	*reader
	// wanted holds names that are described even where that is usually needless.
	wanted sets.Set[string]
	// skipped holds the paths that need no describing.
	skipped sets.Set[string]
	users   []user
}

// scanHost refreshes the chosen pools and those that hold a domain's files. It takes other pools
// as libvirt lists them, since a refresh that fails stops the pool.
func scanHost(ctx context.Context, c hypervisor.Client, refresh func(pool string) bool, wanted sets.Set[string]) ([]user, error) {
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
	u := user{domain: d}
	for _, source := range sourcesOf(d) {
		file := source.Path
		if i := slices.IndexFunc(s.pools, func(p hypervisor.Pool) bool { return p.Name == source.Pool }); file == "" && i >= 0 {
			file = s.pools[i].VolumePath(source.Volume)
		}
		if s.isPlain(d, source) {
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

// isPlain reports whether a file is one that this provider made for the domain, and so is no link,
// and whether the domain's XML shows all that is under it. That spares a call for most files.
func (s *scan) isPlain(d *hypervisor.Domain, source hypervisor.Source) bool {
	name := path.Base(source.Path)
	if d.Mark == "" || !strings.HasPrefix(name, d.Name) || s.wanted.Has(name) {
		return false
	}
	return d.Active() || !slices.Contains(d.Disks, source)
}

// addVolumes finds overlays that no domain here has. One on an unknown host may.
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
		return hypervisor.FilesOf(s.client).VolumeNames(ctx, pool.Name)
	}
	names, err := s.list(ctx, pool)
	return sets.List(names), err
}
