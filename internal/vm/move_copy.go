package vm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/deadline"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
)

const (
	progressPoll = 500 * time.Millisecond
	// spacePoll is how often the target's free space is read while QEMU writes to it.
	spacePoll = 5 * time.Second
	// maxLogBytes bounds what is copied of each part of a console log. virtlogd rotates at 2 MiB by default.
	maxLogBytes = 16 << 20
)

// copy makes the VM on the target. A guest that is to run then waits there, paused.
func (m *Mover) copy(ctx context.Context, p *MovePlan) error {
	for _, step := range []func(context.Context, *MovePlan) error{
		m.planPersistentVolumes, m.lockPools, m.defineOnTarget, m.claimAddresses, m.copyVolumes, m.secureImages,
		m.disableAutostart,
	} {
		if err := step(ctx, p); err != nil {
			return err
		}
	}
	if p.Live {
		return m.migrate(ctx, p)
	}
	return m.finishOffline(ctx, p)
}

// planPersistentVolumes comes after the move is recorded, which keeps the volumes' controller from changing them.
func (m *Mover) planPersistentVolumes(ctx context.Context, p *MovePlan) error {
	for _, disk := range p.carried {
		name, err := m.Volumes.Begin(ctx, disk.Serial)
		if err != nil {
			return err
		}
		data, err := m.Source.Client.VolumeByKey(ctx, hypervisor.PathOf(&disk))
		if err != nil {
			return err
		}
		sites, err := m.sitesOf(ctx, data.Pool)
		if err != nil {
			return err
		}
		if _, isOpen := p.sites[data.Pool]; !isOpen {
			p.sites[data.Pool] = sites
		}
		if err := m.planVolume(ctx, p, sites, data, name, name == data.Name); err != nil {
			return err
		}
	}
	if len(p.carried) == 0 {
		return nil
	}
	return p.checkSpace(ctx)
}

func (m *Mover) defineOnTarget(ctx context.Context, p *MovePlan) error {
	metadata, err := p.meta.Encode()
	if err != nil {
		return err
	}
	if p.defs.Live != nil {
		p.relocate(p.defs.Live, metadata, true)
	}
	p.relocate(p.defs.Saved, metadata, p.facts.SecurityDriver == "apparmor")
	err = m.Target.Client.DefineDomain(ctx, p.defs.Saved)
	if errors.Is(err, hypervisor.ErrRejected) {
		return notMovable("the target's libvirt refuses its definition (%v)", err)
	}
	return err
}

// relocate turns a definition into the target's. It names the backing chains that the source's names, or all of them.
func (p *MovePlan) relocate(def *libvirtxml.Domain, metadata string, namesChains bool) {
	for i, disk := range def.Devices.Disks {
		chain := p.chains[path.Clean(hypervisor.PathOf(&disk))]
		if chain != nil && (namesChains || disk.BackingStore != nil) {
			def.Devices.Disks[i].BackingStore = chain.Definition()
		}
	}
	p.paths.Apply(def, metadata)
}

func (m *Mover) claimAddresses(ctx context.Context, p *MovePlan) error {
	for _, change := range p.entries {
		if err := m.Target.Client.AddDHCPHost(ctx, change); err != nil {
			return fmt.Errorf("reserve %s on the target: %w", change.IP, err)
		}
	}
	return nil
}

// copyVolumes copies what the guest does not write to, and creates the disks that QEMU will fill.
func (m *Mover) copyVolumes(ctx context.Context, p *MovePlan) error {
	defer deadline.Pause(ctx)()
	var done, total uint64
	for _, t := range p.transfers {
		total += t.data.Length
	}
	for _, t := range p.transfers {
		progress := &volume.Progress{}
		stop := every(ctx, progressPoll, func(context.Context) {
			if !p.Live {
				p.Report((100*done + progress.Percent()*t.data.Length) / max(total, 1))
			}
		})
		err := m.copyVolume(ctx, t, progress)
		stop()
		if err != nil {
			return err
		}
		done += t.data.Length
	}
	return nil
}

func (m *Mover) copyVolume(ctx context.Context, t transfer, progress *volume.Progress) error {
	switch {
	case t.from.Name == ConsoleVolume(m.Source.Owner.Name):
		return m.copyConsoleLog(ctx, t)
	case t.device == "":
		return t.to.FillFrom(ctx, t.from, 0, progress)
	case t.from.Format == hypervisor.Raw && !t.from.IsBlock():
		// libvirt goes by the content, which the guest may have made to look like a qcow2 image.
		return t.to.CreateEmpty(ctx, t.data.Length)
	default:
		return t.to.CreateEmpty(ctx, t.data.Capacity)
	}
}

// copyConsoleLog copies the newest part first, since the older ones are only found through it.
func (m *Mover) copyConsoleLog(ctx context.Context, t transfer) error {
	parts, err := ConsoleParts(ctx, m.Source.Client, refTo(t.data))
	if err != nil {
		return err
	}
	for _, part := range slices.Backward(parts) {
		text, err := m.Source.Client.Download(ctx, part.Pool, part.Name, 0, maxLogBytes)
		if err != nil {
			return err
		}
		spec := hypervisor.VolumeSpec{Pool: part.Pool, Name: part.Name, Format: hypervisor.Raw, Capacity: uint64(len(text))}
		if err := m.Target.addVolume(ctx, plannedVolume{VolumeSpec: spec, content: text}); err != nil {
			return err
		}
	}
	return nil
}

// disableAutostart keeps the source from starting the guest if it boots during the move.
func (m *Mover) disableAutostart(ctx context.Context, p *MovePlan) error {
	if !p.defs.Autostart {
		return nil
	}
	return m.Source.Client.Act(ctx, p.meta.DomainUUID, hypervisor.DisableAutostart)
}

// finishOffline starts QEMU on the target, so that a guest which cannot start there stays where it was.
func (m *Mover) finishOffline(ctx context.Context, p *MovePlan) error {
	uuid := p.meta.DomainUUID
	firmware, err := m.Source.Client.FirmwareState(ctx, uuid)
	if err != nil {
		return fmt.Errorf("read the guest's NVRAM and TPM state: %w", err)
	}
	if err := m.Target.Client.SetFirmwareState(ctx, uuid, firmware); err != nil {
		return fmt.Errorf("write the guest's NVRAM and TPM state: %w", err)
	}
	if p.Size != hypervisor.DescribeDomain(p.defs.Saved).Size() {
		if err := m.Target.Client.SetNextSize(ctx, uuid, p.Size); err != nil {
			return err
		}
	}
	source, err := m.Source.Client.Domain(ctx, uuid)
	if err != nil || source.Active() || p.defs.Live != nil {
		return cmp.Or(err, errors.New("someone has started the guest while it was copied"))
	}
	if !p.Runs {
		return nil
	}
	err = m.Target.Client.Act(ctx, uuid, hypervisor.StartPaused)
	if problem.ReasonOf(err) == problem.Transient && ctx.Err() == nil {
		return notMovable("its guest does not start on the target (%v)", err)
	}
	return err
}

// migrate has QEMU copy the guest's memory and disks, and gives up if that takes too long or fills a pool.
func (m *Mover) migrate(ctx context.Context, p *MovePlan) error {
	source, err := p.Dial(ctx)
	if err != nil {
		return err
	}
	defer source.Close()
	migration := hypervisor.Migration{Target: p.Endpoint, Live: p.defs.Live, Saved: p.defs.Saved}
	for _, t := range p.transfers {
		if t.device != "" {
			migration.Mirrored = append(migration.Mirrored, t.device)
		}
	}
	defer deadline.Pause(ctx)()
	limit := p.timeLimit()
	tooSlow := notMovableLive("its live migration has not ended within %s, so it was given up", limit).
		Fix("migrate it while it is less busy, or offline")
	ctx, cancel := context.WithTimeoutCause(ctx, limit, tooSlow)
	defer cancel()
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	defer every(ctx, spacePoll, func(ctx context.Context) { p.watchSpace(ctx, giveUp) })()
	defer every(ctx, progressPoll, func(ctx context.Context) {
		progress, err := m.Source.Client.MigrationProgress(ctx, p.meta.DomainUUID)
		if err == nil {
			p.Report(min(99, 100*progress.Done/max(progress.Total, p.liveBytes())))
		}
	})()
	err = source.Migrate(ctx, p.meta.DomainUUID, migration)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

// liveBytes estimates how much a live migration copies.
func (p *MovePlan) liveBytes() uint64 {
	total := uint64(hypervisor.DescribeDomain(p.defs.Live).MemoryMiB) << 20
	for _, t := range p.transfers {
		total += t.data.Allocation
	}
	return max(total, 1)
}

// timeLimit adds a GiB to what is copied, for what every migration takes.
func (p *MovePlan) timeLimit() time.Duration {
	return time.Duration(p.liveBytes()>>30+2) * p.TimePerGiB
}

// watchSpace gives up before a full pool pauses the target's other guests.
func (p *MovePlan) watchSpace(ctx context.Context, giveUp context.CancelCauseFunc) {
	for _, sites := range p.sites {
		if sites.isShared || sites.to.IsBlock() {
			continue
		}
		err := sites.to.CheckSpace(ctx, storage.Reserve(sites.to.Pool.Available)/2)
		if problem.ReasonOf(err) == problem.PoolFull {
			giveUp(err)
		}
	}
}

// every calls a function after each interval, until stop is called.
func every(ctx context.Context, interval time.Duration, call func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var calling sync.WaitGroup
	calling.Go(func() {
		// It only ever returns the context's error.
		_ = wait.PollUntilContextCancel(ctx, interval, false, func(ctx context.Context) (bool, error) {
			call(ctx)
			return false, nil
		})
	})
	return func() {
		cancel()
		calling.Wait()
	}
}
