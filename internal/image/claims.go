package image

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// An overlay in the image's own pool shows every host that the image is in use. One in another pool may be visible to
// its own host alone, and that host may belong to another cluster. So such a host puts a claim beside the image: an
// empty file that names the data and the hypervisor. A prune has to hear from every host that has a claim.

const claimPrefix = "mapi-claim-"

// ErrUnknownHost is wrapped by the error for an image that is claimed by a host that the prune has not asked.
var ErrUnknownHost = errors.New("a host that is not known here has used the image")

// ErrUntracked means that an image's users may have left no claims.
var ErrUntracked = errors.New("an earlier release imported the image, and did not record which hosts use it")

// claimsOn returns the start of the names of the claims on a data volume.
func claimsOn(data string) string {
	_, unique, _ := strings.Cut(data, ".data-")
	return claimPrefix + unique + "-"
}

// Claim records that a host has an overlay on a volume in another pool. It does nothing unless the volume is an
// imported image's marker or data.
func Claim(ctx context.Context, c hypervisor.Client, base hypervisor.Volume, hostUUID string) error {
	data := base.Name
	if _, isData := parseData(base); !isData {
		data = path.Base(base.Backing.Path)
	}
	if !volumeName.MatchString(base.Name) || !volumeName.MatchString(data) {
		return nil
	}
	claim := hypervisor.VolumeSpec{Pool: base.Pool, Name: claimsOn(data) + hostUUID, Format: hypervisor.Raw, Capacity: 1}
	err := c.CreateVolume(ctx, claim)
	if !errors.Is(err, hypervisor.ErrExists) {
		return err
	}
	// libvirt may still list a claim that a prune has deleted through another host.
	if _, err := c.Volume(ctx, claim.Pool, claim.Name); err == nil {
		return nil
	}
	if err := refreshPool(ctx, c, claim.Pool); err != nil {
		return err
	}
	if err := c.CreateVolume(ctx, claim); !errors.Is(err, hypervisor.ErrExists) {
		return err
	}
	return nil
}

// findClaims sets Claims from the volumes of all pools.
func (s *Stored) findClaims(all []hypervisor.Volume) {
	for _, v := range all {
		host, isClaim := strings.CutPrefix(v.Name, claimsOn(s.Data.Name))
		if isClaim && v.Pool == s.Pool {
			s.Claims = append(s.Claims, host)
		}
	}
	slices.Sort(s.Claims)
}

// checkClaims fails if a host that has not been asked may use the image.
func (g Guard) checkClaims(s Stored) error {
	unknown := slices.DeleteFunc(slices.Clone(s.Claims), g.hasCleared)
	if len(unknown) > 0 {
		return fmt.Errorf("%w (hypervisor %s)", ErrUnknownHost, strings.Join(unknown, ", "))
	}
	return nil
}

func (g Guard) hasCleared(hostUUID string) bool {
	return slices.ContainsFunc(g.Cleared, func(cleared string) bool { return v1beta1.CanonicalUUID(cleared) == hostUUID })
}

// dropClaims deletes the claims of the hosts that have been found not to use the image. That lets the clusters that
// share a pool prune in turn, and the last one deletes the image.
func (g Guard) dropClaims(ctx context.Context, c hypervisor.Client, s Stored) error {
	for _, host := range s.Claims {
		if !g.hasCleared(host) {
			continue
		}
		err := c.DeleteVolume(ctx, s.Pool, claimsOn(s.Data.Name)+host)
		if err != nil && !errors.Is(err, hypervisor.ErrNotFound) {
			return err
		}
	}
	return nil
}
