package actuator

import (
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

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
	uri := ""
	switch ref := homeOf(m, status); {
	case ref != nil && ref.Name != "":
		w.Fleet.Hold(m, w.specs.of(m).Config, ref.Name, domainOf(m, status))
	case ref != nil:
		uri = ref.URI
	case v1beta1.IsMade(m):
		if parsed, err := v1beta1.ParseURI(w.specs.of(m).Config.URI); err == nil {
			uri = parsed.String()
		}
	}
	w.uris.set(m.UID, m.Namespace, uri)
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
	if old.Generation != m.Generation || gainedHost(old, m) || !reflect.DeepEqual(old.Status.ProviderStatus, m.Status.ProviderStatus) {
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

// gainedHost reports whether a create has just recorded its host, which the status only names later.
func gainedHost(old, m *machinev1.Machine) bool {
	if old.Annotations[ownership.LocationAnnotation] == m.Annotations[ownership.LocationAnnotation] {
		return false
	}
	location, _ := ownership.LocationOf(m)
	return location.Ref() != nil
}
