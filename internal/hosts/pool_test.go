package hosts

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var key = Key{Namespace: "ns", Name: "a"}

// connect runs a pool on a fake host. Call it inside synctest.Test.
func connect(t *testing.T, build hypervisor.Builder) (*Host, *atomic.Int32) {
	t.Helper()
	enqueued := &atomic.Int32{}
	pool := NewPool(build, func(Key) { enqueued.Add(1) })
	go pool.Run(t.Context())
	host := pool.Host(hypervisor.Endpoint{URI: "qemu:///system"})
	pool.Subscribe(key, host, "id")
	synctest.Wait()
	return host, enqueued
}

func session(t *testing.T, host *Host) *Session {
	t.Helper()
	s, err := host.Session()
	check.NoError(t, err)
	return s
}

func TestWorkResumesSoonAfterALongOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote := fake.New()
		host, enqueued := connect(t, remote.Connect)
		old := session(t, host)
		remote.SetDown(true)
		time.Sleep(time.Hour)
		_, err := old.Client.Domain(t.Context(), "id")
		check.Equal(t, problem.ReasonOf(err), problem.HostUnreachable)

		enqueued.Store(0)
		remote.SetDown(false)
		time.Sleep(4 * time.Second)
		session(t, host)
		check.Equal(t, enqueued.Load(), 1)
		check.Equal(t, remote.Connections(), 1)
	})
}

func TestAHungDaemonHoldsOneAttempt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var attempts atomic.Int32
		host, _ := connect(t,
			func(ctx context.Context, _ hypervisor.Endpoint, _ func(hypervisor.Event)) (hypervisor.Client, error) {
				attempts.Add(1)
				<-ctx.Done()
				return nil, ctx.Err()
			})
		_, err := host.Session()
		check.ErrorIs(t, err, ErrConnecting)
		time.Sleep(time.Hour)
		_, err = host.Session()
		check.Equal(t, problem.ReasonOf(err), problem.HostUnreachable)
		check.Equal(t, attempts.Load(), 1)
	})
}

func TestCallsAreBoundedAndTimeOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote := fake.New()
		var inFlight atomic.Int32
		remote.Intercept(func(context.Context, hypervisor.Call, func(context.Context) error) error {
			inFlight.Add(1)
			<-t.Context().Done()
			return nil
		})
		host, _ := connect(t, remote.Connect)
		s := session(t, host)
		for range 100 {
			go func() { _ = s.Client.RefreshPool(t.Context(), fake.Lab) }()
		}
		synctest.Wait()
		check.Equal(t, inFlight.Load(), 3)
		_, err := s.Client.Pool(t.Context(), fake.Lab)
		check.ErrorIs(t, err, errTimeout)
		time.Sleep(time.Hour)
		check.Equal(t, inFlight.Load(), 4)
	})
}

func TestNoCallWaitsBehindThoseThatHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote, storage := fake.New(), make(chan struct{})
		remote.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Writes {
				<-storage
			}
			return run(ctx)
		})
		host, _ := connect(t, remote.Connect)
		s := session(t, host)
		for range maxSlowCalls {
			go func() { _ = s.Client.RefreshPool(t.Context(), fake.Lab) }()
		}
		synctest.Wait()
		check.ErrorIs(t, s.Client.RefreshPool(t.Context(), fake.Lab), errStuck)
		_, err := s.Client.Network(t.Context(), fake.Lab)
		check.NoError(t, err)

		close(storage)
		synctest.Wait()
		check.NoError(t, s.Client.RefreshPool(t.Context(), fake.Lab))
	})
}

func TestCopiesLeaveRoomForOtherWrites(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote := fake.New()
		remote.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
			if call.Op == "CopyVolume" {
				<-t.Context().Done()
			}
			return run(ctx)
		})
		host, _ := connect(t, remote.Connect)
		s := session(t, host)
		for range 2 * maxSlowCalls {
			go func() { _ = s.Client.CopyVolume(t.Context(), hypervisor.VolumeSpec{}, hypervisor.Volume{}) }()
		}
		synctest.Wait()
		check.NoError(t, s.Client.RefreshPool(t.Context(), fake.Lab))
	})
}
