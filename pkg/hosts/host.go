package hosts

import (
	"context"
	"errors"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// maxAdmitted keeps libvirt busy, yet lets the first Machines of a burst finish
// early, and keeps the slow DHCP calls from queueing behind all the others.
const maxAdmitted = 6

// ErrConnecting means that a first attempt to connect is under way. It is no
// news about the host, and the host's followers are woken when there is some.
var ErrConnecting = errors.New("still connecting to the host")

// Host is one host, connected or not.
type Host struct {
	pool      *Pool
	name      string
	followers followers
	stop      context.CancelFunc
	// Making and Removing are apart, so that deletes do not wait for a burst of creates.
	Making, Removing Turnstile
	// used is guarded by the pool's lock.
	used time.Time

	mu       sync.Mutex
	endpoint hypervisor.Endpoint
	// attempt is the session that is open or being opened, and session only an open one.
	attempt, session *Session
	err              error
	// lastListed is nil until a connection has read all domains.
	lastListed *domainCache
}

func newHost(pool *Pool, endpoint hypervisor.Endpoint) *Host {
	ctx, stop := context.WithCancel(context.Background())
	h := &Host{pool: pool, name: endpoint.URI, endpoint: endpoint, stop: stop, err: ErrConnecting}
	h.Making, h.Removing = make(Turnstile, maxAdmitted), make(Turnstile, maxAdmitted)
	h.followers.wake = pool.wake
	go h.keepConnected(klog.NewContext(ctx, klog.Background().WithValues("host", h.Name())))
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

// Name names the host in logs, messages and metrics.
func (h *Host) Name() string { return h.name }

// Session returns the open connection, ErrConnecting, or a HostUnreachable problem.
func (h *Host) Session() (*Session, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.session, h.err
}

// WakeFollowers wakes every Machine that follows the host.
func (h *Host) WakeFollowers() { h.followers.wakeIf(func(string) bool { return true }) }

// Expect says whether a Machine is waiting for an address, which makes polling fast.
func (h *Host) Expect(key Key, waiting bool) {
	h.followers.expect(key, waiting)
	if session, err := h.Session(); err == nil && waiting {
		session.View.hurry()
	}
}

// Turnstile lets a few jobs work on a host at once, in the order they came.
type Turnstile chan struct{}

// Admit waits for a turn.
func (t Turnstile) Admit(ctx context.Context) (leave func(), err error) {
	select {
	case t <- struct{}{}:
		return func() { <-t }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (h *Host) unreachable(cause error) error {
	return problem.New(problem.HostUnreachable, "cannot reach host %s: %w", h.Name(), cause)
}

func (h *Host) set(session *Session, err error) {
	h.mu.Lock()
	h.session, h.err = session, err
	h.mu.Unlock()
	h.announce()
}

func (h *Host) report() {
	if _, err := h.Session(); !errors.Is(err, ErrConnecting) {
		metrics.SetHostUp(h.name, err == nil)
	}
}

func (h *Host) announce() {
	h.report()
	h.WakeFollowers()
	if h.pool.OnChange != nil {
		h.pool.OnChange(h)
	}
}
