package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"k8s.io/klog/v2"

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
	domain, err := v.find(ctx, v.Client.Domain)
	switch {
	case err == nil && domain.mark.Provisioned:
		return v.start(ctx, domain.UUID)
	case err == nil:
		// It has never run, and a half-written volume looks whole: begin again.
		err = v.remove(ctx, domain)
	case errors.Is(err, ErrGone) && v.Adopt != "":
		err = problem.New(problem.NameClash, "the host has no domain %s: correct or remove the annotation %s", v.Adopt, v1beta1.AdoptAnnotation)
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
	err = v.start(ctx, v.UID)
	// A security policy may keep virtlogd out of the pool, and a log is not worth a Machine.
	if problem.ReasonOf(err) == problem.StartFailed && !req.noConsoleLog && strings.Contains(err.Error(), ConsoleVolume(v.Owner.Name)) {
		klog.FromContext(ctx).Info("Making the VM again without a console log", "err", err)
		if req.noConsoleLog, err = true, v.Destroy(ctx); err == nil {
			return v.Ensure(ctx, req)
		}
	}
	return err
}

func (v *VM) create(ctx context.Context, req Request) error {
	p, err := v.plan(ctx, req)
	if err != nil {
		return err
	}
	if req.Begin != nil {
		if err := req.Begin(ctx); err != nil {
			return err
		}
	}
	if err := v.Client.DefineDomain(ctx, p.domain); errors.Is(err, hypervisor.ErrExists) {
		return problem.New(problem.NameClash, "someone else has just made a domain %q: use another name", v.Owner.Name)
	} else if err != nil {
		return fmt.Errorf("define the domain: %w", err)
	}

	if err := v.build(ctx, p); err != nil {
		// A Machine that waits holds nothing. If this fails too, the next run does it.
		if undoErr := v.remove(ctx, owned{hypervisor.Domain{UUID: v.UID, State: hypervisor.StateShutoff}, p.mark}); undoErr != nil {
			klog.FromContext(ctx).V(2).Info("Could not undo a failed create yet", "err", undoErr)
		}
		return err
	}
	p.mark.Provisioned = true
	return v.setMark(ctx, p.mark)
}

// build makes what the mark lists. The DHCP entries are the slowest part, and
// need nothing from the volumes.
func (v *VM) build(ctx context.Context, p *plan) error {
	if err := v.save(ctx, &p.mark.Resources); err != nil {
		return err
	}
	var entries int
	var entryErr error
	var wg sync.WaitGroup
	wg.Go(func() { entries, entryErr = v.addEntries(ctx, p.entries) })
	volumes, volumeErr := v.addVolumes(ctx, p.volumes)
	if volumeErr == nil {
		volumeErr = v.confirmImage(ctx, p)
	}
	wg.Wait()

	// What we did not make may be someone else's by now, so it comes off the list.
	if entries < len(p.entries) || volumes < len(p.volumes) {
		p.mark.Reservations, p.mark.Volumes = p.mark.Reservations[:entries], p.mark.Volumes[:volumes]
		ctx := context.WithoutCancel(ctx)
		if err := errors.Join(v.setMark(ctx, p.mark), v.save(ctx, &p.mark.Resources)); err != nil {
			return err
		}
	}
	if problem.ReasonOf(volumeErr) == problem.NameClash && volumes < len(p.volumes) {
		// It may be a file that libvirt has not seen. The next plan should.
		_ = v.Client.RefreshPool(ctx, p.volumes[volumes].Pool)
	}
	return cmp.Or(volumeErr, entryErr)
}

func (v *VM) start(ctx context.Context, uuid string) error {
	if v.Spec.Autostart {
		if err := v.Client.Act(ctx, uuid, hypervisor.EnableAutostart); err != nil {
			return fmt.Errorf("enable autostart: %w", err)
		}
	}
	return v.powerOn(ctx, uuid)
}

func (v *VM) powerOn(ctx context.Context, uuid string) error {
	err := v.Client.Act(ctx, uuid, hypervisor.Start)
	if problem.ReasonOf(err) == problem.Transient && ctx.Err() == nil {
		return problem.New(problem.StartFailed, "the guest did not start: %w", err)
	}
	return err
}

// Restart starts a stopped or crashed guest that Observe has returned.
func (v *VM) Restart(ctx context.Context) error {
	domain, err := v.find(ctx, v.Client.Domain)
	if err != nil || !domain.mark.Provisioned {
		return err
	}
	if domain.Active() && domain.Cause == hypervisor.CauseCrashed {
		if err := v.Client.Act(ctx, domain.UUID, hypervisor.PowerOff); err != nil {
			return err
		}
	}
	return v.powerOn(ctx, domain.UUID)
}
