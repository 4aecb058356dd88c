package kube

import (
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhatCanWaitGoesLast(t *testing.T) {
	waiting := sets.New("old", "deleted")
	queue := &Queue{CanWait: func(key types.NamespacedName) bool { return waiting.Has(key.Name) }}
	inner := queue.Build("", workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
	defer inner.ShutDown()
	for _, name := range []string{"old", "deleted", "new"} {
		queue.EnqueueAfter(types.NamespacedName{Name: name}, 0)
	}
	waiting.Delete("deleted")
	queue.EnqueueAfter(types.NamespacedName{Name: "deleted"}, 0)
	var order []string
	for inner.Len() > 0 {
		request, _ := inner.Get()
		order = append(order, request.Name)
	}
	check.Equal(t, order, []string{"new", "deleted", "old"})
}

func TestWhatCanWaitRunsOneAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := &Queue{CanWait: func(key types.NamespacedName) bool { return key.Name != "new" }}
		machines := queue.Build("", workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
		defer machines.ShutDown()
		running := make(chan reconcile.Request, 3)
		for _, name := range []string{"first", "second", "new"} {
			queue.EnqueueAfter(types.NamespacedName{Name: name}, 0)
			go func() {
				request, _ := machines.Get()
				running <- request
			}()
			synctest.Wait()
		}
		first := <-running
		check.Equal(t, []string{first.Name, (<-running).Name}, []string{"first", "new"})
		check.Equal(t, len(running), 0)
		machines.Done(first)
		check.Equal(t, (<-running).Name, "second")
	})
}

func TestADelayOutlastsAnEarlierReconcile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue, start := &Queue{}, time.Now()
		inner := queue.Build("", workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
		defer inner.ShutDown()
		queue.EnqueueAfter(types.NamespacedName{Name: "a"}, time.Minute)
		queue.EnqueueAfter(types.NamespacedName{Name: "a"}, 0)
		request, _ := inner.Get()
		inner.Done(request)
		check.Equal(t, time.Since(start), 0)
		time.Sleep(time.Minute)
		synctest.Wait()
		check.Equal(t, inner.Len(), 1)
	})
}

func TestWhatIsUnderWayGoesFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		queue := &Queue{}
		inner := queue.Build("", workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
		defer inner.ShutDown()
		inner.Add(reconcile.Request{NamespacedName: types.NamespacedName{Name: "new"}})
		queue.EnqueueAfter(types.NamespacedName{Name: "begun"}, 0)
		synctest.Wait()
		first, _ := inner.Get()
		check.Equal(t, first.Name, "begun")
	})
}
