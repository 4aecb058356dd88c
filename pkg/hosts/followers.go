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

func (f *followers) none() bool { return !f.anyMatch(func(string) bool { return true }) }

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

// lastWait returns when the last of the matching domains began to wait, or zero.
func (f *followers) lastWait(match func(domain string) bool) (since time.Time) {
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, one := range f.byKey {
		if one.waitingSince.After(since) && match(one.domain) {
			since = one.waitingSince
		}
	}
	return since
}
