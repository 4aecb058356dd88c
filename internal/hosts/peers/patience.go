package peers

import (
	"sync"
	"time"
)

// forgetAfter is how long after its last failure a host's next one counts as a new outage.
const forgetAfter = 10 * time.Minute

// Patience bounds how long work is retried for the sake of a host that fails. The zero value is ready for use.
type Patience struct {
	mu      sync.Mutex
	outages map[string]outage
}

type outage struct{ first, last time.Time }

// Lasts notes a host's failure, and reports whether it began to fail less than limit ago.
func (p *Patience) Lasts(host string, limit time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	now, o := time.Now(), p.outages[host]
	if now.Sub(o.last) > forgetAfter {
		o.first = now
	}
	o.last = now
	if p.outages == nil {
		p.outages = map[string]outage{}
	}
	p.outages[host] = o
	return now.Sub(o.first) <= limit
}

// Reset ends a host's outage.
func (p *Patience) Reset(host string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.outages, host)
}
