package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// attachWithin is how long a volume waits for its VM's job.
const attachWithin = 20 * time.Second

// attachment is a persistent volume that has been cleared for one VM. That holds only while its controller waits, so it
// is attached at most once.
type attachment struct {
	volume vm.PersistentVolume
	// settled is set by whichever comes first: the job that attaches the volume, or the end of the wait.
	settled atomic.Bool
	outcome chan error
}

// attachments holds those that wait, by Machine.
type attachments struct {
	mu    sync.Mutex
	byKey map[Key][]*attachment
}

func (a *attachments) add(key Key, wanted *attachment) (remove func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.byKey == nil {
		a.byKey = map[Key][]*attachment{}
	}
	a.byKey[key] = append(a.byKey[key], wanted)
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.byKey[key] = slices.DeleteFunc(a.byKey[key], func(other *attachment) bool { return other == wanted })
		if len(a.byKey[key]) == 0 {
			delete(a.byKey, key)
		}
	}
}

func (a *attachments) waitingFor(key Key) []*attachment {
	a.mu.Lock()
	defer a.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(a.byKey[key]), func(wanted *attachment) bool { return wanted.settled.Load() })
}

// Attach adds a volume to a VM's desired state, and waits until the VM's job has attached it. Once it has returned, no
// job will.
func (e *Engine) Attach(ctx context.Context, key Key, volume vm.PersistentVolume) error {
	wanted := &attachment{volume: volume, outcome: make(chan error, 1)}
	remove := e.attachments.add(key, wanted)
	defer remove()
	e.jobs.hostChanged(key)

	ctx, cancel := context.WithTimeout(ctx, attachWithin)
	defer cancel()
	select {
	case err := <-wanted.outcome:
		return err
	case <-ctx.Done():
	}
	if wanted.settled.Swap(true) {
		return <-wanted.outcome
	}
	return fmt.Errorf("the VM of Machine %s cannot be changed now: see kubectl libvirt explain", key.Name)
}

// attachVolumes is the step that attaches persistent volumes.
type attachVolumes struct{}

func (attachVolumes) isNeeded(desired Desired, _ vm.Observation) bool {
	return len(desired.volumes) > 0
}

// Each volume's controller has a back-off of its own.
func (attachVolumes) isUrgent() bool { return true }

func (attachVolumes) take(ctx context.Context, desired Desired, v *vm.VM) error {
	var errs []error
	for _, wanted := range desired.volumes {
		errs = append(errs, wanted.attachTo(ctx, v))
	}
	return errors.Join(errs...)
}

func (a *attachment) attachTo(ctx context.Context, v *vm.VM) (err error) {
	if a.settled.Swap(true) {
		return nil
	}
	// The controller must get an answer even after a panic.
	err = errors.New("the VM's job has ended")
	defer func() { a.outcome <- err }()
	return v.Attach(ctx, a.volume)
}

func (attachVolumes) event(err error) problem.Event {
	if err != nil {
		return problem.Event{Warning: true, Reason: "FailedUpdate", Message: "Could not attach a persistent volume: " + err.Error()}
	}
	return problem.Event{Reason: "VolumeAttached", Message: "Attached a persistent volume"}
}
