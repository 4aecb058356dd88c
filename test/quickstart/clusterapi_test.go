package quickstart

import (
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// inLab is kubectl for the workload cluster.
const inLab = "kubectl --kubeconfig lab.kubeconfig"

// lab follows the page that makes a cluster.
type lab struct {
	*page
	// The page's two versions of Kubernetes are replaced with those that the tests have.
	older, newer string
	nodes        int
}

// newLab follows the page until all the cluster's Nodes are Ready.
func newLab(t *testing.T, nodes int, pairs ...string) *lab {
	w := newWorld(t)
	l := &lab{older: w.kubernetesIn("kubernetes-previous"), newer: w.kubernetesIn("kubernetes"), nodes: nodes}
	l.page = w.open("getting-started/cluster-api.md", append(pairs, "v1.35.8", l.older, "v1.36.3", l.newer)...)
	l.next("clusterctl init")
	l.addHosts()
	watched := l.nextWatching("clusterctl generate cluster", func() {
		l.await("kubectl get machines -o jsonpath='{.items[*].status.nodeRef.name}' | grep -o lab-control-plane | uniq", "lab-control-plane")
	})
	check.Contains(t, watched, "lab-control-plane")
	l.next("kube-flannel.yml")
	l.awaitNodes(l.older)
	// This is for one host behind NAT.
	l.take("LIBVIRT_FWI")
	return l
}

// awaitNodes waits until the cluster has just its Nodes, all Ready and of one version, and Cluster API agrees.
func (l *lab) awaitNodes(version string) {
	l.t.Helper()
	each := func(text string) string { return strings.Join(slices.Repeat([]string{text}, l.nodes), "\n") }
	l.await(inLab+" get nodes --no-headers | awk '{print $2, $5}' | grep -oE '^\\S+ v[0-9.]+'", each("Ready "+version))
	l.await(`kubectl get machines -o jsonpath='{range .items[*]}{.status.conditions[?(@.type=="Available")].status}{"\n"}{end}'`, each("True"))
	l.await(`kubectl get cluster lab -o jsonpath='{.status.conditions[?(@.type=="Available")].status}'`, "True")
	l.run("kubectl libvirt status")
}

func (l *lab) upgrade() {
	l.t.Helper()
	l.next("kubectl patch kubeadmcontrolplane")
	l.awaitNodes(l.newer)
}

// runningVMs lists each host's VMs with their IDs, which a restart would change.
func (w *world) runningVMs() map[string]string {
	w.t.Helper()
	vms := map[string]string{}
	for name, s := range w.servers {
		list, err := s.Host.Virsh(w.t.Context(), "list")
		check.NoError(w.t, err)
		vms[name] = list
	}
	return vms
}

func TestQuickStartMakeACluster(t *testing.T) {
	l := newLab(t, 2)
	l.runShop(inLab, 1)
	l.upgrade()
	l.await(inLab+" exec deployment/shop -- sh -c 'echo reached'", "reached")

	vms := l.runningVMs()
	l.next("clusterctl move --to-kubeconfig lab.kubeconfig")
	l.await(inLab+" get libvirtmachines -o jsonpath='{.items[*].status.conditions[?(@.type==\"Ready\")].status}'", "True True")
	l.await(inLab+" get machines -o jsonpath='{.items[*].status.phase}'", "Running Running")
	l.next("clusterctl move --kubeconfig lab.kubeconfig")
	check.Equal(t, l.runningVMs(), vms)

	l.next("kubectl delete cluster lab")
	l.checkServersAreClean("")
	l.next("clusterctl delete")
	l.await("kubectl get crds,namespaces,secrets -o name | grep -cE 'libvirt|hypervisor' || true", "0")
	l.checkFinished()
}
