package libvirt

import (
	"context"
	"sync"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
)

type handle interface {
	Ref() error
	Free() error
}

// maxHandles bounds a cache, since it keeps the handle of an object that someone else has deleted.
const maxHandles = 4096

// handles caches handles by name, which saves a round trip on most calls.
type handles[H handle] struct {
	mu     sync.Mutex
	byName map[string]H
}

// with calls a function on the named object's handle. If a cached handle fails with the error code gone,
// it looks the name up again: a handle refers to a UUID, and the name may now belong to a new object.
func (hs *handles[H]) with(name string, gone lv.ErrorNumber, lookUp func(string) (H, error), use func(H) error) error {
	if h, kept := hs.borrow(name); kept {
		err := use(h)
		free(h)
		if !hasCode(err, gone) {
			return err
		}
		hs.forget(name)
	}
	h, err := lookUp(name)
	if err != nil {
		return err
	}
	hs.keep(name, h)
	defer free(h)
	return use(h)
}

func (hs *handles[H]) borrow(name string) (H, bool) {
	hs.mu.Lock()
	defer hs.mu.Unlock()
	h, kept := hs.byName[name]
	return h, kept && h.Ref() == nil
}

// keep caches a reference of its own.
func (hs *handles[H]) keep(name string, h H) {
	hs.mu.Lock()
	defer hs.mu.Unlock()
	if _, kept := hs.byName[name]; kept || len(hs.byName) == maxHandles || h.Ref() != nil {
		return
	}
	if hs.byName == nil {
		hs.byName = map[string]H{}
	}
	hs.byName[name] = h
}

func (hs *handles[H]) forget(name string) {
	hs.mu.Lock()
	defer hs.mu.Unlock()
	if old, kept := hs.byName[name]; kept {
		free(old)
		delete(hs.byName, name)
	}
}

// freeAll frees the cached handles, which would keep the connection open. No call may be running.
func (hs *handles[H]) freeAll() {
	for _, h := range hs.byName {
		free(h)
	}
}

// free drops a handle, which only fails for one that is not valid.
func free(handle interface{ Free() error }) { _ = handle.Free() }

// fenced checks the leader lease between the lookup of an object and the call that changes it.
func fenced[H handle](ctx context.Context, change func(H) error) func(H) error {
	return func(h H) error {
		if err := fence.Recheck(ctx); err != nil {
			return err
		}
		return change(h)
	}
}
