package api

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAFleetAtRestWritesNothing(t *testing.T) {
	w := newWorld(t)
	w.boot("up", w.spec())
	waiting := w.spec()
	waiting.Volume.BaseVolumeID = "none"
	w.Create("waiting", waiting)
	w.Await("waiting", scene.Waits(problem.BaseUnavailable))
	w.AwaitEvent("waiting", "FailedCreate")
	before := w.Machines()

	check.Equal(t, w.Manager.Stop(), 0)
	w.Start()
	w.host.TakeCalls()
	refreshes := 0
	w.Eventually("the Machines were not reconciled", func() bool {
		refreshes += w.host.TakeCalls()["RefreshPool"]
		return refreshes >= 3
	})
	check.Equal(t, w.Writes(), 0)
	check.Equal(t, w.Machines(), before)
	check.Equal(t, w.host.Connections(), 1)
}

func TestRestartPolicies(t *testing.T) {
	w := newWorld(t)
	stop := func(policy v1beta1.RestartPolicy, cause hypervisor.Cause) string {
		name, spec := strings.ToLower(string(policy)+"-"+string(cause)), w.spec()
		spec.RestartPolicy = policy
		check.NoError(t, w.host.SetState(string(w.boot(name, spec).UID), hypervisor.StateShutoff, cause))
		return name
	}
	stayDown := []string{
		stop(v1beta1.RestartNever, hypervisor.CauseCrashed),
		stop(v1beta1.RestartOnFailure, hypervisor.CauseGuestShutdown),
	}
	migrated := stop(v1beta1.RestartAlways, hypervisor.CauseMigration)
	for _, name := range []string{
		stop(v1beta1.RestartOnFailure, hypervisor.CauseCrashed), stop(v1beta1.RestartAlways, hypervisor.CauseGuestShutdown),
	} {
		w.AwaitEvent(name, "Restarted x1")
		w.Await(name, scene.Addressed)
	}
	for _, name := range stayDown {
		check.Equal(t, w.Await(name, scene.InState(hypervisor.StateShutoff)).Status.Addresses, nil)
	}

	// The guest that was migrated may run on its disks somewhere, until it is migrated back.
	running := conditions.Get(w.Await(migrated, scene.Says(v1beta1.InstanceRunning, problem.LocationUnknown)),
		v1beta1.InstanceRunning)
	check.Equal(t, running.Status, corev1.ConditionUnknown)
	w.BeginDelete(migrated)
	away := w.Await(migrated, scene.Says(v1beta1.InstanceDeleted, problem.LocationUnknown))
	check.NoError(t, w.host.SetState(string(away.UID), hypervisor.StateRunning, ""))
}

func TestTheGracePeriodEndsAndHoldsNoWorker(t *testing.T) {
	w := newWorld(t, "--max-concurrent-reconciles=1")
	spec := w.spec()
	for name, grace := range map[string]time.Duration{"slow": time.Hour, "deaf": 2 * time.Second} {
		spec.ShutdownGracePeriod = &metav1.Duration{Duration: grace}
		w.boot(name, spec)
	}
	w.BeginDelete("slow")
	slow := w.Await("slow", scene.Says(v1beta1.InstanceDeleted, problem.ShuttingDown))

	began := time.Now()
	w.Delete("deaf")
	check.True(t, time.Since(began) >= 2*time.Second, "the plug was pulled after %s", time.Since(began))
	check.Equal(t, w.host.TakeCalls()["PowerOff"], 1)

	check.NoError(t, w.host.SetState(string(slow.UID), hypervisor.StateShutoff, hypervisor.CauseGuestShutdown))
	w.Delete("slow")
}

func TestASilentAgentBlocksNothing(t *testing.T) {
	w := newWorld(t)
	w.host.AddNetwork("bridged")
	spec := w.spec()
	spec.NetworkInterfaceName = "bridged"
	arrived, release := hold(w.host, "GuestAddresses")
	defer release()
	for i := range 6 {
		name := fmt.Sprint("silent-", i)
		w.Create(name, spec)
		check.NoError(t, w.host.StartAgent(string(w.Await(name, scene.Made).UID)))
	}
	<-arrived
	w.boot("other", w.spec())
	w.DeleteAll()
}

func TestTheGracePeriodEndsThoughTheButtonCannotBePressed(t *testing.T) {
	w := newWorld(t)
	spec := w.spec()
	spec.ShutdownGracePeriod = &metav1.Duration{Duration: time.Second}
	w.boot("a", spec)
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == string(hypervisor.PressPower) {
			return errors.New("cannot acquire state change lock")
		}
		return run(ctx)
	})
	w.Delete("a")
	check.Equal(t, w.host.TakeCalls()["PowerOff"], 1)
}
