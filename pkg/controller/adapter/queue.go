package adapter

import (
	"slices"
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
type Queue struct {
	// CanWait is set before the controller starts, and says what goes behind all else.
	// It must be quick, and must not use the queue.
	CanWait func(types.NamespacedName) bool

	inner atomic.Pointer[requests]
}

// WakeAfter has an object reconciled. Before the controller starts it does
// nothing, since every object is reconciled then.
func (q *Queue) WakeAfter(key types.NamespacedName, delay time.Duration) {
	if inner := q.inner.Load(); inner != nil {
		(*inner).AddAfter(reconcile.Request{NamespacedName: key}, delay)
	}
}

// Build is the controller's NewQueue.
func (q *Queue) Build(name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) workqueue.TypedRateLimitingInterface[reconcile.Request] {
	ordered := workqueue.NewTypedWithConfig(workqueue.TypedQueueConfig[reconcile.Request]{Name: name, Queue: &lanes{canWait: q.CanWait}})
	inner := workqueue.NewTypedRateLimitingQueueWithConfig(limiter, workqueue.TypedRateLimitingQueueConfig[reconcile.Request]{
		DelayingQueue: workqueue.NewTypedDelayingQueueWithConfig(workqueue.TypedDelayingQueueConfig[reconcile.Request]{Name: name, Queue: ordered}),
	})
	q.inner.Store(&inner)
	return inner
}

// unhurried is the machine controller's view of its queue.
type unhurried struct {
	requests
	canWait func(types.NamespacedName) bool

	// turn lets one request that can wait run at a time, which leaves a core for those that cannot.
	turn   chan struct{}
	holder atomic.Pointer[reconcile.Request]
}

func newUnhurried(q *Queue, name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) *unhurried {
	return &unhurried{requests: q.Build(name, limiter), canWait: q.CanWait, turn: make(chan struct{}, 1)}
}

func (u *unhurried) Get() (request reconcile.Request, shutdown bool) {
	if request, shutdown = u.requests.Get(); !shutdown && u.canWait(request.NamespacedName) {
		u.turn <- struct{}{}
		u.holder.Store(&request)
	}
	return request, shutdown
}

func (u *unhurried) Done(request reconcile.Request) {
	if holder := u.holder.Load(); holder != nil && *holder == request {
		u.holder.Store(nil)
		<-u.turn
	}
	u.requests.Done(request)
}

func (u *unhurried) AddAfter(request reconcile.Request, delay time.Duration) {
	if delay == controllerPoll {
		delay = wait.Jitter(resync, 1)
	}
	u.requests.AddAfter(request, delay)
}

// lanes is the order of a queue, whose lock guards it.
type lanes struct {
	canWait    func(types.NamespacedName) bool
	fast, slow []reconcile.Request
}

func (l *lanes) waits(r reconcile.Request) bool {
	return l.canWait != nil && l.canWait(r.NamespacedName)
}

func (l *lanes) Push(r reconcile.Request) {
	if l.waits(r) {
		l.slow = append(l.slow, r)
	} else {
		l.fast = append(l.fast, r)
	}
}

// Touch is called for a request that is queued already, and may have become urgent.
func (l *lanes) Touch(r reconcile.Request) {
	if len(l.slow) == 0 || l.waits(r) {
		return
	}
	if at := slices.Index(l.slow, r); at >= 0 {
		l.slow, l.fast = slices.Delete(l.slow, at, at+1), append(l.fast, r)
	}
}

func (l *lanes) Len() int { return len(l.fast) + len(l.slow) }

func (l *lanes) Pop() (r reconcile.Request) {
	if len(l.fast) > 0 {
		r, l.fast = l.fast[0], l.fast[1:]
	} else {
		r, l.slow = l.slow[0], l.slow[1:]
	}
	return r
}
