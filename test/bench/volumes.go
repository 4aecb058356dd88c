package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"time"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi/controllerplugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// volumeStage has two real hosts, each with a VM whose Node is named "m0" or "m1".
type volumeStage struct {
	*stage
	hosts []*rig.Host
	csi   *controllerplugin.Service
}

func (b *bench) volumes() {
	s := volumeStage{
		stage: b.newStage("volumes", rig.ManagerOptions{Args: []string{"--standalone"}}),
		hosts: []*rig.Host{b.host, b.startHost()},
	}
	defer s.close()
	defer s.hosts[1].Stop()
	s.csi = &controllerplugin.Service{Volumes: b.cluster.Client, Served: b.cluster.Client, Namespace: s.namespace}
	for i, host := range s.hosts {
		object := rig.LibvirtHost(s.namespace, fmt.Sprint("host-", i), host.URI())
		scene.Named(object)
		s.add(object)
		s.add(rig.Machine(s.namespace, fmt.Sprint("m", i), scene.OnNamed(object.Name, rig.HaltImage)))
		s.awaitCount(i+1, "m", scene.Made)
		m := &machinev1.Machine{}
		try(s.cluster.Client.Get(s.ctx, client.ObjectKey{Namespace: s.namespace, Name: fmt.Sprint("m", i)}, m))
		s.add(rig.ReadyNode(m))
	}
	s.attaching()
	defer s.profileUntil("volumes", 5)()
	small := s.copying(512)
	large := s.copying(1536)
	row("The manager's peak memory after those copies", "No growth", large < small*1.1, "%.0f MiB and %.0f MiB", small, large)
	s.down(len(s.hosts), "m")
	s.deleteHosts()
}

// createVolume returns a volume on the first host.
func (s volumeStage) createVolume() *v1beta1.LibvirtVolume {
	created := get(s.csi.CreateVolume(s.ctx, &csipb.CreateVolumeRequest{
		Name: s.unique("data"), CapacityRange: &csipb.CapacityRange{RequiredBytes: 10 << 30},
		VolumeCapabilities: []*csipb.VolumeCapability{scene.Block}, Parameters: map[string]string{"poolName": rig.Lab},
	}))
	handle := created.GetVolume().GetVolumeId()
	s.attach(handle, 0)
	return s.volume(handle)
}

func (s volumeStage) volume(handle string) *v1beta1.LibvirtVolume {
	v := &v1beta1.LibvirtVolume{}
	try(s.cluster.Client.Get(s.ctx, client.ObjectKey{Namespace: s.namespace, Name: handle}, v))
	return v
}

// attach times ControllerPublishVolume for the VM on a host, and detaches the volume again.
func (s volumeStage) attach(handle string, host int) time.Duration {
	node := fmt.Sprint("m", host)
	took := timed(func() {
		get(s.csi.ControllerPublishVolume(s.ctx,
			&csipb.ControllerPublishVolumeRequest{VolumeId: handle, NodeId: node, VolumeCapability: scene.Block}))
	})
	get(s.csi.ControllerUnpublishVolume(s.ctx, &csipb.ControllerUnpublishVolumeRequest{VolumeId: handle, NodeId: node}))
	return took
}

func (s volumeStage) attaching() {
	v := s.createVolume()
	domain := get(s.floor.conn.LookupDomainByName("m0"))
	file := s.floor.volume("bare", "qcow2", 10<<30, nil)
	def := render.PersistentVolume(v.Name, render.File{Path: get(file.GetPath())})
	def.Target = &libvirtxml.DomainDiskTarget{Dev: "sdc", Bus: "scsi"}
	disk := get(def.Marshal())
	const both = lv.DOMAIN_DEVICE_MODIFY_LIVE | lv.DOMAIN_DEVICE_MODIFY_CONFIG
	var ours, bare []time.Duration
	inTurns(3*s.runs, func() { ours = append(ours, s.attach(v.Name, 0)) }, func() {
		bare = append(bare, timed(func() { try(domain.AttachDeviceFlags(disk, both)) }))
		try(domain.DetachDeviceFlags(disk, both))
	})
	more := median(ours) - median(bare)
	row("Attaching a volume", "0.3 s more", more <= 300*time.Millisecond, "%.2f s more than the libvirt call: %s against %s",
		more.Seconds(), spread(ours), spread(bare))
	try(cmp.Or(file.Delete(0), file.Free(), domain.Free()))
	get(s.csi.DeleteVolume(s.ctx, &csipb.DeleteVolumeRequest{VolumeId: v.Name}))
}

// copying returns the manager's peak memory.
func (s volumeStage) copying(mebibytes int) float64 {
	v := s.createVolume()
	for offset := 0; offset < mebibytes; offset += 256 {
		write := fmt.Sprintf("write -P 7 %dM 256M", 2*offset)
		get(rig.Output(s.ctx, "", "qemu-io", "-f", "qcow2", "-c", write, filepath.Join(s.host.PoolDir(), scene.FileOf(v))))
	}
	var ours, byHand, verified []time.Duration
	at := 0
	inTurns(s.runs, func() {
		at = 1 - at
		ours = append(ours, s.attach(v.Name, at))
	}, func() {
		copying, verifying := s.copyByHand(s.volume(v.Name), s.hosts[at], s.hosts[1-at])
		byHand, verified = append(byHand, copying), append(verified, copying+verifying)
	})
	ratioRow(fmt.Sprintf("Copying a volume with %d MiB of data to another host, and attaching it", mebibytes), ours, byHand, "virsh", 1.2)
	reportRow("The same, if that copy is also flushed and read back", "%.2f x: against %s", ratio(ours, verified), spread(verified))
	get(s.csi.DeleteVolume(s.ctx, &csipb.DeleteVolumeRequest{VolumeId: v.Name}))
	return s.peakMiB()
}

func (s volumeStage) copyByHand(v *v1beta1.LibvirtVolume, from, to *rig.Host) (copying, verifying time.Duration) {
	const script = `virsh -q -c "$2" vol-create-as lab by-hand 0 --format raw
virsh -q -c "$1" vol-download --sparse --pool lab "$3" /dev/stdout | virsh -q -c "$2" vol-upload --pool lab by-hand /dev/stdin`
	const verify = `sync "$5/by-hand"
virsh -q -c "$2" vol-download --sparse --pool lab by-hand /dev/stdout | cmp - "$4/$3"`
	run := func(script string) time.Duration {
		return timed(func() {
			get(rig.Output(s.ctx, "", "bash", "-eo", "pipefail", "-c", script, "copy",
				from.URI(), to.URI(), scene.FileOf(v), from.PoolDir(), to.PoolDir()))
		})
	}
	copying, verifying = run(script), run(verify)
	get(to.Virsh(s.ctx, "vol-delete", "--pool", rig.Lab, "by-hand"))
	return copying, verifying
}
