package api

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

func (w *world) addCredentials(name string) {
	w.T.Helper()
	w.Add(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name}})
}

// addHostWithSecret returns the spec of a Machine on it. A simulated host is dialled by its socket alone.
func (w *world) addHostWithSecret(name string, host *sim.Host, secret string) *v1beta1.LibvirtMachineProviderConfig {
	w.T.Helper()
	labels := map[string]string{"name": name}
	w.AddHost(name, strings.Replace(host.URI, "qemu+unix://", "qemu+ssh://127.0.0.1:1", 1), func(h *v1beta1.LibvirtHost) {
		h.Labels, h.Spec.CredentialsSecret = labels, secret
	})
	spec := rig.AnyHost(rig.HaltImage)
	spec.HostSelector.MatchLabels = labels
	return spec
}

// awaitKept waits until exactly these objects of a kind have a finalizer.
func (w *world) awaitKept(kind string, names ...string) {
	w.T.Helper()
	w.Until(func() error {
		kept := strings.Fields(w.Kubectl("", "get", kind, "-o", "jsonpath={.items[?(@.metadata.finalizers)].metadata.name}"))
		if !slices.Equal(kept, names) {
			return fmt.Errorf("the %s with a finalizer are %v, not %v", kind, kept, names)
		}
		return nil
	})
}

func TestASecretIsKeptOnlyWhileAHostWithMachinesNamesIt(t *testing.T) {
	w := newFleetWorld(t)
	for _, name := range []string{"idle", "next", "shared"} {
		w.addCredentials(name)
	}
	w.addHostWithSecret("idle", w.addHost(), "idle")
	w.Create("a", w.addHostWithSecret("one", w.host, "shared"))
	w.Create("b", w.addHostWithSecret("two", w.addHost(), "shared"))
	w.AwaitSome(2, scene.Made)
	w.awaitKept("secrets", "shared")

	w.ChangeHost("one", func(s *v1beta1.LibvirtHostSpec) { s.CredentialsSecret = "next" })
	w.awaitKept("secrets", "next", "shared")

	w.Manager.Kill()
	w.ChangeHost("two", func(s *v1beta1.LibvirtHostSpec) { s.CredentialsSecret = "next" })
	w.Start()
	w.awaitKept("secrets", "next")

	w.Kubectl("", "delete", "libvirthosts", "--all", "--wait=false")
	w.DeleteAll()
	w.awaitKept("libvirthosts")
	w.awaitKept("secrets")
	w.awaitKept("rolebindings")
}

func TestAHostWhoseSecretIsDeletedStillServesItsMachines(t *testing.T) {
	w := newFleetWorld(t)
	w.addCredentials("key")
	spec := w.addHostWithSecret("only", w.host, "key")
	w.Create("a", spec)
	w.Create("b", spec)
	w.AwaitSome(2, scene.Made)
	w.awaitKept("secrets", "key")

	// This waits until the Secret has gone.
	w.Kubectl("", "delete", "secret", "key")
	w.AwaitHost("only", "SecretMissing")
	w.Create("c", spec)
	w.Await("c", scene.Waits(problem.NoHostFits, "1 not ready"))
	w.Delete("a")
	check.Equal(t, domainsOn(w.host), []int{1})

	w.addCredentials("key")
	w.Await("c", scene.Made)
	w.awaitKept("secrets", "key")
}

func TestARoleBindingThatIsDeletedByItselfGoes(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.StandaloneRole)
	w.Start()
	w.boot("a", w.spec())
	w.awaitKept("rolebindings", rig.Account, rig.StandaloneRole)
	w.Kubectl("", "delete", "rolebinding", rig.StandaloneRole)
	w.awaitKept("rolebindings", rig.Account)
}

func TestOlderRolesDoWithoutFinalizers(t *testing.T) {
	w := newIdleWorld(t)
	older := &rbacv1.Role{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "older"}}
	shipped, binding := &rbacv1.ClusterRole{}, &rbacv1.RoleBinding{}
	check.NoError(t, cluster.Client.Get(w.Ctx, client.ObjectKey{Name: rig.HostsRole}, shipped))
	check.NoError(t, cluster.Client.Get(w.Ctx, client.ObjectKey{Namespace: w.Namespace, Name: rig.Account}, binding))
	older.Rules = slices.DeleteFunc(shipped.Rules, func(rule rbacv1.PolicyRule) bool {
		return rule.Resources[0] == "secrets"
	})
	w.Add(older)
	w.Add(&rbacv1.RoleBinding{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "older"},
		RoleRef:    rbacv1.RoleRef{Kind: "Role", Name: "older"}, Subjects: binding.Subjects,
	})
	w.Until(func() error {
		_, err := cluster.Kubectl(w.Ctx, "", "get", "libvirthosts", "-n", w.Namespace,
			"--as=system:serviceaccount:"+rig.HomeNamespace+":"+rig.Account)
		return err
	})
	w.Start()
	w.addCredentials("key")
	w.Create("a", w.addHostWithSecret("only", w.host, "key"))
	w.Await("a", scene.Made)
	refusals := func() float64 { return w.Count("rest_client_requests_total", `code="403"`, `method="PATCH"`) }
	w.Eventually("the manager does not try", func() bool { return refusals() > 0 })

	// Another host makes it go through the Secrets again.
	w.Create("b", w.addHostWithSecret("other", w.addHost(), "key"))
	w.Await("b", scene.Made)
	w.Kubectl("", "delete", "libvirthosts", "--all", "--wait=false")
	w.DeleteAll()
	w.awaitKept("libvirthosts")
	check.Equal(t, refusals(), 1)
}
