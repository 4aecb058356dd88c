package engine

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// vanish removes a Machine's object without its VM, as clusterctl move does.
func (f *testFrontend) vanish(name string) {
	m := f.machine(name)
	f.mu.Lock()
	delete(f.machines, m.Key)
	f.mu.Unlock()
	f.engine.Forget(m.Key, m.UID)
}

func holdersOf(t *testing.T, host *fake.Host, uuid string) ownership.Holders {
	t.Helper()
	domain, err := host.Domain(t.Context(), uuid)
	check.NoError(t, err)
	meta, err := ownership.MetadataOf(domain)
	check.NoError(t, err)
	return meta.AllHolders()
}

func TestAMachineThatVanishesHandsItsVMOverEvenIfItsHostIsTakenAwayToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.add("moved")
		bed.edit("moved", func(*Machine) {})
		uuid := bed.machine("moved").ProviderUUID
		before, err := bed.host.Domain(t.Context(), uuid)
		check.NoError(t, err)

		bed.engine.Hosts().Close(bed.engine.Hosts().Hosts()[0])
		bed.vanish("moved")
		pass(time.Second)
		check.Equal(t, holdersOf(t, bed.host, uuid)[0].State, ownership.Gone)

		// A copy that read the metadata before that write now writes it back.
		check.NoError(t, bed.host.SetMetadata(t.Context(), uuid, before.Metadata))
		pass(time.Minute)
		check.Equal(t, holdersOf(t, bed.host, uuid)[0].State, ownership.Gone)
	})
}

func TestOnlyARemovalOnAnOpenConnectionCounts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.add("seen")
		bed.add("unseen")
		check.NoError(t, bed.host.Act(t.Context(), bed.machine("seen").ProviderUUID, hypervisor.Undefine))
		pass(5 * time.Second)
		check.Equal(t, bed.status("seen").State, Gone)

		bed.host.SetDown(true)
		check.NoError(t, bed.host.Act(t.Context(), bed.machine("unseen").ProviderUUID, hypervisor.Undefine))
		bed.host.SetDown(false)
		pass(time.Hour)
		check.Equal(t, bed.status("seen").State, Gone)
		checkWaits(t, bed.status("unseen"), problem.LocationUnknown)
	})
}
