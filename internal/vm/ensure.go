package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// claimAttempts bounds the retries when another manager takes an address first.
const claimAttempts = 5

// Request is what Ensure needs beyond the VM itself.
type Request struct {
	Type render.DomainType
	// UserData is only called if the VM has to be created.
	UserData func(ctx context.Context) ([]byte, error)
	// Addresses keeps parallel creates from choosing the same address.
	Addresses address.Allocator
	// Bases saves reading the same base image for each create. It may be nil.
	Bases *image.Bases
	// Guest holds what only the caller knows of the guest: its host, zone and region.
	Guest bootdata.Guest
	// Each of these is only called if the spec needs it:
	//   - Image returns the marker volume of the spec's image in a pool.
	//   - Static returns a NIC's addresses from its IPAM pools.
	//   - Devices returns the PCI addresses allocated to the Machine.
	Image   func(ctx context.Context, pool hypervisor.Pool) (hypervisor.Volume, error)
	Static  func(ctx context.Context, nic int) (bootdata.Static, error)
	Devices func(ctx context.Context) ([]string, error)
	// Begin is called before anything is created on the host. It may be nil.
	Begin func(ctx context.Context) error
	// Warn is called with all the likely mistakes that have been found: just before Begin, and again if the
	// start finds another. It may be nil.
	Warn func(warnings []string)
	// Warnings is what Warn was last called with, in an earlier run.
	Warnings []string
	// LogRefusals spares later VMs the start that fails on its console log. It may be nil.
	LogRefusals *consolelog.Refusals
}

// Ensure creates the VM, or finishes creating it, and starts it.
func (v *VM) Ensure(ctx context.Context, req Request) error {
	err := v.ensure(ctx, &req)
	if v.failedOnConsoleLog(err) {
		return v.startWithoutConsoleLog(ctx, req, err)
	}
	return err
}

// ensure updates req.Warnings if it plans a create.
func (v *VM) ensure(ctx context.Context, req *Request) error {
	domain, err := v.acquire(ctx, toStart)
	switch {
	case err == nil && domain.meta.Provisioned:
		return v.resume(ctx, domain)
	case err == nil && domain.UUID != v.UID && len(v.otherHolders(domain.meta)) > 0:
		// The Machine that this one is a copy of may be creating it.
		err = v.waitForHolders(domain.meta)
	case err == nil:
		// The guest has never run, and we cannot tell a partly written volume from a complete one, so
		// start over.
		err = v.rollBack(ctx, domain)
	case errors.Is(err, ErrGone) && v.Adopt != "":
		err = problem.Of(problem.NameClash, "the host has no domain %s", v.Adopt).
			Fix("correct or remove the annotation %s", v1beta1.AdoptAnnotation)
	case errors.Is(err, ErrGone):
		err = v.removeLeftovers(ctx)
	}
	if err != nil {
		return err
	}
	for range claimAttempts {
		err = v.create(ctx, req)
		if !errors.Is(err, errAddressLost) {
			break
		}
	}
	if err != nil {
		return err
	}
	return v.startFirstTime(ctx, v.UID)
}

// resume starts a VM that an earlier run has provisioned.
func (v *VM) resume(ctx context.Context, domain ownedDomain) error {
	if err := v.unlock(ctx, poolsOf(domain.meta.Volumes)...); err != nil {
		return err
	}
	if domain.Active() {
		// Do not call start: if the guest were migrated away just before the call, it would run twice.
		return v.enableAutostart(ctx, domain.UUID)
	}
	if !domain.meta.NeverStarted {
		return v.start(ctx, domain.UUID)
	}
	domain.meta.NeverStarted = false
	if err := v.writeMetadata(ctx, domain.meta); err != nil {
		return err
	}
	return v.startFirstTime(ctx, domain.UUID)
}

func (v *VM) create(ctx context.Context, req *Request) error {
	p, err := v.plan(ctx, *req)
	if err != nil {
		return err
	}
	req.Warnings = p.warnings
	if req.Warn != nil {
		req.Warn(p.warnings)
	}
	if err := v.begin(ctx, *req); err != nil {
		return err
	}
	if err := v.build(ctx, p); err != nil {
		// Roll back, so that a waiting Machine holds no resources. If that fails, the next run retries it.
		if undoErr := v.Undo(ctx); undoErr != nil {
			klog.FromContext(ctx).V(2).Info("Could not undo a failed create yet", "err", undoErr)
		}
		return err
	}
	return v.unlock(ctx, poolsOf(p.meta.Volumes)...)
}

// begin records the host and the domain's UUID on the Machine, before anything is written to the host.
func (v *VM) begin(ctx context.Context, req Request) error {
	here, err := v.currentHost(ctx)
	if err == nil && req.Begin != nil {
		err = req.Begin(ctx)
	}
	if err != nil {
		return err
	}
	return v.saveLocation(ctx, ownership.Location{Machine: v.Owner.Name, DomainUUID: v.UID, Host: here})
}

// build defines the domain, creates the volumes and DHCP entries, and records that the VM is provisioned.
func (v *VM) build(ctx context.Context, p *plan) error {
	if err := v.claimNames(ctx, p); err != nil {
		return err
	}
	if err := v.checkRoomForCopy(ctx, p.volumes[0]); err != nil {
		return err
	}
	if err := v.Client.DefineDomain(ctx, p.domain); errors.Is(err, hypervisor.ErrExists) {
		return problem.Of(problem.NameClash, "someone else has just made a domain %q", v.Owner.Name).Fix("use another name")
	} else if errors.Is(err, hypervisor.ErrRejected) {
		return problem.Of(problem.HostUnsuitable, "libvirt refuses the domain (%v)", err).Fix("change the providerSpec, or use another host")
	} else if err != nil {
		return fmt.Errorf("define the domain: %w", err)
	}
	v.Env.Witness.SawDomain()
	if err := v.save(ctx, &p.meta.Resources); err != nil {
		return err
	}
	// The DHCP entries are the slowest part, and need nothing from the volumes.
	var entries int
	var entryErr error
	var wg sync.WaitGroup
	wg.Go(func() { entries, entryErr = v.claimAddresses(ctx, p) })
	volumes, volumeErr := v.addVolumes(ctx, p.volumes)
	if volumeErr == nil {
		volumeErr = v.secureImage(ctx, p)
	}
	wg.Wait()
	failure := cmp.Or(volumeErr, entryErr)
	if failure == nil {
		return v.updateMetadata(ctx, p, func(meta *ownership.Metadata) { meta.Provisioned = true })
	}
	// Drop what we did not create from the metadata. It may belong to someone else, and a rollback would
	// delete it.
	if entries < len(p.entries) || volumes < len(p.volumes) {
		err := v.updateMetadata(context.WithoutCancel(ctx), p, func(meta *ownership.Metadata) {
			meta.Reservations, meta.Volumes = meta.Reservations[:entries], meta.Volumes[:volumes]
		})
		return cmp.Or(err, failure)
	}
	return failure
}

// updateMetadata changes the metadata of the domain that this run defined. It fails if another manager has
// changed the domain since.
func (v *VM) updateMetadata(ctx context.Context, p *plan, change func(*ownership.Metadata)) error {
	domain, err := v.Client.Domain(ctx, v.UID)
	if err != nil {
		return fmt.Errorf("read the domain again: %w", err)
	}
	meta, _ := ownership.MetadataOf(domain)
	if meta == nil || meta.Provisioned || domain.Active() || !slices.Equal(meta.Volumes, p.meta.Volumes) ||
		!slices.Equal(meta.Reservations, p.meta.Reservations) {
		return errors.New("another manager is working on the domain")
	}
	change(meta)
	if err := v.writeMetadata(ctx, meta); err != nil {
		return err
	}
	return v.save(ctx, &meta.Resources)
}
