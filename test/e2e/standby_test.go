package e2e

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) savedGuests() []string {
	w.T.Helper()
	files, err := filepath.Glob(filepath.Join(w.host.Dir, "lib", "qemu", "save", "*.save"))
	check.NoError(w.T, err)
	return files
}

func TestAStandbyIsSavedWokenAndLeavesNoMemoryBehind(t *testing.T) {
	host := newHost(t, qemuWithoutRoot)
	expectUnchanged(t, host)
	w := &world{scene.New(t, cluster), host}
	w.StartStandalone()
	w.StartKubelets()
	w.Secret("data", "#cloud-config")
	spec := rig.Spec(host.URI(), rig.GuestImage)
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "data"}
	spec.NetworkInterfaceAddress = "192.168.126.8/30"
	w.Add(rig.MachineSet(w.Namespace, "workers", 0, spec))
	w.SetRollout("workers", "standby=3")
	saved := w.AwaitSome(3, scene.StandbyIn(maintenance.Saved))
	check.Equal(t, w.virsh("list", "--name"), "")
	check.Equal(t, len(w.savedGuests()), 3)

	// The three that exist have their addresses, and the one that is left is too few for two more.
	set := w.Kubectl("", "get", "machineset", "workers", "-o", "json")
	w.check(0, set)
	moreStandbys := strings.Replace(set, `/standby": "3"`, `/standby": "5"`, 1)
	check.Contains(t, w.check(1, moreStandbys), "FAILED addresses 1 of 2 are free")

	// libvirt forgets why a domain is off.
	check.NoError(t, errors.Join(host.KillDaemon(w.Ctx), host.StartDaemon(w.Ctx)))
	for _, m := range saved {
		w.Await(m.Name, scene.Says(v1beta1.InstanceRunning, "Shutoff"))
	}
	w.Scale("workers", 1)
	woken := w.AwaitSome(1, scene.Serves)[0]
	check.Equal(t, w.virsh("domstate", "--reason", woken.Name), "running (restored)")
	_, err := host.Fetch(w.Ctx, rig.IP(w.Await(woken.Name, scene.Addressed)), "boot-id")
	check.NoError(t, err)
	check.Contains(t, w.virsh("dumpxml", "--inactive", woken.Name), "leftStandby")

	left := w.AwaitSome(2, scene.StandbyIn(maintenance.Saved))[0]
	check.Contains(t, w.plugin(3, "", "stop", left.Name), "is a standby")
	w.AddGuardedPod("db", left.Name)
	w.SetRollout("workers", "standby=0")
	w.AwaitDrain(left.Name)
	check.Equal(t, w.virsh("domstate", left.Name), "running")
	w.Kubectl("", "delete", "poddisruptionbudget", "db")
	w.AwaitPool(1, 0)
	check.Equal(t, w.savedGuests(), nil)
}
