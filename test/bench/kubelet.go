package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	corev1 "k8s.io/api/core/v1"
	"libvirt.org/go/libvirtxml"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// joining is the way of one guest to a Ready Node. Each stage is timed from the end of the one before.
type joining struct{ started, addressed, registered, running, ready time.Duration }

func (j joining) untilRunning() time.Duration {
	return j.started + j.addressed + j.registered + j.running
}

// kubeletStage has a Debian image with a real cloud-init and kubelet on the real host.
type kubeletStage struct {
	*stage
	// guest is the last one that the manager created, for creating it again by hand.
	guest struct {
		name, xml, dhcpEntry string
		bootData             []byte
	}
}

const kubeletImage = "debian"

func (b *bench) kubelet() {
	s := &kubeletStage{stage: b.newStage("kubelet", rig.ManagerOptions{Args: []string{"--standalone"}})}
	defer s.close()
	image := filepath.Join(b.host.PoolDir(), kubeletImage)
	get(rig.Output(b.ctx, "", "cp", "--preserve=timestamps", rig.Path("bin", "guest", "debian.qcow2"), image))
	defer removeFiles(b.ctx, b.host, image)
	script, relay, err := b.cluster.AdmitKubelets(b.ctx, b.host, s.namespace)
	try(err)
	defer relay.Close()
	s.add(rig.UserData(s.namespace, "join", script))
	spec := rig.Spec(b.host.URI(), kubeletImage)
	spec.DomainMemory, spec.CloudInit = 1024, &v1beta1.CloudInit{UserDataSecret: "join"}
	s.add(rig.MachineSet(s.namespace, "workers", 0, spec))

	var ours []joining
	var byHand, handStarted []time.Duration
	inTurns(b.longRuns, func() { ours = append(ours, s.scale("workers")) }, func() {
		j := s.startByHand()
		byHand, handStarted = append(byHand, j.untilRunning()), append(handStarted, j.started)
	})

	moreRow("From kubectl scale to a Running Machine with a real kubelet", column(ours, joining.untilRunning), byHand)
	moreRow("The same without the guest's boot (stages 1 and 4)", column(ours, func(j joining) time.Duration {
		return j.started + j.running
	}), handStarted)
	for i, stage := range []struct {
		name string
		of   func(joining) time.Duration
	}{
		{"the domain runs", func(j joining) time.Duration { return j.started }},
		{"the guest has its DHCP lease", func(j joining) time.Duration { return j.addressed }},
		{"the kubelet has registered", func(j joining) time.Duration { return j.registered }},
		{"the Machine is Running", func(j joining) time.Duration { return j.running }},
		{"the Node is Ready", func(j joining) time.Duration { return j.ready }},
	} {
		reportRow(fmt.Sprintf("Stage %d: %s", i+1, stage.name), "%s", spread(column(ours, stage.of)))
	}
}

// awaitNode waits for the only Node to exist, and perhaps to be Ready.
func (s *kubeletStage) awaitNode(ready bool) {
	s.await(func() bool {
		time.Sleep(10 * time.Millisecond)
		nodes := &corev1.NodeList{}
		try(s.informers.List(s.ctx, nodes, client.UnsafeDisableDeepCopy))
		return len(nodes.Items) == 1 && (!ready || machineset.IsNodeReady(&nodes.Items[0]))
	})
}

func (s *kubeletStage) scale(set string) (j joining) {
	j.started = s.untilStarted(1, func() { s.kubectl("scale", "machinesets.machine.openshift.io", set, "--replicas=1") })
	j.addressed = timed(func() { s.awaitCount(1, set, scene.Addressed) })
	j.registered = timed(func() { s.awaitNode(false) })
	j.running = timed(func() { s.awaitCount(1, set, scene.InPhase(machinev1.PhaseRunning)) })
	j.ready = timed(func() { s.awaitNode(true) })
	if set == "workers" {
		s.keepGuest()
	}
	s.kubectl("scale", "machinesets.machine.openshift.io", set, "--replicas=0")
	s.awaitCount(0, set, scene.Any)
	return j
}

func (s *kubeletStage) keepGuest() {
	g, domain := &s.guest, &libvirtxml.Domain{}
	g.name = get(s.host.Virsh(s.ctx, "list", "--name"))
	try(domain.Unmarshal(get(s.host.Virsh(s.ctx, "dumpxml", "--inactive", g.name))))
	domain.Metadata = nil
	g.xml, g.bootData = get(domain.Marshal()), get(os.ReadFile(filepath.Join(s.host.PoolDir(), g.name+"_cloud-init")))
	g.dhcpEntry = get((&libvirtxml.NetworkDHCPHost{
		MAC: domain.Devices.Interfaces[0].MAC.Address, Name: g.name, IP: "192.168.126.51",
	}).Marshal())
}

// startByHand ends when the Node has registered, which is all that a Machine needs in order to be Running.
func (s *kubeletStage) startByHand() (j joining) {
	g, f, v := &s.guest, s.floor, floorVM{entry: s.guest.dhcpEntry}
	j.started = s.untilStarted(1, func() {
		v.volumes = f.volumes(g.name, kubeletImage, g.name+"_cloud-init", g.bootData)
		f.start(&v, g.xml)
	})
	j.registered = timed(func() { s.awaitNode(false) })
	try(f.down(v))
	s.kubectl("delete", "node", g.name)
	return j
}
