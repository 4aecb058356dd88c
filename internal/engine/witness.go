package engine

import (
	"context"
	"errors"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

// eventDelay is how long libvirt's event about a migration may lag behind the answer to a call.
const eventDelay = time.Second

// witness relies on libvirt's events: a connection that has stayed open since it showed a domain has also been told
// of any migration.
func (j *jobContext) witness() ownership.Witness {
	return ownership.Witness{OnDomain: func() { j.state.seenOn.Store(j.session) }, ConfirmRemoval: j.confirmRemoval}
}

func (j *jobContext) confirmRemoval(ctx context.Context) bool {
	if j.state.seenOn.Load() != j.session {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(eventDelay):
	}
	// The call shows that the connection has outlasted the wait.
	uuid := j.machine.domainUUID()
	_, err := j.session.Client.Domain(ctx, uuid)
	return errors.Is(err, hypervisor.ErrNotFound) && !j.session.Cache.MigratedAway(uuid)
}
