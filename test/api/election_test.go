package api

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const leaseName = "cluster-api-provider-libvirt-leader"

func awaitLog(s *scene.Scene, m *rig.Manager, text string) {
	s.T.Helper()
	s.Eventually("the log does not say "+text, func() bool { return strings.Contains(m.Log(), text) })
}

func TestOfTwoManagersWithNoFlagsOnlyOneActs(t *testing.T) {
	c := ownCluster(t)
	w := &world{Scene: scene.New(t, c)}
	w.host = w.addHost()
	// These undo the rig's own flags, as if a person had started the manager twice.
	w.Options = rig.ManagerOptions{
		Program: simManager, Elects: true, Args: []string{"--namespace=", "--kubeconfig=" + c.Kubeconfig},
	}
	first := w.Start()
	awaitLog(w.Scene, first, "self=true")
	second := w.Start()
	awaitLog(w.Scene, second, "self=false")
	w.Kubectl("", "get", "lease", leaseName, "--namespace=kube-system")

	w.Create("a", w.spec())
	w.Await("a", scene.Made)
	check.Lacks(t, second.Log(), "Connected to the host", "reconciling Machine")
	check.Equal(t, first.Stop(), 0)
	w.Create("b", w.spec())
	w.Await("b", scene.Made)

	// An installed manager has its lease in its own namespace, and may not list others.
	byHand := w.Options
	w.Options.Args = nil
	installed := w.Start()
	awaitLog(w.Scene, installed, "self=true")
	w.Eventually("the manager of all namespaces goes on", second.Ended)
	rival := "under the lease " + w.Namespace + "/" + leaseName
	check.Contains(t, second.Log(), rival)

	w.Options = byHand
	third := w.Start("--leader-elect-lease-duration=30s")
	awaitLog(w.Scene, third, rival)
	w.Create("c", w.spec())
	w.Await("c", scene.Made)
	check.Lacks(t, third.Log(), "self=true", "Connected to the host")
	check.Equal(t, installed.Stop(), 0)
	awaitLog(w.Scene, third, "self=true")
}

func TestTheLeaseOutlastsTheMachinesOfADeletedNamespace(t *testing.T) {
	w := newIdleWorld(t)
	w.Options.Elects = true
	w.Start()
	w.Create("a", w.spec())
	for _, kept := range []string{"leases", "rolebinding/machine-api-provider-libvirt"} {
		w.Eventually(kept+" has no finalizer", func() bool {
			return strings.Contains(w.Kubectl("", "get", kept, "-o", "jsonpath={..finalizers}"), "/in-use")
		})
	}
	check.Equal(t, w.Manager.Stop(), 0)
	// The rig runs no namespace controller.
	w.Kubectl("", "delete", "namespace", w.Namespace, "--wait=false")
	w.Eventually("the namespace is not terminating", func() bool {
		_, err := cluster.Kubectl(w.Ctx, "", "create", "configmap", "probe", "-n", w.Namespace, "--dry-run=server")
		return err != nil && strings.Contains(err.Error(), "being terminated")
	})
	const contents = "leases,rolebindings,machines"
	w.Kubectl("", "delete", contents, "--all", "--wait=false")

	// The scene must not read this one's log: it ends by giving up its rights, and is then refused.
	manager, err := cluster.StartManager(w.Ctx, w.Namespace, w.Options)
	check.NoError(t, err)
	defer manager.Kill()
	w.Eventually("the namespace is not empty", func() bool { return w.Kubectl("", "get", contents, "-o", "name") == "" })
}
