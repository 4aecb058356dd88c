package vm

import (
	"context"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// addBase uploads a base image, as a user does.
func addBase(t *testing.T, host *fake.Host, name string) {
	t.Helper()
	check.NoError(t, addVolume(host, name, "/pools/lab/"+fake.BaseImage))
}

func diskAt(file string) libvirtxml.DomainDisk {
	return libvirtxml.DomainDisk{Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: file}}}
}

// defineWith defines a stopped, unmanaged domain.
func defineWith(t *testing.T, host *fake.Host, disks ...libvirtxml.DomainDisk) {
	t.Helper()
	def := &libvirtxml.Domain{Name: "unmanaged", UUID: newUID(), Devices: &libvirtxml.DomainDeviceList{Disks: disks}}
	check.NoError(t, host.DefineDomain(ctx, def))
}

// lastSeen is the memory of a host that is down.
type lastSeen struct {
	peers.Unseen
	domains []hypervisor.Domain
}

func (l lastSeen) Domains() []hypervisor.Domain { return l.domains }

func knownAs(name string, host *fake.Host) peers.Host {
	domains, _ := host.AllDomains(ctx)
	return peers.Host{Name: name,
		LastSeen: lastSeen{domains: domains},
		Connect: func(ctx context.Context) (peers.Conn, error) {
			c, err := host.Connect(ctx, hypervisor.Endpoint{}, func(hypervisor.Event) {})
			return peers.Conn{Client: c, Cache: host}, err
		}}
}

// createBeside creates a Machine's VM on a host that knows of another.
func createBeside(m *machine, host, other *fake.Host) error {
	v := m.on(host, nil)
	v.Env.Peers = func(context.Context) ([]peers.Host, error) { return []peers.Host{knownAs("other", other)}, nil }
	return v.Ensure(ctx, request())
}

// sharingAtNFS returns two hosts. The second mounts the first's pool at /pools/nfs.
func sharingAtNFS() (host, other *fake.Host) {
	host, other = fake.New(), fake.New()
	dir := host.Mount("/pools/lab", nil)
	host.Mount("/pools/lab", dir)
	other.Mount("/pools/nfs", dir)
	other.AddPool("nfs", "dir")
	return host, other
}

func TestAnotherVMsDataIsNeverShownToAGuest(t *testing.T) {
	const unmanaged = "belongs to another VM"
	for name, c := range map[string]struct {
		// prepare may use the volume "secret".
		prepare  func(t *testing.T, host, other *fake.Host)
		id, says string
	}{
		"a stopped VM's disk": {func(t *testing.T, host, _ *fake.Host) { defineWith(t, host, diskAt("/pools/lab/secret")) }, "secret", unmanaged},
		"a running VM's disk by its path": {func(t *testing.T, host, _ *fake.Host) {
			_, err := addDomain(host, "unmanaged", theirMAC, "secret")
			check.NoError(t, err)
		}, "/pools/lab/secret", unmanaged},
		"a disk that is attached as a volume": {func(t *testing.T, host, _ *fake.Host) {
			source := &libvirtxml.DomainDiskSourceVolume{Pool: fake.Lab, Volume: "secret"}
			defineWith(t, host, libvirtxml.DomainDisk{Source: &libvirtxml.DomainDiskSource{Volume: source}})
		}, "secret", unmanaged},
		"a disk that is attached through a link": {func(t *testing.T, host, _ *fake.Host) {
			host.Symlink("/pools/lab/secret", "/links/alias")
			defineWith(t, host, diskAt("/links/alias"))
		}, "secret", unmanaged},
		"a CD-ROM with boot data": {func(t *testing.T, host, _ *fake.Host) {
			seed := diskAt("/pools/lab/secret")
			seed.Device = "cdrom"
			defineWith(t, host, seed)
		}, "secret", unmanaged},
		"an overlay on a disk": {func(t *testing.T, host, _ *fake.Host) {
			defineWith(t, host, diskAt("/pools/lab/secret"))
			check.NoError(t, addVolume(host, "middle", "/pools/lab/secret"))
			check.NoError(t, addVolume(host, "top", "/pools/lab/middle"))
		}, "top", `rests on "secret", which ` + unmanaged},
		"a disk under a snapshot": {func(t *testing.T, host, _ *fake.Host) {
			check.NoError(t, addVolume(host, "secret.monday", "/pools/lab/secret"))
			defineWith(t, host, diskAt("/pools/lab/secret.monday"))
		}, "secret", unmanaged},
		"a disk on another host": {func(t *testing.T, _, other *fake.Host) {
			defineWith(t, other, diskAt("/pools/nfs/secret"))
		}, "secret", unmanaged},
		"a link on another host": {func(t *testing.T, _, other *fake.Host) {
			other.Symlink("/pools/nfs/secret", "/links/alias")
			defineWith(t, other, diskAt("/links/alias"))
		}, "secret", unmanaged},
		"a disk on a host that is down": {func(t *testing.T, _, other *fake.Host) {
			defineWith(t, other, diskAt("/pools/nfs/secret"))
			other.SetDown(true)
		}, "secret", "host other, which cannot be reached"},
		"a sibling's data disk": {func(t *testing.T, host, _ *fake.Host) {
			check.NoError(t, newMachine("b").create(host, nil))
		}, "b_disk-data", "belongs to Machine b"},
		"a full copy on another host": {func(t *testing.T, _, other *fake.Host) {
			m := newMachine("b")
			m.Namespace, m.spec.ConsoleLog = "other", new(false)
			m.spec.Volume = &v1beta1.Volume{PoolName: "nfs", BaseVolumeID: "/pools/lab/halt", CloneMode: v1beta1.CloneFullCopy}
			check.NoError(t, m.create(other, nil))
		}, "b", "another namespace"},
		"boot data on another host": {func(t *testing.T, _, other *fake.Host) {
			m := newMachine("b")
			m.Namespace, m.spec.Ignition.PoolName = "other", "nfs"
			check.NoError(t, m.create(other, nil))
		}, "b.ignition", "another namespace"},
	} {
		t.Run(name, func(t *testing.T) {
			host, other := sharingAtNFS()
			addBase(t, host, "secret")
			c.prepare(t, host, other)
			before := host.Inventory()
			asBase, asCopy, asKey := newMachine("a"), newMachine("a"), newMachine("a")
			asBase.spec.Volume.BaseVolumeID = c.id
			asCopy.spec.Volume.BaseVolumeID, asCopy.spec.Volume.CloneMode = c.id, v1beta1.CloneFullCopy
			asKey.spec.Ignition, asKey.spec.IgnKey = nil, c.id
			reasons := map[*machine]problem.Reason{
				asBase: problem.BaseUnavailable, asCopy: problem.BaseUnavailable, asKey: problem.IgnKeyUnavailable,
			}
			for m, reason := range reasons {
				err := createBeside(m, host, other)
				check.ErrorSays(t, err, c.says)
				check.Equal(t, problem.ReasonOf(err), reason)
			}
			check.Equal(t, host.Inventory(), before)
		})
	}
}

func TestARealBaseImageIsAccepted(t *testing.T) {
	for name, prepare := range map[string]func(t *testing.T, host, other *fake.Host){
		"an unmanaged VM runs on it too": func(t *testing.T, host, _ *fake.Host) {
			check.NoError(t, addVolume(host, "debian.qcow2", "/pools/lab/debian.img"))
			_, err := addDomain(host, "debian", theirMAC, "debian.qcow2")
			check.NoError(t, err)
		},
		"a Machine is named like it": func(t *testing.T, host, _ *fake.Host) {
			m := newMachine("debian")
			m.spec.Volume.BaseVolumeID = "debian.img"
			check.NoError(t, m.create(host, nil))
		},
		"another host has a disk of its name": func(t *testing.T, _, other *fake.Host) {
			addBase(t, other, "debian.img")
			defineWith(t, other, diskAt("/pools/lab/debian.img"))
		},
		"another host is down": func(t *testing.T, _, other *fake.Host) {
			defineWith(t, other, diskAt("/pools/lab/unrelated"))
			other.SetDown(true)
		},
	} {
		t.Run(name, func(t *testing.T) {
			host, other := sharingAtNFS()
			addBase(t, host, "debian.img")
			prepare(t, host, other)
			m := newMachine("a")
			m.spec.Volume.BaseVolumeID = "debian.img"
			check.NoError(t, createBeside(m, host, other))
		})
	}
}

func TestAnIgnitionDiskCanBeShared(t *testing.T) {
	host, other := sharingAtNFS()
	addBase(t, host, "master.ign")
	// This is how the installer's masters get their config on s390x and POWER.
	config := diskAt("/pools/lab/master.ign")
	config.Serial = "ignition"
	defineWith(t, host, config)
	m := newMachine("a")
	m.spec.Ignition, m.spec.IgnKey = nil, "master.ign"
	check.NoError(t, createBeside(m, host, other))
}
