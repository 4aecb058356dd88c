package engine

import (
	"cmp"
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// applyEdits resizes a VM that has just been observed, as far as its spec has been edited. These are no steps, since an
// edit that can never be applied would put off every restart by their back-off.
func (j *jobContext) applyEdits(ctx context.Context, out result) result {
	edits := j.vm.Edits(out.Observation, j.mayResize)
	var first error
	for _, edit := range edits {
		err := j.vm.Apply(ctx, edit)
		switch {
		case isMoved(err):
			return result{err: err}
		case err == nil:
			j.frontend.Emit(j.machine, problem.Event{Reason: "Resized", Message: "Applied " + edit.What})
		case first == nil:
			first = fmt.Errorf("cannot apply %s: %w", edit.What, err)
		}
	}
	if len(edits) > 0 {
		out = j.observeAfresh(ctx)
	}
	if out.err == nil {
		out.nextSize, out.err = j.readNextSize(ctx, out.Observation)
	}
	out.editErr = first
	out.RepairError = cmp.Or(out.RepairError, first)
	return out
}

// observeAfresh does not wait for the cache to notice what the job has just changed.
func (j *jobContext) observeAfresh(ctx context.Context) result {
	cache := j.vm.Cache
	defer func() { j.vm.Cache = cache }()
	j.vm.Cache = uncachedDomains{Cache: cache, host: j.vm.Client}
	return j.observe(ctx)
}

type uncachedDomains struct {
	vm.Cache
	host hypervisor.Client
}

func (c uncachedDomains) Domain(ctx context.Context, uuid string) (hypervisor.Domain, error) {
	return c.host.Domain(ctx, uuid)
}

func (m Machine) size() hypervisor.Size {
	return hypervisor.Size{MemoryMiB: m.Spec.DomainMemory, VCPUs: m.Spec.DomainVcpu}
}

// readNextSize also holds room for that size. It costs no call for a VM that is as its spec says.
func (j *jobContext) readNextSize(ctx context.Context, o vm.Observation) (next hypervisor.Size, err error) {
	next = o.Size()
	if o.Active() && next != j.machine.size() {
		next, err = j.vm.Client.NextSize(ctx, o.UUID)
	}
	if err == nil {
		j.engine.options.Fleet.SetSizes(j.machine.UID, o.Size(), next)
	}
	return next, err
}

// mayResize implements vm.MayResize. A guest must not be left with a size at which it cannot start.
func (j *jobContext) mayResize(ctx context.Context, next hypervisor.Size) error {
	facts, err := j.vm.Cache.Host(ctx)
	if err != nil {
		return err
	}
	if err := render.Check(j.machine.Spec, facts, j.engine.options.DomainType); err != nil {
		return err
	}
	return j.engine.options.Fleet.Grow(j.machine.UID, next)
}
