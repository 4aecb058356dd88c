package api

import (
	"net/netip"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) verdictOn(request string) string {
	return w.Kubectl("", "get", "csr", request, "-o", "jsonpath={.status.conditions[*].type}")
}

func TestOnlyAMachinesOwnServingCertificateIsApproved(t *testing.T) {
	w := newIdleWorld(t)
	w.AllowJoining()
	// The rig's API server has no Node authorizer.
	w.Kubectl("", "create", "clusterrolebinding", "nodes", "--clusterrole=system:node-bootstrapper", "--group=system:nodes")
	w.StartStandalone("--approve-kubelet-serving")
	reserved := w.spec()
	reserved.NetworkInterfaceAddress = "192.168.126.32"
	leased := w.boot("leased", reserved)
	w.Create("static", w.onBridge("192.0.2.32/24"))
	w.Create("victim", w.onBridge("192.0.2.33/24"))
	static, victim := w.Await("static", scene.Addressed), w.Await("victim", scene.Addressed)
	// The agent claims an address that we did not assign.
	domain, err := w.host.DomainByName(w.Ctx, "static")
	check.NoError(t, err)
	check.NoError(t, w.host.StartAgent(domain.UUID, hypervisor.GuestAddress{MAC: domain.NICs[0].MAC, IP: netip.MustParseAddr("192.0.2.34")}))
	w.Await("static", func(m *machinev1.Machine) bool { return m.Status.Addresses[1].Address == "192.0.2.34" })

	// This one comes before its Node.
	approved := []string{w.RequestCertificate("leased", "leased", "leased."+rig.LabDomain, "192.168.126.32")}
	w.addNode("leased", "192.168.126.32", *leased.Spec.ProviderID)
	w.addNode("static", "192.0.2.32", *static.Spec.ProviderID)
	w.addNode("impostor", "192.0.2.33", *victim.Spec.ProviderID)
	w.AwaitSome(3, scene.InPhase(machinev1.PhaseRunning))

	forged := map[string]string{
		`the name "leased"`:            w.RequestCertificate("static", "static", "leased", "192.0.2.32"),
		"the address 192.0.2.1,":       w.RequestCertificate("static", "static", "192.0.2.32", rig.ControlPlaneIP),
		"the address 192.168.126.32,":  w.RequestCertificate("static", "static", "192.168.126.32"),
		"the address 192.0.2.34,":      w.RequestCertificate("static", "static", "192.0.2.32", "192.0.2.34"),
		`the Node's name "impostor"`:   w.RequestCertificate("impostor", "victim", "192.0.2.33"),
		`are linked to Node "unknown"`: w.RequestCertificate("unknown", "unknown", "192.0.2.35"),
	}
	for _, request := range append(approved, w.RequestCertificate("static", "static", "192.0.2.32")) {
		w.Eventually("it is not approved", func() bool { return w.verdictOn(request) == "Approved" })
	}
	for why, request := range forged {
		w.Eventually("no event says "+why, func() bool {
			return strings.Contains(w.Kubectl("", "get", "events", "-A", "--field-selector=involvedObject.name="+request), why)
		})
		check.Equal(t, w.verdictOn(request), "")
	}
	check.Contains(t, w.Events("static"), "CertificateApproved", "Warning CertificateNotApproved x1")

	// A new manager learns the addresses again.
	w.Manager.Kill()
	renewal := w.RequestCertificate("leased", "leased", "192.168.126.32")
	w.Start("--approve-kubelet-serving")
	w.Eventually("it is not approved", func() bool { return w.verdictOn(renewal) == "Approved" })
}
