package adapter

import (
	"testing"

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
		queue.WakeAfter(types.NamespacedName{Name: name}, 0)
	}
	waiting.Delete("deleted")
	queue.WakeAfter(types.NamespacedName{Name: "deleted"}, 0)
	var order []string
	for inner.Len() > 0 {
		request, _ := inner.Get()
		order = append(order, request.Name)
	}
	check.Equal(t, order, []string{"new", "deleted", "old"})
}
