package hosts

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
)

const (
	// connectPatience is how long a first connection may take before the host counts as down.
	connectPatience = 8 * time.Second
	firstRetry      = 250 * time.Millisecond
	lastRetry       = 3 * time.Second
)

func (h *Host) keepConnected(ctx context.Context) {
	defer metrics.ForgetHost(h.name)
	for delay := firstRetry; ctx.Err() == nil; delay = min(2*delay, lastRetry) {
		began := time.Now()
		cause := h.connectAndServe(ctx)
		h.setDown(ctx, cause)
		if time.Since(began) > connectPatience {
			delay = firstRetry
		}
		select {
		case <-ctx.Done():
		case <-time.After(wait.Jitter(delay, 0.2)):
		}
	}
}

// connectAndServe returns why the connection failed or ended. There is one
// attempt at a time: a hung daemon holds it, and answers it when it wakes.
func (h *Host) connectAndServe(ctx context.Context) error {
	session := newSession(ctx, h)
	defer session.end(nil)

	h.mu.Lock()
	endpoint := h.endpoint
	h.attempt = session
	h.mu.Unlock()
	late := time.AfterFunc(connectPatience, func() { h.setLate(ctx) })
	client, err := h.pool.build(session.ctx, endpoint, session.notify)
	late.Stop()
	if err != nil {
		return cmp.Or(context.Cause(session.ctx), err)
	}
	session.open(client)
	h.set(session, nil)
	klog.FromContext(ctx).Info("Connected to the host")

	<-session.ctx.Done()
	// Close waits for calls in flight, which must not delay the news.
	h.setDown(ctx, context.Cause(session.ctx))
	client.Close()
	return context.Cause(session.ctx)
}

func (h *Host) setLate(ctx context.Context) {
	h.mu.Lock()
	first := errors.Is(h.err, ErrConnecting)
	if first {
		h.err = h.unreachable(errors.New("it does not answer"))
	}
	h.mu.Unlock()
	if first {
		klog.FromContext(ctx).Info("The host does not answer")
		h.announce()
	}
}

// sourcePort matches the part of a network error that differs on every attempt.
var sourcePort = regexp.MustCompile(`\S+:\d+->`)

func (h *Host) setDown(ctx context.Context, cause error) {
	err := h.unreachable(errors.New(sourcePort.ReplaceAllString(cause.Error(), "")))
	if errors.Is(cause, errNewCredentials) || ctx.Err() != nil {
		// We hung up, which is no news about the host.
		h.set(nil, ErrConnecting)
		return
	}
	if _, old := h.Session(); old != nil && old.Error() == err.Error() {
		return
	}
	klog.FromContext(ctx).Error(cause, "Cannot reach the host")
	h.set(nil, err)
}
