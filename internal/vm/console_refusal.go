package vm

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// failedOnConsoleLog reports whether a guest did not start because its log could not be opened.
func (v *VM) failedOnConsoleLog(err error) bool {
	return problem.ReasonOf(err) == problem.StartFailed && strings.Contains(err.Error(), "/"+ConsoleVolume(v.Owner.Name))
}

// startWithoutConsoleLog takes the log out of a domain that failed to start, and starts it on the disks that
// it has. A Machine without a log is better than none.
func (v *VM) startWithoutConsoleLog(ctx context.Context, req Request, failure error) error {
	klog.FromContext(ctx).Info("Starting the VM without a console log", "err", failure)
	domain, err := v.acquire(ctx, toStart)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(domain.meta.Volumes, func(ref v1beta1.VolumeReference) bool {
		return ref.Name == ConsoleVolume(v.Owner.Name)
	})
	if i < 0 || domain.Active() || !domain.meta.Provisioned {
		return failure
	}
	log := domain.meta.Volumes[i]
	if isDenied(failure) {
		req.LogRefusals.Add(v.Env.Home.URI, log.Pool)
	}
	// Store the warning first: once the log is gone, nothing would bring a later run back here.
	if err := v.addWarning(ctx, req, consolelog.Warning(log.Pool)); err != nil {
		return err
	}
	if err := v.Client.Act(ctx, domain.UUID, hypervisor.RemoveConsoleLog); err != nil {
		return fmt.Errorf("remove the console log from the domain: %w", err)
	}
	// The log of a guest that may have run is worth keeping until the VM is deleted.
	if domain.meta.NeverStarted {
		if err := v.Client.DeleteVolume(ctx, log.Pool, log.Name); ignoreNotFound(err) != nil {
			return fmt.Errorf("delete volume %q: %w", log.Name, err)
		}
		domain.meta.Volumes = slices.Delete(domain.meta.Volumes, i, i+1)
		if err := v.writeMetadata(ctx, domain.meta); err != nil {
			return err
		}
		if err := v.save(ctx, &domain.meta.Resources); err != nil {
			return err
		}
	}
	return v.resume(ctx, domain)
}

// addWarning reports a warning that was found after planning. Warnings are stored with the resource list.
func (v *VM) addWarning(ctx context.Context, req Request, warning string) error {
	if req.Warn == nil || v.Save == nil || slices.Contains(req.Warnings, warning) {
		return nil
	}
	req.Warn(append(slices.Clip(req.Warnings), warning))
	return v.Save(ctx, v.Resources)
}
