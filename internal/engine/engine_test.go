package engine

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const otherURI = "qemu+tcp://other.test/system"

var emptyHost = []string{"volume lab/halt"}

func onOtherHost(m *Machine) { m.Spec.URI = otherURI }

func checkWaits(t *testing.T, status Status, reason problem.Reason) {
	t.Helper()
	check.True(t, status.State == Waiting && problem.ReasonOf(status.Problem) == reason,
		"the status is %v (%v), want Waiting for %s", status.State, status.Problem, reason)
}

// failOp fails one kind of call on a host, and returns when each was made.
func failOp(host *fake.Host, op string) func() []time.Time {
	var mu sync.Mutex
	var times []time.Time
	host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op != op {
			return run(ctx)
		}
		mu.Lock()
		defer mu.Unlock()
		times = append(times, time.Now())
		return errors.New("injected fault")
	})
	return func() []time.Time {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(times)
	}
}

func TestAVMIsCreatedObservedAndDeleted(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.add("a")
		m := bed.machine("a")
		check.Equal(t, bed.status("a").State, Provisioned)
		check.True(t, m.Location.DomainUUID == string(m.UID) && m.Host.URI == testURI &&
			bed.engine.HasObserved(m.UID), "its record is %+v", m.Record)

		check.NoError(t, bed.host.Boot(m.ProviderUUID))
		pass(2 * time.Second)
		check.Equal(t, bed.status("a").VM.IPs, []netip.Addr{netip.MustParseAddr("192.168.126.51")})

		bed.edit("a", func(m *Machine) { m.Spec.DomainVcpu = 2 })
		check.ErrorSays(t, bed.status("a").Drift, "1 virtual CPUs until its next start")

		bed.delete("a")
		check.Equal(t, bed.status("a").State, Gone)
		check.Equal(t, bed.host.Inventory(), emptyHost)
		check.Equal(t, bed.engine.CountObserved()+len(bed.engine.states)+len(bed.engine.slots.inUse), 0)
	})
}

func TestNothingIsCreatedBeforeItIsOnRecord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.failWrites(errors.New("the API server is away"))
		bed.add("a")
		checkWaits(t, bed.status("a"), problem.Transient)
		check.Equal(t, bed.host.TakeCalls()["CreateVolume"], 0)

		bed.failWrites(nil)
		pass(time.Second)
		check.Equal(t, bed.status("a").State, Provisioned)
	})
}

func TestFailedCreatesBackOffUntilTheSpecChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		attempts := failOp(bed.host, "DefineDomain")
		bed.add("a")
		pass(100 * time.Second)
		var gaps []float64
		for times := attempts(); len(times) > 1; times = times[1:] {
			gaps = append(gaps, times[1].Sub(times[0]).Seconds())
		}
		check.Equal(t, gaps, []float64{0.5, 1, 2, 4, 8, 16, 30, 30})
		check.Equal(t, bed.host.Inventory(), emptyHost)

		bed.host.Intercept(nil)
		bed.edit("a", func(m *Machine) { m.Spec.DomainMemory++ })
		check.Equal(t, bed.status("a").State, Provisioned)
	})
}

func TestNoCallWaitsForAHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed, hung := newTestBed(t, otherURI), make(chan struct{})
		bed.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "DefineDomain" {
				<-hung
			}
			return run(ctx)
		})
		bed.add("stuck")
		bed.add("elsewhere", onOtherHost)
		check.Equal(t, bed.status("stuck").State, Pending)
		check.Equal(t, bed.status("elsewhere").State, Provisioned)

		// A delete cancels the create, whose guest is then never started.
		bed.delete("stuck")
		close(hung)
		settle()
		check.Equal(t, bed.status("stuck").State, Gone)
		check.Equal(t, bed.host.TakeCalls()["Start"], 0)
		check.Equal(t, bed.host.Inventory(), emptyHost)
	})
}

func TestAnUnreachableHostIsNotAMissingVM(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.add("removed")
		bed.add("released")
		bed.host.SetDown(true)
		bed.add("never-created")
		check.NoError(t, bed.host.Act(t.Context(), bed.machine("removed").ProviderUUID, hypervisor.Undefine))
		pass(time.Hour)
		checkWaits(t, bed.status("removed"), problem.HostUnreachable)

		bed.delete("never-created")
		check.Equal(t, bed.status("never-created").State, Gone)
		bed.delete("released")
		checkWaits(t, bed.status("released"), problem.HostUnreachable)
		bed.edit("released", func(m *Machine) { m.Release = true })
		check.True(t, bed.status("released").State == Gone && bed.status("released").Problem != nil, "its status is %+v", bed.status("released"))

		bed.host.SetDown(false)
		pass(5 * time.Second)
		checkWaits(t, bed.status("removed"), problem.LocationUnknown)
		bed.edit("removed", func(m *Machine) { m.Decisions.Removed = m.ProviderUUID })
		check.Equal(t, bed.status("removed").State, Gone)
	})
}

func TestADeleteWaitsForTheGracePeriod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		bed.add("a", func(m *Machine) { m.Spec.ShutdownGracePeriod = &metav1.Duration{Duration: time.Minute} })
		bed.delete("a")
		pass(time.Minute)
		checkWaits(t, bed.status("a"), problem.ShuttingDown)
		check.True(t, bed.host.TakeCalls()["PressPower"] >= 12, "the power button was not pressed every 5 seconds")
		pass(2 * time.Second)
		check.Equal(t, bed.host.Inventory(), emptyHost)
	})
}

func TestACrashedGuestIsRestartedIfItsPolicySaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		want := map[v1beta1.RestartPolicy]hypervisor.State{
			v1beta1.RestartNever: hypervisor.StateShutoff, v1beta1.RestartOnFailure: hypervisor.StateRunning,
		}
		for policy, state := range want {
			bed.add(string(policy), func(m *Machine) { m.Spec.RestartPolicy = policy })
			check.NoError(t,
				bed.host.SetState(bed.machine(string(policy)).ProviderUUID, hypervisor.StateShutoff, hypervisor.CauseCrashed))
			pass(2 * time.Second)
			check.Equal(t, bed.status(string(policy)).VM.State, state)
		}
		check.Equal(t, strings.Count(bed.eventText(), "Restarted"), 1)
	})
}

func TestAChangedURIMovesOnlyAGuestThatHasNeverRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t, otherURI)
		bed.add("running")
		failOp(bed.host, string(hypervisor.Start))
		bed.add("never-ran")
		checkWaits(t, bed.status("never-ran"), problem.StartFailed)

		// The front end has not stored the result of the first create.
		bed.edit("running", func(m *Machine) { m.Spec.URI, m.Provisioned, m.ProviderUUID = otherURI, false, "" })
		bed.edit("never-ran", onOtherHost)
		pass(time.Second)
		check.ErrorSays(t, bed.status("running").Drift, "it is on host "+testURI)
		check.Equal(t, bed.machine("never-ran").Host.URI, otherURI)
		check.Lacks(t, strings.Join(bed.host.Inventory(), " "), "never-ran")
	})
}

func TestAMachineFollowsAMigration(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t, otherURI)
		other, shared := bed.hosts[otherURI], bed.host.Mount("/pools/lab", nil)
		bed.host.Mount("/pools/lab", shared)
		other.Mount("/pools/lab", shared)
		bed.add("resident", onOtherHost)
		bed.add("a", func(m *Machine) { m.Spec.RestartPolicy, m.Spec.Autostart = v1beta1.RestartAlways, true })
		id := bed.machine("a").ProviderUUID
		check.NoError(t, bed.host.MigrateByHand(id, other, fake.Migration{Persistent: true}))
		settle()
		check.Equal(t, bed.machine("a").Host.URI, otherURI)
		check.Contains(t, bed.eventText(), "Migrated")

		bed.host.Reboot()
		pass(time.Minute)
		old, err := bed.host.Domain(t.Context(), id)
		check.True(t, err == nil && !old.Active(), "the old definition is %v (%v)", old.State, err)

		bed.delete("a")
		bed.delete("resident")
		check.Equal(t, slices.Concat(bed.host.Inventory(), other.Inventory()), slices.Concat(emptyHost, emptyHost))
	})
}

func TestTwoKindsShareAddressesAndNotKeys(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t, otherURI)
		second := addFrontend(t, bed.engine, "OtherMachine")
		bed.add("a")
		second.add("a", onOtherHost)
		check.Equal(t, bed.machine("a").Resources.Reservations[0].IP, "192.168.126.51")
		check.Equal(t, second.machine("a").Resources.Reservations[0].IP, "192.168.126.52")

		bed.delete("a")
		check.NoError(t, bed.hosts[otherURI].SetState(second.machine("a").
			ProviderUUID, hypervisor.StateShutoff, hypervisor.CauseGuestShutdown))
		settle()
		check.Equal(t, second.status("a").VM.State, hypervisor.StateShutoff)
	})
}

func TestLeasesArePolledOftenOnlyWhileAGuestHasNoAddress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bed := newTestBed(t)
		countPolls := func() int {
			bed.host.TakeCalls()
			pass(5 * time.Second)
			return bed.host.TakeCalls()["Leases"]
		}
		bed.add("a")
		polls := countPolls()
		check.True(t, polls >= 10, "%d polls for a guest with no address", polls)

		// No worker is free, so the job must slow the polls down before its result is collected.
		check.NoError(t, bed.working.Acquire(t.Context(), 1))
		check.NoError(t, bed.host.Boot(bed.machine("a").ProviderUUID))
		pass(time.Second)
		check.Equal(t, bed.engine.Reconcile(t.Context(), bed.machine("a")).State, Pending)
		polls = countPolls()
		check.True(t, polls <= 1, "%d polls for a guest that has its address", polls)
	})
}

func TestAFullCopyDoesNotTimeOutForWaitingItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const machines, copyTakes = 10, 20 * time.Minute
		bed := newTestBed(t)
		bed.host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "CopyVolume" {
				time.Sleep(copyTakes)
			}
			return run(ctx)
		})
		for i := range machines {
			bed.add(fmt.Sprint("m", i), func(m *Machine) { m.Spec.Volume.CloneMode = v1beta1.CloneFullCopy })
		}
		pass(machines/2*copyTakes + time.Minute)
		for i := range machines {
			check.Equal(t, bed.status(fmt.Sprint("m", i)).State, Provisioned)
		}
		check.Equal(t, bed.host.TakeCalls()["CopyVolume"], machines)
	})
}
