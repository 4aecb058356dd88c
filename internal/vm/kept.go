package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ErrMigrated means that a VM has left for a host that is not known, where it may still need its disks.
var ErrMigrated = errors.New("it was migrated to a host that is not known")

// Removal is what becomes of a VM's volumes.
type Removal struct {
	// Found holds the volumes that exist, as they were before any was deleted.
	Found []hypervisor.Volume
	// Kept holds the volumes that stay, and Reasons says why in sentences.
	Kept    []v1beta1.VolumeReference
	Reasons []string
	// Untested is whether a preview has left out the test of a disk's lock, which may still keep everything.
	Untested bool
}

// keep notes volumes that stay on the host.
func (r *removal) keep(refs []v1beta1.VolumeReference, format string, args ...any) {
	r.Kept = append(r.Kept, refs...)
	r.Reasons = append(r.Reasons, fmt.Sprintf(format, args...))
}

// recordKept reports the volumes that a removal has kept, and stores them where they outlive the Machine.
func (r *removal) recordKept(ctx context.Context) error {
	if len(r.Kept) == 0 {
		return nil
	}
	here, err := r.currentHost(ctx)
	if err != nil {
		return err
	}
	left := r.leftoversOn(here, r.Kept, r.Reasons)
	left.Doubt = r.doubt
	// The host's clock may be ahead of ours.
	for _, volume := range r.Found {
		if volume.Modified.After(left.Left) {
			left.Left = volume.Modified
		}
	}
	return r.record(ctx, left, r.Reasons)
}

func (r *removal) leftoversOn(
	host ownership.Host, refs []v1beta1.VolumeReference, reasons []string,
) ownership.Leftovers {
	return ownership.Leftovers{
		Installation: r.Owner.Installation, Namespace: r.Owner.Namespace, Machine: r.Owner.Name, DomainUUID: r.domainUUID,
		Host: host, Volumes: refs, Cause: strings.Join(reasons, ". "), Left: time.Now(),
	}
}

func (v *VM) record(ctx context.Context, left ownership.Leftovers, reasons []string) error {
	if v.RecordLeftovers != nil {
		if err := v.RecordLeftovers(ctx, left); err != nil {
			return err
		}
	}
	for _, reason := range reasons {
		v.warn("%s", reason)
	}
	return nil
}

// recordCopies records the volumes that a former host still has, as after a migration that copied the storage. They
// are not deleted, because they may have been reused since.
func (r *removal) recordCopies(ctx context.Context, former ownership.Answer) error {
	var copies []v1beta1.VolumeReference
	var reasons []string
	for _, volume := range r.deleted {
		if _, err := former.Client.Volume(ctx, volume.Pool, volume.Name); err != nil {
			continue
		}
		copies = append(copies, refTo(volume))
		reasons = append(reasons, fmt.Sprintf(
			"Volume %q in pool %q of host %s is kept: it dates from before the VM's migration, and may have been put to another use",
			volume.Name, volume.Pool, former.Name))
	}
	if len(copies) == 0 {
		return nil
	}
	facts, err := former.Cache.Host(ctx)
	if err != nil {
		return err
	}
	left := r.leftoversOn(ownership.Host{HostReference: *former.Ref, UUID: facts.UUID}, copies, reasons)
	left.Doubt = "they date from before the VM's migration, and may have been put to another use"
	return r.record(ctx, left, reasons)
}

// PreviewRemoval returns what would become of the volumes of a list, or why their removal would wait. domain is the
// VM's, or nil if it has gone. It changes nothing.
func (v *VM) PreviewRemoval(ctx context.Context, list v1beta1.Resources, domain *hypervisor.Domain) (Removal, error) {
	r := removal{VM: v, domainUUID: list.DomainUUID, preview: true}
	if domain != nil {
		meta, err := ownership.MetadataOf(*domain)
		if meta == nil {
			return Removal{}, cmp.Or(err, errNotOwned)
		}
		r.domain = &ownedDomain{*domain, meta}
	}
	err := r.run(ctx, list.Volumes, nil)
	return r.Removal, err
}

// CheckNotMigrated fails if a stopped domain is only the definition that a migration has left.
func (v *VM) CheckNotMigrated(domain hypervisor.Domain) error {
	if !domain.Active() && v.hasDeparted(domain.UUID, &domain) && v.Env.Decisions.Removed != domain.UUID {
		return ErrMigrated
	}
	return nil
}

// RemoveLeftovers deletes the DHCP entries and the unused volumes of a list whose domain has gone.
func (v *VM) RemoveLeftovers(ctx context.Context, list v1beta1.Resources) (Removal, error) {
	if err := v.removeEntries(ctx, list, nil); err != nil {
		return Removal{}, err
	}
	r := removal{VM: v, domainUUID: list.DomainUUID}
	err := r.run(ctx, list.Volumes, nil)
	// The lock shows a later attempt that the pool is mounted, so it stays if the deletes have begun and not ended.
	if err != nil && len(r.deleted) > 0 {
		return r.Removal, err
	}
	unlockErr := v.unlock(ctx, r.locked...)
	return r.Removal, cmp.Or(err, unlockErr)
}

// IsVolumeOf reports whether a name is one that the provider gives to the volumes of a Machine.
func IsVolumeOf(machine, volume string) bool {
	return slices.Contains([]string{volume, ourSuffix.ReplaceAllString(volume, "")}, machine)
}
