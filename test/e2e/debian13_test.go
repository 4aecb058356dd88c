//go:build hosts

package e2e

import (
	"bytes"
	"errors"
	"net"
	"path/filepath"
	"slices"
	"testing"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOnDebian13(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{Setup: rig.Debian13(), Unprivileged: true}))
	check.Contains(t, w.virsh("version", "--daemon"), "Running against daemon: 11.", "Running hypervisor: QEMU 10.")
	check.Contains(t, w.shell("nft list tables"), "libvirt_network")
	passesTheContract(t, w.host.URI())

	w.Start()
	w.Secret("ign", ignitionConfig)
	ignition, cloudInit := w.guest(), w.guest()
	ignition.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	cloudInit.CloudInit = &v1beta1.CloudInit{UserDataSecret: "ign"}
	w.Create("ignition", ignition)
	w.Await("ignition", scene.Made)
	w.Create("cloud-init", cloudInit)
	first, second := w.Await("ignition", scene.Addressed), w.Await("cloud-init", scene.Addressed)
	check.Equal(t, []string{rig.IP(first), rig.IP(second)}, []string{"192.168.126.51", "192.168.126.52"})
	check.Equal(t, []string{w.fetch(first, "ignition"), w.fetch(second, "user-data")}, []string{ignitionConfig, ignitionConfig})
	w.createRestartDelete("restarted", w.halt(), nil)
}

func TestOnDebian13WithVLANs(t *testing.T) {
	host, err := rig.StartVLANHost(t.Context(), filepath.Join(dir, "vlans"))
	check.NoError(t, err)
	t.Cleanup(host.Stop)
	w := newIdleWorld(t, host.Host)
	w.Start()
	w.Create("a", attachedTo(w.halt(),
		v1beta1.NetworkInterface{Bridge: rig.VLANBridge, VLAN: 7},
		v1beta1.NetworkInterface{Bridge: rig.VLANBridge, VLAN: 4094},
		v1beta1.NetworkInterface{Bridge: rig.VLANBridge},
	))
	w.Await("a", scene.Made)
	var domain libvirtxml.Domain
	check.NoError(t, domain.Unmarshal(w.virsh("dumpxml", "a")))

	// The guest has no operating system, but QEMU can send a RARP frame from each of its NICs.
	rarp := []byte{0x80, 0x35}
	for i, tag := range [][]byte{{0x81, 0x00, 0x00, 0x07}, {0x81, 0x00, 0x0f, 0xfe}, nil} {
		mac, err := net.ParseMAC(domain.Devices.Interfaces[i].MAC.Address)
		check.NoError(t, err)
		w.Eventually("the trunk has no frame with the right tag from "+mac.String(), func() bool {
			w.virsh("qemu-monitor-command", "--hmp", "a", "announce_self")
			capture, err := host.Capture()
			check.NoError(t, err)
			return bytes.Contains(capture, slices.Concat(mac, tag, rarp))
		})
	}
}

func TestOnDebian13ABusyGuestMigrates(t *testing.T) {
	newPairWorld(t, rig.HostOptions{Unprivileged: true, Setup: rig.Debian13()}, nil).drainAndRebalance(rig.Lab)
}

func TestOnDebian13ABusyGuestMigratesOnASharedPool(t *testing.T) {
	newPairWorld(t, rig.HostOptions{Unprivileged: true, Setup: rig.Debian13()}, func(a, b *rig.Host) {
		sharing(t)(a, b)
		for _, host := range []*rig.Host{a, b} {
			_, err := host.Shell(t.Context(), `echo "shared_filesystems=[\"$1\"]" >>/etc/libvirt/qemu.conf`,
				filepath.Join(a.Dir, sharedPool))
			check.NoError(t, errors.Join(err, host.KillDaemon(t.Context()), host.StartDaemon(t.Context())))
		}
	}).drainAndRebalance(sharedPool)
}
