package engine

import (
	"math"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	firstRetryDelay = 500 * time.Millisecond
	// maxCheckDelay is for a job that only found something missing. It changed nothing, so it can be repeated often.
	maxCheckDelay = 8 * time.Second
	// maxRetryDelay is for a job that created things and removed them again.
	maxRetryDelay = 30 * time.Second
)

// retryInputs holds all that could make a failed job succeed. If any of it changes, the job is repeated at once.
type retryInputs struct {
	kind                     jobKind
	generation, importsEnded int64
	adopt                    string
	release                  bool
	decisions                ownership.Decisions
}

// retryBackoff spaces out failed jobs. The work queue's own back-off is not enough, because
// the events that a failed job causes on its host enqueue the Machine at once.
type retryBackoff struct {
	retryInputs retryInputs
	delays      wait.Backoff
	until       time.Time
}

func doubling(first, limit time.Duration) wait.Backoff {
	return wait.Backoff{Duration: first, Factor: 2, Cap: limit, Steps: math.MaxInt}
}

// failed returns how long to wait before the job is repeated.
func (b *retryBackoff) failed(failed retryInputs, reason problem.Reason) time.Duration {
	if b.retryInputs != failed || b.until.IsZero() {
		b.retryInputs, b.delays = failed, doubling(firstRetryDelay, maxRetryDelay)
	}
	delay := b.delays.Step()
	if reason != problem.Transient && !needsRollback(reason) {
		delay = min(delay, maxCheckDelay)
	}
	b.until = time.Now().Add(delay)
	return delay
}

func (b *retryBackoff) remaining(next retryInputs) time.Duration {
	if b.retryInputs != next {
		return 0
	}
	return max(time.Until(b.until), 0)
}

// needsRollback reports whether a problem only shows after things have been created on the host.
func needsRollback(reason problem.Reason) bool {
	return reason == problem.StartFailed || reason == problem.PoolFull
}
