// Package contract is the one test suite that every hypervisor.Client must pass.
package contract

import (
	"bytes"
	"context"
	"errors"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// The host must have a pool and a network "lab" (192.168.126.0/24), and in the pool a 1 MiB qcow2 "halt".
const (
	lab  = "lab"
	base = "halt"
)

type suite struct {
	hypervisor.Client
	ctx    context.Context
	events chan hypervisor.Event
}

// Run runs the suite, and leaves the host as it was.
func Run(t *testing.T, build hypervisor.Builder, endpoint hypervisor.Endpoint) {
	s := &suite{ctx: context.Background(), events: make(chan hypervisor.Event, 1000)}
	var err error
	s.Client, err = build(s.ctx, endpoint, func(e hypervisor.Event) { s.events <- e })
	check.NoError(t, err)

	t.Run("host", s.host)
	t.Run("missing things", s.missing)
	t.Run("volumes", s.volumes)
	t.Run("files", s.files)
	t.Run("formats", s.formats)
	t.Run("domains", s.domains)
	t.Run("locks", s.locks)
	t.Run("disks", s.disks)
	t.Run("arrival", s.arrival)
	t.Run("saving", s.saving)
	t.Run("parallel streams", s.parallelStreams)
	t.Run("console log", s.consoleLog)
	t.Run("screen", s.screen)
	t.Run("DHCP", s.dhcp)
	t.Run("interfaces", s.interfaces)

	s.Close()
	_, err = s.Domain(s.ctx, uuid.NewString())
	check.True(t, err != nil && !errors.Is(err, hypervisor.ErrNotFound), "a closed connection answered %v", err)
}

func errOf[T any](_ T, err error) error { return err }

func (s *suite) host(t *testing.T) {
	host, err := s.Host(s.ctx)
	check.NoError(t, err)
	check.True(t, host.UUID != "" && host.Arch != "" && host.CPUs > 0 && host.MemoryMiB > 0 &&
		host.LibvirtVersion > 0 && len(host.MachineTypes) > 0, "facts are missing: %+v", host)
	check.True(t, host.MaxVCPUs["q35"] > 255, "the CPU limits are %v", host.MaxVCPUs)
	pools, err := s.AllPools(s.ctx)
	check.NoError(t, err)
	networks, err := s.AllNetworks(s.ctx)
	check.NoError(t, err)
	check.True(t, len(pools) == 1 && pools[0].Name == lab && len(networks) == 1 && networks[0].Name == lab,
		"it has %v and %v", pools, networks)
}

func (s *suite) missing(t *testing.T) {
	id := uuid.NewString()
	for call, err := range map[string]error{
		"Domain":        errOf(s.Domain(s.ctx, id)),
		"DomainByName":  errOf(s.DomainByName(s.ctx, "none")),
		"SetMetadata":   s.SetMetadata(s.ctx, id, "<machine/>"),
		"Act":           s.Act(s.ctx, id, hypervisor.Undefine),
		"Pool":          errOf(s.Pool(s.ctx, "none")),
		"Volume":        errOf(s.Volume(s.ctx, lab, "none")),
		"Volume's pool": errOf(s.Volume(s.ctx, "none", base)),
		"VolumeByKey":   errOf(s.VolumeByKey(s.ctx, "/none/none")),
		"DeleteVolume":  s.DeleteVolume(s.ctx, lab, "none"),
		"Network":       errOf(s.Network(s.ctx, "none")),
		"Leases":        errOf(s.Leases(s.ctx, "none")),
	} {
		check.True(t, errors.Is(err, hypervisor.ErrNotFound), "%s returned %v", call, err)
	}
}

func (s *suite) addVolume(t *testing.T, spec hypervisor.VolumeSpec) hypervisor.Volume {
	check.NoError(t, s.CreateVolume(s.ctx, spec))
	t.Cleanup(func() { check.NoError(t, s.DeleteVolume(s.ctx, lab, spec.Name)) })
	volume, err := s.Volume(s.ctx, lab, spec.Name)
	check.NoError(t, err)
	return volume
}

func (s *suite) volumes(t *testing.T) {
	pool, err := s.Pool(s.ctx, lab)
	check.NoError(t, err)
	check.True(t, pool.Active && pool.HoldsFiles() && pool.Capacity >= pool.Available, "the pool is %+v", pool)
	check.NoError(t, s.RefreshPool(s.ctx, lab))

	backing := hypervisor.Backing{Path: pool.VolumePath(base), Format: hypervisor.QCOW2}
	spec := hypervisor.VolumeSpec{Pool: lab, Name: "an overlay & more", Format: hypervisor.QCOW2, Capacity: 1 << 30, Backing: backing}
	want := hypervisor.Volume{
		Pool:     lab,
		Name:     spec.Name,
		Path:     pool.VolumePath(spec.Name),
		Format:   hypervisor.QCOW2,
		Capacity: 1 << 30,
		Backing:  backing,
	}
	overlay := s.addVolume(t, spec)
	want.Allocation = overlay.Allocation
	want.Length = overlay.Length
	want.Modified = overlay.Modified
	want.Stat = overlay.Stat
	check.Equal(t, overlay, want)
	check.ErrorIs(t, s.CreateVolume(s.ctx, spec), hypervisor.ErrExists)
	byKey, err := s.VolumeByKey(s.ctx, want.Path)
	check.NoError(t, err)
	check.Equal(t, byKey, want)

	// More than one message of a stream, and no round size.
	data := bytes.Repeat([]byte("0123456789a"), 60_001)
	s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "data", Format: hypervisor.Raw, Capacity: uint64(len(data)) + 3})
	check.NoError(t, s.Upload(s.ctx, lab, "data", 3, data))
	got, err := s.Download(s.ctx, lab, "data", 0, 1<<20)
	check.NoError(t, err)
	check.True(t, bytes.Equal(got, append(make([]byte, 3), data...)), "read %d bytes that are not those written", len(got))
	got, err = s.Download(s.ctx, lab, "data", 5, 4)
	check.NoError(t, err)
	check.Equal(t, string(got), "2345")

	// An upload past the end grows a file.
	s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "grown", Format: hypervisor.Raw})
	check.NoError(t, s.Upload(s.ctx, lab, "grown", 1<<20-3, []byte("end")))
	view := s.addVolume(t, hypervisor.VolumeSpec{
		Pool:     lab,
		Name:     "view",
		Format:   hypervisor.QCOW2,
		Capacity: 1 << 20,
		Backing:  hypervisor.Backing{Path: pool.VolumePath("grown"), Format: hypervisor.Raw},
	})
	for _, format := range []hypervisor.Format{hypervisor.QCOW2, hypervisor.Raw} {
		check.NoError(t,
			s.CopyVolume(s.ctx, hypervisor.VolumeSpec{Pool: lab, Name: string(format), Format: format, Capacity: 8 << 20}, view))
		t.Cleanup(func() { check.NoError(t, s.DeleteVolume(s.ctx, lab, string(format))) })
		all, err := s.AllVolumes(s.ctx, lab)
		check.NoError(t, err)
		copied := all[slices.IndexFunc(all, func(v hypervisor.Volume) bool { return v.Name == string(format) })]
		check.True(t, copied.Capacity == 8<<20 && copied.Format == format && copied.Backing.Path == "", "the copy is %+v", copied)
	}
	got, err = s.Download(s.ctx, lab, "raw", 1<<20-3, 3)
	check.NoError(t, err)
	check.Equal(t, string(got), "end")
}

func (s *suite) awaitEvent(t *testing.T, id string) {
	t.Helper()
	for {
		select {
		case event := <-s.events:
			if event.Domain == id {
				return
			}
		case <-time.After(time.Minute):
			t.Fatal("no event came")
		}
	}
}

func (s *suite) domain(t *testing.T, id string) hypervisor.Domain {
	t.Helper()
	domain, err := s.Domain(s.ctx, id)
	check.NoError(t, err)
	return domain
}

func definition(id, disk string) *libvirtxml.Domain {
	return &libvirtxml.Domain{
		Type: "qemu", Name: "contract", UUID: id,
		Memory: &libvirtxml.DomainMemory{Unit: "KiB", Value: 16 << 10},
		VCPU:   &libvirtxml.DomainVCPU{Value: 2},
		OS:     &libvirtxml.DomainOS{Type: &libvirtxml.DomainOSType{Type: "hvm"}},
		Devices: &libvirtxml.DomainDeviceList{
			Disks: []libvirtxml.DomainDisk{{
				Source: &libvirtxml.DomainDiskSource{File: &libvirtxml.DomainDiskSourceFile{File: disk}},
				Target: &libvirtxml.DomainDiskTarget{Dev: "vda", Bus: "virtio"},
			}},
			Interfaces: []libvirtxml.DomainInterface{{
				MAC:    &libvirtxml.DomainInterfaceMAC{Address: "52:54:00:00:00:AB"},
				Source: &libvirtxml.DomainInterfaceSource{Network: &libvirtxml.DomainInterfaceSourceNetwork{Network: lab}},
			}},
		},
	}
}

func (s *suite) domains(t *testing.T) {
	pool, err := s.Pool(s.ctx, lab)
	check.NoError(t, err)
	id, disk := uuid.NewString(), pool.VolumePath("disk")
	tooLarge := definition(id, disk)
	tooLarge.VCPU.Value = 9999
	check.ErrorIs(t, s.DefineDomain(s.ctx, tooLarge), hypervisor.ErrRejected)
	check.NoError(t, s.DefineDomain(s.ctx, definition(id, disk)))
	s.awaitEvent(t, id)
	check.ErrorIs(t, s.DefineDomain(s.ctx, definition(uuid.NewString(), disk)), hypervisor.ErrExists)
	want := hypervisor.Domain{
		UUID: id, Name: "contract", State: hypervisor.StateShutoff, MemoryMiB: 16, VCPUs: 2,
		Disks: []hypervisor.Source{{Path: disk}}, Private: []hypervisor.Source{{Path: disk}},
		NICs: []hypervisor.NIC{{MAC: "52:54:00:00:00:ab", Network: lab}},
	}
	byName, err := s.DomainByName(s.ctx, "contract")
	check.NoError(t, err)
	all, err := s.AllDomains(s.ctx)
	check.NoError(t, err)
	check.Equal(t, append(all, byName, s.domain(t, id)), []hypervisor.Domain{want, want, want})

	check.ErrorSays(t, s.Act(s.ctx, id, hypervisor.Start), disk)
	s.addVolume(t, hypervisor.VolumeSpec{Pool: lab, Name: "disk", Format: hypervisor.Raw, Capacity: 1 << 20})
	for _, action := range []hypervisor.Action{
		hypervisor.EnableAutostart, hypervisor.DisableAutostart, hypervisor.Start, hypervisor.Start,
		hypervisor.Reset, hypervisor.Reboot, hypervisor.PressPower,
	} {
		check.NoError(t, s.Act(s.ctx, id, action))
	}
	check.Equal(t, s.domain(t, id).State, hypervisor.StateRunning)
	_, err = s.GuestAddresses(s.ctx, id, hypervisor.FromAgent)
	check.ErrorSays(t, err, "agent")

	// Metadata that is set on a running domain is still there after it stops.
	check.NoError(t, s.SetMetadata(s.ctx, id, `<machine xmlns="`+hypervisor.MetadataNamespace+`" name="a&amp;b"/>`))
	check.NoError(t, s.Act(s.ctx, id, hypervisor.PowerOff))
	check.NoError(t, s.Act(s.ctx, id, hypervisor.PowerOff))
	check.ErrorSays(t, s.Act(s.ctx, id, hypervisor.Reboot), "not running")
	check.ErrorSays(t, s.Act(s.ctx, id, hypervisor.Reset), "not running")
	off := s.domain(t, id)
	check.Equal(t, off.Cause, hypervisor.CausePoweredOff)
	check.Contains(t, off.Metadata, `name="a&amp;b"`, hypervisor.MetadataNamespace)

	check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine))
	check.ErrorIs(t, errOf(s.Domain(s.ctx, id)), hypervisor.ErrNotFound)
}

func (s *suite) consoleLog(t *testing.T) {
	id := uuid.NewString()
	def := definition(id, "/none/disk")
	def.Devices.Consoles = []libvirtxml.DomainConsole{{
		Target: &libvirtxml.DomainConsoleTarget{Type: "serial"}, Log: &libvirtxml.DomainChardevLog{File: "/none/a 'log'", Append: "on"},
	}}
	check.NoError(t, s.DefineDomain(s.ctx, def))
	defer func() { check.NoError(t, s.Act(s.ctx, id, hypervisor.Undefine)) }()
	check.NoError(t, s.SetMetadata(s.ctx, id, `<machine xmlns="`+hypervisor.MetadataNamespace+`"/>`))
	want := s.domain(t, id)
	check.Equal(t, want.ConsoleLog, "/none/a 'log'")
	check.Equal(t, want.Private, []hypervisor.Source{{Path: "/none/disk"}, {Path: want.ConsoleLog}})
	want.ConsoleLog, want.Private = "", want.Disks
	for range 2 {
		check.NoError(t, s.Act(s.ctx, id, hypervisor.RemoveConsoleLog))
		check.Equal(t, s.domain(t, id), want)
	}
}

func (s *suite) dhcp(t *testing.T) {
	entries := func() []hypervisor.DHCPEntry {
		network, err := s.Network(s.ctx, lab)
		check.NoError(t, err)
		check.Equal(t, network.Subnets, []hypervisor.Subnet{{Gateway: netip.MustParsePrefix("192.168.126.1/24"), DHCP: true}})
		return network.Entries
	}
	host := hypervisor.DHCPHost{IP: netip.MustParseAddr("192.168.126.9"), MAC: "52:54:00:00:00:09", Name: "nine"}
	live := hypervisor.Scope{Live: true}
	saved := hypervisor.Scope{Saved: true}
	both := hypervisor.Scope{Live: true, Saved: true}
	change := func(host hypervisor.DHCPHost, scope hypervisor.Scope) hypervisor.DHCPChange {
		return hypervisor.DHCPChange{Network: lab, DHCPHost: host, Scope: scope}
	}
	check.NoError(t, s.AddDHCPHost(s.ctx, change(host, live)))
	check.Equal(t, entries(), []hypervisor.DHCPEntry{{DHCPHost: host, Scope: live}})
	check.NoError(t, s.AddDHCPHost(s.ctx, change(host, saved)))

	ip, mac := host.IP.Next(), "52:54:00:00:00:10"
	for _, conflicting := range []hypervisor.DHCPHost{
		{IP: host.IP, MAC: mac}, {IP: ip, MAC: host.MAC}, {IP: ip, MAC: mac, Name: host.Name},
	} {
		check.ErrorIs(t, s.AddDHCPHost(s.ctx, change(conflicting, both)), hypervisor.ErrExists)
		check.ErrorIs(t, s.RemoveDHCPHost(s.ctx, change(conflicting, both)), hypervisor.ErrNotFound)
	}
	check.Equal(t, entries(), []hypervisor.DHCPEntry{{DHCPHost: host, Scope: both}})
	check.NoError(t, s.RemoveDHCPHost(s.ctx, change(host, both)))
	check.Equal(t, entries(), nil)
}
