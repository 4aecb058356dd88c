package orphans

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Policy says what becomes of an orphan.
type Policy string

// The policies.
const (
	Report Policy = "report"
	Delete Policy = "delete"
)

const sweepTimeout = 2 * time.Minute

// Collector sweeps the hosts that the cluster knows of.
type Collector struct {
	Inventory
	// Cache lists Machines cheaply, and Server is asked before anything is removed.
	Cache  client.Reader
	Server client.Client
	Hosts  *hosts.Pool
	Policy Policy
	Grace  time.Duration

	// since holds when each host's orphans were first seen.
	since map[*hosts.Host]map[string]time.Time
	// foreign holds the UUIDs of another installation's VMs on each host.
	foreign map[*hosts.Host]sets.Set[string]
}

// Start sweeps until ctx ends.
func (c *Collector) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, c.sweep, max(min(30*time.Second, c.Grace/2), time.Second))
	return nil
}

func (c *Collector) sweep(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	inventory := c.Inventory
	if err := inventory.Count(ctx, c.Cache); err != nil {
		klog.FromContext(ctx).Error(err, "Cannot look for orphans")
		return
	}
	for _, uri := range inventory.idleURIs() {
		c.Hosts.Host(hypervisor.Endpoint{URI: uri})
	}
	since, foreign := map[*hosts.Host]map[string]time.Time{}, map[*hosts.Host]sets.Set[string]{}
	var wg sync.WaitGroup
	for _, host := range c.Hosts.Hosts() {
		seen, others := map[string]time.Time{}, c.foreign[host].Clone()
		maps.Copy(seen, c.since[host])
		since[host], foreign[host] = seen, others
		wg.Go(func() { c.sweepHost(ctx, &inventory, host, seen, others) })
	}
	wg.Wait()

	c.since, c.foreign = since, foreign
	orphanCounts, foreignCounts := map[string]int{}, map[string]int{}
	for host, seen := range since {
		orphanCounts[host.Name()] += len(seen)
		foreignCounts[host.Name()] += foreign[host].Len()
	}
	metrics.SetOrphans(orphanCounts)
	metrics.SetForeignVMs(foreignCounts)
	metrics.OrphanSearches.Inc()
}

// noteForeign brings reported up to date, and logs what is new.
func (c *Collector) noteForeign(ctx context.Context, host *hosts.Host, found []Orphan, reported sets.Set[string]) {
	before := reported.Clone()
	reported.Clear()
	for _, o := range found {
		c.Hosts.Keep(host)
		reported.Insert(o.Domain.UUID)
		if !before.Has(o.Domain.UUID) {
			klog.FromContext(ctx).Info("Found a VM that has no Machine here and belongs to another installation, so it is never deleted",
				"host", host.Name(), "domain", o.Domain.Name, "uuid", o.Domain.UUID, "machine", o.key(), "installation", o.Metadata.Installation)
		}
	}
}

// sweepHost brings seen and foreign up to date. A host that does not answer keeps what it had.
func (c *Collector) sweepHost(
	ctx context.Context, inventory *Inventory, host *hosts.Host, seen map[string]time.Time, foreign sets.Set[string],
) {
	session, err := host.Session()
	if err != nil {
		return
	}
	domains, err := session.Cache.AllDomains(ctx)
	if err != nil {
		return
	}
	c.noteForeign(ctx, host, inventory.FindForeign(domains), foreign)
	before := maps.Clone(seen)
	clear(seen)
	for _, o := range inventory.Find(domains) {
		// The connection stays open for as long as there is something to report.
		c.Hosts.Keep(host)
		log := klog.FromContext(ctx).WithValues("host", host.Name(), "domain", o.Domain.Name, "uuid", o.Domain.UUID, "machine", o.key())
		first, known := before[o.Domain.UUID]
		if !known {
			// The inventory is older than the list of domains, so a new Machine may be missing from it.
			if o.hasOwnerNamed(ctx, c.Cache) {
				continue
			}
			first = time.Now()
			log.Info("Found an orphan: a VM of this cluster that has no Machine", "policy", c.Policy)
			if why := o.whyKept(); c.Policy == Delete && why != nil {
				log.Info("The orphan will be kept", "reason", why)
			}
		}
		if c.Policy == Delete && known && time.Since(first) >= c.Grace && o.whyKept() == nil {
			kept, err := c.remove(ctx, o, host, session)
			if err == nil {
				log.Info("Removed the orphan", "kept", kept)
				continue
			}
			if !errors.Is(err, ErrHeld) {
				log.Error(err, "Cannot remove the orphan")
			}
		}
		seen[o.Domain.UUID] = first
	}
}

func (c *Collector) remove(
	ctx context.Context, o Orphan, host *hosts.Host, session *hosts.Session,
) (kept []string, _ error) {
	known, err := machine.ReadKnownHosts(ctx, c.Server, c.Namespace)
	if err != nil {
		return nil, err
	}
	// The manager has no Machine of a kind that it may not list, and no host either.
	known.Unlisted = nil
	question := knownhosts.Question{Namespace: o.Metadata.Namespace, Home: host, Pruning: true}
	site := Site{Host: v1beta1.HostReference{URI: host.Name()}, Session: session}
	site.Peers = known.Peers(ctx, knownhosts.Dialer(c.Hosts, c.Server), question)
	for _, h := range known.Hosts {
		if h.Namespace == o.Metadata.Namespace && h.Object != nil && h.URI == host.Name() {
			site.Host.Name = h.Name
		}
	}
	return o.Remove(ctx, c.Server, site)
}
