package e2e

import (
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// namespaceContents is in the worst order: first what the Machines need.
const namespaceContents = "secrets,rolebindings,libvirthosts,machines"

// deleteNamespace does the namespace controller's work, since the rig runs none.
func (w *world) deleteNamespace() {
	w.T.Helper()
	w.Kubectl("", "delete", "namespace", w.Namespace, "--wait=false")
	// That controller also waits for the API server's admission to learn of it.
	w.Eventually("the namespace is not terminating", func() bool {
		probe := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "probe"}}
		return apierrors.HasStatusCause(w.Cluster.Client.Create(w.Ctx, probe, client.DryRunAll),
			corev1.NamespaceTerminatingCause)
	})
	for kind := range strings.SplitSeq(namespaceContents, ",") {
		w.Kubectl("", "delete", kind, "--all", "--wait=false")
	}
}

// awaitKept waits until so many Secrets and RoleBindings have the finalizer.
func (w *world) awaitKept(count int) {
	w.T.Helper()
	w.Until(func() error {
		if got := w.Kubectl("", "get", "secrets,rolebindings", "-o", "jsonpath={..finalizers}"); strings.Count(got, "/in-use") != count {
			return fmt.Errorf("the finalizers are %s", got)
		}
		return nil
	})
}

func TestADeletedNamespaceTakesItsVMsThoughTheManagerRestarts(t *testing.T) {
	ca := rig.NewCA()
	w := newIdleWorld(t, newHost(t, rig.HostOptions{CA: ca}))
	w.Grant(rig.HostsRole)
	w.Start()
	own := ca.Issue()
	w.addRemoteHost("tls", "qemu+tls://"+w.forward(16514)+"/system", false,
		map[string]string{"ca.crt": ca.Cert, "tls.crt": own.Cert, "tls.key": own.Key})
	w.Secret("ign", "{}")
	spec := onHost("tls")
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	w.Create("early", spec)
	w.Create("late", spec)
	w.Create("by-uri", w.halt())
	w.AwaitSome(3, scene.Made)
	w.Change("late", func(m *machinev1.Machine) {
		m.Spec.LifecycleHooks.PreTerminate = []machinev1.LifecycleHook{{Name: "pause", Owner: "test"}}
	})
	w.awaitKept(3)

	w.deleteNamespace()
	w.AwaitSome(1, scene.Any)
	w.Manager.Kill()
	check.Equal(t, len(w.inventory("domain late")), 1)

	// The scene must not read this one's log: it ends by giving up its rights, and is then refused.
	manager, err := w.Cluster.StartManager(w.Ctx, w.Namespace, w.Options)
	check.NoError(t, err)
	defer manager.Kill()
	// It has seen the deleted Secret and RoleBindings once it has asked why they are deleted.
	w.Eventually("the manager does not ask about the namespace", func() bool {
		refused, err := manager.Count(w.Ctx, "rest_client_requests_total", `code="403"`, `method="POST"`)
		return err == nil && refused > 0
	})
	w.awaitKept(3)
	w.Change("late", func(m *machinev1.Machine) { m.Spec.LifecycleHooks.PreTerminate = nil })
	w.Until(func() error {
		if left := w.Kubectl("", "get", namespaceContents, "-o", "name"); left != "" {
			return fmt.Errorf("the namespace still has:\n%s\n%s", left, manager.Log())
		}
		return nil
	})
	check.Equal(t, len(w.inventory("domain ")), 0)
}
