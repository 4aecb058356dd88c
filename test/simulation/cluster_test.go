package simulation

import (
	"slices"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

const (
	renewDeadline = 10 * time.Second
	leaseDuration = 15 * time.Second
	// holderTimeout is longer than any pause in the simulation, as the docs ask of a real one.
	holderTimeout = 45 * time.Minute
)

// machine is what the API server stores of a Machine.
type machine struct {
	name, uid string
	// specHost is the host that the spec names, and home the one that the Machine has recorded.
	specHost, home string
	evidence       vm.Evidence
	location       ownership.Location
	deleting       bool
	failed         bool
	// lastErr is what its conditions would say.
	lastErr error
}

// cluster is an API server with one namespace, and the managers that elect a leader in it.
type cluster struct {
	name     string
	hosts    []*host
	machines map[string]*machine
	// managers holds the leader, and after it any former leader that has not noticed yet.
	managers  []*manager
	lastRenew time.Time
	destroyed bool
	// kind is that of its Machines, as in the ownership metadata. With a kind, object is their Cluster, or nil.
	kind   string
	object *clusterObject
}

type manager struct {
	cluster *cluster
	lease   *fence.Lease
	files   inuse.Checker
	// lastSeen holds each host's domains as of when this manager could last reach it.
	lastSeen map[*host]memory
	jobs     map[string]*job

	killed atomic.Bool
	paused bool
	// cutOff is whether it cannot reach the API server.
	cutOff bool
	// exitAt is when a former leader gives up renewing.
	exitAt time.Time
}

func (c *cluster) leader() *manager {
	if len(c.managers) == 0 {
		return nil
	}
	return c.managers[0]
}

// elect does a second's worth of leader election.
func (c *cluster) elect() {
	if c.destroyed {
		return
	}
	if c.leader() == nil || time.Since(c.lastRenew) > leaseDuration {
		next := &manager{cluster: c, lease: fence.New(renewDeadline, leaseDuration), lastSeen: map[*host]memory{}, jobs: map[string]*job{}}
		c.managers = slices.Insert(c.managers, 0, next)
	}
	if m := c.leader(); !m.paused && !m.cutOff && !m.killed.Load() && m.lease.Renew(func() error { return nil }) == nil {
		c.lastRenew = time.Now()
	}
	for _, old := range c.managers[1:] {
		switch {
		case old.paused:
		case old.exitAt.IsZero():
			old.exitAt = time.Now().Add(renewDeadline)
		case time.Now().After(old.exitAt):
			old.killed.Store(true)
		}
	}
	c.managers = slices.Concat(c.managers[:1], slices.DeleteFunc(c.managers[1:], func(m *manager) bool { return m.killed.Load() }))
}

// memory is a peers.Memory.
type memory []hypervisor.Domain

func (m memory) Domains() []hypervisor.Domain { return m }

func (m memory) Domain(uuid string) (hypervisor.Domain, bool) {
	i := slices.IndexFunc(m, func(d hypervisor.Domain) bool { return d.UUID == uuid })
	if i < 0 {
		return hypervisor.Domain{}, false
	}
	return m[i], true
}

// listen stands in for libvirt's events.
func (m *manager) listen() {
	for _, h := range m.cluster.hosts {
		if !h.unreachable && !m.paused {
			m.lastSeen[h] = h.domains()
		}
	}
}
