package image

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const (
	// maxImports bounds the memory of all imports together.
	maxImports = 3

	firstRetry = 2 * time.Second
	lastRetry  = 5 * time.Minute
)

// Waiter names a Machine.
type Waiter = types.NamespacedName

// Want is a Machine's need for an image in a pool.
type Want struct {
	Waiter Waiter
	// Host tells hosts apart, and Client reaches this one.
	Host   string
	Client hypervisor.Client
	Pool   hypervisor.Pool
	Source v1beta1.Image
}

type target struct{ host, pool, sum string }

// attempt is the running or the last failed import of a target.
type attempt struct {
	url string
	// data names its volume, and previous that of the attempt before.
	data, previous string
	progress       progress
	cancel         context.CancelFunc
	// done is closed when it ends, and then err, delay and retryAt are set.
	done    chan struct{}
	err     error
	delay   time.Duration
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
	owner string
	since time.Time
	wake  func(Waiter)
	turns chan struct{}

	mu       sync.Mutex
	attempts map[target]*attempt
	waiting  map[Waiter]target
	stopped  bool
}

// NewImporter returns an Importer that calls wake when a waiter's import ends.
// It clears up after earlier managers of the same identity.
func NewImporter(identity string, wake func(Waiter)) *Importer {
	sum := sha256.Sum256([]byte(identity))
	return &Importer{
		owner: hex.EncodeToString(sum[:4]), since: time.Now().Truncate(time.Millisecond), wake: wake, turns: make(chan struct{}, maxImports),
		attempts: map[target]*attempt{}, waiting: map[Waiter]target{},
	}
}

// Ensure returns the image's marker, or starts an import and says how far it is.
func (im *Importer) Ensure(ctx context.Context, want Want) (hypervisor.Volume, error) {
	marker, err := Find(ctx, want.Client, want.Pool.Name, want.Source.SHA256)
	if !errors.Is(err, hypervisor.ErrNotFound) {
		im.Leave(want.Waiter)
		return marker, err
	}
	im.mu.Lock()
	defer im.mu.Unlock()
	if ctx.Err() != nil || im.stopped {
		return marker, context.Canceled
	}
	key := target{want.Host, want.Pool.Name, strings.ToLower(want.Source.SHA256)}
	if im.waiting[want.Waiter] != key {
		im.leave(want.Waiter)
		im.waiting[want.Waiter] = key
	}
	a := im.attempts[key]
	// Another URL for the same sum is worth a try, though two Machines must not take turns at once.
	if a == nil || (!a.running() && (time.Now().After(a.retryAt) || (a.url != want.Source.URL && time.Until(a.retryAt) < a.delay-firstRetry))) {
		a = im.start(ctx, key, want, a)
	}
	switch where := redact(a.url); {
	case a.running() || a.err == nil:
		return marker, problem.New(problem.ImportingImage, "importing %s into pool %q: %s", where, want.Pool.Name, &a.progress)
	case errors.Is(a.err, hypervisor.ErrNoSpace):
		return marker, problem.New(problem.PoolFull, "storage pool %q is full: free some space in it for %s", want.Pool.Name, where)
	default:
		return marker, problem.New(problem.ImageUnavailable, "cannot import %s: %v", where, a.err)
	}
}

func (im *Importer) start(ctx context.Context, key target, want Want, last *attempt) *attempt {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	a := &attempt{url: want.Source.URL, data: dataName(want.Source.SHA256, im.owner), cancel: cancel, done: make(chan struct{}), delay: firstRetry}
	if last != nil {
		a.delay, a.previous = min(2*last.delay, lastRetry), last.data
	}
	im.attempts[key] = a
	go func() {
		defer cancel()
		err := im.transfer(ctx, want, a)
		im.mu.Lock()
		a.err, a.retryAt = err, time.Now().Add(a.delay)
		close(a.done)
		waiters := im.waitersOf(key)
		if err == nil || len(waiters) == 0 || ctx.Err() != nil {
			delete(im.attempts, key)
		}
		im.mu.Unlock()
		for _, waiter := range waiters {
			im.wake(waiter)
		}
	}()
	return a
}

func (im *Importer) transfer(ctx context.Context, want Want, a *attempt) (err error) {
	select {
	case im.turns <- struct{}{}:
		defer func() { <-im.turns }()
	case <-ctx.Done():
		return ctx.Err()
	}
	metrics.ImportsRunning.Inc()
	defer func() {
		// Decompressors read what strangers wrote.
		if r := recover(); r != nil {
			err = fmt.Errorf("it cannot be unpacked: %v", r)
		}
		metrics.ImportsRunning.Dec()
		if err == nil {
			metrics.ImportsDone.Inc()
		} else if ctx.Err() == nil {
			metrics.ImportsFailed.Inc()
		}
		klog.FromContext(ctx).Info("An import has ended", "url", redact(a.url), "pool", want.Pool.Name, "err", err)
	}()
	t := &transfer{
		client: want.Client, pool: want.Pool, source: want.Source, owner: im.owner,
		data: a.data, previous: a.previous, since: im.since, limit: maxBytes, progress: &a.progress,
	}
	return t.run(ctx)
}

func (im *Importer) waitersOf(key target) (waiters []Waiter) {
	for waiter, wanted := range im.waiting {
		if wanted == key {
			waiters = append(waiters, waiter)
		}
	}
	return waiters
}

// Leave ends a Machine's wait, and an import that nobody else waits for.
func (im *Importer) Leave(waiter Waiter) {
	im.mu.Lock()
	defer im.mu.Unlock()
	im.leave(waiter)
}

func (im *Importer) leave(waiter Waiter) {
	key, waits := im.waiting[waiter]
	delete(im.waiting, waiter)
	if a := im.attempts[key]; waits && a != nil && len(im.waitersOf(key)) == 0 {
		if a.cancel(); !a.running() {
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
