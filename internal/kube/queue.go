package kube

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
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
	// underWay holds the keys that WakeAfter has been given, until they are due.
	underWay sync.Map
}

// EnqueueAfter enqueues an object after a delay. Before the controller starts it does nothing, since every object is
// reconciled then.
//
// Such an object goes before those that an informer has enqueued. So in a burst, the Machines that have been
// begun are finished first, and do not wait at each step for all the others to take theirs.
func (q *Queue) EnqueueAfter(key types.NamespacedName, delay time.Duration) {
	if inner := q.inner.Load(); inner != nil {
		q.underWay.Store(key, nil)
		(*inner).AddAfter(reconcile.Request{NamespacedName: key}, delay)
	}
}

// Build is the controller's NewQueue.
func (q *Queue) Build(
	name string, limiter workqueue.TypedRateLimiter[reconcile.Request],
) workqueue.TypedRateLimitingInterface[reconcile.Request] {
	// Delays stay outside the priority queue, which would forget one as soon as the same object is enqueued
	// for now. Wrapping it also keeps controller-runtime from giving all of the initial list low priority.
	delaying := workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[reconcile.Request]{
		Name: name, Queue: prioritized{priorityqueue.New[reconcile.Request](name), q},
	})
	inner := workqueue.NewTypedRateLimitingQueueWithConfig(limiter,
		workqueue.TypedRateLimitingQueueConfig[reconcile.Request]{DelayingQueue: delaying})
	q.inner.Store(&inner)
	return &throttled{requests: inner, queue: q, lowPriority: semaphore.NewWeighted(1)}
}

// throttled runs one low-priority request at a time, which leaves a core for the others.
type throttled struct {
	requests
	queue *Queue

	lowPriority *semaphore.Weighted
	// holder is the request that holds the semaphore.
	holder atomic.Pointer[reconcile.Request]
}

func (t *throttled) Get() (request reconcile.Request, shutdown bool) {
	request, shutdown = t.requests.Get()
	if !shutdown && t.queue.isLowPriority(request) {
		// Acquire fails only when its context ends. None is needed: the holder calls Done even during a shutdown.
		_ = t.lowPriority.Acquire(context.Background(), 1)
		t.holder.Store(&request)
	}
	return request, shutdown
}

func (t *throttled) Done(request reconcile.Request) {
	holder := t.holder.Load()
	if holder != nil && *holder == request {
		t.holder.Store(nil)
		t.lowPriority.Release(1)
	}
	t.requests.Done(request)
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
	if _, underWay := p.queue.underWay.LoadAndDelete(request.NamespacedName); p.queue.isLowPriority(request) {
		opts.Priority = new(handler.LowPriority)
	} else if underWay {
		opts.Priority = new(1)
	}
	p.AddWithOpts(opts, request)
}

// RetryLimiter returns a back-off for failed reconciles. controller-runtime's own grows to a quarter of an hour.
func RetryLimiter(first, longest time.Duration) workqueue.TypedRateLimiter[reconcile.Request] {
	return workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](first, longest)
}
