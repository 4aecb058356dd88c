package fleet

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// holdOf returns the key of the room that is held for a Machine on the target of its migration.
func holdOf(machine types.UID) types.UID { return machine + "/move" }

// HoldRoom chooses the target of a Machine's migration as Allocate would, and holds its share of that host too. The
// spec has the size that the VM is to have there. It also reports whether another of its group is on that host.
func (f *Fleet) HoldRoom(
	ctx context.Context, m Demand, domainUUID string, refused map[string]string,
) (host string, hasSibling bool, _ error) {
	m.UID, m.Family = holdOf(m.UID), ""
	host, err := f.Allocate(ctx, m, refused)
	if problem.ReasonOf(err) == problem.NoHostFits && m.AvoidSiblings {
		// A control plane chooses a failure domain for each Machine, and that is often a single host.
		m.FailureDomain = ""
		host, err = f.Allocate(ctx, m, refused)
	}
	if err != nil {
		return "", false, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	held := f.allocations[m.UID]
	if held == nil {
		return "", false, ErrNotYet
	}
	held.domain, held.nextSize = domainUUID, held.need.Size
	return host, f.entry(held.host).countOf(m.Group) > 1, nil
}

// ReleaseRoom undoes HoldRoom.
func (f *Fleet) ReleaseRoom(machine types.UID) { f.Release(holdOf(machine)) }
