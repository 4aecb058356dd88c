package manager

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// trimForCache drops from the cache what nobody reads, and what an update cannot lose.
func trimForCache(obj any) (any, error) {
	if o, ok := obj.(client.Object); ok {
		o.SetManagedFields(nil)
	}
	if node, ok := obj.(*corev1.Node); ok {
		node.Status = corev1.NodeStatus{
			Addresses:  node.Status.Addresses,
			Conditions: node.Status.Conditions,
			NodeInfo:   corev1.NodeSystemInfo{SystemUUID: node.Status.NodeInfo.SystemUUID},
		}
	}
	return obj, nil
}

// stoppableCache lets a manager end before its cache has synced. controller-runtime would spin until it has, which is
// for ever if the API server is down. Reads from the cache still wait for their informer.
type stoppableCache struct {
	cache.Cache
	process context.Context
}

// newStoppableCache makes caches that are no longer waited for once the process's context has ended.
func newStoppableCache(process context.Context) cache.NewCacheFunc {
	return func(config *rest.Config, options cache.Options) (cache.Cache, error) {
		inner, err := cache.New(config, options)
		return stoppableCache{Cache: inner, process: process}, err
	}
}

func (c stoppableCache) WaitForCacheSync(ctx context.Context) bool {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stop := context.AfterFunc(c.process, cancel)
	defer stop()
	return c.Cache.WaitForCacheSync(ctx) || c.process.Err() != nil
}
