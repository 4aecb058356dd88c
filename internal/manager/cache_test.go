package manager

import (
	"context"
	"testing"

	"sigs.k8s.io/controller-runtime/pkg/cache"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// neverSynced is the cache of a manager whose API server is down.
type neverSynced struct{ cache.Cache }

func (neverSynced) WaitForCacheSync(ctx context.Context) bool {
	<-ctx.Done()
	return false
}

func TestOnlyAnEndingProcessStopsWaitingForItsCache(t *testing.T) {
	process, terminate := context.WithCancel(t.Context())
	c := stoppableCache{Cache: neverSynced{}, process: process}
	impatient, giveUp := context.WithCancel(t.Context())
	giveUp()
	check.Equal(t, c.WaitForCacheSync(impatient), false)
	terminate()
	check.Equal(t, c.WaitForCacheSync(t.Context()), true)
}
