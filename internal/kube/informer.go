package kube

import (
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// TrackingHandler returns a handler that calls track for each version of an object, and forget once it is gone.
func TrackingHandler[T client.Object](track, forget func(T)) toolscache.ResourceEventHandler {
	return toolscache.ResourceEventHandlerFuncs{
		AddFunc: func(obj any) { track(obj.(T)) },
		UpdateFunc: func(old, obj any) {
			if old.(T).GetUID() != obj.(T).GetUID() {
				forget(old.(T))
			}
			track(obj.(T))
		},
		DeleteFunc: func(obj any) {
			if tombstone, ok := obj.(toolscache.DeletedFinalStateUnknown); ok {
				obj = tombstone.Obj
			}
			if gone, ok := obj.(T); ok {
				forget(gone)
			}
		},
	}
}
