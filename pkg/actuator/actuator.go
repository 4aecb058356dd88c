// Package actuator answers the machine controller's four calls: Machine in,
// status and events out.
//
// No call waits for a host. It starts a job and returns; the job wakes the
// Machine when it ends, and the next call reports the outcome.
package actuator

import (
	"context"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/inuse"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// EventSource is the component that the archived provider's events came from.
const EventSource = "libvirt-controller"

// Queue wakes Machines.
type Queue interface {
	WakeAfter(key types.NamespacedName, delay time.Duration)
}

// Params is what an Actuator needs.
type Params struct {
	// Client reads Machines from the cache, and sees its own writes.
	Client client.Client
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Queue    Queue
	Fleet    *fleet.Fleet
	// Builder opens connections to hosts.
	Builder    hypervisor.Builder
	DomainType render.DomainType
	// Installation tells this cluster from others with the same ID. It may be empty.
	Installation string
	// Namespace is the watched one, or empty for all.
	Namespace string
	// HolderTimeout is how long a restored Machine waits for the original's manager to show itself. Zero is the default.
	HolderTimeout time.Duration
}

// Actuator implements machine-api-operator's Actuator.
type Actuator struct {
	Params
	hosts  *hosts.Pool
	images *image.Importer
	ledger *ledger
	specs  specs
	files  *inuse.Checker
	uris   *hostURIs
	// leadingSince returns when this process first worked on a Machine.
	leadingSince func() time.Time
	// Synced reports whether the ledger and the fleet have seen every Machine.
	Synced func() bool

	// verified holds the UIDs of the Machines whose VM this process has seen.
	verified sync.Map

	jobs     context.Context
	stopJobs context.CancelFunc

	mu      sync.Mutex
	states  map[types.NamespacedName]*state
	running sync.WaitGroup
}

var _ maomachine.Actuator = (*Actuator)(nil)

// New returns an Actuator that follows the informer's Machines.
func New(params Params, machines cache.Informer) (*Actuator, error) {
	a := &Actuator{Params: params, ledger: newLedger(), specs: newSpecs(), states: map[types.NamespacedName]*state{}}
	a.files, a.uris, a.leadingSince = &inuse.Checker{}, newHostURIs(), sync.OnceValue(time.Now)
	a.hosts = hosts.NewPool(params.Builder, a.hostChanged)
	a.images = image.NewImporter(params.Installation+"/"+params.Namespace, a.imported)
	a.jobs, a.stopJobs = context.WithCancel(context.Background())
	registration, err := machines.AddEventHandler(watcher{a})
	if err != nil {
		return nil, err
	}
	a.Synced = registration.HasSynced
	return a, nil
}

// Hosts returns the connections, for other controllers to share.
func (a *Actuator) Hosts() *hosts.Pool { return a.hosts }

// Verified counts the Machines whose VM this process has seen.
func (a *Actuator) Verified() (count int) {
	for range a.verified.Range {
		count++
	}
	return count
}

// CanWait reports whether a Machine only needs its first look after a restart.
func (a *Actuator) CanWait(key types.NamespacedName) bool {
	m := &machinev1.Machine{}
	if a.Client.Get(a.jobs, key, m, client.UnsafeDisableDeepCopy) != nil {
		return false
	}
	_, verified := a.verified.Load(m.UID)
	return !verified && v1beta1.IsMade(m) && m.DeletionTimestamp == nil
}

// Start returns once ctx and every job have ended, so the lease outlasts the work.
func (a *Actuator) Start(ctx context.Context) error {
	connected, disconnect := context.WithCancel(context.WithoutCancel(ctx))
	var pool sync.WaitGroup
	pool.Go(func() { a.hosts.Run(connected) })

	<-ctx.Done()
	a.mu.Lock()
	a.stopJobs()
	a.mu.Unlock()
	a.running.Wait()
	a.images.Stop()
	disconnect()
	pool.Wait()
	return nil
}
