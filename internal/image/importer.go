package image

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// firstRetry is the delay after an import's first failure.
const firstRetry = 2 * time.Second

func retryBackoff() wait.Backoff {
	return wait.Backoff{Duration: firstRetry, Factor: 2, Steps: math.MaxInt, Cap: 5 * time.Minute}
}

// Waiter names the object that wants an image.
type Waiter struct {
	Kind, Namespace, Name string
	// Prefetch is set for an object that is no Machine. It waits once for each Host.
	Prefetch bool
	Host     string
}

// Want is a Machine's request for an image in a pool.
type Want struct {
	Waiter Waiter
	// Host is a unique name for the host, and Client is the connection to it.
	Host   string
	Client hypervisor.Client
	Pool   hypervisor.Pool
	Source v1beta1.Image
}

// target identifies an image in a pool. url is set only for a second import of the same image, started
// because the first one's URL is slow.
type target struct{ host, pool, sum, url string }

// attempt is the running or the last failed import of a target.
type attempt struct {
	url string
	// data is the name of the last data volume that this attempt or an earlier one created.
	data     string
	progress progress
	cancel   context.CancelFunc
	// delay is how long to wait if this attempt fails. backoff gives the delays of the next ones.
	delay   time.Duration
	backoff wait.Backoff
	// done is closed when the attempt ends. err and retryAt are valid from then on.
	done    chan struct{}
	err     error
	retryAt time.Time
}

func (a *attempt) running() bool {
	select {
	case <-a.done:
		return false
	default:
		return true
	}
}

// Importer runs imports in the background, one for each image and pool.
type Importer struct {
	owner   string
	since   time.Time
	enqueue func(Waiter)
	queue   *queue
	sizes   *sizes
	feeds   *feeds

	mu       sync.Mutex
	attempts map[target]*attempt
	waiting  map[Waiter]target
	stopped  bool
}

// NewImporter returns an Importer that calls enqueue when a waiter's import ends. It cleans up after
// earlier managers with the same identity.
func NewImporter(identity string, enqueue func(Waiter)) *Importer {
	sum := sha256.Sum256([]byte(identity))
	return &Importer{
		owner:    hex.EncodeToString(sum[:4]),
		since:    time.Now().Truncate(time.Millisecond),
		enqueue:  enqueue,
		queue:    newQueue(),
		sizes:    newSizes(),
		feeds:    newFeeds(),
		attempts: map[target]*attempt{}, waiting: map[Waiter]target{},
	}
}

// Ensure returns the image as a volume to copy from. Its Backing is the backing file for an overlay. If
// the image is not in the pool, Ensure starts an import and returns a problem that reports the progress.
func (im *Importer) Ensure(ctx context.Context, want Want) (hypervisor.Volume, error) {
	marker, err := findBase(ctx, want.Client, want.Pool.Name, want.Source.Checksum())
	if !errors.Is(err, hypervisor.ErrNotFound) {
		im.Leave(want.Waiter)
		return marker, err
	}
	im.mu.Lock()
	defer im.mu.Unlock()
	if ctx.Err() != nil || im.stopped {
		return marker, context.Canceled
	}
	key := im.targetOf(want)
	if im.waiting[want.Waiter] != key {
		im.leave(want.Waiter)
		im.waiting[want.Waiter] = key
	}
	a := im.attempts[key]
	// A different URL for the same checksum need not wait out the back-off. It still waits for firstRetry,
	// so that two Machines with failing URLs do not retry in a tight loop.
	if a == nil || (!a.running() &&
		(time.Now().After(a.retryAt) || (a.url != want.Source.URL && time.Until(a.retryAt) < a.delay-firstRetry))) {
		a = im.start(ctx, key, want, a)
	}
	switch where := redact(a.url); {
	case a.running() && a.progress.queued.Load():
		return marker, problem.New(problem.ImportingImage, "the import of %s into pool %q is queued behind other imports", where, want.Pool.Name)
	case a.running() || a.err == nil:
		return marker, problem.New(problem.ImportingImage, "importing %s into pool %q: %s", where, want.Pool.Name, &a.progress)
	case problem.ReasonOf(a.err) == problem.PoolFull:
		return marker, importFailed(problem.PoolFull, where, a.err)
	case errors.Is(a.err, hypervisor.ErrNoSpace):
		return marker, problem.Of(problem.PoolFull, "storage pool %q is full", want.Pool.Name).Fix("free some space in it for %s", where)
	default:
		return marker, importFailed(problem.ImageUnavailable, where, a.err)
	}
}

// importFailed reports a failed attempt, with the remedy of its error. It does not wrap the error,
// or callers would take a sentinel such as ErrNotFound for the result of their own call.
func importFailed(reason problem.Reason, url string, err error) error {
	cause, remedy := err.Error(), ""
	if errors.Is(err, errTooLarge) {
		remedy = "use a smaller image, or upload it and set volume.baseVolumeID"
	} else if p, ok := err.(*problem.Problem); ok { //nolint:errorlint // Unwrapping would drop the wrapper's text.
		cause, remedy = p.Cause, p.Remedy
	}
	return problem.Of(reason, "cannot import %s: %s", url, cause).Fix("%s", remedy)
}

// targetOf lets Machines share one import, unless that would make a Machine wait for another's slow URL.
func (im *Importer) targetOf(want Want) target {
	shared := target{host: want.Host, pool: want.Pool.Name, sum: want.Source.Checksum()}
	own := shared
	own.url = want.Source.URL
	a := im.attempts[shared]
	if im.attempts[own] != nil || (a != nil && a.url != own.url && a.running() && a.progress.hasBeenSlow()) {
		return own
	}
	return shared
}

func (im *Importer) start(ctx context.Context, key target, want Want, last *attempt) *attempt {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	a := &attempt{url: want.Source.URL, cancel: cancel, done: make(chan struct{}), backoff: retryBackoff()}
	if last != nil {
		a.backoff, a.data = last.backoff, last.data
	}
	a.delay = a.backoff.Step()
	im.attempts[key] = a
	slot := im.queue.join(ctx, request{namespace: want.Waiter.Namespace, url: a.url, units: 1, progress: &a.progress})
	go func() {
		defer cancel()
		err := im.run(ctx, want, a, slot)
		if err == nil {
			metrics.ImportsDone.Inc()
		} else if ctx.Err() == nil {
			metrics.ImportsFailed.Inc()
		}
		klog.FromContext(ctx).Info("An import has ended", "url", redact(a.url), "pool", want.Pool.Name, "err", err)
		im.mu.Lock()
		a.err, a.retryAt = err, time.Now().Add(a.delay)
		close(a.done)
		waiters := im.waitersOf(key)
		if err == nil || len(waiters) == 0 || ctx.Err() != nil {
			delete(im.attempts, key)
		}
		im.mu.Unlock()
		for _, waiter := range waiters {
			im.enqueue(waiter)
		}
	}()
	return a
}

// run transfers the image, and joins the queue again whenever it has to give up its slot.
func (im *Importer) run(ctx context.Context, want Want, a *attempt, slot *slot) error {
	for {
		err := im.transfer(ctx, want, a, slot)
		again := slot.request
		switch {
		case err == nil || ctx.Err() != nil:
			return err
		case errors.Is(err, errNeedsLargeSlot):
			again.units = largeSlot
		case errors.Is(err, errFellBehind):
			klog.FromContext(ctx).Info("An import has fallen behind others, and will start again", "url", redact(a.url), "pool", want.Pool.Name)
		case errors.Is(context.Cause(slot.ctx), errPreempted):
			klog.FromContext(ctx).Info("An import gives way to another, and will start again", "url", redact(a.url), "pool", want.Pool.Name)
		default:
			return err
		}
		slot = im.queue.join(ctx, again)
	}
}

func (im *Importer) transfer(ctx context.Context, want Want, a *attempt, slot *slot) error {
	if err := slot.wait(); err != nil {
		slot.release()
		return err
	}
	metrics.ImportsRunning.Inc()
	defer metrics.ImportsRunning.Dec()
	// Name the data only now: a prune reads the time in the name as the start of importTimeout.
	t := &transfer{
		client: want.Client, host: want.Host, pool: want.Pool, source: want.Source,
		owner: im.owner, data: dataName(want.Source.Checksum(), im.owner), previous: a.data, since: im.since,
		limit: maxBytes, grace: publishGrace, progress: &a.progress, slot: slot, sizes: im.sizes, feeds: im.feeds,
	}
	err := t.run(ctx)
	if t.state == private || t.state == maybePublished {
		a.data = t.data
	}
	return err
}

func (im *Importer) waitersOf(key target) (waiters []Waiter) {
	for waiter, wanted := range im.waiting {
		if wanted == key {
			waiters = append(waiters, waiter)
		}
	}
	return waiters
}

// Leave stops a Machine from waiting, and cancels its import if no other Machine waits for it.
func (im *Importer) Leave(waiter Waiter) {
	im.mu.Lock()
	defer im.mu.Unlock()
	im.leave(waiter)
}

func (im *Importer) leave(waiter Waiter) {
	key, waits := im.waiting[waiter]
	delete(im.waiting, waiter)
	if a := im.attempts[key]; waits && a != nil && len(im.waitersOf(key)) == 0 {
		a.cancel()
		if !a.running() {
			delete(im.attempts, key)
		}
	}
}

// Stop ends all imports, and waits until they have cleaned up.
func (im *Importer) Stop() {
	im.mu.Lock()
	im.stopped = true
	all := slices.Collect(maps.Values(im.attempts))
	im.mu.Unlock()
	for _, a := range all {
		a.cancel()
	}
	for _, a := range all {
		<-a.done
	}
}
