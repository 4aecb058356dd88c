package vm

import (
	"context"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership/drift"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Edit is a change of the spec that can be applied to a VM that exists.
//
// Only what differs from the sums in the ownership metadata counts. So a VM that was adopted, or resized with virsh,
// keeps its size until someone edits that field.
type Edit struct {
	// What says in a few words what the edit asks for.
	What   string
	fields []string
	apply  func(context.Context, ownedDomain) error
}

// MayResize returns a problem unless the host has room for a VM's next size.
type MayResize func(context.Context, hypervisor.Size) error

// Edits returns those that wait to be applied.
func (v *VM) Edits(o Observation, mayResize MayResize) (edits []Edit) {
	if o.SpecSums == "" || v.SpecSums == "" {
		return nil
	}
	edited := sets.New(o.SpecSums.Edited(v.SpecSums)...)
	if edited.HasAny(drift.Memory, drift.VCPUs) {
		edits = append(edits, v.sizeEdit(edited, mayResize))
	}
	if edited.Has(drift.RootSize) {
		edits = append(edits, v.growthEdit(drift.RootSize, rootVolume(v.Owner.Name), v.Spec.Volume.Size()))
	}
	for _, disk := range v.Spec.Disks {
		switch {
		case !o.SpecSums.Has(drift.Disk(disk.Name)):
			edits = append(edits, Edit{
				What: "the new disk " + disk.Name, fields: []string{drift.Disk(disk.Name), drift.DiskSize(disk.Name)},
				apply: func(ctx context.Context, domain ownedDomain) error { return v.addDataDisk(ctx, domain, disk) },
			})
		case edited.Has(drift.DiskSize(disk.Name)):
			volume := v1beta1.DiskVolume(v.Owner.Name, disk.Name)
			edits = append(edits, v.growthEdit(drift.DiskSize(disk.Name), volume, uint64(disk.Size.Value())))
		}
	}
	return edits
}

// Apply carries an edit out, and records that. It can be repeated after a crash at any point.
func (v *VM) Apply(ctx context.Context, edit Edit) error {
	domain, err := v.acquireAlone(ctx)
	if err != nil {
		return err
	}
	if err := edit.apply(ctx, domain); err != nil {
		return err
	}
	// Metadata has no compare-and-swap, so it is read again just before the write.
	domain, err = v.acquireAlone(ctx)
	if err != nil {
		return err
	}
	domain.meta.SpecSums = domain.meta.SpecSums.With(v.SpecSums, edit.fields...)
	return v.writeMetadata(ctx, domain.meta)
}

// acquireAlone keeps two copies of a Machine from undoing each other's edits.
func (v *VM) acquireAlone(ctx context.Context) (ownedDomain, error) {
	domain, err := v.acquire(ctx, toStart)
	if err == nil && len(v.otherHolders(domain.meta)) > 0 {
		err = problem.Of(problem.Drifted, "another copy of the Machine holds the VM too").Fix("delete one of the two")
	}
	return domain, err
}

func (v *VM) sizeEdit(edited sets.Set[string], mayResize MayResize) Edit {
	edit := Edit{What: "the new memory and CPUs, from the guest's next start on", fields: []string{drift.Memory, drift.VCPUs}}
	edit.apply = func(ctx context.Context, domain ownedDomain) error {
		size, err := v.Client.NextSize(ctx, domain.UUID)
		if err != nil {
			return err
		}
		if edited.Has(drift.Memory) {
			size.MemoryMiB = v.Spec.DomainMemory
		}
		if edited.Has(drift.VCPUs) {
			size.VCPUs = v.Spec.DomainVcpu
		}
		if err := mayResize(ctx, size); err != nil {
			return err
		}
		return v.Client.SetNextSize(ctx, domain.UUID, size)
	}
	return edit
}

func (v *VM) growthEdit(field, volume string, capacity uint64) Edit {
	return Edit{
		What: "the new size of " + volume, fields: []string{field},
		apply: func(ctx context.Context, domain ownedDomain) error {
			return v.growDisk(ctx, domain, volume, wholeSectors(capacity))
		},
	}
}
