package orphans

import (
	"encoding/xml"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyThisClustersVMsWithoutAMachineAreOrphans(t *testing.T) {
	const id = "00000000-0000-4000-8000-000000000001"
	for name, tc := range map[string]struct {
		change func(*Inventory, *ownership.Metadata, *machinev1.Machine)
		orphan bool
	}{
		"its name is reused":   {func(*Inventory, *ownership.Metadata, *machinev1.Machine) {}, true},
		"its Machine is there": {func(_ *Inventory, _ *ownership.Metadata, m *machinev1.Machine) { m.UID = "old" }, false},
		"its Machine is restored": {func(_ *Inventory, _ *ownership.Metadata, m *machinev1.Machine) {
			m.Spec.ProviderID = new("libvirt:///" + id)
		}, false},
		"another namespace":     {func(c *Inventory, _ *ownership.Metadata, _ *machinev1.Machine) { c.Namespace = "other" }, false},
		"a cluster with our ID": {func(_ *Inventory, k *ownership.Metadata, _ *machinev1.Machine) { k.Installation = "there" }, false},
		"known by its ID alone": {func(c *Inventory, k *ownership.Metadata, _ *machinev1.Machine) {
			c.Installation, k.Installation = "", ""
		}, true},
		"a cluster we cannot place": {func(c *Inventory, _ *ownership.Metadata, _ *machinev1.Machine) { c.Installation = "" }, false},
		"an ID that we do not know": {func(_ *Inventory, k *ownership.Metadata, _ *machinev1.Machine) {
			k.Installation, k.Cluster = "", "other"
		}, false},
		"a clone": {func(_ *Inventory, k *ownership.Metadata, _ *machinev1.Machine) { k.DomainUUID = "other" }, false},
	} {
		m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{UID: "new", Labels: map[string]string{machinev1.MachineClusterIDLabel: "lab"}}}
		inventory := &Inventory{Installation: "here"}
		mark := &ownership.Metadata{
			Version: 1, Owner: ownership.Owner{Installation: "here", Cluster: "lab", Namespace: "ns", Name: "a"},
			Resources: v1beta1.Resources{DomainUUID: id, MachineUID: "old"},
		}
		tc.change(inventory, mark, m)
		inventory.reset()
		inventory.add(ownerOf(m))
		text, err := xml.Marshal(mark)
		check.NoError(t, err)
		found := inventory.Find([]hypervisor.Domain{{UUID: id, Metadata: string(text)}, {UUID: "unmarked"}})
		check.True(t, (len(found) == 1) == tc.orphan, "%s: found %v", name, found)
	}
}
