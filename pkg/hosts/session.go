package hosts

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
)

const (
	readTimeout  = time.Minute
	writeTimeout = 5 * time.Minute
	copyTimeout  = 25 * time.Minute
)

// Session is one open connection. Once it is lost, all its calls fail at once.
type Session struct {
	// Client makes every call for real.
	Client hypervisor.Client
	// View answers from memory where it can.
	View *Mirror

	host *Host
	ctx  context.Context
	end  context.CancelCauseFunc

	calls, slowCalls, copyCalls, dhcpCalls, guestCalls *lane

	stalls stalls
}

func newSession(ctx context.Context, host *Host) *Session {
	s := &Session{
		host: host, calls: newLane(maxCalls), slowCalls: newLane(maxSlowCalls),
		copyCalls: newLane(maxCopies), dhcpCalls: newLane(1), guestCalls: newLane(1),
	}
	s.ctx, s.end = context.WithCancelCause(ctx)
	s.View = newMirror(s)
	return s
}

func (s *Session) open(client hypervisor.Client) { s.Client = hypervisor.Intercept(client, s.gate) }

func (s *Session) notify(event hypervisor.Event) {
	switch {
	case event.Lost != nil:
		s.end(event.Lost)
	case event.Domain != "":
		if event.Migrated {
			s.View.domains.noteMigration(event.Domain)
		}
		s.View.domains.invalidate(event.Domain)
		s.host.pool.wakeElsewhere(s.host, event.Domain)
		s.host.followers.wakeIf(func(domain string) bool { return domain == event.Domain })
	default:
		s.View.invalidateNetwork(event.Network)
		s.host.followers.wakeIf(s.View.onNetwork(event.Network))
	}
}

func (s *Session) route(call hypervisor.Call) route {
	switch {
	case call.Op == "GuestAddresses":
		return route{s.guestCalls, s.slowCalls, s.calls}
	case call.Op == "CopyVolume":
		return route{s.copyCalls, s.slowCalls, s.calls}
	case call.Writes && call.Network != "":
		// libvirt does these one at a time, so more would only hold places.
		return route{s.dhcpCalls, s.slowCalls, s.calls}
	case call.Writes:
		return route{s.slowCalls, s.calls}
	default:
		return route{s.calls}
	}
}

// gate bounds a call, which cgo cannot cancel. One that is given up on keeps
// its place until it ends, so threads stay bounded.
func (s *Session) gate(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
	lanes := s.route(call)
	err := lanes.enter(ctx, s.ctx)
	if err != nil {
		return blameHost(s.unlessLost(err))
	}
	// A write is waited for even when cancelled, or it could land after the clean-up that follows.
	timeout := readTimeout
	if call.Writes {
		ctx, timeout = context.WithoutCancel(ctx), writeTimeout
	}
	if call.Op == "CopyVolume" {
		timeout = copyTimeout
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errTimeout)
	defer cancel()

	result := make(chan error, 1)
	go func() {
		var err error
		lanes.hold(timeout, func() {
			began, answered := time.Now(), s.watchForStall(call)
			err = protect(ctx, run)
			answered()
			metrics.Call(s.host.name, call.Op, err, time.Since(began))
			s.View.wrote(call)
		})
		result <- err
	}()
	select {
	case err = <-result:
	case <-ctx.Done():
		err = fmt.Errorf("%s: %w", call.Op, context.Cause(ctx))
	case <-s.ctx.Done():
		err = s.ctx.Err()
	}
	return blameHost(s.unlessLost(err))
}

var errTimeout = errors.New("libvirt did not answer in time")

// unlessLost blames the end of the connection for any error that comes with it.
func (s *Session) unlessLost(err error) error {
	if err != nil && s.ctx.Err() != nil {
		return s.host.unreachable(context.Cause(s.ctx))
	}
	return err
}

// protect keeps a panic over one host's answer from ending the process.
func protect(ctx context.Context, run func(context.Context) error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
			klog.FromContext(ctx).Error(err, "A libvirt call panicked", "stack", string(debug.Stack()))
		}
	}()
	return run(ctx)
}
