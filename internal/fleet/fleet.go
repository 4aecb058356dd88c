// Package fleet knows the LibvirtHosts: how each is reached, and what is allocated
// on it. Only the leader allocates, so one lock keeps a burst of Machines from overfilling a host.
package fleet

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Key names a LibvirtHost.
type Key = types.NamespacedName

// ErrNotYet means that a LibvirtHost is new or has changed, and its controller has yet to connect to it.
var ErrNotYet = errors.New("the host has not been observed yet")

// ErrNoSuchHost is wrapped by the problem of a LibvirtHost that does not exist.
var ErrNoSuchHost = errors.New("there is no such LibvirtHost: create it again")

var errDisabled = problem.Of(problem.NoHostFits, "hostSelector needs the LibvirtHost CRD and the right to read it").
	Fix("apply them from config/, and restart the manager")

// Fleet is safe for concurrent use.
type Fleet struct {
	// Hosts lists LibvirtHosts from a cache. It is nil where there are none to be had.
	Hosts client.Reader
	// Everywhere lists the LibvirtHosts of all namespaces from a cache, if Hosts has only those of Namespace. It may
	// be nil.
	Everywhere client.Reader
	Namespace  string
	// OnAllocationChange, if it is set before the first use, is called when a host's
	// allocations change, or creates begin to fail there.
	OnAllocationChange func(Key)
	// OnChange is like OnAllocationChange, for what cannot wait: a change of a host's aliases, or of who may claim it.
	OnChange func(Key)
	// Manager is this manager, and Installation its cluster as ownership metadata names it.
	Manager      Manager
	Installation string

	mu          sync.Mutex
	entries     map[Key]*entry
	allocations map[types.UID]*allocation
	// endpoints holds the host on which each cluster has reserved its control plane address.
	endpoints map[types.UID]Key
	// volumes holds the persistent volumes on each host, by the UIDs of their objects.
	volumes map[Key]map[types.UID]Volume
	// busy holds the namespaces in which this manager has had a Machine or a cluster.
	busy sets.Set[string]
}

type entry struct {
	Connection
	key     Key
	created time.Time
	// server is the hypervisor, and identified whether that comes from a connection and not from a record.
	server     Server
	identified bool
	// aliases are the other entries for the same hypervisor.
	aliases sets.Set[*entry]
	// unserved counts the VMs of the namespace's Machines of a kind that this manager does not serve.
	unserved int
	// facts is zero until the host has been measured.
	facts hypervisor.Host
	// unmanaged is what domains take that no allocation covers.
	unmanaged placement.Size
	// unmanagedPCI holds the devices of those domains, running or not.
	unmanagedPCI sets.Set[string]
	allocated    placement.Size
	allocations  map[types.UID]*allocation
	siblings     map[types.UID]int
	failures     failures
	pools        []hypervisor.Pool
	// diskBytes sums the allocations' disks by pool.
	diskBytes map[string]uint64
}

// Connection is how one generation of a LibvirtHost is reached.
type Connection struct {
	Object *v1beta1.LibvirtHost
	// Err says why the spec or its Secret is unusable. Host is then nil, unless
	// it is kept for the Machines that are there already.
	Host *hosts.Host
	Err  error
	// Other is the manager that the host belongs to, or nil if that is this one.
	Other *Manager
	// Idle is whether the host's Claim is. Nothing is placed on it until that is settled.
	Idle bool
}

// New returns a fleet with no hosts.
func New() *Fleet {
	return &Fleet{
		OnAllocationChange: func(Key) {}, OnChange: func(Key) {},
		entries:     map[Key]*entry{},
		allocations: map[types.UID]*allocation{},
		endpoints:   map[types.UID]Key{},
		volumes:     map[Key]map[types.UID]Volume{},
		busy:        sets.New[string](),
	}
}

func (f *Fleet) entry(key Key) *entry {
	if f.entries[key] == nil {
		f.entries[key] = &entry{
			key: key, created: time.Now(), aliases: sets.New[*entry](),
			allocations: map[types.UID]*allocation{}, siblings: map[types.UID]int{}, diskBytes: map[string]uint64{},
		}
	}
	return f.entries[key]
}

// dropIfUnused forgets an entry that has neither a LibvirtHost nor a Machine.
func (f *Fleet) dropIfUnused(e *entry) {
	if e.Object == nil && len(e.allocations) == 0 {
		f.setServer(e, Server{})
		delete(f.entries, e.key)
	}
}

// Set stores a link, or with the zero Link drops it. It returns the connection that it has replaced, or nil.
func (f *Fleet) Set(key Key, link Connection) (replaced *hosts.Host) {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	if e.Host != link.Host {
		replaced, e.facts, e.failures, e.identified = e.Host, hypervisor.Host{}, failures{}, false
	}
	cordonChanged := isCordoned(e.Object) != isCordoned(link.Object)
	e.Connection = link
	if link.Object != nil && (!e.identified || link.Other != nil) {
		f.setServer(e, ServerOf(link.Object))
	}
	for alias := range e.aliases {
		if cordonChanged && alias.Object != nil {
			f.OnChange(alias.key)
		}
	}
	if link.Idle && f.busy.Has(key.Namespace) {
		f.OnChange(key)
	}
	f.dropIfUnused(e)
	return replaced
}

// Using returns the LibvirtHosts that a connection serves.
func (f *Fleet) Using(host *hosts.Host) []Key {
	f.mu.Lock()
	defer f.mu.Unlock()
	var keys []Key
	for key, e := range f.entries {
		if e.Host == host {
			keys = append(keys, key)
		}
	}
	return keys
}

// Connection returns a LibvirtHost's link, ErrNotYet, or a HostUnreachable problem.
func (f *Fleet) Connection(ctx context.Context, key Key) (Connection, error) {
	f.mu.Lock()
	var link Connection
	if e := f.entries[key]; e != nil {
		link = e.Connection
	}
	f.mu.Unlock()
	switch {
	case f.Hosts == nil:
		return link, unreachable(key, errDisabled)
	case link.Host != nil:
		return link, nil
	case link.Err != nil:
		return link, unreachable(key, link.Err)
	case apierrors.IsNotFound(f.Hosts.Get(ctx, key, &v1beta1.LibvirtHost{})):
		return link, unreachable(key, ErrNoSuchHost)
	default:
		return link, ErrNotYet
	}
}

func unreachable(key Key, cause error) error {
	return problem.New(problem.HostUnreachable, "cannot reach host %s: %w", key.Name, cause)
}
