package hosts

import (
	"cmp"
	"context"
	"errors"
	"math"
	"regexp"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
)

// connectTimeout is how long a first connection may take before the host counts as down.
const connectTimeout = 8 * time.Second

func reconnectBackoff() wait.Backoff {
	return wait.Backoff{Duration: 250 * time.Millisecond, Factor: 2, Jitter: 0.2, Steps: math.MaxInt, Cap: 3 * time.Second}
}

func (h *Host) keepConnected(ctx context.Context) {
	defer metrics.ForgetHost(h.name)
	backoff := reconnectBackoff()
	for ctx.Err() == nil {
		began := time.Now()
		cause := h.connectAndServe(ctx)
		h.setDown(ctx, cause)
		if time.Since(began) > connectTimeout {
			backoff = reconnectBackoff()
		}
		select {
		case <-ctx.Done():
		case <-time.After(backoff.Step()):
		}
	}
}

// connectAndServe connects, blocks until the connection fails or ends, and returns the cause. A slow
// attempt is not abandoned: a hung libvirtd answers it when it recovers, and more would only pile up.
func (h *Host) connectAndServe(ctx context.Context) error {
	session := newSession(ctx, h)
	defer session.end(nil)

	h.mu.Lock()
	endpoint := h.endpoint
	h.attempt = session
	h.mu.Unlock()
	late := time.AfterFunc(connectTimeout, func() { h.setUnresponsive(ctx) })
	client, err := h.pool.build(session.ctx, endpoint, session.notify)
	late.Stop()
	if err != nil {
		return cmp.Or(context.Cause(session.ctx), err)
	}
	session.open(client)
	h.set(session, nil)
	klog.FromContext(ctx).Info("Connected to the host")

	<-session.ctx.Done()
	// Report the host as down first, because Close waits for calls in flight.
	h.setDown(ctx, context.Cause(session.ctx))
	client.Close()
	return context.Cause(session.ctx)
}

func (h *Host) setUnresponsive(ctx context.Context) {
	h.mu.Lock()
	first := errors.Is(h.err, ErrConnecting)
	if first {
		h.err = h.unreachable(errors.New("it does not answer"))
	}
	h.mu.Unlock()
	if first {
		klog.FromContext(ctx).Info("The host does not answer")
		h.notifyStateChange()
	}
}

// sourcePort matches the part of a network error that differs on every attempt.
var sourcePort = regexp.MustCompile(`\S+:\d+->`)

func (h *Host) setDown(ctx context.Context, cause error) {
	text := sourcePort.ReplaceAllString(cause.Error(), "")
	err := h.unreachable(errors.New(text))
	if errors.Is(cause, hypervisor.ErrRefused) {
		err = h.unreachable(hypervisor.Refusal("%s", text))
	}
	if errors.Is(cause, errNewCredentials) || ctx.Err() != nil {
		// We closed the connection ourselves, so the host may well be up.
		h.set(nil, ErrConnecting)
		return
	}
	if _, old := h.Session(); old != nil && old.Error() == err.Error() {
		return
	}
	klog.FromContext(ctx).Error(cause, "Cannot reach the host")
	h.set(nil, err)
}
