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
}

func (f *followers) set(key Key, domain string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.byKey == nil {
		f.byKey = map[Key]follower{}
	}
	f.byKey[key] = follower{domain: domain, waitingSince: f.byKey[key].waitingSince}
}

func (f *followers) remove(key Key) {
	f.mu.Lock()
	defer f.mu.Unlock()
	delete(f.byKey, key)
}

func (f *followers) none() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return len(f.byKey) == 0
}

// expect reports whether the Machine has just begun to wait.
func (f *followers) expect(key Key, waiting bool) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	one, ok := f.byKey[key]
	if !ok || waiting != one.waitingSince.IsZero() {
		return false
	}
	one.waitingSince = time.Time{}
	if waiting {
		one.waitingSince = time.Now()
	}
	f.byKey[key] = one
	return waiting
}

func (f *followers) wakeAll() { f.wakeIf(func(string) bool { return true }) }

func (f *followers) wakeIf(match func(domain string) bool) {
	var keys []Key
	f.each(match, func(key Key, _ follower) { keys = append(keys, key) })
	for _, key := range keys {
		f.wake(key)
	}
}

// demand reports whether any matching domain is followed, and when the last of them began to wait.
func (f *followers) demand(match func(domain string) bool) (followed bool, waitingSince time.Time) {
	f.each(match, func(_ Key, one follower) {
		followed = true
		if one.waitingSince.After(waitingSince) {
			waitingSince = one.waitingSince
		}
	})
	return followed, waitingSince
}

func (f *followers) each(match func(domain string) bool, visit func(Key, follower)) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for key, one := range f.byKey {
		if match(one.domain) {
			visit(key, one)
		}
	}
}
