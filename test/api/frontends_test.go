package api

import (
	"fmt"
	"regexp"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAHealthyLifeLogsNoWarning(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("only", w.host.URI)
	spec := rig.AnyHost(rig.HaltImage)
	// Less memory would cause a warning.
	spec.DomainMemory = 128
	for _, name := range []string{"quiet-a", "quiet-b", "quiet-c"} {
		w.Add(rig.ReadyNode(w.boot(name, spec)))
		w.Await(name, scene.InPhase(machinev1.PhaseRunning))
	}
	w.DeleteAll()
	check.Equal(t, regexp.MustCompile(`(?m)^[WE]\d{4} .*`).FindAllString(w.Manager.Log(), -1), nil)
}

func TestControlPlaneMachinesGoToDifferentHosts(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("roomy", w.host.URI)
	// By memory alone, no Machine would go to this one.
	w.AddHost("busy", w.addHost().URI, func(h *v1beta1.LibvirtHost) { h.Spec.MemoryOvercommitPercent = 2 })
	for _, name := range []string{"master-0", "master-1"} {
		m := rig.Machine(w.Namespace, name, rig.AnyHost(rig.HaltImage))
		m.Labels["machine.openshift.io/cluster-api-machine-role"] = "master"
		w.Add(m)
		w.Await(name, scene.Made)
	}
	check.Equal(t, w.Get("master-0").Labels[v1beta1.HostLabel], "roomy")
	check.Equal(t, w.Get("master-1").Labels[v1beta1.HostLabel], "busy")
}

func TestARestoredMachineKeepsItsStaticAddressWhileItsHostIsDown(t *testing.T) {
	w := newWorld(t)
	onRange := func(uri string) *v1beta1.LibvirtMachineProviderConfig {
		spec := rig.Spec(uri, rig.HaltImage)
		spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
		spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "br0", AddressRanges: []string{"198.18.7.10-198.18.7.11/24"}}}
		spec.CloudInit = &v1beta1.CloudInit{}
		return spec
	}
	w.Create("old", onRange(w.host.URI))
	backup := w.Await("old", scene.Addressed)
	w.Manager.Kill()
	w.Abandon("old")
	w.host.SetDown(true)
	defer w.host.SetDown(false)
	w.Restore(backup)
	w.Start()

	w.Create("new", onRange(w.addHost().URI))
	check.Contains(t, fmt.Sprint(backup.Status.Addresses), "198.18.7.10")
	check.Contains(t, fmt.Sprint(w.Await("new", scene.Addressed).Status.Addresses), "198.18.7.11")
}
