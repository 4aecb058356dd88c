package image

import (
	"fmt"
	"sync/atomic"
	"time"
)

// progress tracks an import. total is 0 if the server sends no Content-Length.
type progress struct {
	done, total    atomic.Int64
	queued, dryRun atomic.Bool
	// lastFast is when the download began, or last passed a multiple of fastBytes, in Unix nanoseconds.
	lastFast atomic.Int64
}

func (p *progress) restart() {
	p.done.Store(0)
	p.total.Store(0)
	p.lastFast.Store(time.Now().UnixNano())
}

func (p *progress) set(done, total int64) {
	p.total.Store(total)
	if before := p.done.Swap(done); done == 0 || done/fastBytes > before/fastBytes {
		p.lastFast.Store(time.Now().UnixNano())
	}
}

// hasBeenSlow is false for an import that has not had a slot yet.
func (p *progress) hasBeenSlow() bool {
	last := p.lastFast.Load()
	return last != 0 && time.Since(time.Unix(0, last)) > slowAfter
}

// String is coarse, since each change is a write to every waiting Machine.
func (p *progress) String() string {
	text := fmt.Sprintf("%d MiB", p.done.Load()>>27<<7)
	if total := p.total.Load(); total > 0 {
		text = fmt.Sprintf("%d%%", p.done.Load()*10/total*10)
	}
	if p.dryRun.Load() {
		return "checking whether it fits, " + text
	}
	return text
}
