package machineapi

import (
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// watcher passes the informer's Machines on to the engine, which must know of them before the machine controller calls.
type watcher struct{ *Actuator }

func (w watcher) OnAdd(obj any, _ bool) {
	m, ok := obj.(*machinev1.Machine)
	if !ok || !v1beta1.IsOurs(m) {
		return
	}
	if status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus); err == nil {
		w.Engine.Track(w.convert.machineOf(m, status))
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
	if old.UID != m.UID || old.Generation != m.Generation || gainedHost(old, m) ||
		replacement.MethodOf(old) != replacement.MethodOf(m) ||
		!reflect.DeepEqual(old.Status.ProviderStatus, m.Status.ProviderStatus) {
		w.OnAdd(m, false)
	}
}

func (w watcher) OnDelete(obj any) {
	if tombstone, ok := obj.(toolscache.DeletedFinalStateUnknown); ok {
		obj = tombstone.Obj
	}
	if m, ok := obj.(*machinev1.Machine); ok {
		w.Engine.Forget(machine.KeyOf(machineKind, m), m.UID)
		w.timings.Forget(m.UID)
		w.notes.forget(m.UID)
		w.Identities.Forget(m.UID)
	}
}

// gainedHost reports whether a create has just recorded its host, which the status only names later.
func gainedHost(old, m *machinev1.Machine) bool {
	if old.Annotations[ownership.LocationAnnotation] == m.Annotations[ownership.LocationAnnotation] {
		return false
	}
	location, _ := ownership.LocationOf(m)
	return location.Ref() != nil
}
