package e2e

import (
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestDriftAndAGuestThatIgnoresThePowerButton(t *testing.T) {
	w := newWorld(t)
	w.Create("a", w.halt())
	w.Await("a", scene.Made)
	before, _, _ := strings.Cut(w.virsh("dominfo", "a"), "CPU time")

	spec := w.halt()
	spec.DomainMemory, spec.DomainVcpu, spec.ShutdownGracePeriod = 32, 2, &metav1.Duration{Duration: 2 * time.Second}
	w.ChangeSpec("a", spec)
	w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.RestartPending, "16 MiB", "1 virtual CPUs"))
	check.Equal(t, w.virsh("dominfo", "a")[:len(before)], before)

	w.Delete("a")
	w.AwaitEvent("a", "ShuttingDown")
}

func TestADeleteUndoesACreateThatIsUnderWay(t *testing.T) {
	relay := newRelay(t, lab)
	w := newWorld(t)
	// A create now takes seconds.
	relay.Delay.Store(int64(100 * time.Millisecond))
	w.Create("a", rig.Spec(relay.URI(), rig.HaltImage))
	w.Await("a", func(m *machinev1.Machine) bool { return rig.Status(m).Resources != nil })
	w.BeginDelete("a")
	relay.Delay.Store(0)
	w.Delete("a")
	check.Equal(t, w.inventory("domain "), nil)
}

func TestAReleasedMachinesVMIsAnOrphanOnceItsHostIsBack(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	w.Start("--orphan-policy=delete", "--orphan-grace-period=1s")
	w.Create("a", w.halt())
	w.Await("a", scene.Made)

	check.NoError(t, w.host.KillDaemon(w.Ctx))
	w.BeginDelete("a")
	w.Await("a", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable))
	w.Annotate("a", v1beta1.ReleaseAnnotation, "true")
	w.Delete("a")
	w.AwaitEvent("a", "Warning Released")

	check.NoError(t, w.host.StartDaemon(w.Ctx))
	w.Eventually("the orphan stays", func() bool { return strings.Contains(w.Manager.Log(), "Removed the orphan") })
}
