package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"unicode/utf8"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// notABase matches installers, and the volumes that the provider makes.
var notABase = regexp.MustCompile(`\.(iso|ign|ignition)$|_(cloud-init|console|disk-|mapi-lock)|^mapi-(image|claim)-`)

// volume chooses a pool and a base image.
func (s *initOptions) volume(ctx context.Context, session *hosts.Session) (*v1beta1.Volume, error) {
	pools, err := session.Client.AllPools(ctx)
	if err != nil {
		return nil, err
	}
	pools = slices.DeleteFunc(pools, func(p hypervisor.Pool) bool {
		return !p.Active || !p.HoldsFiles() || (s.pool != "" && p.Name != s.pool)
	})
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return defaultFirst(a.Name, b.Name) })
	switch {
	case len(pools) == 0:
		return nil, problem.Of(problem.PoolUnavailable, "the host has no such directory pool running").
			Fix("start one with virsh pool-start, or name it with --pool")
	case s.image.URL != "":
		return &v1beta1.Volume{PoolName: pools[0].Name, Image: &s.image}, nil
	}
	// libvirt lists a file that was copied into a pool only after a refresh. A refresh that fails stops
	// the pool, so look first without one.
	var refreshErr error
	for _, refresh := range []bool{false, true} {
		for _, pool := range pools {
			if refresh {
				refreshErr = cmp.Or(refreshErr, session.Client.RefreshPool(ctx, pool.Name))
			}
			if base, err := s.baseIn(ctx, session, pool); err != nil || base != "" {
				return &v1beta1.Volume{PoolName: pool.Name, BaseVolumeID: base}, err
			}
		}
	}
	missing := "a base image"
	if s.base != "" {
		missing = fmt.Sprintf("the base image %q", s.base)
	}
	return nil, errors.Join(refreshErr, problem.Of(problem.BaseUnavailable, "no running directory pool has %s", missing).
		Fix("put it in a pool, or give --image-url"))
}

// baseIn returns the name of the pool's largest candidate that holds a disk, or "".
func (s *initOptions) baseIn(ctx context.Context, session *hosts.Session, pool hypervisor.Pool) (string, error) {
	volumes, volumeErr := session.Client.AllVolumes(ctx, pool.Name)
	domains, err := session.Cache.AllDomains(ctx)
	if err = cmp.Or(volumeErr, err); err != nil {
		return "", err
	}
	volumes = slices.DeleteFunc(volumes, func(v hypervisor.Volume) bool { return !s.isCandidate(v, domains) })
	slices.SortFunc(volumes, func(a, b hypervisor.Volume) int {
		return cmp.Or(cmp.Compare(b.Capacity, a.Capacity), cmp.Compare(a.Name, b.Name))
	})
	for _, volume := range volumes {
		if _, err := image.NewBases().Check(ctx, session.Client, volume); s.base != "" ||
			problem.ReasonOf(err) != problem.BaseUnavailable {
			return volume.Name, err
		}
	}
	return "", nil
}

// isCandidate never picks a domain's own disk, which would change under its overlays, or a name that a
// manifest cannot hold.
func (s *initOptions) isCandidate(v hypervisor.Volume, domains []hypervisor.Domain) bool {
	if s.base != "" {
		return utf8.ValidString(v.Name) && (v.Name == s.base || v.Path == path.Clean(s.base))
	}
	written := slices.ContainsFunc(domains, func(d hypervisor.Domain) bool {
		return slices.ContainsFunc(d.Disks, func(disk hypervisor.Source) bool { return disk.Is(v) })
	})
	return !written && v.Backing.Path == "" && !notABase.MatchString(v.Name) && utf8.ValidString(v.Name)
}
