// Package machineapi is the Machine API's front end to the engine. It answers the machine controller's
// four calls: it turns a Machine into the engine's plain values, and the engine's status into the
// Machine's conditions, addresses and events.
package machineapi

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// EventSource is the component that the archived provider's events came from.
const EventSource = "libvirt-controller"

// Queue enqueues Machines for the machine controller.
type Queue interface {
	EnqueueAfter(key types.NamespacedName, delay time.Duration)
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
	// Tokens issues bootstrap tokens, and Identities learns each VM's names and addresses. Both may be nil.
	Tokens     *bootstraptoken.Issuer
	Identities *node.Identities
	// Engine is shared with another front end. If it is nil, the Actuator makes its own from the fields above.
	Engine *engine.Engine
}

// Actuator implements machine-api-operator's Actuator.
type Actuator struct {
	Params
	// Synced reports whether the engine knows what every Machine has allocated.
	Synced func() bool

	engine  *engine.Engine
	convert *converter
	notes   *notes
}

var _ maomachine.Actuator = (*Actuator)(nil)

// New returns an Actuator that follows the informer's Machines.
func New(params Params, machines cache.Informer) (*Actuator, error) {
	a := &Actuator{Params: params, convert: newConverter(), notes: newNotes(), engine: params.Engine}
	if a.engine == nil {
		a.engine = engine.New(engine.Options{
			Fleet: params.Fleet, Builder: params.Builder, DomainType: params.DomainType,
			Installation: params.Installation, Namespace: params.Namespace, HolderTimeout: params.HolderTimeout,
		})
	}
	a.engine.AddFrontend(machineKind, &frontend{
		client: params.Client, server: params.Server, recorder: params.Recorder, queue: params.Queue,
		tokens: params.Tokens, convert: a.convert, synced: func() bool { return a.Synced() },
	})
	registration, err := machines.AddEventHandler(watcher{engine: a.engine, convert: a.convert, notes: a.notes, identities: params.Identities})
	if err != nil {
		return nil, err
	}
	a.Synced = registration.HasSynced
	return a, nil
}

// Hosts returns the connections, for other controllers to share.
func (a *Actuator) Hosts() *hosts.Pool { return a.engine.Hosts() }

// Verified counts the Machines whose VM this process has seen.
func (a *Actuator) Verified() int { return a.engine.CountObserved() }

// CanWait reports whether a Machine has low priority: after a restart, its VM only needs to be observed once.
func (a *Actuator) CanWait(key types.NamespacedName) bool {
	m := &machinev1.Machine{}
	// The cache answers at once.
	if a.Client.Get(context.Background(), key, m, client.UnsafeDisableDeepCopy) != nil {
		return false
	}
	return !a.engine.HasObserved(m.UID) && v1beta1.IsMade(m) && m.DeletionTimestamp == nil
}

// Start returns once ctx and every job have ended, so that the leader lease is held until then.
func (a *Actuator) Start(ctx context.Context) error {
	a.engine.Run(ctx)
	return nil
}
