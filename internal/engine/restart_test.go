package actuator

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAPanicBecomesAnErrorToRetry(t *testing.T) {
	out := survive(klog.NewContext(t.Context(), logr.Discard()), func(context.Context) outcome { panic("oops") })
	check.ErrorSays(t, out.err, "oops")
	check.Equal(t, problem.ReasonOf(out.err), problem.Transient)
}

func TestRestartsBackOffAndRecover(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var r restarter
		crash := func() time.Duration {
			delay, _ := r.plan(v1beta1.RestartAlways, hypervisor.Domain{State: hypervisor.StateShutoff})
			check.True(t, !r.ripe(), "it is due at once")
			time.Sleep(delay + time.Millisecond)
			check.True(t, r.ripe(), "it is not due after %s", delay)
			r.last = time.Now()
			return delay
		}
		for _, seconds := range []int{1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300} {
			check.Equal(t, crash(), time.Duration(seconds)*time.Second)
		}
		time.Sleep(steadyAfter + time.Second)
		check.Equal(t, crash(), time.Second)
	})
}

// secretOf is an API server with one Secret. A real one would refuse the largest.
type secretOf struct {
	client.Reader
	size int
}

func (s secretOf) Get(_ context.Context, _ client.ObjectKey, obj client.Object, _ ...client.GetOption) error {
	obj.(*corev1.Secret).Data = map[string][]byte{v1beta1.UserDataKey: make([]byte, s.size)}
	return nil
}

func TestUserDataLimits(t *testing.T) {
	for size, want := range map[int]problem.Reason{0: problem.SecretMissing, 1 << 20: "", 1<<20 + 1: problem.UserDataInvalid} {
		_, err := ReadUserData(t.Context(), secretOf{size: size}, client.ObjectKey{})
		check.Equal(t, problem.ReasonOf(err), want)
	}
}
