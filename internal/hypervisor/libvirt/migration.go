package libvirt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
)

const (
	// synchronousWritesSince is the first libvirt that can make a guest's writes wait for their copy.
	synchronousWritesSince = 8_000_000
	// nbdInIOThreadsSince is a version of QEMU.
	nbdInIOThreadsSince = 9_000_000
	abortInterval       = 200 * time.Millisecond
)

func (c *connection) Definitions(_ context.Context, uuid string) (defs hypervisor.Definitions, err error) {
	err = c.withDomain(uuid, func(domain *lv.Domain) error {
		defs, err = migratableDefinitions(domain)
		if err != nil {
			return err
		}
		defs.Autostart, err = domain.GetAutostart()
		if err != nil {
			return err
		}
		defs.HasSavedMemory, err = domain.HasManagedSaveImage(0)
		if err != nil {
			return err
		}
		snapshots, err := domain.SnapshotNum(0)
		defs.HasSnapshots = snapshots > 0
		return err
	})
	return defs, err
}

func migratableDefinitions(domain *lv.Domain) (defs hypervisor.Definitions, _ error) {
	const flags = lv.DOMAIN_XML_SECURE | lv.DOMAIN_XML_MIGRATABLE
	isActive, err := domain.IsActive()
	if err == nil && isActive {
		defs.Live, err = definitionOf[libvirtxml.Domain](domain.GetXMLDesc, flags)
	}
	if err != nil {
		return defs, err
	}
	isPersistent, err := domain.IsPersistent()
	if err == nil && isPersistent {
		// The migratable form would replace a host-model CPU with this host's.
		defs.Saved, err = definitionOf[libvirtxml.Domain](domain.GetXMLDesc, lv.DOMAIN_XML_SECURE|lv.DOMAIN_XML_INACTIVE)
	}
	return defs, err
}

// Migrate relays the memory and the disks through this process, so the hosts need no trust in each other.
func (c *connection) Migrate(ctx context.Context, uuid string, migration hypervisor.Migration) error {
	forwarder, err := tunnel.NewForwarder(ctx, c.endpoint, migration.Target)
	if err != nil {
		return err
	}
	defer forwarder.Close()
	target, err := open(ctx, migration.Target, func(hypervisor.Event) {})
	if err != nil {
		return err
	}
	defer target.Close()
	if err := target.avoidNBDCrash(migration); err != nil {
		return err
	}
	parameters, err := parametersOf(migration, forwarder)
	if err != nil {
		return err
	}
	flags, err := flagsOf(migration, c, target)
	if err != nil {
		return err
	}
	// With a cached handle, the target's "no such domain" would pass for a stale handle, and start a second migration.
	c.domains.forget(uuid)
	defer c.domains.forget(uuid)
	err = c.withDomain(uuid, fenced(ctx, func(domain *lv.Domain) error {
		stop := abortWhenDone(ctx, domain)
		defer stop()
		arrived, err := domain.Migrate3(target.conn, parameters, flags)
		if err == nil {
			free(arrived)
		}
		return err
	}))
	if err != nil && ctx.Err() == nil && c.isAlive() && target.isAlive() {
		return hostError{message: translate(err).Error(), kind: hypervisor.ErrRejected}
	}
	return err
}

// avoidNBDCrash has the guest's SCSI disks served by QEMU's main loop until its next start. Older builds abort when a
// client leaves the NBD export of a disk that is in an I/O thread. Other disks only enter theirs once the guest runs.
func (c *connection) avoidNBDCrash(migration hypervisor.Migration) error {
	version, err := c.conn.GetVersion()
	if err != nil || version >= nbdInIOThreadsSince || len(migration.Mirrored) == 0 {
		return err
	}
	for _, controller := range migration.Live.Devices.Controllers {
		if driver := controller.Driver; driver != nil && driver.IOThread != 0 {
			// libvirt takes a driver without attributes for another device, so this one spells out a default.
			driver.IOThread, driver.IOEventFD = 0, cmp.Or(driver.IOEventFD, "on")
		}
	}
	return nil
}

func parametersOf(migration hypervisor.Migration, forwarder *tunnel.Forwarder) (*lv.DomainMigrateParameters, error) {
	live, liveErr := migration.Live.Marshal()
	saved, savedErr := migration.Saved.Marshal()
	memory, err := forwarder.Forward()
	if err := errors.Join(liveErr, savedErr, err); err != nil {
		return nil, err
	}
	parameters := &lv.DomainMigrateParameters{
		DestXMLSet: true, DestXML: live,
		PersistXMLSet: true, PersistXML: saved,
		URISet: true, URI: "tcp://" + memory,
		ListenAddressSet: true, ListenAddress: "127.0.0.1",
	}
	if len(migration.Mirrored) == 0 {
		return parameters, nil
	}
	disks, err := forwarder.Forward()
	parameters.MigrateDisksSet, parameters.MigrateDisks = true, migration.Mirrored
	parameters.DisksURISet, parameters.DisksURI = true, "tcp://"+disks
	return parameters, err
}

// flagsOf always has PAUSED. Without it, one lost answer leaves the guest running on both hosts.
//
// It never has UNSAFE. On a file system that libvirt does not know to be shared, the source would take the disks'
// ownership back before the guest has resumed, and the target's QEMU could then not open them.
func flagsOf(migration hypervisor.Migration, hosts ...*connection) (lv.DomainMigrateFlags, error) {
	flags := lv.MIGRATE_LIVE | lv.MIGRATE_PAUSED | lv.MIGRATE_PERSIST_DEST | lv.MIGRATE_AUTO_CONVERGE |
		lv.MIGRATE_ABORT_ON_ERROR
	if len(migration.Mirrored) == 0 {
		return flags, nil
	}
	flags |= lv.MIGRATE_NON_SHARED_INC
	for _, host := range hosts {
		version, err := host.conn.GetLibVersion()
		if err != nil || version < synchronousWritesSince {
			return flags, err
		}
	}
	return flags | lv.MIGRATE_NON_SHARED_SYNCHRONOUS_WRITES, nil
}

// abortWhenDone aborts a domain's migration once ctx has ended. It goes on trying until stop is called, since the job
// may not have begun yet.
func abortWhenDone(ctx context.Context, domain *lv.Domain) (stop func()) {
	migrating, cancel := context.WithCancel(context.WithoutCancel(ctx))
	var aborting sync.WaitGroup
	aborting.Go(func() {
		select {
		case <-ctx.Done():
			wait.UntilWithContext(migrating, func(context.Context) { _ = abortMigration(domain) }, abortInterval)
		case <-migrating.Done():
		}
	})
	return func() {
		cancel()
		aborting.Wait()
	}
}

func (c *connection) MigrationProgress(
	_ context.Context, uuid string,
) (progress hypervisor.MigrationProgress, err error) {
	err = c.withDomain(uuid, func(domain *lv.Domain) error {
		progress, err = migrationProgress(domain)
		return err
	})
	return progress, err
}

func migrationProgress(domain *lv.Domain) (hypervisor.MigrationProgress, error) {
	job, err := domain.GetJobStats(0)
	// That is the code for a domain which does not run.
	if err != nil && !hasCode(err, lv.ERR_OPERATION_INVALID) {
		return hypervisor.MigrationProgress{}, err
	}
	if err != nil || job.Type == lv.DOMAIN_JOB_NONE || job.Operation != lv.DOMAIN_JOB_OPERATION_MIGRATION_OUT {
		return hypervisor.MigrationProgress{}, fmt.Errorf("the guest's migration: %w", hypervisor.ErrNotFound)
	}
	return hypervisor.MigrationProgress{Done: job.DataProcessed, Total: job.DataProcessed + job.DataRemaining}, nil
}

// abortMigration leaves any other job, such as someone's backup.
func abortMigration(domain *lv.Domain) error {
	_, err := migrationProgress(domain)
	if err == nil {
		err = domain.AbortJob()
	}
	if errors.Is(err, hypervisor.ErrNotFound) || hasCode(err, lv.ERR_OPERATION_INVALID) {
		return nil
	}
	return err
}

func resume(domain *lv.Domain) error {
	err := domain.Resume()
	if hasCode(err, lv.ERR_OPERATION_INVALID) {
		if state, _, probeErr := domain.GetState(); probeErr == nil && state == lv.DOMAIN_RUNNING {
			return nil
		}
	}
	return err
}
