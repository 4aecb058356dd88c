package vm

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func sharedPool() (host, unknown *fake.Host) {
	const dir = "/pools/" + fake.Lab
	host, unknown = fake.New(), fake.New()
	shared := host.Mount(dir, nil)
	host.Mount(dir, shared)
	unknown.Mount(dir, shared)
	return host, unknown
}

func expectLocationUnknown(t *testing.T, host *fake.Host, m *machine, says string) {
	t.Helper()
	before := host.Inventory()
	err := m.on(host, nil).Destroy(ctx)
	check.Equal(t, problem.ReasonOf(err), problem.LocationUnknown)
	check.ErrorSays(t, err, says)
	check.ErrorSays(t, err, ownership.RemovedAnnotation+"="+m.uid)
	check.Equal(t, host.Inventory(), before)
}

func TestADomainThatVanishedUnseenKeepsItsDisksUntilAPersonDecides(t *testing.T) {
	for _, committed := range []bool{true, false} {
		host, unknown := sharedPool()
		m := newMachine("a")
		check.NoError(t, m.create(host, nil))
		check.NoError(t, host.MigrateByHand(m.uid, unknown, fake.Migration{Persistent: true, UndefineSource: true}))
		m.unwatched = true
		if committed {
			_, err := m.on(host, nil).Observe(ctx)
			check.Equal(t, problem.ReasonOf(err), problem.LocationUnknown)
		} else {
			// The manager crashed before it stored the providerID, so the next one would start over.
			m.ProviderUUID = ""
			check.Equal(t, problem.ReasonOf(m.create(host, nil)), problem.LocationUnknown)
		}
		expectLocationUnknown(t, host, m, "no manager was watching")

		m.decisions.Removed = newUID()
		expectLocationUnknown(t, host, m, "no manager was watching")

		check.NoError(t, unknown.Act(ctx, m.uid, hypervisor.Undefine))
		m.decisions.Removed = m.uid
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	}
}

func TestARemovalThatWasSeenOutlastsTheManager(t *testing.T) {
	host, m := fake.New(), newMachine("a")
	check.NoError(t, m.create(host, nil))
	check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
	_, err := m.on(host, nil).Observe(ctx)
	check.ErrorIs(t, err, ErrGone)

	m.unwatched = true
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), emptyHost)
}

func TestADiskThatIsWrittenAfterItsGuestStoppedHereIsKept(t *testing.T) {
	for name, lose := range map[string]func(*testing.T, *fake.Host, *fake.Host, *machine){
		"defined elsewhere by hand": func(t *testing.T, host, _ *fake.Host, m *machine) {
			check.NoError(t, host.Act(ctx, m.uid, hypervisor.Undefine))
		},
		"migrated, and the source has restarted": func(t *testing.T, host, unknown *fake.Host, m *machine) {
			check.NoError(t, host.Act(ctx, m.uid, hypervisor.DisableAutostart))
			check.NoError(t, host.MigrateByHand(m.uid, unknown, fake.Migration{Persistent: true}))
			host.Reboot()
		},
	} {
		t.Run(name, func(t *testing.T) {
			host, unknown := sharedPool()
			m := newMachine("a")
			check.NoError(t, m.create(host, nil))
			check.NoError(t, host.Upload(ctx, fake.Lab, "a", 4096, []byte("what the guest wrote here")))
			lose(t, host, unknown, m)
			o, err := m.on(host, nil).Observe(ctx)
			check.True(t, errors.Is(err, ErrGone) || o.State == hypervisor.StateShutoff, "got %v, %v", o.State, err)

			check.NoError(t, unknown.RefreshPool(ctx, fake.Lab))
			check.NoError(t, unknown.Upload(ctx, fake.Lab, "a", 4096, []byte("what the guest writes")))
			expectLocationUnknown(t, host, m, "has been written to")
		})
	}
}

func TestTheDisksOfARemovedDomainStayWhileAnotherCopyHoldsThem(t *testing.T) {
	host, original, copied := fake.New(), newMachine("a"), newMachine("a")
	check.NoError(t, original.create(host, nil))
	copied.ProviderUUID = original.uid
	copied.observe(t, host)
	check.NoError(t, host.Act(ctx, original.uid, hypervisor.Undefine))

	before := host.Inventory()
	check.Equal(t, problem.ReasonOf(copied.on(host, nil).Destroy(ctx)), problem.LocationUnknown)
	check.Equal(t, host.Inventory(), before)
}

func TestACopyOfAMachineWhoseVMWasDeletedNeedsNoPerson(t *testing.T) {
	host, original := fake.New(), newMachine("a")
	check.NoError(t, original.create(host, nil))
	slow, late := newMachine("a"), newMachine("a")
	slow.ProviderUUID, late.ProviderUUID = original.uid, original.uid

	// One has offered its hold, and its manager is away while the original accepts and is deleted.
	check.Equal(t, problem.ReasonOf(slow.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	original.observe(t, host)
	check.NoError(t, original.on(host, nil).Destroy(ctx))

	// The other is restored from a backup that is older than the deletion.
	for _, m := range []*machine{slow, late} {
		m.unwatched = true
		check.NoError(t, m.on(host, nil).Destroy(ctx))
	}
	check.Equal(t, host.Inventory(), emptyHost)
}

func TestACopyRecordsTheDisksThatAnUnmountedPoolMayHide(t *testing.T) {
	for _, mounted := range []bool{true, false} {
		host, original, second := fake.New(), newMachine("a"), newMachine("a")
		check.NoError(t, original.create(host, nil))
		second.ProviderUUID = original.uid
		check.Equal(t, problem.ReasonOf(second.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
		original.observe(t, host)
		check.NoError(t, original.on(host, nil).Destroy(ctx))
		if !mounted {
			host.Mount("/pools/lab", nil)
			check.NoError(t, host.RefreshPool(ctx, fake.Lab))
		}

		second.unwatched = true
		var recorded ownership.Leftovers
		v := second.on(host, nil)
		v.RecordLeftovers = func(_ context.Context, left ownership.Leftovers) error {
			recorded = left
			return nil
		}
		check.NoError(t, v.Destroy(ctx))
		check.Equal(t, len(recorded.Volumes) > 0 && recorded.Doubt != "", !mounted)
	}
}

func TestADiskThatAGuestHasOpenOutweighsAllOtherEvidence(t *testing.T) {
	for _, undefined := range []bool{true, false} {
		host, unknown := sharedPool()
		m := newMachine("a")
		m.spec.Autostart = false
		check.NoError(t, m.create(host, nil))
		check.NoError(t, host.MigrateByHand(m.uid, unknown, fake.Migration{Persistent: true, UndefineSource: undefined}))
		// No manager has seen the migration, libvirt forgets it, and a person says by mistake that the VM runs nowhere.
		host.Reboot()
		m.unwatched, m.decisions.Removed = true, m.uid
		before := unknown.Inventory()

		err := m.on(host, nil).Destroy(ctx)
		check.Equal(t, problem.ReasonOf(err), problem.LocationUnknown)
		check.ErrorSays(t, err, `has volume "a" open`)
		check.Equal(t, slices.DeleteFunc(unknown.Inventory(), func(item string) bool {
			return strings.HasSuffix(item, "_mapi-lock")
		}), before)

		check.NoError(t, unknown.Act(ctx, m.uid, hypervisor.PowerOff))
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	}
}

func TestACopyThatNeverSawItsDomainRecordsWhatHasItsName(t *testing.T) {
	host, original, copied := fake.New(), newMachine("a"), newMachine("a")
	check.NoError(t, original.create(host, nil))
	check.NoError(t, host.Act(ctx, original.uid, hypervisor.Undefine))
	copied.ProviderUUID, copied.decisions.Removed = original.uid, original.uid
	before := host.Inventory()
	var left ownership.Leftovers
	v := copied.on(host, nil)
	v.RecordLeftovers = func(_ context.Context, recorded ownership.Leftovers) error {
		left = recorded
		return nil
	}
	check.NoError(t, v.Destroy(ctx))
	check.Equal(t, host.Inventory(), before)
	check.Equal(t, len(left.Volumes), len(original.Resources.Volumes))
	check.Equal(t, left.Reservations, original.Resources.Reservations)
	check.Contains(t, left.Doubt, "only their names")
}

func TestAGuestThatMayRunElsewhereKeepsItsBootDataWithItsDisk(t *testing.T) {
	host, unknown := sharedPool()
	m := newMachine("a")
	m.spec.Disks = nil
	check.NoError(t, m.create(host, nil))
	check.NoError(t, addVolume(host, "overlay", "/pools/lab/a"))
	check.NoError(t, host.Act(ctx, m.uid, hypervisor.DisableAutostart))
	check.NoError(t, host.MigrateByHand(m.uid, unknown, fake.Migration{Persistent: true}))
	host.Reboot()
	volumes := m.Resources.Volumes
	check.NoError(t, m.on(host, nil).Destroy(ctx))
	for _, volume := range volumes {
		_, err := host.Volume(ctx, volume.Pool, volume.Name)
		check.NoError(t, err)
	}
}
