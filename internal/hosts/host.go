package hosts

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// ErrConnecting means that the first connection attempt has not finished, so the host is not yet known to
// be up or down. Its Machines are enqueued once that is known.
var ErrConnecting = errors.New("still connecting to the host")

// Host is one host, connected or not.
type Host struct {
	pool        *Pool
	name        string
	subscribers subscribers
	stop        context.CancelFunc
	// used is when the host was last used. The pool's lock guards it.
	used time.Time

	mu       sync.Mutex
	endpoint hypervisor.Endpoint
	// attempt is the current session, even while it connects. session is nil until it is open.
	attempt, session *Session
	err              error
	// lastListed is nil until a connection has read all domains.
	lastListed *domainCache
}

func newHost(pool *Pool, endpoint hypervisor.Endpoint) *Host {
	ctx, stop := context.WithCancel(pool.ctx)
	h := &Host{pool: pool, name: endpoint.URI, endpoint: endpoint, stop: stop, err: ErrConnecting}
	h.subscribers.enqueue = pool.enqueue
	go h.keepConnected(klog.NewContext(ctx, klog.Background().WithValues("host", h.Name(), "alias", metrics.HostAlias(h.Name()))))
	return h
}

var errNewCredentials = errors.New("the credentials have changed")

func (h *Host) setEndpoint(endpoint hypervisor.Endpoint) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.endpoint != endpoint && h.attempt != nil {
		h.attempt.end(errNewCredentials)
	}
	h.endpoint = endpoint
}

// Name names the host in logs and messages.
func (h *Host) Name() string { return h.name }

// Session returns the open connection, ErrConnecting, or a HostUnreachable problem.
func (h *Host) Session() (*Session, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.session, h.err
}

// WakeFollowers enqueues every Machine that has subscribed to the host with Pool.Follow.
func (h *Host) WakeFollowers() { h.subscribers.enqueueIf(func(string) bool { return true }) }

// Expect records whether a Machine is waiting for an address. While one is, leases and guest addresses are
// polled more often.
func (h *Host) Expect(key Key, waiting bool) {
	h.subscribers.setWaiting(key, waiting)
	if session, err := h.Session(); err == nil && waiting {
		session.Cache.pollSooner()
	}
}

func (h *Host) unreachable(cause error) error {
	return problem.New(problem.HostUnreachable, "cannot reach host %s: %w", h.Name(), cause)
}

func (h *Host) set(session *Session, err error) {
	h.mu.Lock()
	h.session, h.err = session, err
	h.mu.Unlock()
	h.notifyStateChange()
}

func (h *Host) updateMetric() {
	if _, err := h.Session(); !errors.Is(err, ErrConnecting) {
		metrics.SetHostUp(h.name, err == nil)
	}
}

func (h *Host) notifyStateChange() {
	h.updateMetric()
	h.WakeFollowers()
	if h.pool.OnChange != nil {
		h.pool.OnChange(h)
	}
}
