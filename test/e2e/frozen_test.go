package e2e

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// snapshot returns all that a manager could change on the host: its inventory, each domain's metadata and run, and each
// file's inode.
func (w *world) snapshot() []string {
	w.T.Helper()
	items := append(w.inventory(""), w.shell(`ls -i "$1"`, w.host.PoolDir()))
	for _, domain := range w.inventory("domain ") {
		name := strings.TrimPrefix(domain, "domain ")
		items = append(items,
			w.virsh(fmt.Sprintf("domid %[1]s; metadata %[1]s %[2]s --live; metadata %[1]s %[2]s --config", name, hypervisor.MetadataNamespace)))
	}
	return items
}

// freezeAwaitingReplies stops a manager while its jobs wait for libvirt's replies. Stopped at a random
// moment, it might be between its check of the lease and a call, which it would then send when it wakes.
func (w *world) freezeAwaitingReplies(manager *rig.Manager, link *rig.Relay) {
	w.T.Helper()
	link.Cut.Store(true)
	last := w.Manager
	w.Manager = manager
	w.Settle()
	w.Manager = last
	manager.Signal(syscall.SIGSTOP)
	link.Cut.Store(false)
}

func TestSlowAFrozenLeaderChangesNothingWhenItWakes(t *testing.T) {
	for name, cutOff := range map[string]bool{"cut off from the API server": true, "with the API server": false} {
		t.Run(name, func(t *testing.T) {
			const count = 8
			w := newIdleWorld(t, lab)
			link, err := lab.Relay()
			check.NoError(t, err)
			w.AfterMachines(func() { check.NoError(t, link.Close()) })
			relay := w.BehindRelay()
			leader := w.Start("--leader-elect", "--leader-elect-lease-duration=9s")
			w.Eventually("it does not lead", func() bool { return strings.Contains(leader.Log(), "self=true") })
			w.Options.Args = nil
			w.Start("--leader-elect")
			for i := range count {
				w.Create(fmt.Sprint("m", i), rig.Spec(link.URI(), rig.HaltImage))
			}
			w.Eventually("the burst has not begun", func() bool { return len(strings.Fields(w.virsh("list", "--all", "--name"))) >= 2 })
			w.freezeAwaitingReplies(leader, link)
			w.AwaitSome(count, scene.Made)
			check.Contains(t, w.Manager.Log(), "Created Machine")
			w.Settle()
			host, machines := w.snapshot(), w.Machines()

			relay.Cut.Store(cutOff)
			leader.Signal(syscall.SIGCONT)
			check.Equal(t, leader.ExitCode(), 1)
			check.Equal(t, w.snapshot(), host)
			for i, m := range w.Machines() {
				check.Equal(t, m.ResourceVersion, machines[i].ResourceVersion)
			}
		})
	}
}
