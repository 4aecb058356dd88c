package api

import (
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) retireA() {
	w.T.Helper()
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = true })
}

// newLoneWorld has the Machine single, with no Node, on the host a.
func newLoneWorld(t *testing.T, spec *v1beta1.LibvirtMachineProviderConfig) (*world, *machinev1.Machine) {
	t.Helper()
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI)
	w.Create("single", spec)
	return w, w.Await("single", scene.Made)
}

// killA makes the host a silent until the Machines are deleted.
func (w *world) killA() {
	w.T.Helper()
	w.host.SetDown(true)
	w.T.Cleanup(func() { w.host.SetDown(false) })
	w.ProlongOutage("a")
}

func (w *world) expectSingleUntouched() {
	w.T.Helper()
	check.True(w.T, w.Get("single").DeletionTimestamp == nil, "the Machine is being deleted")
}

func TestRetiringAHostThatAnswersDeletesNothing(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.retireA()
	w.awaitDrainOfA("False Blocked", "nothing is deleted, because the host answers as a", "single")

	// A restart of libvirtd is no proof either.
	w.host.SetDown(true)
	w.awaitDrainOfA("False Draining", "until the host has been silent")
	w.host.SetDown(false)
	w.awaitDrainOfA("False Blocked", "the host answers")
	w.expectSingleUntouched()
}

func TestANewManagerTriesARetiredHostFirst(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.killA()
	w.Manager.Kill()
	w.host.SetDown(false)
	w.retireA()
	w.Start()
	w.awaitDrainOfA("False Blocked", "the host answers")
	w.expectSingleUntouched()
}

func TestRetiringNeedsTheHostsSecret(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.killA()
	w.Kubectl("", "annotate", "libvirthost/a", v1beta1.SameHostAnnotation+"=true")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) {
		s.URI, s.CredentialsSecret, s.Retired = "qemu+ssh://127.0.0.1:1/system", "missing", true
	})
	t.Cleanup(func() {
		w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.URI, s.CredentialsSecret, s.Retired = w.host.URI, "", false })
	})
	w.awaitDrainOfA("False Blocked", "cannot tell whether the host is dead", "missing")
	w.expectSingleUntouched()
}

func TestRetiringLeavesAHostThatAnswersUnderAnotherName(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.AddHost("renamed", w.host.URI)
	w.AwaitHost("renamed", "Connected")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.URI += "-gone" })
	t.Cleanup(func() { w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.URI = w.host.URI }) })
	w.ProlongOutage("a")
	w.retireA()
	w.awaitDrainOfA("False Blocked", "the host answers as renamed")
	w.expectSingleUntouched()
}

func TestRetiringWaitsUntilTheVMIsKnownToBeNowhereElse(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	other := w.addHost()
	w.AddHost("b", other.URI)
	w.AwaitHost("b", "Connected")
	other.SetDown(true)
	t.Cleanup(func() { other.SetDown(false) })
	w.AwaitHost("b", string(problem.HostUnreachable))
	w.killA()
	w.retireA()
	w.awaitDrainOfA("False Blocked", "may have been migrated to host b")
	w.expectSingleUntouched()
}

func TestRetiringWaitsForAReadyNodeAndKeepsDataDisksIfTheHostReturns(t *testing.T) {
	w, m := newLoneWorld(t, withDataDisk(rig.AnyHost(rig.HaltImage)))
	kubelets := w.StartKubelets()
	w.Await("single", scene.HasNode)
	w.killA()
	w.retireA()
	w.awaitDrainOfA("False Draining", "its Node is still Ready")
	w.expectSingleUntouched()

	kubelets.SetDown(scene.Any)
	w.Eventually("the Node has no taint", func() bool { return w.IsOutOfService("single") })
	w.host.SetDown(false)
	w.awaitDrainOfA("True Returned", "single")
	domain, err := w.host.Domain(w.Ctx, string(m.UID))
	check.NoError(t, err)
	check.Equal(t, domain.State, hypervisor.StateShutoff)
	check.Contains(t, strings.Join(w.host.Inventory(), "\n"), "single_disk-data")

	w.Manager.Kill()
	w.Start("--orphan-policy=delete", "--orphan-grace-period=1s")
	w.Eventually("the orphan stays", func() bool { return domainsOn(w.host)[0] == 0 })
}

func TestRetiringLeavesAControlPlaneThatHasNoMajorityElsewhere(t *testing.T) {
	w, _ := newLoneWorld(t, rig.AnyHost(rig.HaltImage))
	w.Change("single", func(m *machinev1.Machine) { m.Labels["machine.openshift.io/cluster-api-machine-role"] = "master" })
	w.killA()
	w.retireA()
	w.awaitDrainOfA("False Blocked: single is left, because its control plane has no majority")
	w.expectSingleUntouched()
}
