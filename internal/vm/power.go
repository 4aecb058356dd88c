package vm

import (
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

func (v *VM) enableAutostart(ctx context.Context, uuid string) error {
	if !v.Spec.Autostart {
		return nil
	}
	if err := v.Client.Act(ctx, uuid, hypervisor.EnableAutostart); err != nil {
		return fmt.Errorf("enable autostart: %w", err)
	}
	return nil
}

func (v *VM) start(ctx context.Context, uuid string) error {
	if err := v.enableAutostart(ctx, uuid); err != nil {
		return err
	}
	return v.powerOn(ctx, uuid)
}

// startFirstTime starts a guest that has never run. If the start fails, it sets NeverStarted in the
// metadata, which allows a rollback and a retry on another host.
func (v *VM) startFirstTime(ctx context.Context, uuid string) error {
	err := v.start(ctx, uuid)
	if problem.ReasonOf(err) != problem.StartFailed {
		return err
	}
	// A call that returned an error may still have started the guest, so check. Errors here are ignored:
	// without NeverStarted, the VM just stays on this host.
	domain, readErr := v.Client.Domain(ctx, uuid)
	meta, _ := ownership.MetadataOf(domain)
	if readErr == nil && meta != nil && !domain.Active() &&
		(domain.Cause == "" || domain.Cause == hypervisor.CauseStartFailed) {
		meta.NeverStarted = true
		_ = v.writeMetadata(ctx, meta)
	}
	return err
}

func (v *VM) powerOn(ctx context.Context, uuid string) error {
	err := v.Client.Act(ctx, uuid, hypervisor.Start)
	if problem.ReasonOf(err) == problem.Transient && ctx.Err() == nil {
		return v.whyNotStarted(ctx, err)
	}
	return err
}

// whyNotStarted names a bridge or a device that the host lacks, which libvirt's own error only hints at.
func (v *VM) whyNotStarted(ctx context.Context, err error) error {
	for _, found := range v.checkHostInterfaces(ctx) {
		if found.Err != nil {
			return problem.Of(problem.StartFailed, "the guest did not start, because %s (%w)", problem.CauseOf(found.Err), err).
				Fix("%s", problem.RemedyOf(found.Err))
		}
	}
	return startFailed(err)
}

// Restart starts a stopped or crashed guest that Observe has returned, unless it may be running on another host.
func (v *VM) Restart(ctx context.Context) error {
	domain, err := v.acquire(ctx, toStart)
	if err != nil || !domain.meta.Provisioned || domain.Cause == hypervisor.CauseMigration {
		return err
	}
	if domain.Active() && domain.Cause != hypervisor.CauseCrashed {
		return nil
	}
	if domain.Active() {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); err != nil {
			return err
		}
	}
	return v.powerOn(ctx, domain.UUID)
}

// ShutDown asks a guest to shut down, and keeps its host from starting it again. It does not wait.
func (v *VM) ShutDown(ctx context.Context) error {
	domain, err := v.acquireAlone(ctx)
	if err == nil && v.Spec.Autostart {
		err = v.Client.Act(ctx, domain.UUID, hypervisor.DisableAutostart)
	}
	if err != nil || domain.State != hypervisor.StateRunning {
		return err
	}
	return v.Client.Act(ctx, domain.UUID, hypervisor.PressPower)
}

// RestoreAutostart undoes that part of ShutDown.
func (v *VM) RestoreAutostart(ctx context.Context) error {
	return v.enableAutostart(ctx, v.domainUUID())
}
