package engine

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAPanicBecomesAnErrorToRetry(t *testing.T) {
	out := recoverPanic(klog.NewContext(t.Context(), logr.Discard()), func(context.Context) result { panic("oops") })
	check.ErrorSays(t, out.err, "oops")
	check.Equal(t, problem.ReasonOf(out.err), problem.Transient)
}

func TestRestartsBackOffAndRecover(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r stepBackoff
		crash := func() time.Duration {
			delay := r.plan()
			check.True(t, !r.isDue(), "it is due at once")
			time.Sleep(delay + time.Millisecond)
			check.True(t, r.isDue(), "it is not due after %s", delay)
			r.lastTried = time.Now()
			return delay
		}
		for _, seconds := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300} {
			check.Equal(t, crash(), time.Duration(seconds)*time.Second)
		}
		time.Sleep(stableAfter + time.Second)
		check.Equal(t, crash(), time.Second)
	})
}

func TestAKernelPanicIsReportedOnceLibvirtHasRestartedTheGuest(t *testing.T) {
	var s machineState
	seen := func(policy v1beta1.RestartPolicy, state hypervisor.State, panickedAt int64) bool {
		out := result{lastPanic: time.Unix(panickedAt, 0)}
		out.State = state
		return s.wasResetAfterPanic(policy, out)
	}
	check.Equal(t, []bool{
		seen(v1beta1.RestartOnFailure, hypervisor.StateCrashed, 1),
		seen(v1beta1.RestartOnFailure, hypervisor.StateRunning, 1),
		seen(v1beta1.RestartOnFailure, hypervisor.StateRunning, 1),
		// A domain that was defined under another policy stops, and someone else starts it.
		seen(v1beta1.RestartAlways, hypervisor.StateShutoff, 2),
		seen(v1beta1.RestartAlways, hypervisor.StateRunning, 2),
		seen(v1beta1.RestartNever, hypervisor.StateRunning, 3),
	}, []bool{false, true, false, false, false, false})
}

func TestOnlyAGuestThatIsCertainlyOffAndStaysSoIsOutOfService(t *testing.T) {
	off := hypervisor.Domain{State: hypervisor.StateShutoff, Cause: hypervisor.CausePoweredOff}
	for name, tc := range map[string]struct {
		spec    v1beta1.LibvirtMachineProviderConfig
		stopped bool
		domain  hypervisor.Domain
		want    bool
	}{
		"off":             {domain: off, want: true},
		"running":         {domain: hypervisor.Domain{State: hypervisor.StateRunning}},
		"paused":          {domain: hypervisor.Domain{State: hypervisor.StatePaused}},
		"saved":           {domain: hypervisor.Domain{State: hypervisor.StateShutoff, Cause: hypervisor.CauseSaved}},
		"migrated":        {domain: hypervisor.Domain{State: hypervisor.StateShutoff, Cause: hypervisor.CauseMigration}},
		"to be restarted": {domain: off, spec: v1beta1.LibvirtMachineProviderConfig{RestartPolicy: v1beta1.RestartAlways}},
		"with autostart":  {domain: off, spec: v1beta1.LibvirtMachineProviderConfig{Autostart: true}},
		"stopped by a user": {
			domain:  off,
			spec:    v1beta1.LibvirtMachineProviderConfig{RestartPolicy: v1beta1.RestartAlways, Autostart: true},
			stopped: true,
			want:    true,
		},
	} {
		check.True(t, Machine{Spec: &tc.spec, Stopped: tc.stopped}.staysOff(vm.Observation{Domain: tc.domain}) == tc.want,
			"%s: it is %t", name, !tc.want)
	}
}
