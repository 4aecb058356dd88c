package actuator

import (
	"context"
	"sync/atomic"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// state is what this process remembers of one Machine. Losing it loses nothing.
type state struct {
	uid types.UID

	// job is guarded by the actuator's lock.
	job *job

	// news counts the ends of imports that the Machine waited for.
	news atomic.Int64

	// The rest belongs to the Machine's worker.
	tried   attempt
	retry   backoff
	restart restarter
	// refused holds the hosts that have turned the Machine down since it last waited, and why.
	refused refusals
	// observed passes from Exists to Update.
	observed *outcome
	// macs are those of the guest as last seen.
	macs []string
	// otherHypervisor is whether the last job found that the URI leads to another host.
	otherHypervisor bool
	// sharedWith is the other copy of the Machine that was last reported.
	sharedWith string
	// fresh is whether this process made the VM, and has yet to see its address.
	fresh bool
	// deleted is whether nothing of the Machine is left to wait for.
	deleted bool
}

func (a *Actuator) stateOf(ctx context.Context, m *machinev1.Machine) (*state, error) {
	key := client.ObjectKeyFromObject(m)
	a.mu.Lock()
	old := a.states[key]
	a.mu.Unlock()
	if old != nil && old.uid == m.UID {
		return old, nil
	}
	if old != nil {
		a.forget(key, old.uid)
	}
	fresh := &state{uid: m.UID}
	a.mu.Lock()
	a.states[key] = fresh
	a.mu.Unlock()
	// If the Machine went a moment ago, no event is left to drop the state.
	if err := a.Client.Get(ctx, key, &machinev1.Machine{}, client.UnsafeDisableDeepCopy); err != nil {
		a.forget(key, m.UID)
		return nil, err
	}
	return fresh, nil
}

func (a *Actuator) forget(key types.NamespacedName, uid types.UID) {
	a.verified.Delete(uid)
	a.ledger.drop(uid)
	a.uris.set(uid, "", "")
	a.Fleet.Release(uid)
	a.mu.Lock()
	defer a.mu.Unlock()
	st := a.states[key]
	if st == nil || st.uid != uid {
		return
	}
	if st.job != nil {
		st.job.cancel()
	}
	a.images.Leave(key)
	delete(a.states, key)
	a.hosts.Forget(key)
}
