// Package adapter runs machine-api-operator's machine controller unchanged,
// and bends only what it is given: its client and its queue.
package adapter

import (
	"time"

	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/component-base/featuregate"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

// AddMachineController adds the machine and drain controllers to a manager.
func AddMachineController(
	mgr ctrlmanager.Manager, c *Client, queue *Queue, actuator maomachine.Actuator, workers int, gate featuregate.MutableFeatureGate,
) error {
	return maomachine.AddWithActuatorOpts(WithClient(mgr, c), actuator, controller.Options{
		MaxConcurrentReconciles: workers,
		NewQueue:                queue.build,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, time.Minute),
		// A standby fills its queue too, and takes over at once.
		EnableWarmup: new(true),
	}, gate)
}

// WithClient returns a manager that hands its controllers another client.
func WithClient(mgr ctrlmanager.Manager, c client.Client) ctrlmanager.Manager {
	return withClient{mgr, c}
}

type withClient struct {
	ctrlmanager.Manager
	client client.Client
}

func (m withClient) GetClient() client.Client { return m.client }
