package hosts

import "context"

// callLock is a mutex that may be held during a call to a host. A caller that waits for it can be cancelled.
type callLock chan struct{}

func newCallLock() callLock { return make(callLock, 1) }

func (l callLock) lock(ctx context.Context) error {
	select {
	case l <- struct{}{}:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (l callLock) unlock() { <-l }
