package vm

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func newLibvirtMachine(name string) *machine {
	m := newMachine(name)
	m.Kind, m.ClusterUID = "LibvirtMachine", newUID()
	return m
}

func TestOneAPINeverTakesTheOthersVM(t *testing.T) {
	for _, pair := range [][2]*machine{{newMachine("a"), newLibvirtMachine("a")}, {newLibvirtMachine("a"), newMachine("a")}} {
		host, owner, other := fake.New(), pair[0], pair[1]
		check.NoError(t, owner.create(host, nil))
		before := host.Inventory()
		other.ProviderUUID = owner.ProviderUUID
		_, err := other.on(host, nil).Observe(ctx)
		check.ErrorIs(t, err, errNotOwned)
		check.NoError(t, other.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), before)
	}
}

// The Machine API takes such a domain over, since that is what the OpenShift installer's masters look like.
func TestALibvirtMachineLeavesADomainAloneThatOnlyLooksLikeItsOwn(t *testing.T) {
	host := fake.New()
	check.NoError(t, addVolume(host, "lab-control-plane", "/pools/lab/"+fake.BaseImage))
	_, err := addDomain(host, "lab-control-plane", "52:54:00:00:00:01", "lab-control-plane")
	check.NoError(t, err)
	check.ErrorIs(t, newLibvirtMachine("lab-control-plane").create(host, nil), errNotOwned)
	check.NoError(t, newMachine("lab-control-plane").create(host, nil))
}

func TestAPausedMachineAnswersItsCopyAndAPausedCopyDoesNotJoin(t *testing.T) {
	host, original, copied := fake.New(), newLibvirtMachine("a"), newLibvirtMachine("a")
	check.NoError(t, original.create(host, nil))
	copied.ProviderUUID = original.ProviderUUID
	check.NoError(t, copied.on(host, nil).KeepHold(ctx))
	check.Equal(t, original.observe(t, host).SharedWith, "")

	check.Equal(t, problem.ReasonOf(copied.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	check.NoError(t, original.on(host, nil).KeepHold(ctx))
	deleted := copied.on(host, nil)
	check.NoError(t, deleted.Destroy(ctx))
	check.True(t, deleted.Withdrawn() && original.observe(t, host).Active(), "the copy did not leave the VM to the original")
}

func TestAMoveBackThatIsAbandonedSparesTheVMOfAMachineThatNeverJoined(t *testing.T) {
	host, original := fake.New(), newLibvirtMachine("a")
	there, back := newLibvirtMachine("a"), newLibvirtMachine("a")
	original.Installation, there.Installation, back.Installation = "here", "there", "here"
	check.NoError(t, original.create(host, nil))
	there.ProviderUUID, back.ProviderUUID = original.ProviderUUID, original.ProviderUUID

	check.Equal(t, problem.ReasonOf(back.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	check.NoError(t, there.on(host, nil).KeepHold(ctx))
	deleted := back.on(host, nil)
	check.NoError(t, deleted.Destroy(ctx))
	check.True(t, deleted.Withdrawn() && there.observe(t, host).Active(), "the copy did not leave the VM to the Machine in between")
}

func TestVersion2OfTheMetadataStaysReadable(t *testing.T) {
	meta, err := MarkOf(hypervisor.Domain{UUID: "d", Mark: `<machine xmlns="https://libvirtproviderconfig.openshift.io/machine" version="2" installation="i"
		cluster="lab" namespace="ns" name="a" kind="LibvirtMachine" clusterUID="c" domain="d" uid="u" provisioned="true" endpoint="192.0.2.9"/>`})
	check.NoError(t, err)
	check.Equal(t, meta.Owner, Owner{Installation: "i", Cluster: "lab", Namespace: "ns", Name: "a", Kind: "LibvirtMachine", ClusterUID: "c"})
	check.Equal(t, []string{meta.Endpoint, meta.AllHolders()[0].ClusterUID}, []string{"192.0.2.9", "c"})
}

func TestAfterTwoQuickMovesADeletionDoesNotLeaveTheVMToAnObjectThatIsGone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := fake.New()
		before := host.Inventory()
		m := newLibvirtMachine("a")
		check.NoError(t, m.create(host, nil))
		for _, installation := range []string{"there", "back"} {
			moved := newLibvirtMachine("a")
			moved.Installation, moved.ProviderUUID = installation, m.ProviderUUID
			m = moved
			m.observe(t, host)
		}
		check.Equal(t, problem.ReasonOf(m.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
		time.Sleep(ownership.DefaultHolderTimeout + time.Second)
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), before)
	})
}
