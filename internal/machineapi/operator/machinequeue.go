package operator

import (
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

type requests = workqueue.TypedRateLimitingInterface[reconcile.Request]

const (
	// controllerPoll is how long the machine controller waits for a VM or a Node. A test compares it with the source.
	controllerPoll = 30 * time.Second
	// resync replaces it: events enqueue a Machine, so polling is only a safety net.
	resync = 10 * time.Minute
)

// machineQueue is the machine controller's view of its queue. It polls less often.
type machineQueue struct{ requests }

func (m machineQueue) AddAfter(request reconcile.Request, delay time.Duration) {
	if delay == controllerPoll {
		delay = wait.Jitter(resync, 1)
	}
	m.requests.AddAfter(request, delay)
}
