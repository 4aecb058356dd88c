package compat

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// None of Cluster API's controllers runs here, so the test deletes the provider's objects itself.
func TestTheManagerTakesOverTheReleasesClusters(t *testing.T) {
	inEachVersion(t, "cluster-api", func(t *testing.T, w *world) {
		w.upgrade(len(w.storedOf("LibvirtMachine")))
		w.await("libvirtclusters", `{.items[*].status.conditions[?(@.type=="Ready")].status}`, "True True True")

		// The manager writes this record again, as the release did.
		const staticAddresses = "libvirtproviderconfig.openshift.io/static-addresses"
		w.Kubectl("", "annotate", "libvirtmachine/static", staticAddresses+"-")
		w.await("libvirtmachine/static",
			"{.metadata.annotations."+strings.ReplaceAll(staticAddresses, ".", `\.`)+"}", "192.0.2.100")

		const marks = `{.items[*].metadata.annotations.cluster\.x-k8s\.io/delete-machine}`
		w.await("machines.cluster.x-k8s.io", marks, "libvirt-drain")
		w.command("host uncordon draining")
		w.await("machines.cluster.x-k8s.io", marks, "")

		w.command("orphans orphan --prune --yes")
		check.Equal(t, w.orphanItems(), nil)

		w.Kubectl("", "delete", "libvirtmachines", "--all", "--wait=false")
		w.await("libvirtmachines", `{range .items[*]}{.metadata.name} {.status.conditions[?(@.type=="Ready")].reason}{end}`,
			"copied WaitingForHolder")
		_, err := w.hosts[rig.Lab].DomainByName(w.Ctx, "copied")
		check.NoError(t, err)
		w.command("take-over --yes")
		w.await("libvirtmachines", "{.items[*].metadata.name}", "")
		w.Kubectl("", "delete", "libvirtclusters", "--all", "--timeout=170s")
		w.expectCleanDeletion()
	})
}
