package hosts

import (
	"sync"
	"time"
)

// subscribers are the Machines that are enqueued when something changes on one host.
type subscribers struct {
	enqueue func(Key)

	mu    sync.Mutex
	byKey map[Key]subscriber
}

type subscriber struct {
	domain string
	// waitingSince is zero unless the Machine waits for an address.
	waitingSince time.Time
	// enqueued is true from when a poll finds a change until the Machine is reconciled.
	enqueued bool
}

func (s *subscribers) set(key Key, domain string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byKey == nil {
		s.byKey = map[Key]subscriber{}
	}
	sub := s.byKey[key]
	sub.domain = domain
	s.byKey[key] = sub
}

func (s *subscribers) remove(key Key) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byKey, key)
}

func (s *subscribers) empty() bool { return !s.anyMatch(func(string) bool { return true }) }

// setWaiting records whether the Machine's last reconcile found it waiting for an address.
func (s *subscribers) setWaiting(key Key, waiting bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	sub, ok := s.byKey[key]
	if !ok {
		return
	}
	sub.enqueued = false
	switch {
	case !waiting:
		sub.waitingSince = time.Time{}
	case sub.waitingSince.IsZero():
		sub.waitingSince = time.Now()
	}
	s.byKey[key] = sub
}

// notifyChange enqueues the Machines affected by a change that a poll has found. They stop counting as
// waiting until they are reconciled, so a long work queue does not keep the polling fast.
func (s *subscribers) notifyChange(match func(domain string) bool) {
	s.mu.Lock()
	for key, sub := range s.byKey {
		if match(sub.domain) {
			sub.enqueued = true
			s.byKey[key] = sub
		}
	}
	s.mu.Unlock()
	s.enqueueIf(match)
}

func (s *subscribers) enqueueIf(match func(domain string) bool) {
	var keys []Key
	s.mu.Lock()
	for key, sub := range s.byKey {
		if match(sub.domain) {
			keys = append(keys, key)
		}
	}
	s.mu.Unlock()
	for _, key := range keys {
		s.enqueue(key)
	}
}

// anyMatch reports whether any Machine subscribes to a matching domain.
func (s *subscribers) anyMatch(match func(domain string) bool) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sub := range s.byKey {
		if match(sub.domain) {
			return true
		}
	}
	return false
}

// waitTimes returns how long each matching domain has waited for an address.
func (s *subscribers) waitTimes(match func(domain string) bool) (waited []time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, sub := range s.byKey {
		if !sub.enqueued && !sub.waitingSince.IsZero() && match(sub.domain) {
			waited = append(waited, time.Since(sub.waitingSince))
		}
	}
	return waited
}
