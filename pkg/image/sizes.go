package image

import (
	"crypto/sha256"
	"maps"
	"sync"
	"time"
)

// forgetSizeAfter is how long a size is kept that no import has asked for.
const forgetSizeAfter = 24 * time.Hour

// content identifies a download by what is known before anything is written,
// so that a corrected file at the same URL gets a new try.
type content struct {
	url, sum string
	length   uint64
	head     [sha256.Size]byte
}

type knownSize struct {
	need uint64
	used time.Time
}

// sizes remembers how much space the images that did not fit need at least.
// It outlives attempts, which end when a Machine is replaced or tries another host.
type sizes struct {
	mu     sync.Mutex
	known  map[content]knownSize
	claims map[*transfer]uint64
}

func newSizes() *sizes {
	return &sizes{known: map[content]knownSize{}, claims: map[*transfer]uint64{}}
}

func (s *sizes) remember(c content, need uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.known, func(_ content, size knownSize) bool { return time.Since(size.used) > forgetSizeAfter })
	s.known[c] = knownSize{max(need, s.known[c].need), time.Now()}
}

// claim returns what a retry is known to need, and what other running retries
// need in its pool. Without that, two images that fit only one at a time would
// stop each other for ever. A first try claims nothing, and ignores claims:
// a slow download must not keep others out by the length that it announces.
func (s *sizes) claim(t *transfer, c content) (need, claimed uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	size, isRetry := s.known[c]
	if !isRetry {
		return 0, 0
	}
	for other, need := range s.claims {
		if other.host == t.host && other.pool.Name == t.pool.Name {
			claimed += need
		}
	}
	s.known[c], s.claims[t] = knownSize{size.need, time.Now()}, size.need
	return size.need, claimed
}

func (s *sizes) unclaim(t *transfer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.claims, t)
}
