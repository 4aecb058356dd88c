package actuator

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// startedSite has a guest with no lease yet, and no worker to collect what a look finds.
func startedSite(t *testing.T, remote *fake.Host) *site {
	t.Helper()
	const uid = "00000000-0000-4000-8000-000000000001"
	pool := hosts.NewPool(remote.Connect, func(hosts.Key) {})
	go pool.Run(t.Context())
	at := &site{key: hosts.Key{Name: "a"}, host: pool.Host(hypervisor.Endpoint{URI: "qemu:///system"})}
	pool.Follow(at.key, at.host, uid)
	synctest.Wait()
	session, err := at.host.Session()
	check.NoError(t, err)
	at.vm = &vm.VM{
		Client: session.Client, View: session.View, Owner: vm.Owner{Name: "a"}, UID: uid,
		Spec: &v1beta1.LibvirtMachineProviderConfig{
			DomainMemory: 64, DomainVcpu: 1, NetworkInterfaceName: fake.Lab,
			Volume: &v1beta1.Volume{PoolName: fake.Lab, BaseVolumeID: fake.BaseImage},
		},
		Save: func(context.Context, *v1beta1.Resources) error { return nil },
	}
	check.NoError(t, at.vm.Ensure(t.Context(), vm.Request{
		Type: render.Auto, Addresses: claimant{newLedger(), &machinev1.Machine{}, at.host},
		UserData: func(context.Context) ([]byte, error) { return nil, nil },
	}))
	return at
}

func TestALookSetsThePaceOfPollsWithoutWaitingForAWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote := fake.New()
		at := startedSite(t, remote)
		pollsAfterALook := func() int {
			check.NoError(t, at.observe(t.Context()).err)
			remote.TakeCalls()
			time.Sleep(5 * time.Second)
			return remote.TakeCalls()["Leases"]
		}
		polls := pollsAfterALook()
		check.True(t, polls >= 10, "%d polls for a guest with no address", polls)

		check.NoError(t, remote.Boot(at.vm.UID))
		time.Sleep(time.Second)
		polls = pollsAfterALook()
		check.True(t, polls <= 1, "%d polls for a guest that has its address", polls)
	})
}
