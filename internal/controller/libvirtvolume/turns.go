package libvirtvolume

import (
	"context"
	"sync"

	"sigs.k8s.io/controller-runtime/pkg/client"
)

// turns is a lock for each volume. The zero value is ready for use.
type turns struct {
	// held has a channel for each lock that is held, which is closed when it is released.
	held sync.Map
}

func (t *turns) take(ctx context.Context, key client.ObjectKey) (release func(), _ error) {
	mine := make(chan struct{})
	for {
		theirs, isHeld := t.held.LoadOrStore(key, mine)
		if !isHeld {
			return func() {
				t.held.Delete(key)
				close(mine)
			}, nil
		}
		select {
		case <-theirs.(chan struct{}):
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}
