package e2e

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestOnlyTheLeaderActsAndAStandbyTakesOver(t *testing.T) {
	w := newIdleWorld(t, lab)
	// The operator's own command line.
	args := []string{
		"--logtostderr=true", "--v=3", "--leader-elect=true", "--leader-elect-lease-duration=120s",
		"--feature-gates=SomeGate=true,MachineAPIMigration=false,Other=false",
	}
	leader := w.Start(append(args, "--leader-elect-identity=first")...)
	w.Eventually("the first does not lead", func() bool { return strings.Contains(leader.Log(), `"New leader" leader="first" self=true`) })
	w.Options.Env = []string{"MAPI_LIBVIRT_LEADER_ELECT_IDENTITY=second"}
	standby := w.Start(args...)

	w.Create("a", w.halt())
	w.Await("a", scene.Made)
	check.Equal(t, w.Writes(), 0)
	check.Contains(t, standby.Log(), `"New leader" leader="first" self=false`)
	check.Lacks(t, standby.Log(), "Connected to the host")

	w.Create("b", w.halt())
	check.Equal(t, leader.Stop(), 0)
	holder := w.Kubectl("", "get", "lease", "cluster-api-provider-libvirt-leader", "-o", "jsonpath={.spec.holderIdentity}")
	check.True(t, holder != "first", "the lease was not released")
	w.Await("b", scene.Made)
	check.Contains(t, standby.Log(), `"New leader" leader="second" self=true`)
	check.Equal(t, w.inventory("domain "), []string{"domain a", "domain b"})
}
