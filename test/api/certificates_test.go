package api

import (
	"crypto/ed25519"
	"crypto/x509/pkix"
	"net"
	"net/netip"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	certificatesv1 "k8s.io/api/certificates/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	certutil "k8s.io/client-go/util/cert"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// requestCertificate asks for a serving certificate as a Node's kubelet, and returns the request's name.
func (w *world) requestCertificate(node string, namesAndIPs ...string) string {
	w.T.Helper()
	var names []string
	var ips []net.IP
	for _, text := range namesAndIPs {
		if ip := net.ParseIP(text); ip != nil {
			ips = append(ips, ip)
		} else {
			names = append(names, text)
		}
	}
	user, groups := "system:node:"+node, []string{"system:nodes"}
	_, key, err := ed25519.GenerateKey(nil)
	check.NoError(w.T, err)
	request, err := certutil.MakeCSR(key, &pkix.Name{CommonName: user, Organization: groups}, names, ips)
	check.NoError(w.T, err)
	config := rest.CopyConfig(cluster.Config)
	config.Impersonate = rest.ImpersonationConfig{UserName: user, Groups: groups}
	kubelet, err := client.New(config, client.Options{})
	check.NoError(w.T, err)
	csr := &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{GenerateName: "csr-"},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			Request: request, SignerName: certificatesv1.KubeletServingSignerName,
			Usages: []certificatesv1.KeyUsage{certificatesv1.UsageDigitalSignature, certificatesv1.UsageServerAuth},
		},
	}
	w.Until(func() error { return kubelet.Create(w.Ctx, csr) })
	return csr.Name
}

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
	approved := []string{w.requestCertificate("leased", "leased", "leased."+rig.LabDomain, "192.168.126.32")}
	w.addNode("leased", "192.168.126.32", *leased.Spec.ProviderID)
	w.addNode("static", "192.0.2.32", *static.Spec.ProviderID)
	w.addNode("impostor", "192.0.2.33", *victim.Spec.ProviderID)
	w.AwaitSome(3, scene.InPhase(machinev1.PhaseRunning))

	forged := map[string]string{
		`the name "leased"`:            w.requestCertificate("static", "static", "leased", "192.0.2.32"),
		"the address 192.0.2.1,":       w.requestCertificate("static", "static", "192.0.2.32", rig.ControlPlaneIP),
		"the address 192.168.126.32,":  w.requestCertificate("static", "static", "192.168.126.32"),
		"the address 192.0.2.34,":      w.requestCertificate("static", "static", "192.0.2.32", "192.0.2.34"),
		`the Node's name "impostor"`:   w.requestCertificate("impostor", "victim", "192.0.2.33"),
		`are linked to Node "unknown"`: w.requestCertificate("unknown", "unknown", "192.0.2.35"),
	}
	for _, request := range append(approved, w.requestCertificate("static", "static", "192.0.2.32")) {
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
	renewal := w.requestCertificate("leased", "leased", "192.168.126.32")
	w.Start("--approve-kubelet-serving")
	w.Eventually("it is not approved", func() bool { return w.verdictOn(renewal) == "Approved" })
}
