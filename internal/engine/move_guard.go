package engine

import (
	"context"
)

// PauseGuard knows which guests the manager itself rests on. A live migration pauses a guest until the manager has
// relayed its last pages and has written to its API server.
type PauseGuard interface {
	// AllowPause returns a problem unless the guest may be migrated live, until release is called.
	AllowPause(ctx context.Context, m Machine) (release func(), _ error)
}

// SetPauseGuard is for one kind of Machine. Call it before the engine runs.
func (e *Engine) SetPauseGuard(kind string, guard PauseGuard) {
	if e.pauseGuards == nil {
		e.pauseGuards = map[string]PauseGuard{}
	}
	e.pauseGuards[kind] = guard
}

func (j *jobContext) allowMove(ctx context.Context, isLive bool) (release func(), _ error) {
	guard := j.engine.pauseGuards[j.machine.Kind]
	if guard == nil || !isLive {
		return func() {}, nil
	}
	return guard.AllowPause(ctx, j.machine)
}
