package compat

import (
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestTheManagerKnowsWhatTheReleaseWroteOnOtherKinds(t *testing.T) {
	inEachVersion(t, "nodes", func(t *testing.T, w *world) {
		w.AllowJoining()
		w.upgrade(4, "--bootstrap-tokens", "--taint-stopped-guests", "--leader-elect")

		// During a rolling upgrade, the two releases must compete for one lease.
		holder, _, err := unstructured.NestedString(w.current(w.storedOf("Lease")[0]).Object, "spec", "holderIdentity")
		check.NoError(t, err)
		check.True(t, holder != "", "the manager leads without the release's lease")

		// The manager changes only the labels and the taint that it knows to be its own.
		w.Kubectl("", "label", "--overwrite", "libvirthost/lab", "topology.kubernetes.io/zone=b")
		w.command("start stopped")
		w.Await("stopped", scene.InState(hypervisor.StateRunning))
		w.Eventually("the Node keeps its taint", func() bool { return !w.IsOutOfService("stopped") })
		w.await("machine/stopped", `{.metadata.annotations.libvirtproviderconfig\.openshift\.io/stopped}`, "")
		w.await("machine/stopped", `{.metadata.annotations.libvirtproviderconfig\.openshift\.io/out-of-service}`, "")
		w.await("node/stopped", `{.metadata.labels.topology\.kubernetes\.io/zone}`, "b")

		check.Equal(t, len(w.Tokens()), 1)
		w.Add(rig.ReadyNode(w.Get("joining")))
		w.Eventually("the token stays after its guest has joined", func() bool { return len(w.Tokens()) == 0 })
		w.expectCleanDeletion()
	})
}
