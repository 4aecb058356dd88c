package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var (
	currentManager      = rig.Path("bin", "machine-controller-manager")
	releasedManager     = rig.Path("bin", "released", "machine-controller-manager")
	firstReleaseManager = rig.Path("bin", "first-release", "machine-controller-manager")
)

func TestUpgradeAndRollback(t *testing.T) {
	// The release must also cope with whatever an upgrade added to its own VMs.
	t.Run("upgrade", func(t *testing.T) {
		testHandover(t, releasedManager, currentManager, releasedManager, currentManager)
	})
	t.Run("rollback", func(t *testing.T) { testHandover(t, currentManager, releasedManager) })
}

func TestSlowUpgradeFromTheFirstRelease(t *testing.T) {
	testHandover(t, firstReleaseManager, currentManager)
}

// The release's manager drops a silent holder after a timeout, and does not accept a VM from a deleted one.
func TestUpgradeWhileTwoMachinesHoldAVM(t *testing.T) {
	original, restored := newIdleWorld(t, lab), newIdleWorld(t, lab)
	original.Options.Program, restored.Options.Program = releasedManager, releasedManager
	original.Start()
	original.Create("held", original.halt())
	backup := original.Await("held", scene.Made)
	running := original.virsh("domid", "held")
	original.Manager.Kill()

	restored.Start("--holder-timeout=1h")
	restored.Restore(backup)
	restored.Eventually("the original is not asked", func() bool {
		return strings.Contains(restored.virsh("dumpxml", "held"), "asked=")
	})
	check.Equal(t, restored.Manager.Stop(), 0)

	// With this timeout, the release would destroy the VM.
	restored.Options.Program = currentManager
	restored.BeginDelete("held")
	restored.Start("--holder-timeout=1s")
	restored.Await("held", scene.Says(v1beta1.InstanceDeleted, problem.WaitingForHolder))
	check.Equal(t, original.virsh("domid", "held"), running)

	original.Options.Program = currentManager
	original.Start()
	restored.Delete("held")
	original.awaitVerified(1)
	original.expectSameVM(backup)
	check.Equal(t, original.virsh("domid", "held"), running)
	original.DeleteAll()
}

// testHandover creates Machines with the first manager, hands them to each of the others in
// turn, and deletes them with the last. The world checks that the host ends as it began.
func testHandover(t *testing.T, first string, others ...string) {
	w := newIdleWorld(t, lab)
	w.pruneAtTheEnd()
	w.Options.Program = first
	// A manager that took the other's VMs for orphans would delete them at once.
	w.Options.Args = []string{"--orphan-policy=delete", "--orphan-grace-period=0s"}
	w.Grant(rig.HostsRole)
	w.Start()

	w.AddHost("lab", lab.URI())
	w.Secret("ign", ignitionConfig)
	byURI := w.guest()
	byURI.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	byURI.Disks = []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Mi"))}}
	w.Create("by-uri", byURI)
	server := w.ServeImage(w.packed("halt.qcow2", "gzip"))
	placed := w.fromImage(server, rig.AnyHost(rig.HaltImage))
	placed.CloudInit = &v1beta1.CloudInit{}
	w.Create("placed", placed)

	guest := w.Await("by-uri", scene.Addressed)
	machines := []*machinev1.Machine{guest, w.Await("placed", scene.Made)}
	// A domain gets a new ID at every start, and a guest a new boot ID at every boot.
	boots := func() string { return w.virsh("domid by-uri; domid placed") + w.fetch(guest, "boot-id") }
	bootsBefore, inventoryBefore := boots(), w.inventory("")

	for _, program := range others {
		check.Equal(t, w.Manager.Stop(), 0)
		w.Options.Program = program
		w.Start()
		w.awaitVerified(len(machines))
		w.Settle()
		for _, before := range machines {
			w.expectSameVM(before)
		}
		// The releases do not count a Machine that reaches the host by its uri.
		counted := int32(1)
		if program == currentManager {
			counted = 2
		}
		check.Equal(t, w.Host("lab").Status.Machines, counted)
		check.Equal(t, boots(), bootsBefore)
		check.Equal(t, w.inventory(""), inventoryBefore)
	}

	// The last manager follows the VMs, and uses the image that the first one imported.
	w.virsh("suspend", "placed")
	w.Await("placed", scene.InState(hypervisor.StatePaused))
	w.Create("later", placed)
	w.Await("later", scene.Made)
	check.Equal(t, server.Downloads.Load(), 1)

	w.DeleteAll()
	w.Kubectl("", "delete", "libvirthost", "lab")
}

// awaitVerified waits until the manager has found so many VMs itself. Until then, the
// Machines only show what the previous manager wrote.
func (w *world) awaitVerified(count int) {
	w.T.Helper()
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/statusz")
		if err != nil {
			return err
		}
		var status struct{ MachinesVerified int }
		check.NoError(w.T, json.Unmarshal([]byte(page), &status))
		if status.MachinesVerified != count {
			return fmt.Errorf("the manager has not found %d VMs: %s", count, page)
		}
		return nil
	})
}

func (w *world) expectSameVM(before *machinev1.Machine) {
	w.T.Helper()
	now := w.Get(before.Name)
	check.True(w.T, scene.Made(now) && scene.Is(v1beta1.InstanceUpToDate)(now), "%s", rig.Describe(now))
	check.Equal(w.T, now.Spec.ProviderID, before.Spec.ProviderID)
	// The first release publishes no names for a guest that has no IP address.
	check.Equal(w.T, ipsOf(now), ipsOf(before))
	if len(ipsOf(before)) > 0 {
		check.Equal(w.T, now.Status.Addresses, before.Status.Addresses)
	}
	check.Equal(w.T, now.Labels[v1beta1.HostLabel], before.Labels[v1beta1.HostLabel])
}
