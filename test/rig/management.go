package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// ProviderNamespace is where clusterctl installs the provider.
const ProviderNamespace = "libvirt-system"

// Management is a Cluster in which Cluster API's real controllers run, with their webhooks and a garbage collector. It
// needs UseOwnNetwork.
type Management struct {
	*Cluster
	// Controllers are Cluster API's, by name.
	Controllers map[string]*Process
	// ca has signed the one certificate of all the webhooks.
	ca *Certificate
}

// StartManagement starts a management cluster without this provider.
func StartManagement(ctx context.Context, dir string) (*Management, error) {
	cluster, err := startEmptyCluster(dir)
	if err != nil {
		return nil, err
	}
	m := &Management{Cluster: cluster, Controllers: map[string]*Process{}, ca: NewCA()}
	err = m.ca.Issue().Save(m.certDir())
	for _, name := range []string{"core", "bootstrap", "control-plane"} {
		if err == nil {
			err = m.startController(ctx, name)
		}
	}
	if err != nil {
		m.Stop()
		return nil, err
	}
	return m, nil
}

func (m *Management) certDir() string { return filepath.Join(m.dir, "webhook") }

func (m *Management) startController(ctx context.Context, name string) error {
	webhook, webhookErr := FreeAddress()
	health, healthErr := FreeAddress()
	files, err := filepath.Glob(clusterAPIPath(name+"-config", "crd", "bases", "*.yaml"))
	if err = cmp.Or(webhookErr, healthErr, err); err != nil {
		return err
	}
	var manifests []string
	for _, file := range append(files, clusterAPIPath(name+"-config", "webhook", "manifests.yaml")) {
		text, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		manifests = append(manifests, string(text))
	}
	// What its kustomization and clusterctl would add.
	if err := m.applyWithWebhookAt(ctx, strings.Join(manifests, "\n---\n"), webhook, func(obj *unstructured.Unstructured) {
		obj.SetLabels(map[string]string{
			"clusterctl.cluster.x-k8s.io": "", "cluster.x-k8s.io/v1beta2": "v1beta2",
		})
		if obj.GetKind() != "CustomResourceDefinition" {
			obj.SetName(name + "-" + obj.GetName())
		}
	}); err != nil {
		return err
	}
	_, port, _ := net.SplitHostPort(webhook)
	process, err := startProcess(filepath.Join(m.dir, name+".log"), nil, clusterAPIPath(name),
		"--kubeconfig="+m.Kubeconfig, "--feature-gates=ClusterTopology=true",
		"--webhook-port="+port, "--webhook-cert-dir="+m.certDir(), "--health-addr="+health, "--diagnostics-address=0")
	if err != nil {
		return err
	}
	m.Controllers[name] = process
	if err := Until(ctx, func() error {
		_, err := Request(ctx, loopback, http.MethodGet, "http://"+health+"/readyz", "")
		return err
	}); err != nil {
		return fmt.Errorf("%w:\n%s", err, process.Log())
	}
	return nil
}

// applyWithWebhookAt applies a manifest, with its webhooks at an address and without cert-manager's objects.
func (m *Management) applyWithWebhookAt(
	ctx context.Context, manifest, address string, change func(*unstructured.Unstructured),
) error {
	var changed []string
	for decoder := utilyaml.NewYAMLToJSONDecoder(strings.NewReader(manifest)); ; {
		obj := &unstructured.Unstructured{}
		if err := decoder.Decode(&obj.Object); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return err
		}
		if obj.Object == nil || obj.GroupVersionKind().Group == "cert-manager.io" {
			continue
		}
		webhooks, _ := obj.Object["webhooks"].([]any)
		for _, item := range webhooks {
			webhook := item.(map[string]any)
			path, _, _ := unstructured.NestedString(webhook, "clientConfig", "service", "path")
			webhook["clientConfig"] = map[string]any{"url": "https://" + address + path, "caBundle": []byte(m.ca.Cert)}
		}
		change(obj)
		text, err := obj.MarshalJSON()
		if err != nil {
			return err
		}
		changed = append(changed, string(text))
	}
	return m.apply(ctx, strings.Join(changed, "\n"), "--server-side", "-f", "-")
}

// StartProvider installs what clusterctl init would, and runs the manager in place of its pod, with the pod's arguments
// and rights.
func (m *Management) StartProvider(ctx context.Context, clusterctl *Clusterctl, args ...string) (*Manager, error) {
	components, err := clusterctl.Run(ctx, nil, "generate", "provider", "--infrastructure=libvirt:"+providerVersion)
	webhook, addressErr := FreeAddress()
	if err = cmp.Or(err, addressErr); err != nil {
		return nil, err
	}
	if err := m.applyWithWebhookAt(ctx, components, webhook, func(*unstructured.Unstructured) {}); err != nil {
		return nil, err
	}
	deployment := &appsv1.Deployment{}
	if err := cmp.Or(
		m.Client.Get(ctx, client.ObjectKey{Namespace: ProviderNamespace, Name: Account}, deployment),
		m.WriteKubeconfig(ctx, m.ManagerKubeconfig, m.Config.Host, ProviderNamespace, Account), m.startGarbageCollector(),
	); err != nil {
		return nil, err
	}
	_, port, _ := net.SplitHostPort(webhook)
	return m.StartManager(ctx, "",
		ManagerOptions{Args: slices.Concat(deployment.Spec.Template.Spec.Containers[0].Args, []string{
			"--webhook-cert-dir=" + m.certDir(), "--webhook-port=" + port, "--leader-elect-resource-namespace=" + ProviderNamespace,
		}, args)})
}

// InstallBesideMachineAPI applies config/standalone with the component for Cluster API. It starts no manager.
func (m *Management) InstallBesideMachineAPI(ctx context.Context) error {
	return cmp.Or(m.installBothAPIs(ctx), m.startGarbageCollector())
}

// InstallClusterAPIKinds is InstallBesideMachineAPI for a cluster in which none of Cluster API's controllers runs.
func (c *Cluster) InstallClusterAPIKinds(ctx context.Context) error {
	return cmp.Or(c.apply(ctx, "", "--server-side", "-f", clusterAPIPath("core-config", "crd", "bases")),
		c.installBothAPIs(ctx))
}

func (c *Cluster) installBothAPIs(ctx context.Context) error {
	// kustomize reads only relative paths.
	config, err := filepath.Rel(c.dir, Path("config"))
	if err != nil {
		return err
	}
	kustomization := fmt.Sprintf("{namespace: %s, resources: [%q], components: [%q]}",
		HomeNamespace, config+"/standalone", config+"/components/cluster-api")
	return cmp.Or(os.WriteFile(filepath.Join(c.dir, "kustomization.yaml"), []byte(kustomization), 0o600),
		c.Install(ctx, "--server-side", "-k", c.dir))
}

// startGarbageCollector comes after the CRDs, since it only looks for new kinds every 30 seconds.
func (m *Management) startGarbageCollector() error {
	process, err := m.StartControllers("garbagecollector", "namespace")
	if err == nil {
		m.Controllers["kube-controller-manager"] = process
	}
	return err
}

// Stop ends all that was started.
func (m *Management) Stop() {
	for _, process := range m.Controllers {
		process.Kill()
	}
	m.Cluster.Stop()
}
