package hosts

import (
	"sync"
	"time"
)

// followers are the Machines on one host.
type followers struct {
	wake func(Key)

	mu    sync.Mutex
	byKey map[Key]follower
}

type follower struct {
	domain string
	// waitingSince is zero unless the Machine waits for an address.
	waitingSince time.Time
	// answered is whether a poll has news that the Machine has yet to look at.
	answered bool
}

func (f *followers) set(key Key, domain string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byKey == nil {
		f.byKey = map[Key]follower{}
	}
	one := f.byKey[key]
	one.domain = domain
	f.byKey[key] = one
}

func (f *followers) remove(key Key) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.byKey, key)
}

func (f *followers) none() bool { return !f.anyMatch(func(string) bool { return true }) }

// expect notes what the Machine saw on its last look.
func (f *followers) expect(key Key, waiting bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	one, ok := f.byKey[key]
	if !ok {
		return
	}
	switch one.answered = false; {
	case !waiting:
		one.waitingSince = time.Time{}
	case one.waitingSince.IsZero():
		one.waitingSince = time.Now()
	}
	f.byKey[key] = one
}

// answer wakes the Machines that a poll has news for. However long they then
// stand in the queue, they keep no poll fast until they have looked.
func (f *followers) answer(match func(domain string) bool) {
	f.mu.Lock()
	for key, one := range f.byKey {
		if match(one.domain) {
			one.answered = true
			f.byKey[key] = one
		}
	}
	f.mu.Unlock()
	f.wakeIf(match)
}

func (f *followers) wakeIf(match func(domain string) bool) {
	var keys []Key
	f.mu.Lock()
	for key, one := range f.byKey {
		if match(one.domain) {
			keys = append(keys, key)
		}
	}
	f.mu.Unlock()
	for _, key := range keys {
		f.wake(key)
	}
}

// anyMatch reports whether a matching domain is followed.
func (f *followers) anyMatch(match func(domain string) bool) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, one := range f.byKey {
		if match(one.domain) {
			return true
		}
	}
	return false
}

// waits returns how long each matching domain has waited for an address.
func (f *followers) waits(match func(domain string) bool) (waited []time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, one := range f.byKey {
		if !one.answered && !one.waitingSince.IsZero() && match(one.domain) {
			waited = append(waited, time.Since(one.waitingSince))
		}
	}
	return waited
}
