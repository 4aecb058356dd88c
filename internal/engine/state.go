package engine

import (
	"context"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
)

// machineState is what this process remembers of one Machine. Losing it in a restart does no harm.
type machineState struct {
	uid types.UID
	// importsEnded counts the imports that the Machine has waited for.
	importsEnded atomic.Int64
	// seenOn is the connection that last showed the Machine's domain.
	seenOn atomic.Pointer[hosts.Session]
	// held is nil unless the Machine may be listed as a holder of its VM.
	held atomic.Pointer[heldVM]

	moves moveAttempts

	// Only the Machine's own Reconcile or Delete uses the rest.

	// lastInputs describes the job that was started last.
	lastInputs    retryInputs
	retries       retryBackoff
	steps         stepBackoff
	excludedHosts excludedHosts
	// macs are the guest's, as last observed.
	macs []string
	// otherHypervisor is whether the last job found that the host's URI leads to another hypervisor.
	otherHypervisor bool
	// sharedWith is the UID of the other holder of the VM that was last reported.
	sharedWith string
	// leftTo is the lease of the other manager that the Machine was last reported to be left to.
	leftTo string
	// lastPanic is the guest's last kernel panic whose outcome has been seen.
	lastPanic time.Time
	// deleted is the result of a delete that has succeeded, or nil.
	deleted *Status
}

func (e *Engine) stateOf(ctx context.Context, m Machine) (*machineState, error) {
	e.mu.Lock()
	old := e.states[m.Key]
	e.mu.Unlock()
	if old != nil && old.uid == m.UID {
		return old, nil
	}
	if old != nil {
		e.Forget(m.Key, old.uid)
	}
	state := &machineState{uid: m.UID}
	e.mu.Lock()
	e.states[m.Key] = state
	e.mu.Unlock()
	// If the object was deleted a moment ago, Forget has been called already, and the state would stay for ever.
	if _, err := e.frontends[m.Kind].Get(ctx, m.Key); err != nil {
		e.Forget(m.Key, m.UID)
		return nil, err
	}
	return state, nil
}

// Track implements Interface.
func (e *Engine) Track(m Machine) {
	e.addresses.add(m)
	if m.Provisioned {
		e.tracked.Store(m.UID, trackedVM{key: m.Key, domainUUID: m.domainUUID()})
	}
	host := m.recordedHost()
	if host == nil && m.Provisioned {
		host = m.specHost()
	}
	uri := ""
	if host != nil && host.Name != "" {
		e.options.Fleet.Assign(m.demand(), host.Name, m.domainUUID())
	} else if host != nil {
		uri = host.URI
		e.options.Fleet.AssignURI(m.demand(), uri, m.hostEvidence().Current().UUID, m.domainUUID())
	}
	e.uris.set(m.UID, m.Namespace, uri)

	// Delete is only called after the Node is drained, which may take long.
	if m.Deleting {
		e.jobs.cancel(m.Key, createJob)
		e.images.Leave(m.waiter())
	}
}

// Forget implements Interface.
func (e *Engine) Forget(key Key, uid types.UID) {
	e.observed.Delete(uid)
	e.tracked.Delete(uid)
	e.addresses.forget(uid)
	e.uris.set(uid, "", "")
	e.options.Fleet.Release(uid)
	e.options.Fleet.ReleaseRoom(uid)
	e.mu.Lock()
	defer e.mu.Unlock()
	state := e.states[key]
	if state == nil || state.uid != uid {
		return
	}
	delete(e.states, key)
	lastJob := e.jobs.forget(key)
	if held := state.held.Load(); held != nil {
		e.handOver(key, uid, *held, lastJob)
	}
	e.images.Leave(key.waiter())
	e.hosts.Forget(key.subscriber())
}

// importEnded lets a Machine go on at once, whatever its back-off.
func (e *Engine) importEnded(waiter image.Waiter) {
	if waiter.Prefetch {
		return
	}
	key := Key{Kind: waiter.Kind, Namespace: waiter.Namespace, Name: waiter.Name}
	e.mu.Lock()
	if state := e.states[key]; state != nil {
		state.importsEnded.Add(1)
	}
	e.mu.Unlock()
	e.jobs.hostChanged(key)
}
