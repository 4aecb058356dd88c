package orphans

import (
	"context"
	"maps"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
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
	Census
	// Cache lists Machines cheaply, and Server has the last word.
	Cache, Server client.Reader
	Hosts         *hosts.Pool
	Policy        Policy
	Grace         time.Duration

	// since holds when each host's orphans were first seen.
	since map[*hosts.Host]map[string]time.Time
}

// Start sweeps until ctx ends.
func (c *Collector) Start(ctx context.Context) error {
	wait.UntilWithContext(ctx, c.sweep, max(min(30*time.Second, c.Grace/2), time.Second))
	return nil
}

func (c *Collector) sweep(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, sweepTimeout)
	defer cancel()
	census := c.Census
	if err := census.Count(ctx, c.Cache); err != nil {
		klog.FromContext(ctx).Error(err, "Cannot look for orphans")
		return
	}
	for _, uri := range census.URIs(true) {
		c.Hosts.Host(hypervisor.Endpoint{URI: uri})
	}
	since := map[*hosts.Host]map[string]time.Time{}
	var wg sync.WaitGroup
	for _, host := range c.Hosts.Hosts() {
		seen := c.since[host]
		if seen == nil {
			seen = map[string]time.Time{}
		}
		since[host] = seen
		wg.Go(func() { c.sweepHost(ctx, &census, host, seen) })
	}
	wg.Wait()

	c.since = since
	counts := map[string]int{}
	for host, seen := range since {
		counts[host.Name()] += len(seen)
	}
	metrics.SetOrphans(counts)
}

// sweepHost brings seen up to date. A host that does not answer keeps what it had.
func (c *Collector) sweepHost(ctx context.Context, census *Census, host *hosts.Host, seen map[string]time.Time) {
	session, err := host.Session()
	if err != nil {
		return
	}
	domains, err := session.View.AllDomains(ctx)
	if err != nil {
		return
	}
	before := maps.Clone(seen)
	clear(seen)
	for _, o := range census.Find(domains) {
		// The connection stays open for as long as there is something to report.
		c.Hosts.Keep(host)
		log := klog.FromContext(ctx).WithValues("host", host.Name(), "domain", o.Domain.Name, "uuid", o.Domain.UUID, "machine", o.key())
		first, known := before[o.Domain.UUID]
		if !known {
			// The census is older than the list of domains, so a new Machine may be missing from it.
			if m := (&machinev1.Machine{}); c.Cache.Get(ctx, o.key(), m) == nil && o.belongsTo(m) {
				continue
			}
			first = time.Now()
			log.Info("Found an orphan: a VM of this cluster that has no Machine", "policy", c.Policy)
		}
		if c.Policy == Delete && known && time.Since(first) >= c.Grace {
			if removed, err := o.Remove(ctx, c.Server, session); err != nil {
				log.Error(err, "Cannot remove the orphan")
			} else if removed {
				log.Info("Removed the orphan")
				continue
			}
		}
		seen[o.Domain.UUID] = first
	}
}
