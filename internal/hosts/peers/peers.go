// Package peers asks the other known hosts about a VM or a file. A VM may have been
// migrated to one of them, and any of them may mount the same storage.
package peers

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// answerTimeout is a little longer than a first connection may take.
const answerTimeout = 10 * time.Second

var errNoAnswer = errors.New("it does not answer")

// Cache is the cached state of a connected host.
type Cache interface {
	Host(ctx context.Context) (hypervisor.Host, error)
	AllDomains(ctx context.Context) ([]hypervisor.Domain, error)
}

// Conn is an open connection.
type Conn struct {
	Client hypervisor.Client
	Cache  Cache
}

// Memory is the last known state of a host, available even while it is down. Its methods never call the
// host.
type Memory interface {
	Domains() []hypervisor.Domain
	// Domain returns a zero Domain and true if the domain is only known from an event.
	Domain(uuid string) (_ hypervisor.Domain, known bool)
}

// Host is another known host.
type Host struct {
	Name string
	// Ref is nil if the Machine may not use the host, because it is another namespace's.
	Ref *v1beta1.HostReference
	// Required is whether the host must answer before a VM counts as gone, because the VM could have moved
	// there without our seeing it.
	Required bool
	// Connect returns the connection, waiting if the first attempt has not finished.
	Connect  func(ctx context.Context) (Conn, error)
	LastSeen Memory
}

// Answer is one host's result or error.
type Answer[T any] struct {
	Host
	Conn
	Value T
	Err   error
}

// Silent reports whether the host could not be reached, or did not answer in time. Any other error is worth a retry.
func (a Answer[T]) Silent() bool {
	return a.Err != nil &&
		(a.Client == nil || problem.ReasonOf(a.Err) == problem.HostUnreachable || errors.Is(a.Err, context.DeadlineExceeded))
}

// TimedOut reports whether the host did not answer in time.
func (a Answer[T]) TimedOut() bool {
	return errors.Is(a.Err, errNoAnswer) || errors.Is(a.Err, context.DeadlineExceeded)
}

// Ask runs question on all hosts in parallel. It skips any host whose hypervisor UUID is self, because
// that is the caller's own host under another URI.
func Ask[T any](
	ctx context.Context, hosts []Host, self string, question func(context.Context, Host, Conn) (T, error),
) []Answer[T] {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	// A call may hang and ignore its context, so stop waiting for results when the context ends.
	pending := make([]chan *Answer[T], len(hosts))
	for i, host := range hosts {
		pending[i] = make(chan *Answer[T], 1)
		go func() { pending[i] <- askOne(ctx, host, self, question) }()
	}
	var answers []Answer[T]
	for i, host := range hosts {
		answer := &Answer[T]{Host: host, Err: errNoAnswer}
		select {
		case answer = <-pending[i]:
		case <-ctx.Done():
			if len(pending[i]) > 0 {
				answer = <-pending[i]
			}
		}
		if answer != nil {
			answers = append(answers, *answer)
		}
	}
	return answers
}

func askOne[T any](
	ctx context.Context, host Host, self string, question func(context.Context, Host, Conn) (T, error),
) *Answer[T] {
	a := &Answer[T]{Host: host}
	a.Conn, a.Err = host.Connect(ctx)
	if a.Err != nil {
		return a
	}
	var info hypervisor.Host
	info, a.Err = a.Cache.Host(ctx)
	if a.Err != nil {
		return a
	}
	if self != "" && info.UUID == self {
		return nil
	}
	a.Value, a.Err = question(ctx, host, a.Conn)
	return a
}

// FindDomain asks each host for a domain. Value is nil where the host has none.
func FindDomain(ctx context.Context, hosts []Host, self, uuid string) []Answer[*hypervisor.Domain] {
	return Ask(ctx, hosts, self, func(ctx context.Context, _ Host, conn Conn) (*hypervisor.Domain, error) {
		switch domain, err := conn.Client.Domain(ctx, uuid); {
		case err == nil:
			return &domain, nil
		case errors.Is(err, hypervisor.ErrNotFound):
			return nil, nil
		default:
			return nil, err
		}
	})
}

// HasSeen reports whether the host had a domain when it last answered.
func (h Host) HasSeen(uuid string) bool {
	_, known := h.LastSeen.Domain(uuid)
	return known
}

// Unseen is the Memory of a host that has never answered.
type Unseen struct{}

// Domains implements Memory.
func (Unseen) Domains() []hypervisor.Domain { return nil }

// Domain implements Memory.
func (Unseen) Domain(string) (hypervisor.Domain, bool) { return hypervisor.Domain{}, false }
