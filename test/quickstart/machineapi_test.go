package quickstart

import (
	"fmt"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// addHosts runs the page's command once for each server.
func (p *page) addHosts() {
	p.t.Helper()
	command := p.take("host add")
	for _, name := range hostNames {
		check.Contains(p.t, p.run(strings.ReplaceAll(command, "hypervisor", name)), "libvirthost/"+name+" created")
	}
}

// runShop starts an application on the cluster's workers.
func (w *world) runShop(kubectl string, replicas int) {
	w.t.Helper()
	w.run(fmt.Sprintf("%s create deployment shop --image=registry.example/shop:1 --replicas=%d\n"+
		"%[1]s rollout status deployment/shop", kubectl, replicas))
}

func TestQuickStartAddWorkers(t *testing.T) {
	w := newWorld(t)
	// This is the cluster that the user has already.
	w.createKindCluster()
	p := w.open("getting-started/machine-api.md")
	p.next("podman build")
	p.next("install-joining.yaml")
	p.next("export PATH")
	p.addHosts()
	p.next("init hypervisor")
	p.next("check -f workers.yaml")

	const workers = "kubectl get nodes --selector='!node-role.kubernetes.io/control-plane'"
	watched := p.nextWatching("--replicas=3", func() {
		w.await(workers+" --no-headers | awk '{print $2}' | xargs", "Ready Ready Ready")
		w.await("kubectl -n machine-api get machines -o jsonpath='{.items[*].status.phase}'", "Running Running Running")
	})
	worker := strings.Fields(w.run(workers + " -o jsonpath='{.items[*].metadata.name}'"))[0]
	check.Contains(t, watched, worker)
	check.Equal(t, w.run(workers+" -o jsonpath='{.items[*].metadata.labels.libvirtproviderconfig\\.openshift\\.io/host}' | xargs -n 1 | sort"),
		strings.Join(hostNames, "\n"))
	w.await(strings.Replace(p.take("explain NAME"), "NAME\n", worker+" | grep -o 'All is well'", 1), "All is well")
	p.checkFinished()

	w.run("kubectl cordon kind")
	w.runShop("kubectl", 1)
	w.await("kubectl exec deployment/shop -- sh -c 'echo reached'", "reached")
	w.run("kubectl uncordon kind")

	p = w.open("how-to/installing.md", "dist/install.yaml", "dist/install-joining.yaml")
	p.skipTo("delete machinesets,machines")
	p.next("images --prune")
	p.next("kubectl delete -f")
	check.Equal(t, w.run("kubectl get nodes,crds -o name"), "node/kind")
	w.checkServersAreClean("")
}
