package api

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/transport"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func writeCertificate(t *testing.T, dir string, c *rig.Certificate) {
	t.Helper()
	check.NoError(t, errors.Join(os.WriteFile(dir+"/tls.key", []byte(c.Key), 0o600), os.WriteFile(dir+"/tls.crt", []byte(c.Cert), 0o600)))
}

// register applies the shipped configuration for this namespace alone, pointed at loopback, and failing closed.
func (w *world) register(address string, ca *rig.Certificate) {
	w.T.Helper()
	text, err := os.ReadFile(rig.Path("config", "components", "webhook", "webhook.yaml"))
	check.NoError(w.T, err)
	config := &admissionregistrationv1.ValidatingWebhookConfiguration{}
	_, second, _ := bytes.Cut(text, []byte("---"))
	check.NoError(w.T, yaml.UnmarshalStrict(second, config))
	config.Name = w.Namespace
	hook := &config.Webhooks[0]
	hook.ClientConfig = admissionregistrationv1.WebhookClientConfig{
		URL: new("https://" + address + *hook.ClientConfig.Service.Path), CABundle: []byte(ca.Cert),
	}
	hook.NamespaceSelector = &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: w.Namespace}}
	hook.FailurePolicy, hook.TimeoutSeconds = new(admissionregistrationv1.Fail), new(int32(30))
	check.NoError(w.T, client.IgnoreNotFound(cluster.Client.Delete(w.Ctx, config)))
	w.Add(config)
	// The scene removes its LibvirtHosts after the managers have stopped.
	w.T.Cleanup(func() { check.NoError(w.T, client.IgnoreNotFound(cluster.Client.Delete(w.Ctx, config))) })
	w.Eventually("the webhook does not answer", func() bool {
		return apierrors.IsInvalid(cluster.Client.Create(w.Ctx,
			rig.Machine(w.Namespace, "probe", rig.AnyHost("")), client.DryRunAll))
	})
}

type warnings []string

func (w *warnings) HandleWarningHeader(_ int, _, text string) { *w = append(*w, text) }

// try returns what the API server says to a create, which it does not carry out.
func (w *world) try(obj client.Object) (string, error) {
	var heard warnings
	config := rest.CopyConfig(cluster.Config)
	config.WarningHandler, config.WarningHandlerWithContext = &heard, nil
	c, err := client.New(config, client.Options{Scheme: cluster.Client.Scheme(), Mapper: cluster.Client.RESTMapper()})
	check.NoError(w.T, err)
	err = c.Create(w.Ctx, obj, client.DryRunAll)
	return strings.Join(heard, "\n"), err
}

func (w *world) tryPatch(kind, name, patch string) error {
	_, err := cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "patch", kind, name, "--type=merge", "--dry-run=server", "-p", patch)
	return err
}

func TestTheWebhookOnAStandby(t *testing.T) {
	w := newFleetWorld(t, "--leader-elect")
	w.AddHost("only", w.host.URI)
	w.CreateFromYAML("old", "domainMemory: 8GB")
	w.boot("live", w.spec())
	w.boot("placed", rig.AnyHost(rig.HaltImage))
	w.Eventually("the host lacks a Machine", func() bool { return w.Host("only").Status.Machines == 2 })

	certDir, ca := t.TempDir(), rig.NewCA()
	writeCertificate(t, certDir, ca.Issue())
	address, err := rig.FreeAddress()
	check.NoError(t, err)
	w.Start("--leader-elect", "--webhook-cert-dir="+certDir, "--webhook-host=127.0.0.1",
		"--webhook-port="+address[len("127.0.0.1:"):])
	w.register(address, ca)
	status, err := w.Manager.Get(w.Ctx, "/statusz")
	check.NoError(t, err)
	check.Contains(t, status, `"leading":false`)

	bad := rig.Machine(w.Namespace, "bad", nil)
	bad.Spec.ProviderSpec.Value.Raw = []byte(`{"uri":"xen:///","domainMemory":"8G","domainVcpus":2}`)
	heard, err := w.try(bad)
	check.ErrorSays(t, err, "spec.providerSpec.value.uri", "value.domainMemory",
		"value.domainVcpu: Required", "value.volume")
	check.Contains(t, heard, `did you mean "domainVcpu"`)

	odd := rig.Spec("qemu+tcp://127.0.0.1:1/system", rig.HaltImage)
	odd.NetworkInterfaceAddress, odd.CloudInit = "192.168.126.9", &v1beta1.CloudInit{UserDataSecret: "none", SSHAccess: true}
	heard, err = w.try(rig.MachineSet(w.Namespace, "odd", 2, odd))
	check.NoError(t, err)
	check.Contains(t, heard, "looks like GiB", `Secret "none" is not`, "only one replica",
		"sshAccess", "plain TCP", "spec.template.spec.providerSpec.value.uri")

	heard, err = w.try(rig.LibvirtHost(w.Namespace, "lax", "qemu+ssh://127.0.0.1:1/system?no_verify=1"))
	check.NoError(t, err)
	check.Contains(t, heard, "does not check the host's identity")
	_, err = w.try(rig.LibvirtHost(w.Namespace, "bad", "qemu+ext:///system"))
	check.ErrorSays(t, err, "spec.uri")

	value := func(fields string) string { return `{"spec":{"providerSpec":{"value":{` + fields + `}}}}` }
	check.ErrorSays(t, w.tryPatch("machine", "live", value(`"uri":"qemu:///session","volume":{"poolName":"other"}`)),
		"value.uri: Forbidden", "poolName: Forbidden")
	check.ErrorSays(t, w.tryPatch("machine", "live", `{"spec":{"providerID":null}}`), "spec.providerID")
	check.ErrorSays(t, w.tryPatch("libvirthost", "only", `{"spec":{"uri":"qemu:///session"}}`), v1beta1.SameHostAnnotation)
	check.NoError(t, w.tryPatch("machine", "live", value(`"domainMemory":512`)))
	check.NoError(t, w.tryPatch("machine", "old", `{"metadata":{"labels":{"a":"b"}}}`))
	w.CreateFromYAML("aws", "kind: AWSMachineProviderConfig")
	w.Delete("old")

	ca = rig.NewCA()
	writeCertificate(t, certDir, ca.Issue())
	w.Until(func() error {
		conn, err := tls.Dial("tcp", address, trusting(ca))
		if err != nil {
			return err
		}
		return conn.Close()
	})
	w.register(address, ca)
}

func trusting(ca *rig.Certificate) *tls.Config {
	config := &tls.Config{RootCAs: x509.NewCertPool()}
	config.RootCAs.AppendCertsFromPEM([]byte(ca.Cert))
	return config
}

func TestSecureMetrics(t *testing.T) {
	w := newIdleWorld(t)
	w.Kubectl("", "apply", "-f", rig.Path("config", "components", "monitoring", "rbac.yaml"))
	certDir, ca := t.TempDir(), rig.NewCA()
	writeCertificate(t, certDir, ca.Issue())
	w.Start("--metrics-secure", "--metrics-cert-dir="+certDir)
	w.Kubectl("", "create", "serviceaccount", "prometheus")
	token := w.Kubectl("", "create", "token", "prometheus")
	answers := func(token string, want int) {
		w.Eventually(fmt.Sprint("the answer is not ", want), func() bool {
			request, err := http.NewRequestWithContext(w.Ctx, http.MethodGet, "https://"+w.Manager.MetricsAddr+"/metrics", nil)
			check.NoError(t, err)
			request.Header.Set("Authorization", "Bearer "+token)
			response, err := (&http.Transport{TLSClientConfig: trusting(ca), DisableKeepAlives: true}).RoundTrip(request)
			return err == nil && response.Body.Close() == nil && response.StatusCode == want
		})
	}
	answers("", http.StatusUnauthorized)
	answers("forged", http.StatusUnauthorized)
	answers(token, http.StatusForbidden)
	w.Kubectl("", "create", "clusterrolebinding", "prometheus", "--clusterrole="+rig.Account+"-metrics-reader",
		"--serviceaccount="+w.Namespace+":prometheus")
	answers(token, http.StatusOK)

	// Those who are let in see the hosts' URIs.
	w.Create("a", w.spec())
	w.Await("a", scene.Made)
	reader := &http.Client{
		Transport: transport.NewBearerAuthRoundTripper(token, &http.Transport{TLSClientConfig: trusting(ca)}),
	}
	for _, path := range []string{"/metrics", "/statusz"} {
		page, err := rig.Request(w.Ctx, reader, http.MethodGet, "https://"+w.Manager.MetricsAddr+path, "")
		check.NoError(t, err)
		check.Contains(t, page, w.host.URI)
	}
}
