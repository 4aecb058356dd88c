package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func stopped(cause hypervisor.Cause) scene.Goal {
	return scene.Says(v1beta1.InstanceRunning, problem.Reason(cause))
}

func TestChangesShowOnTheMachine(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.halt())
	w.Await("a", scene.Made)
	w.virsh("suspend", "a")
	check.Equal(t, w.Await("a", stopped(hypervisor.CauseUser)).
		Annotations["machine.openshift.io/instance-state"], "Paused")
	w.virsh("resume", "a")
	w.Await("a", scene.Made)
	w.shell(`kill -KILL "$(cat /run/libvirt/qemu/a.pid)"`)
	w.Await("a", stopped(hypervisor.CauseCrashed))
	w.virsh("undefine", "a")
	w.Await("a", scene.InPhase(machinev1.PhaseFailed))
}

func TestGuestFailuresAreReported(t *testing.T) {
	w := newWorld(t)
	small := filepath.Join(w.host.Dir, "tight")
	w.shell(`mkdir -p "$1"; mount -t tmpfs -o size=2m,mode=755 tight "$1"`, small)
	check.NoError(t, w.host.AddPool(w.Ctx, "tight", small))
	w.AfterMachines(func() { w.virsh("pool-destroy tight; pool-undefine tight") })
	spec := w.guest()
	spec.RestartPolicy, spec.ShutdownGracePeriod = v1beta1.RestartOnFailure, &metav1.Duration{Duration: time.Hour}
	w.Create("polite", spec)
	spec.Volume = &v1beta1.Volume{PoolName: "tight", BaseVolumeID: filepath.Join(w.host.PoolDir(), rig.GuestImage)}
	w.Create("greedy", spec)

	w.inGuest(w.Await("greedy", scene.Addressed),
		"(sleep 1; dd if=/dev/urandom of=/dev/vda bs=1M seek=100 count=4 conv=fsync) >/dev/null 2>&1 &")
	w.Await("greedy", stopped(hypervisor.CauseIOError))

	w.inGuest(w.Await("polite", scene.Addressed), "(sleep 1; echo c >/proc/sysrq-trigger) >/dev/null 2>&1 &")
	w.AwaitEvent("polite", "Restarted")
	w.fetch(w.Await("polite", scene.Addressed), "boot-id")
	// Only the power button can end this wait in time.
	w.Delete("polite")
	w.AwaitEvent("polite", "ShuttingDown")
}

func TestSlowAKernelPanicFollowsTheRestartPolicyWithNoManager(t *testing.T) {
	w := newWorld(t)
	restarting := w.guest()
	restarting.RestartPolicy = v1beta1.RestartOnFailure
	w.Create("restarting", restarting)
	w.Create("default", w.guest())
	machines := w.AwaitSome(2, scene.Addressed)
	m := w.Get("restarting")
	firstBoot := w.fetch(m, "boot-id")
	w.Manager.Kill()
	for i := range machines {
		w.inGuest(&machines[i], "(sleep 1; echo c >/proc/sysrq-trigger) >/dev/null 2>&1 &")
	}
	w.Eventually("it has not booted again", func() bool { return w.fetch(m, "boot-id") != firstBoot })
	w.Eventually("it has not stopped", func() bool { return w.virsh("domstate", "--reason", "default") == "shut off (crashed)" })
	w.Start()
	w.Await("default", stopped(hypervisor.CauseCrashed))
}

func TestAddressesWithoutDHCP(t *testing.T) {
	w := newWorld(t)
	plain := rig.NAT("plain", 128)
	plain.IPs[0].DHCP = nil
	check.NoError(t, w.host.AddNetwork(w.Ctx, plain))
	w.AfterMachines(func() { w.virsh("net-destroy plain; net-undefine plain") })
	// libvirt 9.0 fails on the end marker that new kernels send with a short neighbour table. These make it long.
	w.shell(`ip link add name pad type bridge; for i in $(seq 600); do echo "neigh add fd00::$i lladdr ` +
		`02:00:00:00:00:01 dev pad"; done | ip -batch -`)
	const setUp = "#!/bin/sh\ntouch /no-dhcp\nip link set eth0 up\n"
	w.Secret("arp", setUp+"ip addr add 192.168.128.7/24 dev eth0\nping -c 1 192.168.128.1 &\n")
	// The host has no address in this subnet, so only the agent can tell.
	w.Secret("agent", setUp+"ip addr add 10.9.9.9/24 dev eth0\nip addr add 172.17.0.1/16 dev lo\nqemu-ga -p /dev/vport?p1 &\n")
	for _, name := range []string{"arp", "agent"} {
		spec := w.guest()
		spec.NetworkInterfaceName, spec.CloudInit = "plain", &v1beta1.CloudInit{UserDataSecret: name}
		w.Create(name, spec)
	}
	check.Equal(t, rig.IP(w.Await("arp", scene.Addressed)), "192.168.128.7")
	addresses := w.Await("agent", scene.Addressed).Status.Addresses
	check.Equal(t, addresses[:2], []corev1.NodeAddress{
		{Type: corev1.NodeInternalIP, Address: "10.9.9.9"}, {Type: corev1.NodeHostName, Address: "agent"},
	})
	check.Lacks(t, w.virsh("net-dumpxml", "plain"), "dhcp")
	// An admin's calls to the agent wait without limit again, which is -2. The manager polls, so look more than once.
	w.Eventually("our timeout stays on the domain", func() bool {
		return strings.Contains(w.shell("cat /run/libvirt/qemu/agent.xml"), "<agentTimeout>-2<")
	})
}
