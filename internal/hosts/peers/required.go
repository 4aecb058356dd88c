package peers

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// ErrSilent is wrapped by the error for hosts that have to answer, and do not.
var ErrSilent = errors.New("not every host can be asked")

// Unreachable returns a host to which no connection can be attempted.
func Unreachable(cause error) Host {
	return Host{LastSeen: Unseen{}, Connect: func(context.Context) (Conn, error) { return Conn{}, cause }}
}

// Expecting returns the host with a Connect that fails unless it leads to the hypervisor with this UUID. From another
// computer, the same URI may lead elsewhere.
func (h Host) Expecting(uuid string) Host {
	connect := h.Connect
	h.Connect = func(ctx context.Context) (Conn, error) {
		conn, err := connect(ctx)
		if err != nil {
			return Conn{}, err
		}
		facts, err := conn.Cache.Host(ctx)
		if err != nil {
			return Conn{}, err
		}
		if facts.UUID != uuid {
			return Conn{}, fmt.Errorf("its URI leads to another hypervisor from here (UUID %s, not %s)", facts.UUID, uuid)
		}
		return conn, nil
	}
	return h
}

// RequireAnswers returns the hosts that answer, each with its hypervisor's UUID. It fails if a required host does not.
func RequireAnswers(ctx context.Context, hosts []Host) ([]Answer[string], error) {
	var answered []Answer[string]
	var silent []string
	for _, a := range Ask(ctx, hosts, "", hypervisorUUID) {
		if a.Err == nil {
			answered = append(answered, a)
		} else if a.Required {
			silent = append(silent, fmt.Sprintf("host %s: %s", a.Name, strings.ReplaceAll(a.Err.Error(), "\n", ", ")))
		}
	}
	if len(silent) > 0 {
		return nil, fmt.Errorf("%w: %s", ErrSilent, problem.JoinFew(silent, "; "))
	}
	return answered, ctx.Err()
}

func hypervisorUUID(ctx context.Context, _ Host, conn Conn) (string, error) {
	facts, err := conn.Cache.Host(ctx)
	return facts.UUID, err
}
