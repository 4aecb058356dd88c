package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// claimAttempts bounds the retries when another manager takes an address first.
const claimAttempts = 5

// Request is what Ensure needs beyond the VM itself.
type Request struct {
	Type render.DomainType
	// UserData is only called if the VM has to be made.
	UserData func(ctx context.Context) ([]byte, error)
	// Addresses keeps parallel creates from choosing the same one.
	Addresses Addresses
	// Guest holds what only the caller knows of the guest: its host, zone and region.
	Guest bootdata.Guest
	// Image returns the marker of the spec's image in a pool, Static a NIC's
	// addresses from its pools, and Devices the PCI addresses that are the
	// Machine's. Each is only called if the spec asks for it.
	Image   func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error)
	Static  func(ctx context.Context, nic int) (bootdata.Static, error)
	Devices func(ctx context.Context) ([]string, error)
	// Begin is called before anything is made on the host. It may be nil.
	Begin func(ctx context.Context) error

	noConsoleLog bool
}

// Ensure makes the VM, or finishes making it, and starts it.
func (v *VM) Ensure(ctx context.Context, req Request) error {
	domain, err := v.find(ctx, toStart)
	switch {
	case err == nil && domain.mark.Provisioned:
		return v.resume(ctx, domain)
	case err == nil && domain.UUID != v.UID && len(v.otherHolders(domain)) > 0:
		// The Machine that this one is a copy of may be creating it.
		err = v.waitForHolder(v.otherHolders(domain)[0])
	case err == nil:
		// It has never run, and a half-written volume looks whole: begin again.
		err = v.rollBack(ctx, domain)
	case errors.Is(err, ErrGone) && v.Adopt != "":
		err = problem.Of(problem.NameClash, "the host has no domain %s", v.Adopt).
			Fix("correct or remove the annotation %s", v1beta1.AdoptAnnotation)
	case errors.Is(err, ErrGone):
		err = v.removeRemains(ctx)
	}
	if err != nil {
		return err
	}
	for range claimAttempts {
		if err = v.create(ctx, req); !errors.Is(err, errAddressLost) {
			break
		}
	}
	if err != nil {
		return err
	}
	err = v.startFirstTime(ctx, v.UID)
	// A security policy may keep virtlogd out of the pool, and a log is not worth a Machine.
	if problem.ReasonOf(err) == problem.StartFailed && !req.noConsoleLog && strings.Contains(err.Error(), ConsoleVolume(v.Owner.Name)) {
		klog.FromContext(ctx).Info("Making the VM again without a console log", "err", err)
		if req.noConsoleLog, err = true, v.Undo(ctx); err == nil {
			return v.Ensure(ctx, req)
		}
	}
	return err
}

// resume starts a VM that an earlier run has provisioned.
func (v *VM) resume(ctx context.Context, domain owned) error {
	if err := v.unlock(ctx, poolsOf(domain.mark.Volumes)...); err != nil {
		return err
	}
	if domain.Active() {
		// A start would be harmless, unless the guest is migrated away just before it.
		return v.enableAutostart(ctx, domain.UUID)
	}
	if !domain.mark.NeverStarted {
		return v.start(ctx, domain.UUID)
	}
	domain.mark.NeverStarted = false
	if err := v.setMark(ctx, domain.mark); err != nil {
		return err
	}
	return v.startFirstTime(ctx, domain.UUID)
}

func (v *VM) create(ctx context.Context, req Request) error {
	p, err := v.plan(ctx, req)
	if err != nil {
		return err
	}
	if err := v.begin(ctx, req); err != nil {
		return err
	}
	if err := v.build(ctx, p); err != nil {
		// A Machine that waits holds nothing. If this fails too, the next run does it.
		if undoErr := v.Undo(ctx); undoErr != nil {
			klog.FromContext(ctx).V(2).Info("Could not undo a failed create yet", "err", undoErr)
		}
		return err
	}
	return v.unlock(ctx, poolsOf(p.mark.Volumes)...)
}

// begin records the host and the domain's UUID on the Machine, before anything is written to the host.
func (v *VM) begin(ctx context.Context, req Request) error {
	here, err := v.here(ctx)
	if err == nil && req.Begin != nil {
		err = req.Begin(ctx)
	}
	if err != nil {
		return err
	}
	return v.saveLocation(ctx, ownership.Location{Machine: v.Owner.Name, DomainUUID: v.UID, Host: here})
}

// build defines the domain, makes what its metadata lists, and marks it as provisioned.
func (v *VM) build(ctx context.Context, p *plan) error {
	if err := v.claimNames(ctx, p); err != nil {
		return err
	}
	if err := v.checkRoomForCopy(ctx, p.volumes[0]); err != nil {
		return err
	}
	if err := v.Client.DefineDomain(ctx, p.domain); errors.Is(err, hypervisor.ErrExists) {
		return problem.Of(problem.NameClash, "someone else has just made a domain %q", v.Owner.Name).Fix("use another name")
	} else if err != nil {
		return fmt.Errorf("define the domain: %w", err)
	}
	if err := v.save(ctx, &p.mark.Resources); err != nil {
		return err
	}
	// The DHCP entries are the slowest part, and need nothing from the volumes.
	var entries int
	var entryErr error
	var wg sync.WaitGroup
	wg.Go(func() { entries, entryErr = v.addEntries(ctx, p.entries) })
	volumes, volumeErr := v.addVolumes(ctx, p.volumes)
	if volumeErr == nil {
		volumeErr = v.confirmImage(ctx, p)
	}
	wg.Wait()
	failure := cmp.Or(volumeErr, entryErr)
	if failure == nil {
		return v.amend(ctx, p, func(mark *Mark) { mark.Provisioned = true })
	}
	// What we did not make may be someone else's by now, so it comes off the list.
	if entries < len(p.entries) || volumes < len(p.volumes) {
		err := v.amend(context.WithoutCancel(ctx), p, func(mark *Mark) {
			mark.Reservations, mark.Volumes = mark.Reservations[:entries], mark.Volumes[:volumes]
		})
		return cmp.Or(err, failure)
	}
	return failure
}

// amend changes the metadata of the domain that this run has defined, unless another manager has worked on it since.
func (v *VM) amend(ctx context.Context, p *plan, change func(*Mark)) error {
	domain, err := v.Client.Domain(ctx, v.UID)
	if err != nil {
		return fmt.Errorf("read the domain again: %w", err)
	}
	mark, _ := MarkOf(domain)
	if mark == nil || mark.Provisioned || domain.Active() || !slices.Equal(mark.Volumes, p.mark.Volumes) || !slices.Equal(mark.Reservations, p.mark.Reservations) {
		return errors.New("another manager is working on the domain")
	}
	change(mark)
	if err := v.setMark(ctx, mark); err != nil {
		return err
	}
	return v.save(ctx, &mark.Resources)
}
