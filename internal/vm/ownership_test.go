package vm

import (
	"cmp"
	"context"
	"encoding/xml"
	"net/netip"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const theirMAC = "52:54:00:aa:bb:cc"

// addArchivedVM creates a VM as the archived provider did: no ownership metadata, and a live-only DHCP
// entry.
func addArchivedVM(t *testing.T, host *fake.Host, name string) string {
	t.Helper()
	check.NoError(t, addVolume(host, name, "/pools/lab/halt"))
	check.NoError(t, addVolume(host, name+".ignition", ""))
	check.NoError(t, host.AddDHCPHost(ctx, liveEntry(name, theirMAC, 51)))
	id, err := addDomain(host, name, theirMAC, name, name+".ignition")
	check.NoError(t, err)
	return id
}

func TestWhatIsNotOursIsLeftAlone(t *testing.T) {
	for name, clash := range map[string]func(*testing.T, *fake.Host){
		"a whole VM":    func(t *testing.T, host *fake.Host) { addArchivedVM(t, host, "a") },
		"a root volume": func(t *testing.T, host *fake.Host) { check.NoError(t, addVolume(host, "a", "/pools/lab/halt")) },
		"a boot volume": func(t *testing.T, host *fake.Host) { check.NoError(t, addVolume(host, "a.ignition", "")) },
		"a saved DHCP entry": func(t *testing.T, host *fake.Host) {
			entry := liveEntry("a", theirMAC, 9)
			entry.Saved = true
			check.NoError(t, host.AddDHCPHost(ctx, entry))
		},
		"another domain's DHCP entry": func(t *testing.T, host *fake.Host) {
			_, err := addDomain(host, "b", theirMAC)
			check.NoError(t, cmp.Or(err, host.AddDHCPHost(ctx, liveEntry("a", theirMAC, 9))))
		},
		"a later release's Machine": func(t *testing.T, host *fake.Host) {
			id, err := addDomain(host, "a", theirMAC)
			check.NoError(t,
				cmp.Or(err, host.SetMetadata(ctx, id, strings.Replace(metadataV1, `version="1"`, `version="3"`, 1))))
		},
		"another namespace's Machine": func(t *testing.T, host *fake.Host) {
			other := newMachine("a")
			other.Namespace = "other"
			check.NoError(t, other.create(host, nil))
		},
		"another cluster's Machine of the same ID": func(t *testing.T, host *fake.Host) { check.NoError(t, newMachine("a").create(host, nil)) },
	} {
		t.Run(name, func(t *testing.T) {
			host, m := fake.New(), newMachine("a")
			clash(t, host)
			readOnly := hypervisor.Intercept(host,
				func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
					// A refresh changes no file.
					check.True(t, !call.Writes || call.Op == "RefreshPool", "called %s", call.Op)
					return run(ctx)
				})
			check.Equal(t, problem.ReasonOf(m.create(readOnly, nil)), problem.NameClash)
			check.NoError(t, m.on(readOnly, nil).Destroy(ctx))
		})
	}
}

func TestTakeOverNeedsProof(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(m *machine, id string)
		taken  bool
	}{
		"instanceID":         {func(m *machine, id string) { m.Cluster, m.InstanceID = "other", id }, true},
		"annotation":         {func(m *machine, id string) { m.Cluster, m.Adopt = "other", id }, true},
		"installer master":   {func(*machine, string) {}, true},
		"another cluster ID": {func(m *machine, _ string) { m.Cluster = "other" }, false},
		"another instanceID": {func(m *machine, _ string) { m.Cluster, m.InstanceID = "other", newUID() }, false},
		"another base":       {func(m *machine, _ string) { m.spec.Volume.BaseVolumeID = "lab-master-0.ignition" }, false},
	} {
		t.Run(name, func(t *testing.T) {
			host, m := fake.New(), newMachine("lab-master-0")
			id := addArchivedVM(t, host, m.Name)
			before := host.Inventory()
			tc.change(m, id)
			err := m.create(host, nil)
			if !tc.taken {
				check.Equal(t, problem.ReasonOf(err), problem.NameClash)
				check.NoError(t, m.on(host, nil).Destroy(ctx))
				check.Equal(t, host.Inventory(), before)
				return
			}
			check.NoError(t, err)
			check.Equal(t, m.observe(t, host).UUID, id)
			check.Contains(t, host.Inventory()[0], "{Live:true Saved:true}")
			check.NoError(t, m.on(host, nil).Destroy(ctx))
			check.Equal(t, host.Inventory(), emptyHost)
		})
	}
}

func TestARestoredMachineKeepsItsVM(t *testing.T) {
	host, original := fake.New(), newMachine("a")
	check.NoError(t, original.create(host, nil))
	restored := newMachine("a")
	restored.ProviderUUID = original.uid
	check.Equal(t, restored.observe(t, host).UUID, original.uid)

	// The original takes nothing with it.
	check.Equal(t, problem.ReasonOf(original.on(host, nil).Destroy(ctx)), problem.WaitingForHolder)
	restored.observe(t, host)
	check.NoError(t, original.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), oneVM)

	// A providerID that was copied to another Machine proves nothing.
	thief := newMachine("b")
	thief.ProviderUUID = original.uid
	check.NoError(t, thief.on(host, nil).Destroy(ctx))
	check.Equal(t, host.Inventory(), oneVM)
}

func TestTheOriginalOfARestoredMachineTakesNothingUnderAnyFault(t *testing.T) {
	everyFault(t, 2, func(t *testing.T, f *fault) {
		host, original := fake.New(), newMachine("a")
		host.AddNetwork("six", hypervisor.Subnet{Gateway: netip.MustParsePrefix("fd00::1/64"), DHCP: true})
		original.spec.NetworkInterfaces = append(original.spec.Interfaces(),
			v1beta1.NetworkInterface{Network: "six", Addresses: []string{"fd00::/64"}})
		check.NoError(t, original.create(host, nil))
		restored := newMachine("a")
		restored.ProviderUUID = original.uid
		restored.observe(t, host)
		before := host.Inventory()

		_ = original.on(host, f).Destroy(ctx)
		check.Equal(t, host.Inventory(), before)
	})
}

func TestMetadataIsWrittenOnlyAfterTheMachineRecordsTheDomain(t *testing.T) {
	everyFault(t, 5, func(t *testing.T, f *fault) {
		host, m := fake.New(), newMachine("a")
		m.Adopt = addArchivedVM(t, host, "a")
		before := host.Inventory()
		_ = m.create(host, f)
		domain, err := host.Domain(ctx, m.Adopt)
		check.NoError(t, err)
		check.True(t, domain.Metadata == "" || m.Resources != nil, "the domain has ownership metadata, but the Machine has no record of it")
		// A delete finishes an adoption that is on record, and begins none.
		want := emptyHost
		if m.Resources == nil {
			want = before
		}
		check.NoError(t, m.on(host, nil).Destroy(ctx))
		check.Equal(t, host.Inventory(), want)
	})
}

func TestUndoTakesNothingOver(t *testing.T) {
	host, m := fake.New(), newMachine("lab-master-0")
	m.Adopt = addArchivedVM(t, host, m.Name)
	before := host.Inventory()
	check.NoError(t, m.on(host, nil).Undo(ctx))
	check.Equal(t, host.Inventory(), before)
}

// The first format of the ownership metadata, which every release must read.
const metadataV1 = `<mapi:machine xmlns:mapi="https://libvirtproviderconfig.openshift.io/machine"
	version="1" installation="i" cluster="c"
  namespace="ns" name="a" domain="d" uid="u" provisioned="true">
  <mapi:volume pool="lab" name="a"/><mapi:reservation network="lab" ip="10.0.0.51" mac="52:00:00:00:00:01" name="a"/>
  <mapi:staleLease ip="10.0.0.51" expiry="7"/>
</mapi:machine>`

func TestMetadataFormat(t *testing.T) {
	meta, err := ownership.MetadataOf(hypervisor.Domain{UUID: "d", Metadata: metadataV1})
	check.NoError(t, err)
	check.Equal(t, meta, &ownership.Metadata{
		XMLName: xml.Name{Space: hypervisor.MetadataNamespace, Local: "machine"}, Version: 1, Provisioned: true,
		Owner: ownership.Owner{Installation: "i", Cluster: "c", Namespace: "ns", Name: "a"},
		Resources: v1beta1.Resources{
			DomainUUID: "d", MachineUID: "u", Volumes: []v1beta1.VolumeReference{{Pool: "lab", Name: "a"}},
			Reservations: []v1beta1.Reservation{{Network: "lab", IP: "10.0.0.51", MAC: "52:00:00:00:00:01", Name: "a"}},
		},
		StaleLeases: []ownership.StaleLease{{IP: "10.0.0.51", Expiry: 7}},
	})

	clone, err := ownership.MetadataOf(hypervisor.Domain{UUID: "a clone", Metadata: metadataV1})
	check.True(t, clone == nil && err == nil, "a clone's metadata was read as %v, %v", clone, err)
	_, err = ownership.MetadataOf(hypervisor.Domain{UUID: "d", Metadata: strings.Replace(metadataV1, `version="1"`, `version="3"`, 1)})
	check.ErrorSays(t, err, "cannot read")
}
