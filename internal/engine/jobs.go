package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/deadline"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// jobTimeout bounds a job, apart from its wait for a slot on a busy host and any full copy. Those end as the calls
// before them do.
const jobTimeout = 30 * time.Minute

// jobKind is what a job does.
type jobKind int

const (
	createJob jobKind = iota
	observeJob
	deleteJob
	holdJob
)

// result is how a job ended.
type result struct {
	// asked is as of the start of an observation.
	asked asked
	err   error
	vm.Observation
	// ran is whether a job was started and returned this.
	ran bool
	// tentativeHost names the job's LibvirtHost, if the Machine was only placed there and has not recorded it.
	tentativeHost string
	// step is the one that the job has taken, or nil, and stepErr is its error.
	step    step
	stepErr error
	// editErr is that of the first edit which could not be applied.
	editErr error
	// unsettled is for the Status.
	unsettled error
	// nextSize is the VM's from its next start on.
	nextSize hypervisor.Size
	// lastPanic is when the guest's kernel last panicked, or zero.
	lastPanic time.Time
	// withdrawn is whether a delete left the VM to another copy of the Machine.
	withdrawn bool
}

type job struct {
	kind jobKind
	// uid tells the job's Machine from a later one with the same name.
	uid    types.UID
	cancel context.CancelFunc
	// ended is closed when the job has returned.
	ended chan struct{}
	// result is nil while the job runs.
	result *result
	// outdated is whether the host changed after the job began.
	outdated bool
}

// jobRunner runs work on hosts in the background, at most one job for each Machine.
type jobRunner struct {
	enqueue func(Key, time.Duration)
	ctx     context.Context
	stopAll context.CancelFunc
	running sync.WaitGroup

	mu   sync.Mutex
	jobs map[Key]*job
}

func newJobRunner(enqueue func(Key, time.Duration)) *jobRunner {
	r := &jobRunner{enqueue: enqueue, jobs: map[Key]*job{}}
	r.ctx, r.stopAll = context.WithCancel(context.Background())
	return r
}

var errJobRunning = pending("the host has not answered yet", 0)

// collect returns the result of a Machine's job of this kind, or nil if one can be started. While
// any job runs, the result is pending. A running job of another kind is cancelled.
func (r *jobRunner) collect(key Key, uid types.UID, kind jobKind) *result {
	r.mu.Lock()
	defer r.mu.Unlock()
	j := r.jobs[key]
	switch {
	case j == nil:
		return nil
	case j.result == nil:
		if j.kind != kind || j.uid != uid {
			j.cancel()
		}
		return &result{err: errJobRunning}
	}
	delete(r.jobs, key)
	if j.kind != kind || j.uid != uid {
		return nil
	}
	if j.outdated {
		r.enqueue(key, 0)
	}
	return j.result
}

// start runs a job, and enqueues the Machine when it ends.
func (r *jobRunner) start(log klog.Logger, key Key, uid types.UID, kind jobKind, work func(context.Context) result) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() != nil {
		return
	}
	ctx, cancel := deadline.WithTimeout(klog.NewContext(r.ctx, log), jobTimeout)
	j := &job{kind: kind, uid: uid, cancel: cancel, ended: make(chan struct{})}
	r.jobs[key] = j
	r.running.Go(func() {
		defer close(j.ended)
		defer cancel()
		out := recoverPanic(ctx, work)
		if errors.Is(out.err, context.Canceled) && errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
			out.err = fmt.Errorf("the work on the host took more than %s", jobTimeout)
		}
		r.mu.Lock()
		j.result = &out
		r.mu.Unlock()
		r.enqueue(key, 0)
	})
}

// startDetached runs work that belongs to no Machine.
func (r *jobRunner) startDetached(work func(context.Context)) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.ctx.Err() == nil {
		r.running.Go(func() { work(r.ctx) })
	}
}

func recoverPanic(ctx context.Context, work func(context.Context) result) (out result) {
	defer func() {
		if r := recover(); r != nil {
			out = result{err: fmt.Errorf("panic: %v", r)}
			klog.FromContext(ctx).Error(out.err, "A job panicked", "stack", string(debug.Stack()))
		}
	}()
	return work(ctx)
}

func (r *jobRunner) cancel(key Key, kind jobKind) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if j := r.jobs[key]; j != nil && j.kind == kind {
		j.cancel()
	}
}

// forget cancels a Machine's job. The channel is closed once the Machine has no job running.
func (r *jobRunner) forget(key Key) <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	j := r.jobs[key]
	if j == nil {
		none := make(chan struct{})
		close(none)
		return none
	}
	j.cancel()
	delete(r.jobs, key)
	return j.ended
}

// hostChanged enqueues a Machine: now, or if it has a job, once that job's result has been collected.
func (r *jobRunner) hostChanged(key Key) {
	r.mu.Lock()
	j := r.jobs[key]
	if j != nil {
		j.outdated = true
	}
	r.mu.Unlock()
	if j == nil {
		r.enqueue(key, 0)
	}
}

// stop cancels all jobs, and waits for them to end.
func (r *jobRunner) stop() {
	r.mu.Lock()
	r.stopAll()
	r.mu.Unlock()
	r.running.Wait()
}

// recheckIn has the VM observed again after at most so long. Zero changes nothing.
func (r *result) recheckIn(delay time.Duration) {
	if delay > 0 {
		r.Recheck = min(cmp.Or(r.Recheck, delay), delay)
	}
}
