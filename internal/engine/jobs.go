package actuator

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// jobTimeout bounds a job, its wait for a turn on a busy host included.
const jobTimeout = 30 * time.Minute

// errPending means that there is no news yet, and the Machine is woken when there is.
var errPending = errors.New("the host has not answered yet")

// task is the kind of a job.
type task int

const (
	ensuring task = iota
	observing
	destroying
)

// outcome is how a job ended.
type outcome struct {
	vm.Observation
	// ran is whether a job was started, and returned this.
	ran bool
	// unrecorded names the LibvirtHost of the job, if the Machine is not bound to it.
	unrecorded string
	// restarted is whether the job tried to start a stopped guest.
	restarted  bool
	restartErr error
	// withdrawn is whether a delete left the VM to another copy of the Machine.
	withdrawn bool
	err       error
}

// job is work on a host. A Machine has at most one.
type job struct {
	task   task
	cancel context.CancelFunc
	// outcome is nil while the job runs.
	outcome *outcome
	// overtaken is whether the host changed after the job began.
	overtaken bool
}

// collect returns the outcome of a job of this kind, errPending while any job
// runs, or nil if one can be started.
func (a *Actuator) collect(key types.NamespacedName, st *state, t task) *outcome {
	a.mu.Lock()
	defer a.mu.Unlock()
	j := st.job
	switch {
	case j == nil:
		return nil
	case j.outcome == nil:
		if j.task != t {
			j.cancel()
		}
		return &outcome{err: errPending}
	}
	st.job = nil
	if j.task != t {
		return nil
	}
	if j.overtaken {
		a.Queue.WakeAfter(key, 0)
	}
	return j.outcome
}

func (a *Actuator) launch(log klog.Logger, key types.NamespacedName, st *state, t task, work func(context.Context) outcome) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.jobs.Err() != nil {
		return
	}
	ctx, cancel := context.WithTimeout(klog.NewContext(a.jobs, log), jobTimeout)
	j := &job{task: t, cancel: cancel}
	st.job = j
	a.running.Go(func() {
		defer cancel()
		out := survive(ctx, work)
		a.mu.Lock()
		j.outcome = &out
		a.mu.Unlock()
		a.Queue.WakeAfter(key, 0)
	})
}

func survive(ctx context.Context, work func(context.Context) outcome) (out outcome) {
	defer func() {
		if r := recover(); r != nil {
			out = outcome{err: fmt.Errorf("panic: %v", r)}
			klog.FromContext(ctx).Error(out.err, "A job panicked", "stack", string(debug.Stack()))
		}
	}()
	return work(ctx)
}

func (a *Actuator) withJob(key types.NamespacedName, use func(*job)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if st := a.states[key]; st != nil && st.job != nil {
		use(st.job)
	}
}

func (a *Actuator) cancel(key types.NamespacedName, t task) {
	a.withJob(key, func(j *job) {
		if j.task == t {
			j.cancel()
		}
	})
}

// imported lets a Machine go on at once, whatever its back-off.
func (a *Actuator) imported(key types.NamespacedName) {
	a.mu.Lock()
	if st := a.states[key]; st != nil {
		st.news.Add(1)
	}
	a.mu.Unlock()
	a.hostChanged(key)
}

func (a *Actuator) hostChanged(key types.NamespacedName) {
	busy := false
	a.withJob(key, func(j *job) { j.overtaken, busy = true, true })
	if !busy {
		a.Queue.WakeAfter(key, 0)
	}
}
