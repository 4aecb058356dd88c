package scene

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// StandbyIn is met by a standby that is in one of some phases, and is not being deleted.
func StandbyIn(phases ...maintenance.Phase) Goal {
	return func(m *machinev1.Machine) bool {
		return maintenance.IsStandby(m) && m.DeletionTimestamp == nil && slices.Contains(phases, maintenance.StateOf(m).Phase)
	}
}

// Serves is met by a member of a set that has a Node, and is in no maintenance.
func Serves(m *machinev1.Machine) bool {
	return HasNode(m) && metav1.GetControllerOf(m) != nil && !maintenance.StateOf(m).IsUnderWay()
}

// AwaitPool waits until there are so many Machines that serve, so many standbys in any phase, and no others.
func (s *Scene) AwaitPool(serving, standbys int) {
	s.T.Helper()
	s.Until(func() error {
		var got [3]int
		var states []string
		for _, m := range s.Machines() {
			switch {
			case Serves(&m):
				got[0]++
			case maintenance.IsStandby(&m) && m.DeletionTimestamp == nil:
				got[1]++
			default:
				got[2]++
			}
			states = append(states, rig.Describe(&m))
		}
		if got != [3]int{serving, standbys} {
			return fmt.Errorf("%v Machines serve, stand by and do neither:\n%s", got, strings.Join(states, "\n"))
		}
		return nil
	})
}

// AwaitStandbysSay waits until a set's condition StandbysReady, as "status reason: message", holds all the texts.
func (s *Scene) AwaitStandbysSay(name string, texts ...string) {
	s.T.Helper()
	s.Until(func() error {
		c := cmp.Or(conditions.Get(s.MachineSet(name), standby.ReadyCondition), &machinev1.Condition{})
		return holdsAll(fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message), texts)
	})
}

// KillManagerWhile kills and restarts the manager at seeded moments, each at most so long after its last start.
func (s *Scene) KillManagerWhile(random *rand.Rand, gap time.Duration, restart func(), goesOn func() bool) {
	s.T.Helper()
	for end := time.Now().Add(3 * rig.Patience); goesOn(); {
		check.True(s.T, time.Now().Before(end), "the manager gets nowhere between its restarts")
		time.Sleep(time.Duration(random.Float64() * float64(gap)))
		s.Manager.Kill()
		var phases []maintenance.Phase
		for _, m := range s.Machines() {
			phases = append(phases, maintenance.StateOf(&m).Phase)
		}
		s.T.Logf("the manager was killed with Machines in the phases %q", phases)
		restart()
	}
}

// CountMachines returns how many meet a goal now.
func (s *Scene) CountMachines(goal Goal) int {
	return len(slices.DeleteFunc(s.Machines(), func(m machinev1.Machine) bool { return !goal(&m) }))
}

// AddGuardedPod runs a pod on a Node in spite of its cordon. Its PodDisruptionBudget allows no eviction.
func (s *Scene) AddGuardedPod(name, node string) {
	s.T.Helper()
	s.Kubectl("", "create", "poddisruptionbudget", name, "--selector=run="+name, "--min-available=1")
	// Without a status, the API server has each eviction retried for 100 seconds.
	s.Kubectl("", "patch", "poddisruptionbudget", name, "--subresource=status", "--type=merge",
		"-p", `{"status":{"observedGeneration":1,"currentHealthy":1,"desiredHealthy":1,"expectedPods":1}}`)
	spec := fmt.Sprintf(`{"spec":{"nodeName":%q,"tolerations":[{"operator":"Exists"}]}}`, node)
	s.Kubectl("", "run", name, "--image=localhost/none", "--overrides="+spec)
	s.Kubectl("", "wait", "pod/"+name, "--for=condition=Ready", "--timeout=2m")
}

// AwaitDrain waits until the drain controller has begun to drain a deleted Machine's Node.
func (s *Scene) AwaitDrain(name string) {
	s.T.Helper()
	s.Eventually("the Node of "+name+" is not drained", func() bool {
		selector := "--field-selector=reason=DrainProceeds,involvedObject.name=" + name
		return s.Kubectl("", "get", "events", "-o", "name", selector) != ""
	})
}
