package e2e

import (
	"fmt"
	"path/filepath"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// addDualStack adds a network on 192.168.130.0/24 and fd00:130::/64, with DHCPv6 or router advertisements alone.
func (w *world) addDualStack(dhcp6 bool) {
	w.T.Helper()
	network := rig.NAT("dual", 130)
	network.Forward = nil
	network.IPs = append(network.IPs, libvirtxml.NetworkIP{Family: "ipv6", Address: "fd00:130::1", Prefix: 64})
	if dhcp6 {
		network.IPs[1].DHCP = &libvirtxml.NetworkDHCP{Ranges: []libvirtxml.NetworkDHCPRange{{Start: "fd00:130::1000", End: "fd00:130::1fff"}}}
	}
	check.NoError(w.T, w.host.AddNetwork(w.Ctx, network))
	w.AfterMachines(func() { w.virsh("net-destroy dual; net-undefine dual") })
}

func ipsOf(m *machinev1.Machine) (ips []string) {
	for _, address := range m.Status.Addresses {
		if address.Type == corev1.NodeInternalIP {
			ips = append(ips, address.Address)
		}
	}
	return ips
}

func TestNICsAndDisks(t *testing.T) {
	w := newWorld(t)
	w.addDualStack(false)
	w.shell("ip link add name lan0 mtu 9000 type bridge; ip addr add 10.7.0.1/24 dev lan0; ip link set lan0 up; ip " +
		"link add name uplink type bridge; ip link set uplink up")
	w.Secret("script",
		"#!/bin/sh\nip addr add 10.7.0.9/24 dev eth2\necho '{{ .Name }} {{.Addresses}} {{ other }}' >/www/filled\nqemu-ga -p /dev/vport?p1 &\n")
	spec := w.guest()
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{
		{Network: rig.Lab, Addresses: []string{rig.LabCIDR}},
		{Network: "dual", Addresses: []string{"192.168.130.7"}},
		{Bridge: "lan0", MTU: 9000},
		{Direct: "uplink"},
	}
	// A macvtap's node in /dev is named by an index that each host counts for itself, and must not be one of the
	// machine's.
	if theirs, _ := filepath.Glob("/dev/tap[0-9]*"); len(theirs) > 0 {
		spec.NetworkInterfaces[3] = v1beta1.NetworkInterface{Bridge: "uplink"}
	}
	spec.Disks = []v1beta1.Disk{
		{Name: "data", Size: new(resource.MustParse("1Gi")), DiskOptions: v1beta1.DiskOptions{Discard: true, Cache: "Unsafe"}},
		{Name: "journal", Size: new(resource.MustParse("2Gi")), DiskOptions: v1beta1.DiskOptions{Bus: "SCSI"}},
	}
	spec.DomainVcpu, spec.CPU, spec.Graphics = 2, v1beta1.CPU{Model: "Nehalem", Cores: 2}, v1beta1.GraphicsNone
	spec.CloudInit, spec.TemplateUserData = &v1beta1.CloudInit{UserDataSecret: "script"}, true
	w.Create("a", spec)

	m := w.Await("a", func(m *machinev1.Machine) bool { return len(ipsOf(m)) == 4 })
	ips := ipsOf(m)
	check.Equal(t, []string{ips[0], ips[1], ips[2][:9], ips[3]},
		[]string{"192.168.126.51", "192.168.130.7", "fd00:130:", "10.7.0.9"})
	for _, ip := range ips {
		filled, err := w.host.Fetch(w.Ctx, ip, "filled")
		check.NoError(t, err)
		check.Equal(t, filled, "a 192.168.126.51,192.168.130.7 {{ other }}\n")
	}
	check.Equal(t, w.inGuest(m, "cd /sys; cat class/net/eth2/mtu block/vdb/serial; echo; cat block/sda/size; ls class/net | xargs"),
		"9000\ndata\n4194304\neth0 eth1 eth2 eth3 lo")
	check.Contains(t, w.inGuest(m, "cat /sys/block/sda/device/vpd_pg80 /proc/cpuinfo"), "journal", "Nehalem", "cpu cores\t: 2")
	check.Lacks(t, w.virsh("dumpxml", "a"), "<graphics")
	check.Equal(t, w.inGuest(m, "ls /sys/class/net/eth0/queues | xargs"), "rx-0 rx-1 tx-0 tx-1")
	check.Contains(t, w.virsh("dumpxml", "a"),
		"discard='unmap' iothread='1'", "freePageReporting='on'", "tickpolicy='catchup'")
}

func TestSlowUEFIAndATPM(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	w.Start()
	w.Secret("ign", ignitionConfig)
	spec := w.guest()
	spec.DomainMemory = 320
	spec.Firmware = v1beta1.UEFI
	spec.TPM = true
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	w.Create("uefi", spec)
	m := w.Await("uefi", scene.Addressed)
	check.Contains(t, w.inGuest(m, "ls /sys/firmware /sys/firmware/acpi/tables"), "efi", "TPM2")
	check.Equal(t, w.fetch(m, "ignition"), ignitionConfig)
	check.Equal(t, w.inGuest(m, "cat /sys/class/dmi/id/product_uuid"), v1beta1.DomainUUID(*m.Spec.ProviderID))
	check.Contains(t, w.virsh("dumpxml", "uefi"), "<graphics type='vnc' socket=", "<listen type='socket'")

	spec = w.halt()
	spec.HugePageSize = new(resource.MustParse("16Mi"))
	w.Create("huge", spec)
	w.Await("huge", scene.Waits(problem.HostUnsuitable, "huge pages"))
}

func TestTheConsoleLogIsBoundedAndRemoved(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{LogBytes: 4096}))
	w.Start()
	w.Create("chatty", w.guest())
	w.inGuest(w.Await("chatty", scene.Addressed), "seq 9999 >/dev/console")
	w.Eventually("the log is not rotated", func() bool { return len(w.inventory("file pool/chatty_console")) == 4 })
}

func TestUserDataIsFoundBehindManySCSIDisks(t *testing.T) {
	w := newWorld(t)
	w.Secret("text", "found")
	spec := w.guest()
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "text"}
	for i := range 9 {
		spec.Disks = append(spec.Disks, v1beta1.Disk{
			Name: fmt.Sprint("d", i), Size: new(resource.MustParse("1Mi")), DiskOptions: v1beta1.DiskOptions{Bus: "SCSI"},
		})
	}
	w.Create("a", spec)
	m := w.Await("a", scene.Addressed)
	check.Equal(t, w.fetch(m, "user-data"), "found")
	w.Eventually("a disk is missing", func() bool { return w.inGuest(m, "ls /sys/block | grep -c ^sd") == "9" })
}
