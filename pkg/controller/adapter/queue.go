package adapter

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

type requests = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Queue is a handle on a controller's queue.
type Queue struct {
	// CanWait is set before the controller starts, and says which objects have low priority.
	// It must be quick, and must not use the queue.
	CanWait func(types.NamespacedName) bool

	inner atomic.Pointer[requests]
}

// WakeAfter enqueues an object after a delay. Before the controller starts it does
// nothing, since every object is reconciled then.
func (q *Queue) WakeAfter(key types.NamespacedName, delay time.Duration) {
	if inner := q.inner.Load(); inner != nil {
		(*inner).AddAfter(reconcile.Request{NamespacedName: key}, delay)
	}
}

// Build is the controller's NewQueue.
func (q *Queue) Build(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
	// Delays stay outside the priority queue, which would forget one as soon as the same object is enqueued
	// for now. Wrapping it also keeps controller-runtime from giving all of the initial list low priority.
	delaying := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[reconcile.Request]{
		Name: name, Queue: prioritized{priorityqueue.New[reconcile.Request](name), q},
	})
	inner := workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[reconcile.Request]{DelayingQueue: delaying})
	q.inner.Store(&inner)
	return inner
}

func (q *Queue) isLowPriority(request reconcile.Request) bool {
	return q.CanWait != nil && q.CanWait(request.NamespacedName)
}

// prioritized gives each request its priority when it is due.
type prioritized struct {
	priorityqueue.PriorityQueue[reconcile.Request]
	queue *Queue
}

// Add also raises the priority of a queued request that can no longer wait.
func (p prioritized) Add(request reconcile.Request) {
	var opts priorityqueue.AddOpts
	if p.queue.isLowPriority(request) {
		opts.Priority = new(handler.LowPriority)
	}
	p.AddWithOpts(opts, request)
}
