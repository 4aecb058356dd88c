package actuator

import (
	"cmp"
	"context"
	"reflect"
	"sync/atomic"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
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

// watcher acts on what the machine controller does not pass on in time.
type watcher struct{ *Actuator }

func (w watcher) OnAdd(obj any, _ bool) {
	m, ok := obj.(*machinev1.Machine)
	if !ok || !v1beta1.IsOurs(m) {
		return
	}
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return
	}
	if status.Resources != nil {
		w.ledger.hold(m, status.Resources.Reservations)
	}
	if ref := homeOf(m, status); ref != nil && ref.Name != "" {
		w.Fleet.Hold(m, w.specs.of(m).Config, ref.Name, cmp.Or(evidenceOf(m, status).DomainUUID(), string(m.UID)))
	}
}

func (w watcher) OnUpdate(oldObj, obj any) {
	old, _ := oldObj.(*machinev1.Machine)
	m, _ := obj.(*machinev1.Machine)
	if old == nil || m == nil {
		return
	}
	if old.UID != m.UID {
		w.OnDelete(old)
	}
	if old.Generation != m.Generation || !reflect.DeepEqual(old.Status.ProviderStatus, m.Status.ProviderStatus) {
		w.OnAdd(m, false)
	}
	// Delete is only called after the drain, which may take long.
	if m.DeletionTimestamp != nil {
		w.cancel(client.ObjectKeyFromObject(m), ensuring)
		w.images.Leave(client.ObjectKeyFromObject(m))
	}
}

func (w watcher) OnDelete(obj any) {
	if tombstone, ok := obj.(toolscache.DeletedFinalStateUnknown); ok {
		obj = tombstone.Obj
	}
	if m, ok := obj.(*machinev1.Machine); ok {
		w.forget(client.ObjectKeyFromObject(m), m.UID)
	}
}
