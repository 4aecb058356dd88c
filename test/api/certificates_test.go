package api

import (
	"cmp"
	"net/netip"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) verdictOn(request string) string {
	return w.Kubectl("", "get", "csr", request, "-o", "jsonpath={.status.conditions[*].type}")
}

func (w *world) startApprover() {
	w.T.Helper()
	w.AllowJoining()
	// The rig's API server has no Node authorizer.
	w.Kubectl("", "create", "clusterrolebinding", w.Namespace+"-nodes",
		"--clusterrole=system:node-bootstrapper", "--group=system:nodes")
	w.StartStandalone("--approve-kubelet-serving")
}

func TestOnlyAMachinesOwnServingCertificateIsApproved(t *testing.T) {
	w := newIdleWorld(t)
	w.startApprover()
	reserved := w.spec()
	reserved.NetworkInterfaceAddress = "192.168.126.32"
	leased := w.boot("leased", reserved)
	w.Create("static", w.onBridge("192.0.2.32/24"))
	w.Create("victim", w.onBridge("192.0.2.33/24"))
	static, victim := w.Await("static", scene.Addressed), w.Await("victim", scene.Addressed)
	// The agent claims an address that we did not assign.
	domain, err := w.host.DomainByName(w.Ctx, "static")
	check.NoError(t, err)
	check.NoError(t, w.host.StartAgent(domain.UUID, hypervisor.GuestAddress{
		MAC: domain.NICs[0].MAC, IP: netip.MustParseAddr("192.0.2.34"),
	}))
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
		w.awaitRefusal(request, why)
	}
	check.Contains(t, w.Events("static"), "CertificateApproved", "Warning CertificateNotApproved x1")

	// A new manager learns the addresses again.
	w.Manager.Kill()
	renewal := w.RequestCertificate("leased", "leased", "192.168.126.32")
	w.Start("--approve-kubelet-serving")
	w.Eventually("it is not approved", func() bool { return w.verdictOn(renewal) == "Approved" })
}

func TestNoCertificateHasANameOrAddressThatSomethingElseHas(t *testing.T) {
	w := newIdleWorld(t)
	w.startApprover()
	w.Kubectl("", "create", "service", "loadbalancer", "web", "--tcp=443")
	w.Kubectl("", "patch", "service/web", "--subresource=status", "-p",
		`{"status":{"loadBalancer":{"ingress":[{"ip":"192.0.2.71"}]}}}`)
	apiService := w.Kubectl("", "get", "service/kubernetes", "--namespace=default", "-o", "jsonpath={.spec.clusterIP}")
	w.registerNode("not-a-machine", "192.0.2.72", "", "")
	w.Kubectl("", "patch", "node/not-a-machine", "--subresource=status", "--type=json",
		"-p", `[{"op":"add","path":"/status/addresses/-","value":{"type":"Hostname","address":"has-its-name"}}]`)

	// join gives a Machine the address that its spec asks for, and has its kubelet ask for a certificate.
	join := func(name, ip string, spec *v1beta1.LibvirtMachineProviderConfig) string {
		w.Create(name, cmp.Or(spec, w.onBridge(ip+"/16")))
		m := w.Await(name, scene.Made)
		w.addNode(name, ip, *m.Spec.ProviderID)
		return w.RequestCertificate(name, name, ip)
	}
	onNAT := w.spec()
	onNAT.NetworkInterfaceAddress = "192.168.126.33"
	w.registerNode("behind-other-nat", "192.168.126.33", "", "")
	unusedServiceIP := netip.MustParseAddr(apiService).Next().Next().String()
	for why, request := range map[string]string{
		"Service default/kubernetes":      join("as-service", apiService, nil),
		"Service " + w.Namespace + "/web": join("as-balancer", "192.0.2.71", nil),
		"the range for Services":          join("as-later-service", unusedServiceIP, nil),
		"the API server":                  join("as-api-server", rig.ControlPlaneIP, nil),
		"Node not-a-machine":              join("as-node", "192.0.2.72", nil),
		"Node behind-other-nat":           join("same-lease", "192.168.126.33", onNAT),
	} {
		w.awaitRefusal(request, "also belongs to "+why)
	}
	w.awaitRefusal(join("has-its-name", "192.0.2.73", nil), `the name "has-its-name", which also belongs to Node not-a-machine`)

	// Its Node has left the other NAT network.
	w.Kubectl("", "delete", "node", "behind-other-nat")
	w.AwaitEvent("same-lease", "CertificateApproved")
	// An administrator says that this Machine runs the API server.
	w.Kubectl("", "label", "node", "as-api-server", "node-role.kubernetes.io/control-plane=")
	w.AwaitEvent("as-api-server", "CertificateApproved")
}

func (w *world) awaitRefusal(request, why string) {
	w.T.Helper()
	w.Eventually("no event says "+why, func() bool {
		return strings.Contains(w.Kubectl("", "get", "events", "-A", "--field-selector=involvedObject.name="+request), why)
	})
	check.Equal(w.T, w.verdictOn(request), "")
}
