package libvirthost

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// refreshEvery is how often a pool that we use is refreshed, since libvirt measures its free space only then.
const refreshEvery = time.Minute

func (r *reconciler) observePools(ctx context.Context, host *v1beta1.LibvirtHost, session *hosts.Session) error {
	key := client.ObjectKeyFromObject(host)
	r.refreshPools(ctx, host, session)
	pools, err := session.Client.AllPools(ctx)
	if err != nil {
		return err
	}
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return cmp.Compare(a.Name, b.Name) })
	r.fleet.SetPools(key, pools)
	spaces, before := r.fleet.Usage(host).Pools, host.Status.Pools
	host.Status.Pools = nil
	for _, pool := range pools[:min(len(pools), maxListed)] {
		listed := v1beta1.HostPool{Name: pool.Name, Type: pool.Type, Active: pool.Active}
		if space, isActive := spaces[pool.Name]; isActive {
			describeSpace(&listed, space, before)
		}
		host.Status.Pools = append(host.Status.Pools, listed)
	}
	return nil
}

// refreshPools leaves other people's pools alone, since a refresh that fails stops its pool.
func (r *reconciler) refreshPools(ctx context.Context, host *v1beta1.LibvirtHost, session *hosts.Session) {
	key := client.ObjectKeyFromObject(host)
	last, _ := r.refreshed.LoadOrStore(key, time.Now())
	if time.Since(last.(time.Time)) < refreshEvery {
		return
	}
	r.refreshed.Store(key, time.Now())
	for name, space := range r.fleet.Usage(host).Pools {
		if space.Promised > 0 {
			// A busy pool keeps its last figures, and the listing shows one that has stopped.
			_ = session.Client.RefreshPool(ctx, name)
		}
	}
}

// describeSpace keeps the figures that a pool had before if they are nearly right, since guests write all the time.
func describeSpace(pool *v1beta1.HostPool, now placement.PoolSpace, before []v1beta1.HostPool) {
	if i := slices.IndexFunc(before, func(p v1beta1.HostPool) bool { return p.Name == pool.Name }); i >= 0 {
		last, tolerance := placement.SpaceOf(before[i]), now.Capacity/100
		if kube.IsNear(last.Capacity, now.Capacity, tolerance) && kube.IsNear(last.Available, now.Available, tolerance) &&
			last.IsNearlyFull() == now.IsNearlyFull() {
			now.Capacity, now.Available = last.Capacity, last.Available
		}
	}
	pool.Capacity = kube.Mebibytes(now.Capacity)
	pool.Available = kube.Mebibytes(now.Available)
	pool.Promised = kube.Mebibytes(now.Promised)
}
