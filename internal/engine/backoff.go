package actuator

import (
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const (
	firstDelay = 500 * time.Millisecond
	// A look at what is missing changes nothing, so it can be repeated often.
	lastLookDelay = 8 * time.Second
	// A failed attempt made and removed things.
	lastAttemptDelay = 30 * time.Second
)

// attempt is what can change to make a failed job worth repeating at once.
type attempt struct {
	task             task
	generation, news int64
	adopt, release   string
}

// backoff spaces out failed jobs. The queue's own is not enough, because a
// failed job's events on the host wake the Machine at once.
type backoff struct {
	attempt attempt
	delay   time.Duration
	until   time.Time
}

func (b *backoff) failed(at attempt, reason problem.Reason) time.Duration {
	if b.attempt != at {
		*b = backoff{attempt: at}
	}
	limit := lastLookDelay
	if reason == problem.Transient || isCostly(reason) {
		limit = lastAttemptDelay
	}
	b.delay = min(max(2*b.delay, firstDelay), limit)
	b.until = time.Now().Add(b.delay)
	return b.delay
}

func (b *backoff) remaining(at attempt) time.Duration {
	if b.attempt != at {
		return 0
	}
	return max(time.Until(b.until), 0)
}
