package api

import (
	"path/filepath"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ipamv1 "sigs.k8s.io/cluster-api/api/ipam/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// neighbour returns another namespace with the same host, and no manager yet.
func (w *world) neighbour() *world {
	other := &world{Scene: scene.New(w.T, cluster), host: w.host}
	other.Options.Program = simManager
	return other
}

var deleteOrphans = []string{"--orphan-policy=delete", "--orphan-grace-period=0s"}

func TestAVMRestoredIntoAnotherNamespaceIsNoOrphan(t *testing.T) {
	w := newWorld(t)
	w.Create("restored", w.spec())
	w.Create("lost", w.spec())
	// The manager only looks on hosts that some Machine names.
	w.Create("stays", w.spec())
	w.AwaitSome(3, scene.Made)
	backup := w.Get("restored")
	w.Manager.Kill()
	w.Abandon("restored")
	w.Abandon("lost")

	other := w.neighbour()
	other.Start("--holder-timeout=1s")
	other.Restore(backup)
	other.Await("restored", scene.Made)
	w.Start(deleteOrphans...)
	w.Eventually("the real orphan stays", func() bool { return strings.Contains(w.Manager.Log(), "Removed the orphan") })
	check.Lacks(t, w.Manager.Log(), `domain="restored"`)
	check.Contains(t, strings.Join(w.host.Inventory(), "\n"), "domain restored")
	other.TakeOver("restored")
	other.Delete("restored")
}

func TestAVMThatNamesNoClusterIsReportedAndKept(t *testing.T) {
	w := newIdleWorld(t)
	// An account without the right to read kube-system.
	w.Kubectl("", "create", "serviceaccount", "limited")
	w.Kubectl("", "create", "rolebinding", "limited", "--clusterrole="+rig.Account,
		"--serviceaccount="+w.Namespace+":limited")
	w.Kubectl("", "create", "clusterrole", w.Namespace, "--verb=get,list,watch", "--resource=nodes")
	w.Kubectl("", "create", "clusterrolebinding", w.Namespace, "--clusterrole="+w.Namespace, "--serviceaccount="+w.Namespace+":limited")
	kubeconfig := filepath.Join(t.TempDir(), "kubeconfig")
	check.NoError(t, w.Cluster.WriteKubeconfig(w.Ctx, kubeconfig, w.Cluster.Config.Host, w.Namespace, "limited"))
	w.Options.Args = []string{"--kubeconfig=" + kubeconfig}
	w.Start()
	w.Create("moved", w.spec())
	w.Create("stays", w.spec())
	w.AwaitSome(2, scene.Made)
	backup := w.Get("moved")
	w.Manager.Kill()
	// It may now live in a restored cluster, which has the same cluster ID.
	w.Abandon("moved")

	w.Start(deleteOrphans...)
	w.Eventually("it is not reported", func() bool { return strings.Contains(w.Manager.Log(), "The orphan will be kept") })
	w.AwaitOrphanSearches()
	check.Equal(t, w.Metric("mapi_libvirt_orphans"), 1)
	check.Contains(t, strings.Join(w.host.Inventory(), "\n"), "domain moved")

	w.Manager.Kill()
	w.Start("--holder-timeout=2s")
	w.Restore(backup)
	w.Await("moved", scene.Made)
	w.TakeOver("moved")
	w.Delete("moved")
}

func (w *world) claims() []ipamv1.IPAddressClaim {
	w.T.Helper()
	list := &ipamv1.IPAddressClaimList{}
	check.NoError(w.T, w.Cluster.Client.List(w.Ctx, list, client.InNamespace(w.Namespace)))
	return list.Items
}

func TestClaimsFollowTheVMThroughARestore(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.fromPool())
	w.AnswerClaim("a-claim-0-0", "192.0.2.9/24", "192.0.2.1")
	backup, claim := w.Await("a", scene.Made), w.claims()[0]

	other := w.neighbour()
	other.Start()
	claim.ObjectMeta = metav1.ObjectMeta{Namespace: other.Namespace, Name: claim.Name, Finalizers: claim.Finalizers}
	other.Add(&claim)
	other.Restore(backup)
	other.Await("a", scene.Made)

	// The VM lives on with its address, so the original's claim must outlast the original.
	w.Delete("a")
	w.AwaitEvent("a", `Warning LeftBehind x1: IPAddressClaim "a-claim-0-0" is kept`)
	kept := w.claims()[0]
	check.True(t, kept.DeletionTimestamp == nil && len(kept.OwnerReferences) == 0, "the claim would be collected: %+v", kept.ObjectMeta)

	other.Delete("a")
	check.Equal(t, len(other.claims()), 0)
}
