package image

import (
	"crypto/sha256"
	"maps"
	"sync"
	"time"
)

// forgetSizeAfter is how long an unused size is remembered.
const forgetSizeAfter = 24 * time.Hour

// content identifies a download by what is known before anything is written, so that a corrected file at
// the same URL does not inherit the old one's size.
type content struct {
	url, sum string
	length   uint64
	head     [sha256.Size]byte
}

type knownSize struct {
	need uint64
	used time.Time
}

// sizes remembers the minimum space needed by images that did not fit. It is kept apart from attempts,
// which are dropped when a Machine is replaced or tries another host.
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

// claim reserves the space that a retry is known to need. It returns that, and what other running retries
// have reserved in the same pool. Without it, two images that only fit one at a time would keep failing
// each other. First attempts neither reserve space nor respect reservations, so that a slow download
// cannot block others by announcing a large size.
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
