package fence_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const (
	renewDeadline = 10 * time.Second
	leaseDuration = 15 * time.Second
)

var errAPI = errors.New("the API server is down")

func succeed() error { return nil }

// after returns a request that takes some time.
func after(delay time.Duration, err error) func() error {
	return func() error {
		time.Sleep(delay)
		return err
	}
}

func held(t *testing.T) *fence.Lease {
	t.Helper()
	lease := fence.New(renewDeadline, leaseDuration)
	check.NoError(t, lease.Renew(succeed))
	return lease
}

func TestAStandbyMayNotWriteAndMayStillLead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lease := fence.New(renewDeadline, leaseDuration)
		check.ErrorIs(t, lease.Renew(after(0, errAPI)), errAPI)
		check.ErrorIs(t, lease.Check(), fence.ErrLeaseExpired)

		// A standby sees another holder for as long as it waits.
		lease.Lose()
		time.Sleep(time.Hour)
		check.NoError(t, lease.Renew(succeed))
		check.NoError(t, lease.Check())
	})
}

func TestWritesStopAtTheDeadlineAndResumeAfterALateRenewal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lease := held(t)
		time.Sleep(renewDeadline)
		check.NoError(t, lease.Check())
		time.Sleep(time.Nanosecond)
		check.ErrorIs(t, lease.Check(), fence.ErrLeaseExpired)
		check.NoError(t, lease.Renew(succeed))
		check.NoError(t, lease.Check())
	})
}

func TestARenewalCountsFromWhenItWasSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		lease := held(t)
		check.NoError(t, lease.Renew(after(renewDeadline+time.Second, nil)))
		check.ErrorIs(t, lease.Check(), fence.ErrLeaseExpired)
	})
}

func TestALostLeaseIsNeverRenewed(t *testing.T) {
	for name, lose := range map[string]func(*testing.T, *fence.Lease){
		"another holder": func(_ *testing.T, l *fence.Lease) { l.Lose() },
		"a pause":        func(*testing.T, *fence.Lease) { time.Sleep(leaseDuration + time.Nanosecond) },
		"a pause during a renewal": func(t *testing.T, l *fence.Lease) {
			check.ErrorIs(t, l.Renew(after(leaseDuration+time.Nanosecond, nil)), fence.ErrLeaseExpired)
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				lease := held(t)
				lose(t, lease)
				check.ErrorIs(t, lease.Renew(func() error {
					t.Error("the request was sent, and could take the lease from the new leader")
					return nil
				}), fence.ErrLeaseExpired)
				check.ErrorIs(t, lease.Check(), fence.ErrLeaseExpired)
			})
		})
	}
}

// A standby may take over once the lease's duration has passed since the API server stored the last renewal.
func TestNoWriteIsAllowedOnceAStandbyCouldHaveLed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rapid.SyncTest(t, func(t *rapid.T) {
			lease := fence.New(renewDeadline, leaseDuration)
			check.NoError(t, lease.Renew(succeed))
			stored, takenOver := time.Now(), false
			pass := func(label string) {
				time.Sleep(time.Duration(rapid.IntRange(0, 12).Draw(t, label)) * time.Second)
				takenOver = takenOver || time.Since(stored) > leaseDuration
			}
			for _, fails := range rapid.SliceOf(rapid.Bool()).Draw(t, "renewals") {
				_ = lease.Renew(func() error {
					pass("request")
					if fails {
						return errAPI
					}
					stored = time.Now()
					pass("response")
					return nil
				})
				pass("idle")
				if lease.Check() == nil {
					check.True(t, !takenOver && time.Since(stored) <= renewDeadline,
						"a write is allowed %v after the last renewal (taken over: %v)", time.Since(stored), takenOver)
				}
			}
		})
	})
}

func guarded(t *testing.T, lease *fence.Lease, host *fake.Host) hypervisor.Client {
	t.Helper()
	c, err := lease.Guard(host.Connect)(t.Context(), hypervisor.Endpoint{}, func(hypervisor.Event) {})
	check.NoError(t, err)
	return c
}

func TestAnExpiredLeaseLetsOnlyReadsReachTheHost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, host := t.Context(), fake.New()
		c := guarded(t, held(t), host)
		check.NoError(t, c.CreateVolume(ctx, hypervisor.VolumeSpec{Pool: fake.Lab, Name: "a"}))
		host.TakeCalls()

		time.Sleep(leaseDuration)
		for _, err := range []error{
			c.DeleteVolume(ctx, fake.Lab, "a"), c.Upload(ctx, fake.Lab, "a", 0, []byte("x")), c.Act(ctx, "id", hypervisor.PowerOff),
			c.SetMetadata(ctx, "id", ""), c.RemoveDHCPHost(ctx, hypervisor.DHCPChange{Network: fake.Lab}),
		} {
			check.ErrorIs(t, err, fence.ErrLeaseExpired)
		}
		_, err := c.Volume(ctx, fake.Lab, "a")
		check.NoError(t, err)
		check.Equal(t, host.TakeCalls(), map[string]int{"Volume": 1})
	})
}

func TestGuardReturnsTheErrorOfAConnection(t *testing.T) {
	host := fake.New()
	host.SetDown(true)
	_, err := held(t).Guard(host.Connect)(t.Context(), hypervisor.Endpoint{}, func(hypervisor.Event) {})
	check.ErrorSays(t, err, "connection refused")
}

func TestRecheckStopsAWriteThatOutlastsTheLease(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		host := fake.New()
		c := guarded(t, held(t), host)
		host.Intercept(func(ctx context.Context, _ hypervisor.Call, _ func(context.Context) error) error {
			check.NoError(t, fence.Recheck(ctx))
			time.Sleep(leaseDuration)
			return fence.Recheck(ctx)
		})
		check.ErrorIs(t, c.DeleteVolume(t.Context(), fake.Lab, fake.BaseImage), fence.ErrLeaseExpired)
		_, err := c.AllPools(t.Context())
		check.NoError(t, err)
	})
}

type requestBody struct {
	io.Reader
	closed bool
}

func (b *requestBody) Close() error {
	b.closed = true
	return nil
}

// unreachable is a transport whose error shows that a request got as far as it.
type unreachable struct{}

func (unreachable) RoundTrip(*http.Request) (*http.Response, error) { return nil, errAPI }

func TestTheTransportFencesWritesToTheAPIServer(t *testing.T) {
	const machine = "/apis/machine.openshift.io/v1beta1/namespaces/ns/machines/"
	for request, withoutLease := range map[string]error{
		"GET " + machine + "a":                                    errAPI,
		"POST /apis/authentication.k8s.io/v1/tokenreviews":        errAPI,
		"POST /apis/authorization.k8s.io/v1/subjectaccessreviews": errAPI,
		"POST /api/v1/namespaces/ns/events":                       fence.ErrLeaseExpired,
		"PUT " + machine + "a/status":                             fence.ErrLeaseExpired,
		"DELETE " + machine + "a":                                 fence.ErrLeaseExpired,
		"PATCH " + machine + "tokenreviews":                       fence.ErrLeaseExpired,
	} {
		t.Run(request, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				transport, body := held(t).Transport(unreachable{}), &requestBody{Reader: strings.NewReader("{}")}
				send := func() error {
					method, path, _ := strings.Cut(request, " ")
					r, err := http.NewRequestWithContext(t.Context(), method, path, body)
					check.NoError(t, err)
					response, err := transport.RoundTrip(r)
					if err == nil {
						return response.Body.Close()
					}
					return err
				}
				check.ErrorIs(t, send(), errAPI)
				time.Sleep(leaseDuration)
				check.ErrorIs(t, send(), withoutLease)
				// A RoundTripper must close the body of a request that it does not pass on.
				check.Equal(t, body.closed, errors.Is(withoutLease, fence.ErrLeaseExpired))
			})
		})
	}
}
