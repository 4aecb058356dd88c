//go:build hosts

package e2e

import (
	"errors"
	"slices"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// newModularWorld has a host with the daemons that every Machine on a libvirt network needs, and any others.
func newModularWorld(t *testing.T, others ...rig.Daemon) *world {
	t.Helper()
	daemons := slices.Concat([]rig.Daemon{rig.Virtqemud, rig.Virtnetworkd, rig.Virtstoraged}, others)
	return newIdleWorld(t, newHost(t, rig.HostOptions{Daemons: daemons, Unprivileged: true}))
}

func (w *world) restartDaemon(daemon rig.Daemon) {
	w.T.Helper()
	check.NoError(w.T, errors.Join(w.host.Kill(w.Ctx, daemon), w.host.Start(w.Ctx, daemon)))
}

func TestOnModularDaemons(t *testing.T) {
	w := newModularWorld(t, rig.Virtinterfaced)
	passesTheContract(t, w.host.URI())
	w.Grant(rig.HostsRole)
	w.Start()
	w.createRestartDelete("a", w.halt(), func(*machinev1.Machine) { check.Equal(t, len(w.inventory("ip='192.168.126.51'")), 2) })

	// There is no libvirt-sock. The second server leaves it to virt-ssh-helper to find the socket.
	hostKey, userKey := rig.NewSSHKey(), rig.NewSSHKey()
	for i, server := range []struct{ name, config string }{
		{"forwarded", ""}, {"helper", "AllowStreamLocalForwarding no"},
	} {
		check.NoError(t, w.host.StartSSH(w.Ctx, 22+i, hostKey, userKey, server.config))
		address := w.forward(22 + i)
		w.addRemoteHost(server.name, "qemu+ssh://"+rig.SSHUser+"@"+address+"/system", false,
			map[string]string{"ssh-privatekey": userKey.Private, "known_hosts": knownhosts.Normalize(address) + " " + hostKey.Public})
		w.AwaitHost(server.name, "Connected")
	}
}

func TestOnModularDaemonsThatRestart(t *testing.T) {
	w := newModularWorld(t, rig.Virtproxyd)
	w.Start()
	w.Create("first", w.halt())
	w.Await("first", scene.Made)
	id := w.virsh("domid", "first")

	for _, daemon := range []rig.Daemon{rig.Virtstoraged, rig.Virtnetworkd, rig.Virtqemud} {
		w.restartDaemon(daemon)
		w.Create(string(daemon), w.halt())
		w.Await(string(daemon), scene.Made)
		w.Delete(string(daemon))
	}
	w.Await("first", scene.Made)
	check.Equal(t, w.virsh("domid", "first"), id)

	// The events end with the daemon, and nothing says so until the next poll of the network.
	w.restartDaemon(rig.Virtnetworkd)
	w.virsh("net-destroy", rig.Lab)
	w.Await("first", scene.Says(v1beta1.InstanceUpToDate, problem.NetworkUnavailable))
	w.virsh("net-start", rig.Lab)

	// A delete cannot finish without the storage daemon, and must not take the volumes for gone.
	check.NoError(t, w.host.Kill(w.Ctx, rig.Virtstoraged))
	w.Create("waiting", w.halt())
	w.BeginDelete("first")
	w.Await("waiting", scene.Waits(problem.PoolUnavailable, "virtstoraged"))
	w.AwaitEvent("first", "virtstoraged")
	check.NoError(t, w.host.Start(w.Ctx, rig.Virtstoraged))
	w.Await("waiting", scene.Made)
}

func TestOnModularDaemonsWithoutVirtnetworkd(t *testing.T) {
	w := newModularWorld(t)
	check.NoError(t, w.host.Kill(w.Ctx, rig.Virtnetworkd))
	w.shell("ip link add name lan0 type bridge; ip link set lan0 up")
	w.Grant(rig.HostsRole)
	w.Start()
	w.AddHost("a", w.host.URI())
	w.AwaitHost("a", "Connected")
	w.Create("networked", w.halt())
	w.Await("networked", scene.Waits(problem.NetworkUnavailable, "virtnetworkd"))
	w.createRestartDelete("bridged", attachedTo(rig.AnyHost(rig.HaltImage), v1beta1.NetworkInterface{Bridge: "lan0"}), nil)

	check.NoError(t, w.host.Start(w.Ctx, rig.Virtnetworkd))
	w.Await("networked", scene.Made)
}

func TestOnModularDaemonsThatAreDown(t *testing.T) {
	w := newModularWorld(t)
	check.NoError(t, errors.Join(w.host.Kill(w.Ctx, rig.Virtnetworkd), w.host.Kill(w.Ctx, rig.Virtstoraged)))
	events := make(chan hypervisor.Event, 100)
	c, err := libvirt.Connect(w.Ctx, hypervisor.Endpoint{URI: w.host.URI()}, func(e hypervisor.Event) { events <- e })
	check.NoError(t, err)
	defer c.Close()
	expectEvent := func(matches func(hypervisor.Event) bool) {
		t.Helper()
		w.Eventually("there is no such event", func() bool { return len(events) > 0 && matches(<-events) })
	}

	_, networkErr := c.Network(w.Ctx, rig.Lab)
	_, volumeErr := c.Volume(w.Ctx, rig.Lab, rig.HaltImage)
	_, directoryErr := c.ReadDirectory(w.Ctx, w.host.PoolDir())
	for _, err := range []error{networkErr, volumeErr, directoryErr, c.LookUpInterface(w.Ctx, "lo")} {
		check.True(t, err != nil && !errors.Is(err, hypervisor.ErrNotFound), "a daemon that is down answered %v", err)
	}

	// The same connection uses a daemon that starts later, and gets its events.
	check.NoError(t, errors.Join(w.host.Start(w.Ctx, rig.Virtnetworkd), w.host.Start(w.Ctx, rig.Virtstoraged)))
	_, networkErr = c.Network(w.Ctx, rig.Lab)
	_, volumeErr = c.Volume(w.Ctx, rig.Lab, rig.HaltImage)
	check.NoError(t, errors.Join(networkErr, volumeErr, w.host.Define(w.Ctx, "net-define", rig.NAT("later", 140))))
	expectEvent(func(e hypervisor.Event) bool { return e.Network == "later" })

	w.restartDaemon(rig.Virtstoraged)
	for range 2 {
		_, err = c.ReadDirectory(w.Ctx, w.host.PoolDir())
		check.True(t, err != nil && !errors.Is(err, hypervisor.ErrNotFound), "a daemon that restarted answered %v", err)
	}
	expectEvent(func(e hypervisor.Event) bool { return e.Lost != nil })
}
