package api

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

func TestDeleteCancelsWorkInFlight(t *testing.T) {
	w := newWorld(t)
	arrived, release := hold(w.host, "CreateVolume")
	defer release()
	w.Create("a", w.spec())
	<-arrived
	w.BeginDelete("a")
	w.Await("a", scene.Is(machinev1.MachineDrained))
	release()
	w.Delete("a")
	check.Equal(t, w.host.TakeCalls()["Start"], 0)
}

func TestTheLeaseOutlastsWorkInFlight(t *testing.T) {
	w := newWorld(t, "--leader-elect", "--leader-elect-identity=first")
	holder := func() string {
		return w.Kubectl("", "get", "lease", "cluster-api-provider-libvirt-leader", "-o", "jsonpath={.spec.holderIdentity}")
	}
	arrived, release := hold(w.host, "CreateVolume")
	defer release()
	w.Create("a", w.spec())
	<-arrived
	w.Manager.Signal(syscall.SIGTERM)
	w.Eventually("the manager is not stopping", func() bool { return strings.Contains(w.Manager.Log(), "All workers finished") })
	time.Sleep(time.Second)
	check.Equal(t, holder(), "first")
	release()
	check.Equal(t, w.Manager.ExitCode(), 0)
	check.Equal(t, holder(), "")
}

func TestAnAPIServerOutage(t *testing.T) {
	w := newIdleWorld(t)
	relay := w.BehindRelay()
	w.Start()
	old := w.boot("old", w.spec())
	arrived, release := hold(w.host, "DefineDomain")
	defer release()
	w.Create("new", w.spec())
	<-arrived

	relay.Refuse(true)
	release()
	check.NoError(t, w.host.SetState(string(old.UID), hypervisor.StateShutoff, hypervisor.CauseCrashed))
	w.Eventually("no request has failed", func() bool { return w.Metric("rest_client_requests_total", "<error>", "PATCH") >= 3 })
	relay.Refuse(false)
	w.Await("new", scene.Made)
	w.Await("old", scene.InState(hypervisor.StateShutoff))
}

func TestALostLeaseEndsTheManager(t *testing.T) {
	w := newIdleWorld(t)
	relay := w.BehindRelay()
	first := w.Start("--leader-elect", "--leader-elect-lease-duration=6s")
	arrived, release := hold(w.host, "CreateVolume")
	defer release()
	w.Create("a", w.spec())
	<-arrived

	relay.Cut.Store(true)
	check.Equal(t, first.ExitCode(), 1)
	check.Contains(t, first.Log(), "leader election lost")
	release()
	w.Options.Args = nil
	w.Start("--leader-elect")
	w.Await("a", scene.Made)
}

func TestAHostThatIsGoneForGood(t *testing.T) {
	w := newWorld(t)
	gone, err := sim.Serve(filepath.Join(dir, "gone"))
	check.NoError(t, err)
	spec := rig.Spec(gone.URI, rig.HaltImage)
	w.Create("made", spec)
	w.Await("made", scene.Made)
	gone.Stop()

	w.Await("made", scene.Says(v1beta1.HostReachable, problem.HostUnreachable))
	goroutines := w.Metric("go_goroutines")
	for i := range 40 {
		w.Create(fmt.Sprint("unmade-", i), spec)
	}
	w.Await("unmade-39", scene.Waits(problem.HostUnreachable))
	w.Eventually("waiting Machines hold goroutines", func() bool { return w.Metric("go_goroutines") < goroutines+15 })
	w.Delete("unmade-0")

	w.BeginDelete("made")
	w.Await("made", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable))
	w.Annotate("made", v1beta1.ReleaseAnnotation, "true")
	w.Delete("made")
	w.AwaitEvent("made", "Warning Released")
}

func TestAFailingCreateBacksOff(t *testing.T) {
	w := newWorld(t)
	var attempts atomic.Int32
	var times [4]atomic.Int64
	w.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op != "CreateVolume" || int(attempts.Load()) == len(times) {
			return run(ctx)
		}
		times[attempts.Add(1)-1].Store(time.Now().UnixMilli())
		return errors.New("pool 'lab' has asynchronous jobs running")
	})
	w.Create("a", w.spec())
	w.Await("a", scene.Waits(problem.Transient, "asynchronous"))
	w.Await("a", scene.Made)
	check.True(t, times[3].Load()-times[0].Load() >= 3500, "four attempts took only %d ms", times[3].Load()-times[0].Load())
	w.AwaitEvent("a", "Normal Created x1")
	check.Contains(t, w.Events("a"), "Warning FailedCreate x1")
}
