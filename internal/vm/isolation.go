package vm

import (
	"context"
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// sharedFile is a field of the spec that names a file for the guest to read.
type sharedFile struct {
	reason problem.Reason
	remedy string
}

var (
	baseImageField = sharedFile{problem.BaseUnavailable, "name a base image in volume.baseVolumeID"}
	ignKeyField    = sharedFile{problem.IgnKeyUnavailable, "name an Ignition config in ignKey"}
)

// checkMayRead refuses a volume through which the guest would read another VM's disk, boot data or console.
func (v *VM) checkMayRead(ctx context.Context, volume hypervisor.Volume, as sharedFile) error {
	if volumeid.IsFile(volume.Path) || volumeid.IsFile(volume.Backing.Path) {
		return problem.Of(as.reason, "volume %q is a persistent volume, or rests on one", volume.Name).Fix("%s", as.remedy)
	}
	request, err := v.question(ctx, []hypervisor.Volume{volume})
	if err != nil {
		return err
	}
	owner, err := v.checker().OwnerOf(ctx, request, listedAs)
	switch {
	case errors.Is(err, storage.ErrChanging):
		return problem.Of(as.reason, "volume %q %s", volume.Name, err.Error()).Fix("let its upload finish, or stop what writes to it")
	case err != nil:
		return err
	case owner != nil:
		return v.refuse(volume, *owner, as)
	}
	ofMachine, err := v.hasConsoleLog(ctx, volume)
	if ofMachine {
		return problem.Of(as.reason, "volume %q belongs to a Machine of another namespace or cluster", volume.Name).Fix("%s", as.remedy)
	}
	return err
}

// refuse returns the problem of a volume that has an owner. It does not name the owner, which may be another tenant's.
// It returns nil for the Ignition config of one of the namespace's own Machines, named as ignKey.
func (v *VM) refuse(volume hypervisor.Volume, owner storage.Owner, as sharedFile) error {
	subject := fmt.Sprintf("volume %q", volume.Name)
	if owner.File.Path != volume.Path {
		subject += fmt.Sprintf(" rests on %q, which", path.Base(owner.File.Path))
	}
	meta, _ := ownership.MetadataOf(owner.Domain)
	switch {
	case meta != nil && v.sharesNamespace(meta) && as == ignKeyField && volume.Name == ignitionVolume(meta.Name):
		return nil
	case owner.Unconfirmed:
		return problem.Of(as.reason, "%s may belong to a VM on host %s, which cannot be reached", subject, owner.Peer).
			Fix("bring that host back, or %s", as.remedy)
	case meta == nil:
		return problem.Of(as.reason, "%s belongs to another VM", subject).Fix("%s, or a copy made with virsh vol-clone", as.remedy)
	case v.sharesNamespace(meta):
		return problem.Of(as.reason, "%s belongs to Machine %s", subject, meta.Name).Fix("%s", as.remedy)
	default:
		return problem.Of(as.reason, "%s belongs to a Machine of another namespace or cluster", subject).Fix("%s", as.remedy)
	}
}

// rotated matches the number that virtlogd adds to the older parts of a console log.
var rotated = regexp.MustCompile(`(` + consoleSuffix + `)\.\d+$`)

// listedAs implements storage.Listed.
func listedAs(domain hypervisor.Domain, name string) (hypervisor.Source, bool) {
	// A cheap text match avoids decoding the metadata of most domains.
	if domain.Metadata == "" || (!strings.HasPrefix(name, domain.Name) && !strings.Contains(domain.Metadata, `"`+name+`"`)) {
		return hypervisor.Source{}, false
	}
	if meta, _ := ownership.MetadataOf(domain); meta != nil {
		for _, ref := range meta.Volumes {
			if ref.Name == rotated.ReplaceAllString(name, "$1") {
				return hypervisor.Source{Pool: ref.Pool, Volume: name}, true
			}
		}
	}
	return hypervisor.Source{}, false
}

// sharesNamespace reports whether a Machine of our own namespace holds the domain.
func (v *VM) sharesNamespace(meta *ownership.Metadata) bool {
	return slices.ContainsFunc(meta.AllHolders(), func(h ownership.Holder) bool {
		sameCluster := h.Installation == v.Owner.Installation || h.Installation == "" || v.Owner.Installation == ""
		return h.Namespace == v.Owner.Namespace && sameCluster
	})
}

// ourSuffix matches what this provider adds to a Machine's name to name a volume.
var ourSuffix = regexp.MustCompile(`(\.ignition|_cloud-init|_disk-[^_]+|` + consoleSuffix + `(\.\d+)?)$`)

// hasConsoleLog reports whether the volume has a Machine's console log beside it. That identifies a Machine's volume
// when its domain is on a host that is not known, or has gone.
func (v *VM) hasConsoleLog(ctx context.Context, volume hypervisor.Volume) (bool, error) {
	machine := ourSuffix.ReplaceAllString(volume.Name, "")
	_, err := v.Client.Volume(ctx, volume.Pool, ConsoleVolume(machine))
	return err == nil, ignoreNotFound(err)
}
