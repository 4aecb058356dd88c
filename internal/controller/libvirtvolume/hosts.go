package libvirtvolume

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (p *pass) keyOf(host string) fleet.Key {
	return fleet.Key{Namespace: p.object.Namespace, Name: host}
}

// hostNamed returns nil if there is no such LibvirtHost.
func (p *pass) hostNamed(name string) *v1beta1.LibvirtHost {
	i := slices.IndexFunc(p.hosts, func(h v1beta1.LibvirtHost) bool { return h.Name == name })
	if i < 0 {
		return nil
	}
	return &p.hosts[i]
}

// isDead reports whether a person has retired a host, and the manager has found it silent.
func (p *pass) isDead(name string) bool {
	host := p.hostNamed(name)
	return host != nil && fleet.WasFoundDead(host)
}

// connect fails at once for a host that is down or has stalled.
func (p *pass) connect(ctx context.Context, host string) (peers.Conn, error) {
	link, err := p.Fleet.Connection(ctx, p.keyOf(host))
	if err != nil {
		return peers.Conn{}, err
	}
	session, err := link.Host.AwaitSession(ctx)
	if err == nil {
		err = session.Stalled()
	}
	if err != nil {
		return peers.Conn{}, problem.New(problem.HostUnreachable, "host %s does not answer (%w)", host, err)
	}
	return peers.Conn{Client: session.Client, Cache: session.Cache}, nil
}

func (p *pass) open(ctx context.Context, host string) (volume.Site, error) {
	conn, err := p.connect(ctx, host)
	if err != nil {
		return volume.Site{}, err
	}
	return volume.Open(ctx, host, conn, p.object.Spec.PoolName)
}

func (p *pass) copyAt(site volume.Site, number int32) volume.Copy {
	return volume.Copy{Site: site, ID: p.record().ID, Number: number}
}

// askSites asks the volume's pool on each of the namespace's hosts. One that has no such pool answers the zero value.
func askSites[T any](
	ctx context.Context, p *pass, question func(context.Context, volume.Site) (T, error),
) []peers.Answer[T] {
	all := make([]peers.Host, len(p.hosts))
	for i, host := range p.hosts {
		connect := func(ctx context.Context) (peers.Conn, error) { return p.connect(ctx, host.Name) }
		all[i] = peers.Host{Name: host.Name, Required: !host.Spec.Retired, Connect: connect}
	}
	// A question may outlast its deadline, and so must not read the pass.
	poolName := p.object.Spec.PoolName
	return peers.Ask(ctx, all, "", func(ctx context.Context, host peers.Host, conn peers.Conn) (none T, _ error) {
		pool, err := conn.Client.Pool(ctx, poolName)
		switch {
		case errors.Is(err, hypervisor.ErrNotFound):
			return none, nil
		case err != nil:
			return none, err
		case !pool.Active:
			return none, volume.OnHost(host.Name, storage.PoolStopped(poolName))
		default:
			return question(ctx, volume.Site{Host: host.Name, Conn: conn, Pool: pool})
		}
	})
}

// checkSelected returns a problem unless the volume's class and its cluster allow a host.
func (p *pass) checkSelected(host *v1beta1.LibvirtHost) error {
	selector, err := labels.Parse(p.object.Spec.HostSelector)
	switch {
	case err != nil:
		return problem.Of(problem.InvalidSpec, "hostSelector is not valid (%w)", err).Fix(`write it as for kubectl get -l, such as "disk=ssd"`)
	case host == nil || !selector.Matches(labels.Set(host.Labels)):
		return problem.Of(problem.NoHostFits, "the host does not match the volume's hostSelector").Fix("run the pod on another Node")
	case p.libvirtCluster != nil && !placement.Selects(p.libvirtCluster.Spec.HostSelector, host):
		return problem.Of(problem.NoHostFits, "the host does not match the LibvirtCluster's hostSelector").Fix("run the pod on another Node")
	default:
		return nil
	}
}

func takesVolumes(pool v1beta1.HostPool) bool {
	return pool.Active && !placement.SpaceOf(pool).IsNearlyFull()
}

// poolOn returns the volume's pool as a host's status has it, or the zero value.
func (p *pass) poolOn(host *v1beta1.LibvirtHost) v1beta1.HostPool {
	for _, pool := range host.Status.Pools {
		if pool.Name == p.object.Spec.PoolName {
			return pool
		}
	}
	return v1beta1.HostPool{}
}

// allowedHosts names those to which the volume's pod may be scheduled, apart from those that have the volume.
func (p *pass) allowedHosts() (names []string) {
	for i := range p.hosts {
		if host := &p.hosts[i]; p.checkSelected(host) == nil && takesVolumes(p.poolOn(host)) {
			names = append(names, host.Name)
		}
	}
	return names
}

// destinations names the hosts that the manager may choose for the volume: the preferred ones first, and then those
// with the most room.
func (p *pass) destinations(preferred ...string) (names []string) {
	rank := func(host *v1beta1.LibvirtHost) uint64 {
		pool := p.poolOn(host)
		if slices.Contains(preferred, host.Name) && takesVolumes(pool) {
			return math.MaxUint64
		}
		return placement.SpaceOf(pool).Available
	}
	byRank := func(a, b v1beta1.LibvirtHost) int { return cmp.Compare(rank(&b), rank(&a)) }
	for _, host := range slices.SortedStableFunc(slices.Values(p.hosts), byRank) {
		// A host that is merely cordoned keeps its Nodes, and those may have the pod.
		isOpen := host.IsSchedulable() ||
			(slices.Contains(preferred, host.Name) && !host.IsTakenOutOfService() && host.DeletionTimestamp == nil)
		if isOpen && p.checkSelected(&host) == nil {
			names = append(names, host.Name)
		}
	}
	return names
}

// firstThatFits returns the first host's pool that passes a check. A host that is down may fit later, so its problem
// comes before that of any other.
func (p *pass) firstThatFits(ctx context.Context, hosts []string, fits func(volume.Site) error) (volume.Site, error) {
	var first error
	for _, host := range hosts {
		site, err := p.open(ctx, host)
		if err == nil {
			err = fits(site)
		}
		if err == nil {
			return site, nil
		}
		if first == nil || problem.ReasonOf(err) == problem.HostUnreachable {
			first = err
		}
	}
	return volume.Site{}, cmp.Or(first,
		problem.Of(problem.NoHostFits, "no other schedulable LibvirtHost matches the volume's hostSelector").Fix("add one, or uncordon one"))
}
