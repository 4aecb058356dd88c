// Package machineapi is the Machine API's front end to the engine. It answers the machine controller's four calls: it
// turns a Machine into the engine's plain values, and the engine's status into the Machine's.
package machineapi

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// EventSource is the component that the archived provider's events came from.
const EventSource = "libvirt-controller"

// Params is what an Actuator needs.
type Params struct {
	// Client reads Machines from the cache, and sees its own writes.
	Client client.Client
	// Cache never waits for the API server, which Client may do for a Machine's Node.
	Cache client.Reader
	// Server asks the API server itself.
	Server   client.Client
	Recorder record.EventRecorder
	Queue    *kube.Queue
	Engine   *engine.Engine
	// Tokens issues bootstrap tokens, and Identities learns each VM's names and addresses. Both may be nil.
	Tokens     *bootstraptoken.Issuer
	Identities *node.Identities
	// AwaitsStandby reports whether a standby is about to take a new Machine's place.
	AwaitsStandby func(context.Context, *machinev1.Machine) bool
}

// Actuator implements machine-api-operator's Actuator.
//
// Create and Delete return nil while the engine is still at work. The controller then asks Exists, and calls them
// again.
type Actuator struct {
	Params

	convert *converter
	notes   *notes
	timings machine.Timings
}

var _ maomachine.Actuator = (*Actuator)(nil)

// New returns an Actuator that follows the informer's Machines.
func New(params Params, machines cache.Informer) (*Actuator, error) {
	a := &Actuator{Params: params, convert: newConverter(), notes: newNotes()}
	registration, err := machines.AddEventHandler(watcher{a})
	if err != nil {
		return nil, err
	}
	a.Queue.CanWait = a.canWait
	a.Engine.AddFrontend(machineKind, &frontend{
		Frontend: machine.Frontend{
			NewObject: func() client.Object { return &machinev1.Machine{} },
			Server:    a.Server,
			Recorder:  a.Recorder,
			Queue:     a.Queue,
			Synced:    registration.HasSynced,
		},
		client:  a.Client,
		tokens:  a.Tokens,
		convert: a.convert,
	})
	return a, nil
}

func (a *Actuator) canWait(key types.NamespacedName) bool {
	m := &machinev1.Machine{}
	// The cache answers at once.
	err := a.Cache.Get(context.Background(), key, m, client.UnsafeDisableDeepCopy)
	return err == nil && machine.OnlyNeedsChecking(a.Engine, m, v1beta1.IsMade(m))
}
