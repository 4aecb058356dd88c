package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	goruntime "runtime"
	"sync/atomic"
	"time"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const userData = `{"ignition":{"version":"3.4.0"}}`

func specFor(uri, base string) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.Spec(uri, base)
	// Less memory would cause a warning, and so a write that real Machines do not have.
	spec.Ignition, spec.DomainMemory = &v1beta1.Ignition{UserDataSecret: "ign"}, max(spec.DomainMemory, 128)
	return spec
}

// floor makes the same VMs as the provider with only the calls that they need:
// it checks nothing, looks nothing up twice, and keeps no record.
type floor struct {
	conn, events *lv.Connect
	pool         *lv.StoragePool
	network      *lv.Network
	dir          string
	facts        hypervisor.Host

	// started and stopped count libvirt's events, whoever caused them.
	started, stopped atomic.Int64
	lastStop         atomic.Pointer[time.Time]
}

func startEventLoop() {
	try(lv.EventRegisterDefaultImpl())
	go func() {
		for lv.EventRunDefaultImpl() == nil {
			goruntime.Gosched()
		}
	}()
}

func newFloor(host *rig.Host) *floor {
	f := &floor{conn: get(lv.NewConnect(host.URI())), events: get(lv.NewConnect(host.URI())), dir: host.PoolDir()}
	f.pool, f.network = get(f.conn.LookupStoragePoolByName(rig.Lab)), get(f.conn.LookupNetworkByName(rig.Lab))
	f.facts = get(hypervisor.ParseCapabilities(get(f.conn.GetCapabilities())))
	f.facts.MemoryMiB, f.facts.LibvirtVersion, f.facts.VNC = 1<<20, get(f.conn.GetLibVersion()), true
	// Events have their own connection, so that the floor's calls do not delay them.
	get(f.events.DomainEventLifecycleRegister(nil, func(_ *lv.Connect, _ *lv.Domain, e *lv.DomainEventLifecycle) {
		if e.Event == lv.DOMAIN_EVENT_STARTED {
			f.started.Add(1)
		}
		if e.Event == lv.DOMAIN_EVENT_STOPPED {
			f.lastStop.Store(new(time.Now()))
			f.stopped.Add(1)
		}
	}))
	return f
}

func (f *floor) close() {
	get(f.conn.Close())
	get(f.events.Close())
}

type floorVM struct {
	domain  *lv.Domain
	volumes []*lv.StorageVol
	entry   string
}

const liveAndSaved = lv.NETWORK_UPDATE_AFFECT_LIVE | lv.NETWORK_UPDATE_AFFECT_CONFIG

func (f *floor) volume(name, format string, size uint64, backing *libvirtxml.StorageVolumeBackingStore) *lv.StorageVol {
	return get(f.pool.StorageVolCreateXML(get((&libvirtxml.StorageVolume{
		Name:         name,
		Capacity:     &libvirtxml.StorageVolumeSize{Value: size},
		Allocation:   &libvirtxml.StorageVolumeSize{},
		BackingStore: backing,
		Target:       &libvirtxml.StorageVolumeTarget{Format: &libvirtxml.StorageVolumeTargetFormat{Type: format}},
	}).Marshal()), 0))
}

// volumes creates a VM's overlay, its boot data and its console log.
func (f *floor) volumes(name, image, bootName string, bootData []byte) []*lv.StorageVol {
	base := &libvirtxml.StorageVolumeBackingStore{
		Path: filepath.Join(f.dir, image), Format: &libvirtxml.StorageVolumeTargetFormat{Type: "qcow2"},
	}
	volumes := []*lv.StorageVol{
		f.volume(name, "qcow2", (&v1beta1.Volume{}).Size(), base),
		f.volume(bootName, "raw", uint64(len(bootData)), nil), f.volume(name+"_console", "raw", 8, nil),
	}
	stream := get(f.conn.NewStream(0))
	try(volumes[1].Upload(stream, 0, uint64(len(bootData)), 0))
	for len(bootData) > 0 {
		bootData = bootData[get(stream.Send(bootData)):]
	}
	try(cmp.Or(stream.Finish(), stream.Free()))
	return volumes
}

func (f *floor) updateDHCP(command lv.NetworkUpdateCommand, v floorVM) error {
	if v.entry == "" {
		return nil
	}
	return f.network.Update(command, lv.NETWORK_SECTION_IP_DHCP_HOST, 0, v.entry, liveAndSaved)
}

func (f *floor) start(v *floorVM, xml string) {
	try(f.updateDHCP(lv.NETWORK_UPDATE_COMMAND_ADD_LAST, *v))
	v.domain = get(f.conn.DomainDefineXML(xml))
	try(v.domain.Create())
}

func (f *floor) up(i int, reserve bool) floorVM {
	name, mac := fmt.Sprint("floor-", i), fmt.Sprintf("52:54:00:00:01:%02x", i)
	root := filepath.Join(f.dir, name)
	v := floorVM{volumes: f.volumes(name, rig.HaltImage, name+".ignition", []byte(userData))}
	if reserve {
		v.entry = get((&libvirtxml.NetworkDHCPHost{MAC: mac, Name: name, IP: fmt.Sprint("192.168.126.", 51+i)}).Marshal())
	}
	f.start(&v, get(get(render.Domain(render.Input{
		Name: name, Spec: specFor("", rig.HaltImage), Host: f.facts, Type: render.QEMU, MACs: []string{mac}, ConsoleLog: root + "_console",
		Disks:    []render.Disk{{File: render.File{Path: root}, Format: hypervisor.QCOW2}},
		BootData: render.File{Path: root + ".ignition"},
	})).Marshal()))
	return v
}

func (f *floor) down(v floorVM) error {
	errs := []error{v.domain.Destroy(), f.updateDHCP(lv.NETWORK_UPDATE_COMMAND_DELETE, v)}
	for _, volume := range v.volumes {
		errs = append(errs, volume.Delete(0), volume.Free())
	}
	return errors.Join(append(errs, v.domain.Undefine(), v.domain.Free())...)
}

// cycle creates and deletes n VMs, with or without DHCP reservations.
func (f *floor) cycle(n, atOnce int, reserve bool) (up, down time.Duration) {
	vms := make([]floorVM, n)
	up = timed(func() {
		each(n, atOnce, func(i int) { vms[i] = f.up(i, reserve) })
	})
	time.Sleep(settle)
	return up, timed(func() { each(n, atOnce, func(i int) { try(f.down(vms[i])) }) })
}
