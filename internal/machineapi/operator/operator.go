// Package operator runs machine-api-operator's controllers unchanged, and changes
// only what they are given: their clients and queues.
package operator

import (
	"time"

	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/component-base/featuregate"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
)

// AddMachineController adds the machine and drain controllers to a manager.
func AddMachineController(
	mgr ctrlmanager.Manager,
	c *Client,
	queue *kube.Queue,
	actuator maomachine.Actuator,
	workers int,
	gate featuregate.MutableFeatureGate,
) error {
	return maomachine.AddWithActuatorOpts(withClient{mgr, c}, actuator, controller.Options{
		MaxConcurrentReconciles: workers,
		NewQueue: func(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) requests {
			return machineQueue{queue.Build(name, limiter)}
		},
		RateLimiter: kube.RetryLimiter(100*time.Millisecond, time.Minute),
		// A standby fills its queue too, and takes over at once.
		EnableWarmup: new(true),
	}, gate)
}

// withClient is a manager that hands its controllers another client.
type withClient struct {
	ctrlmanager.Manager
	client client.Client
}

func (m withClient) GetClient() client.Client { return m.client }
