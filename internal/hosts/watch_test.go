package hosts

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// watchLeases puts the domains "id" and "second" on the network, and starts its poller.
func watchLeases(t check.T, remote *fake.Host, view *Cache) {
	t.Helper()
	for i, id := range []string{"id", "second"} {
		check.NoError(t, remote.DefineDomain(context.Background(), &libvirtxml.Domain{UUID: id,
			Name: id,
			Devices: &libvirtxml.DomainDeviceList{
				Interfaces: []libvirtxml.DomainInterface{{
					MAC:    &libvirtxml.DomainInterfaceMAC{Address: fmt.Sprint("52:54:00:00:00:0", i)},
					Source: &libvirtxml.DomainInterfaceSource{Network: &libvirtxml.DomainInterfaceSourceNetwork{Network: fake.Lab}},
				}},
			}}))
	}
	_, err := view.AllDomains(context.Background())
	check.NoError(t, err)
	_, err = view.Leases(context.Background(), fake.Lab)
	check.NoError(t, err)
}

func TestLeasesArePolledFastOnlyWhileAMachineWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote := fake.New()
		host, _ := connect(t, remote.Connect)
		watchLeases(t, remote, session(t, host).Cache)
		// An idle poll may add one.
		expectPolls := func(want int, in time.Duration) {
			t.Helper()
			remote.TakeCalls()
			time.Sleep(in)
			synctest.Wait()
			got := remote.TakeCalls()["Leases"]
			check.True(t, got == want || got == want+1, "%d polls in %s, want %d", got, in, want)
		}
		expectPolls(6, time.Minute)

		host.Expect(key, true)
		expectPolls(3, 2*time.Second)
		expectPolls(10, 4*time.Second)

		// The Machine has been enqueued, but not yet reconciled.
		check.NoError(t, remote.Boot("id"))
		expectPolls(1, 5*time.Second)

		// It has been reconciled, and a second NIC still has no address.
		host.Expect(key, true)
		expectPolls(10, 4*time.Second)
		time.Sleep(fastPollDuration)
		expectPolls(10, 8*time.Second)
	})
}

func TestALeaseEnqueuesItsMachineInTimeWheneverAnotherBeginsToWait(t *testing.T) {
	const step = 130 * time.Millisecond
	for boot := 800 * time.Millisecond; boot < 3*time.Second; boot += step {
		for second := time.Duration(0); second < boot; second += step {
			synctest.Test(t, func(t *testing.T) {
				remote, other := fake.New(), Key{Name: "b"}
				host, enqueued := connect(t, remote.Connect)
				host.pool.Subscribe(other, host, "second")
				watchLeases(t, remote, session(t, host).Cache)

				host.Expect(key, true)
				time.Sleep(second)
				host.Expect(other, true)
				time.Sleep(boot - second)
				enqueued.Store(0)
				check.NoError(t, remote.Boot("id"))
				time.Sleep(401 * time.Millisecond)
				check.True(t, enqueued.Load() == 1, "a lease after %s, with another wait from %s, enqueued %d", boot, second, enqueued.Load())
			})
		}
	}
}
