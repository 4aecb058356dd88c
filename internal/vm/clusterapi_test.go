package vm

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func newLibvirtMachine(name string) *machine {
	m := newMachine(name)
	m.Kind, m.ClusterUID = "LibvirtMachine", newUID()
	return m
}

func TestOneAPINeverTakesTheOthersVM(t *testing.T) {
	for _, pair := range [][2]*machine{
		{newMachine("a"), newLibvirtMachine("a")}, {newLibvirtMachine("a"), newMachine("a")},
	} {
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

func TestAPausedMachineAcceptsTheVMFromACopyThatIsDeleted(t *testing.T) {
	host, original, copied := fake.New(), newLibvirtMachine("a"), newLibvirtMachine("a")
	check.NoError(t, original.create(host, nil))
	copied.ProviderUUID = original.ProviderUUID

	check.Equal(t, problem.ReasonOf(copied.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	original.keepHold(t, host)
	deleted := copied.on(host, nil)
	check.NoError(t, deleted.Destroy(ctx))
	check.True(t, deleted.Withdrawn() && original.observe(t, host).Active(), "the copy did not leave the VM to the original")
}

func (m *machine) keepHold(t *testing.T, host *fake.Host) {
	t.Helper()
	_, err := m.on(host, nil).KeepHold(ctx)
	check.NoError(t, err)
}

// moveTo returns the copy that clusterctl move makes. The source's manager sees its own object go.
func (m *machine) moveTo(t *testing.T, host *fake.Host, installation string) *machine {
	t.Helper()
	moved := newLibvirtMachine(m.Name)
	moved.Installation, moved.ProviderUUID = installation, m.ProviderUUID
	_, err := HandOver(ctx, host, m.ProviderUUID, m.uid)
	check.NoError(t, err)
	return moved
}

func TestAMovedMachineHoldsItsVMWhileItIsStillPaused(t *testing.T) {
	host, original := fake.New(), newLibvirtMachine("a")
	check.NoError(t, original.create(host, nil))
	there := original.moveTo(t, host, "there")
	there.keepHold(t, host)

	restored := newLibvirtMachine("a")
	restored.Installation, restored.ProviderUUID = "drill", original.ProviderUUID
	check.Equal(t, problem.ReasonOf(restored.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	check.True(t, there.observe(t, host).Active(), "the guest was stopped")
}

func TestVersion2OfTheMetadataStaysReadable(t *testing.T) {
	meta, err := ownership.MetadataOf(hypervisor.Domain{UUID: "d",
		Metadata: `<machine xmlns="https://libvirtproviderconfig.openshift.io/machine" version="2" installation="i"
		cluster="lab" namespace="ns" name="a" kind="LibvirtMachine"
		clusterUID="c" domain="d" uid="u" provisioned="true" endpoint="192.0.2.9"/>`})
	check.NoError(t, err)
	check.Equal(t, meta.Owner, ownership.Owner{
		Installation: "i", Cluster: "lab", Namespace: "ns", Name: "a", Kind: "LibvirtMachine", ClusterUID: "c",
	})
	check.Equal(t, []string{meta.Endpoint, meta.AllHolders()[0].ClusterUID}, []string{"192.0.2.9", "c"})
}

func TestAfterAMoveADeletionDoesNotWait(t *testing.T) {
	for _, observed := range []bool{false, true} {
		host, m := fake.New(), newLibvirtMachine("a")
		check.NoError(t, m.create(host, nil))
		for _, installation := range []string{"there", "back"} {
			m = m.moveTo(t, host, installation)
			if observed {
				m.observe(t, host)
			}
		}
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), emptyHost)
	}
}
