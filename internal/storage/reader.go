package storage

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

const (
	// Creating a volume keeps a pool busy for some milliseconds, and copying one for minutes.
	busyAttempts = 8
	busyDelay    = 40 * time.Millisecond
	// maxChain is libvirt's own limit on the depth of a backing chain.
	maxChain = 200
)

// VolumeNames lists the files that are in a pool now, including those created by hand or through another host.
func VolumeNames(ctx context.Context, c hypervisor.Client, pool hypervisor.Pool) (sets.Set[string], error) {
	return newReader(c, nil).list(ctx, pool)
}

// reader describes a host's files, and asks about each only once.
type reader struct {
	client hypervisor.Client
	pools  []hypervisor.Pool
	// names holds the files of each directory that has been listed afresh.
	names map[string]sets.Set[string]
	files map[string]hypervisor.Volume
}

func newReader(c hypervisor.Client, pools []hypervisor.Pool) *reader {
	return &reader{client: c, pools: pools, names: map[string]sets.Set[string]{}, files: map[string]hypervisor.Volume{}}
}

func (r *reader) list(ctx context.Context, pool hypervisor.Pool) (sets.Set[string], error) {
	dir := path.Clean(pool.Path)
	if names := r.names[dir]; names != nil {
		return names, nil
	}
	if pool.HoldsFiles() {
		if err := r.refresh(ctx, pool.Name); errors.Is(err, hypervisor.ErrBusy) {
			return r.readDirectory(ctx, dir)
		} else if err != nil {
			return nil, fmt.Errorf("refresh storage pool %q: %w", pool.Name, err)
		}
	}
	names, err := r.client.VolumeNames(ctx, pool.Name)
	if err != nil {
		return nil, err
	}
	r.names[dir] = sets.New(names...)
	return r.names[dir], nil
}

func (r *reader) refresh(ctx context.Context, pool string) (err error) {
	for range busyAttempts {
		err = r.client.RefreshPool(ctx, pool)
		if !errors.Is(err, hypervisor.ErrBusy) {
			break
		}
		time.Sleep(busyDelay)
	}
	return err
}

func (r *reader) readDirectory(ctx context.Context, dir string) (sets.Set[string], error) {
	if names := r.names[dir]; names != nil {
		return names, nil
	}
	files, err := r.client.ReadDirectory(ctx, dir)
	if err != nil {
		return nil, err
	}
	r.names[dir] = sets.New[string]()
	for _, f := range files {
		r.names[dir].Insert(f.Name)
		r.files[f.Path] = f
	}
	return r.names[dir], nil
}

// describe returns a file's attributes. For a file that cannot be read, only Path is set.
func (r *reader) describe(ctx context.Context, file string) (hypervisor.Volume, error) {
	if known, ok := r.files[file]; ok {
		return known, nil
	}
	dir, name := path.Dir(file), path.Base(file)
	r.files[file] = hypervisor.Volume{Path: file}
	var err error
	switch i := slices.IndexFunc(r.pools, func(p hypervisor.Pool) bool {
		return p.Active && p.HoldsVolumes() && path.Clean(p.Path) == dir
	}); {
	case i >= 0:
		var names sets.Set[string]
		names, err = r.list(ctx, r.pools[i])
		if names.Has(name) && r.files[file].Name == "" {
			err = r.readVolume(ctx, r.pools[i], name)
		}
	// An installer's ISO has no backing file, and often lies in a large directory of downloads.
	case path.IsAbs(file) && !strings.HasPrefix(file, "/dev/") && !strings.EqualFold(path.Ext(file), ".iso"):
		_, err = r.readDirectory(ctx, dir)
	}
	if errors.Is(err, hypervisor.ErrNotFound) {
		err = nil
	}
	return r.files[file], err
}

func (r *reader) readVolume(ctx context.Context, pool hypervisor.Pool, name string) error {
	volume, err := r.client.Volume(ctx, pool.Name, name)
	if err == nil {
		r.files[pool.VolumePath(name)] = volume
	}
	return err
}

// chain returns a file and its backing chain.
func (r *reader) chain(ctx context.Context, file string) (chain []hypervisor.Volume, _ error) {
	for file != "" && len(chain) < maxChain {
		described, err := r.describe(ctx, canonical(file))
		if err != nil {
			return nil, err
		}
		chain, file = append(chain, described), described.Backing.Path
	}
	return chain, nil
}

// mapperName matches device-mapper's name for a logical volume, in which a dash of either part is doubled.
var mapperName = regexp.MustCompile(`^/dev/(?:mapper/|disk/by-id/dm-name-)((?:[^-]|--)+)-((?:[^-]|--)+)$`)

// canonical normalizes a path to the form that a pool uses, as far as possible without calling the host.
func canonical(file string) string {
	file = path.Clean(file)
	if parts := mapperName.FindStringSubmatch(file); parts != nil {
		return strings.ReplaceAll(path.Join("/dev", parts[1], parts[2]), "--", "-")
	}
	return file
}
