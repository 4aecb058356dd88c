package hosts

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
)

const (
	readTimeout  = time.Minute
	writeTimeout = 5 * time.Minute
	copyTimeout  = 25 * time.Minute
)

// Session is one open connection. Once it is lost, all its calls fail at once.
type Session struct {
	// Client sends every call to the host.
	Client hypervisor.Client
	// Cache answers from the cache where it can.
	Cache *Cache

	host *Host
	ctx  context.Context
	end  context.CancelCauseFunc

	calls, slowCalls, copyCalls, dhcpCalls, guestCalls *callLimit

	stalls stalls
}

func newSession(ctx context.Context, host *Host) *Session {
	s := &Session{
		host: host, calls: newCallLimit(maxCalls), slowCalls: newCallLimit(maxSlowCalls),
		copyCalls: newCallLimit(maxCopies), dhcpCalls: newCallLimit(1), guestCalls: newCallLimit(1),
	}
	s.ctx, s.end = context.WithCancelCause(ctx)
	s.Cache = newMirror(s)
	return s
}

func (s *Session) open(client hypervisor.Client) {
	s.Client = hypervisor.Intercept(client, s.limitCall)
}

func (s *Session) notify(event hypervisor.Event) {
	switch {
	case event.Lost != nil:
		s.end(event.Lost)
	case event.Domain != "":
		if event.Migrated {
			s.Cache.domains.recordMigration(event.Domain)
		}
		s.Cache.domains.invalidate(event.Domain)
		if event.Panicked {
			s.Cache.domains.panics.Store(event.Domain, time.Now())
		}
		s.host.pool.enqueueOnOtherHosts(s.host, event.Domain)
		s.host.subscribers.enqueueIf(func(domain string) bool { return domain == event.Domain })
	default:
		s.Cache.invalidateNetwork(event.Network)
		s.host.subscribers.enqueueIf(s.Cache.onNetwork(event.Network))
	}
}

// isCopy reports whether a call writes as much as a disk or a guest's memory holds.
func isCopy(call hypervisor.Call) bool {
	return call.Op == "CopyVolume" || call.Op == string(hypervisor.Save)
}

func (s *Session) limitsFor(call hypervisor.Call) callLimits {
	switch {
	case call.Op == "GuestAddresses":
		return callLimits{s.guestCalls, s.slowCalls, s.calls}
	case isCopy(call):
		return callLimits{s.copyCalls, s.slowCalls, s.calls}
	case call.Writes && call.Network != "":
		// libvirt serializes network updates, so concurrent ones would only occupy slots.
		return callLimits{s.dhcpCalls, s.slowCalls, s.calls}
	case call.Writes:
		return callLimits{s.slowCalls, s.calls}
	default:
		return callLimits{s.calls}
	}
}

// limitCall applies the concurrency limits and a timeout to a call. A cgo call cannot be cancelled, so one
// that times out keeps its slots until it returns. That bounds the number of blocked threads.
func (s *Session) limitCall(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
	limits := s.limitsFor(call)
	err := limits.acquire(ctx, s.ctx)
	if err != nil {
		return wrapCallError(s.explainDisconnect(err))
	}
	// Wait for a write even if the caller cancels. Otherwise it could take effect after the caller's
	// clean-up.
	timeout := readTimeout
	if call.Writes {
		ctx, timeout = context.WithoutCancel(ctx), writeTimeout
	}
	if isCopy(call) {
		timeout = copyTimeout
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errTimeout)
	defer cancel()

	result := make(chan error, 1)
	go func() {
		var err error
		limits.runAndRelease(timeout, func() {
			began, answered := time.Now(), s.watchForStall(call)
			err = recoverPanic(ctx, run)
			answered()
			metrics.Call(s.host.name, call.Op, err, time.Since(began))
			s.Cache.invalidateAfter(call)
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
	return wrapCallError(s.explainDisconnect(explainMissingDriver(err)))
}

var errTimeout = errors.New("libvirt did not answer in time")

// explainDisconnect replaces an error with HostUnreachable if the connection has been lost.
func (s *Session) explainDisconnect(err error) error {
	if err != nil && s.ctx.Err() != nil {
		return s.host.unreachable(context.Cause(s.ctx))
	}
	return err
}

// recoverPanic turns a panic into an error, so that one host's bad response cannot crash the process.
func recoverPanic(ctx context.Context, run func(context.Context) error) (err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("panic: %v", r)
			klog.FromContext(ctx).Error(err, "A libvirt call panicked", "stack", string(debug.Stack()))
		}
	}()
	return run(ctx)
}
