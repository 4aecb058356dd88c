package operator

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
)

type requests = workqueue.TypedRateLimitingInterface[reconcile.Request]

const (
	// controllerPoll is the controller's own wait for a Node, among others.
	controllerPoll = 30 * time.Second
	// resync replaces it: events enqueue a Machine, so polling is only a safety net.
	resync = 10 * time.Minute
)

// machineQueue is the machine controller's view of its queue. It polls less often, and runs
// one low-priority request at a time, which leaves a core for the others.
type machineQueue struct {
	requests
	queue *kube.Queue

	lowPriority *semaphore.Weighted
	// holder is the request that holds the semaphore.
	holder atomic.Pointer[reconcile.Request]
}

func newMachineQueue(q *kube.Queue, name string, limiter workqueue.TypedRateLimiter[reconcile.Request]) *machineQueue {
	return &machineQueue{requests: q.Build(name, limiter), queue: q, lowPriority: semaphore.NewWeighted(1)}
}

func (m *machineQueue) Get() (request reconcile.Request, shutdown bool) {
	if request, shutdown = m.requests.Get(); !shutdown && m.queue.IsLowPriority(request) {
		// Acquire fails only when its context ends. None is needed: the holder calls Done even during a shutdown.
		_ = m.lowPriority.Acquire(context.Background(), 1)
		m.holder.Store(&request)
	}
	return request, shutdown
}

func (m *machineQueue) Done(request reconcile.Request) {
	if holder := m.holder.Load(); holder != nil && *holder == request {
		m.holder.Store(nil)
		m.lowPriority.Release(1)
	}
	m.requests.Done(request)
}

func (m *machineQueue) AddAfter(request reconcile.Request, delay time.Duration) {
	if delay == controllerPoll {
		delay = wait.Jitter(resync, 1)
	}
	m.requests.AddAfter(request, delay)
}
