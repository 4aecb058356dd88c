package adapter

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	// controllerPoll is the controller's own wait for a Node, among others.
	controllerPoll = 30 * time.Second
	// resync takes its place: events wake a Machine, so polling is only a safety net.
	resync = 10 * time.Minute
)

type requests = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Queue is a handle on a controller's queue.
type Queue struct{ inner atomic.Pointer[requests] }

// WakeAfter has an object reconciled. Before the controller starts it does
// nothing, since every object is reconciled then.
func (q *Queue) WakeAfter(key types.NamespacedName, delay time.Duration) {
	if inner := q.inner.Load(); inner != nil {
		(*inner).AddAfter(reconcile.Request{NamespacedName: key}, delay)
	}
}

// Build is the controller's NewQueue.
func (q *Queue) Build(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) requests {
	inner := workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[reconcile.Request]{Name: name})
	q.inner.Store(&inner)
	return inner
}

type unhurried struct{ requests }

func (u unhurried) AddAfter(request reconcile.Request, delay time.Duration) {
	if delay == controllerPoll {
		delay = wait.Jitter(resync, 1)
	}
	u.requests.AddAfter(request, delay)
}
