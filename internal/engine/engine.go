// Package engine runs the life of each VM: it places a Machine on a host, allocates its addresses,
// creates and observes its VM, restarts the guest, reports drift, and deletes the VM.
//
// It knows no Kubernetes API. A front end, such as the Machine API's actuator, turns its own objects
// into Machine values, and writes each Status back to them.
//
// No call waits for a host. It starts a job in the background and returns Pending. When the job
// ends, the engine enqueues the Machine, and the front end's next call returns the job's result.
package engine

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm/consolelog"
)

// Interface is what a front end calls. Calls for one Machine must not overlap, except for Track and Forget.
type Interface interface {
	// Track records what a Machine has allocated. Call it from the informer, so that all allocations
	// are known after a restart, before anything is placed. For a Machine that is being deleted, it
	// also cancels a create that is under way.
	Track(Machine)
	// Reconcile creates the VM of a Machine that is not provisioned, and observes that of one that is.
	Reconcile(context.Context, Machine) Status
	// Delete removes all that a Machine has on its host. It is done when the state is Gone.
	Delete(context.Context, Machine) Status
	// Pause takes the place of Reconcile and Delete for a Machine that is paused. It cancels their jobs.
	Pause(context.Context, Machine)
	// Forget drops all that is known of a Machine whose object is gone. If its VM stays, it records that there.
	Forget(Key, types.UID)
}

// Options is what an Engine needs.
type Options struct {
	Fleet *fleet.Fleet
	// Builder opens connections to hosts.
	Builder    hypervisor.Builder
	DomainType render.DomainType
	// Installation tells this cluster from others with the same cluster ID. It may be empty.
	Installation string
	// Namespace is the watched one, or empty for all.
	Namespace string
	// HolderTimeout is how long a take-over gives the other holders of a VM to answer. Zero is the default.
	HolderTimeout time.Duration
	// MigrationTimePerGiB bounds a live migration, by the size of what it copies. Zero is the default.
	MigrationTimePerGiB time.Duration
	// TaintStoppedGuests turns on Status.OutOfService.
	TaintStoppedGuests bool
	// OtherAddresses returns the addresses that other managers' objects record. Calls do not overlap. It may be nil.
	OtherAddresses func(context.Context) ([]address.Use, error)
}

// Engine implements Interface. Front ends that share hosts must share one Engine.
type Engine struct {
	options   Options
	frontends map[string]Frontend
	// subscribers holds the front ends too.
	subscribers map[string]Subscriber

	hosts       *hosts.Pool
	images      *image.Importer
	bases       *image.Bases
	addresses   *ipAllocator
	files       *storage.UseChecker
	formerHosts peers.Patience
	uris        *hostURIs
	slots       *hostSlots
	jobs        *jobRunner
	attachments attachments
	moveSlots   moveSlots
	// volumes is nil where there are no persistent volumes.
	volumes Volumes
	// pauseGuards holds one for each kind of Machine.
	pauseGuards map[string]PauseGuard

	logRefusals *consolelog.Refusals

	recordReads, hostReads *sharedRead
	// duplicates is nil until the first audit.
	duplicates atomic.Pointer[duplicates]

	// observed holds, by the UID of each Machine whose VM this process has seen, whether that has LeftStandby.
	observed sync.Map
	// tracked holds a trackedVM for the UID of each provisioned Machine.
	tracked sync.Map
	// prefetches holds, by the Key of their owner, the importer's waiters of each prefetch.
	prefetches sync.Map

	mu     sync.Mutex
	states map[Key]*machineState
}

var _ Interface = (*Engine)(nil)

// New returns an Engine with no front end.
func New(options Options) *Engine {
	e := &Engine{
		options: options, frontends: map[string]Frontend{}, states: map[Key]*machineState{},
		subscribers: map[string]Subscriber{},
		bases:       image.NewBases(),
		addresses:   newIPAllocator(),
		files:       &storage.UseChecker{},
		uris:        newHostURIs(),
		slots:       newHostSlots(),
		logRefusals: consolelog.NewRefusals(), recordReads: newSharedRead(), hostReads: newSharedRead(),
	}
	e.jobs = newJobRunner(e.enqueue)
	e.hosts = hosts.NewPool(options.Builder, func(key hosts.Key) { e.jobs.hostChanged(Key(key)) })
	e.images = image.NewImporter(options.Installation+"/"+options.Namespace, e.importEnded)
	return e
}

// AddFrontend serves the Machines of one kind. Call it before any other method.
func (e *Engine) AddFrontend(kind string, frontend Frontend) {
	e.frontends[kind] = frontend
	e.AddSubscriber(kind, frontend)
}

// AddSubscriber lets objects of a kind subscribe to the Hosts. Call it before the engine runs.
func (e *Engine) AddSubscriber(kind string, subscriber Subscriber) { e.subscribers[kind] = subscriber }

// Hosts returns the connections, for other controllers to share.
func (e *Engine) Hosts() *hosts.Pool { return e.hosts }

// HasObserved reports whether this process has seen a Machine's VM.
func (e *Engine) HasObserved(uid types.UID) bool {
	_, observed := e.observed.Load(uid)
	return observed
}

// CountObserved counts the Machines whose VM this process has seen.
func (e *Engine) CountObserved() (count int) {
	for range e.observed.Range {
		count++
	}
	return count
}

// Run returns once ctx and every job have ended, so that the leader lease is held until the last write to a host.
func (e *Engine) Run(ctx context.Context) {
	connected, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	var pool sync.WaitGroup
	pool.Go(func() { e.hosts.Run(connected) })
	pool.Go(func() { e.auditAddresses(ctx) })

	<-ctx.Done()
	e.jobs.stop()
	e.images.Stop()
	disconnect()
	pool.Wait()
}

func (e *Engine) enqueue(key Key, delay time.Duration) { e.subscribers[key.Kind].Enqueue(key, delay) }

// HasSynced reports whether all Machines and persistent volumes have been tracked.
func (e *Engine) HasSynced() bool {
	for _, subscriber := range e.subscribers {
		if !subscriber.HasSynced() {
			return false
		}
	}
	return true
}
