package scene

import (
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Restore creates a Machine as a restore from a backup does: with its spec, labels and annotations, a new UID and no
// status.
func (s *Scene) Restore(backup *machinev1.Machine) *machinev1.Machine {
	s.T.Helper()
	m := &machinev1.Machine{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   s.Namespace,
			Name:        backup.Name,
			Labels:      backup.Labels,
			Annotations: backup.Annotations,
			Finalizers:  backup.Finalizers,
		},
		Spec: backup.Spec,
	}
	m = m.DeepCopy()
	s.Add(m)
	return m
}

// On is met by a Machine whose guest runs on a LibvirtHost.
func On(host string) Goal {
	return func(m *machinev1.Machine) bool { return Made(m) && m.Labels[v1beta1.HostLabel] == host }
}

// TakeOver says that the other holders of a Machine's VM are gone for good, as the plugin does.
func (s *Scene) TakeOver(name string) {
	s.T.Helper()
	s.Annotate(name, ownership.TakeOverAnnotation, ownership.NewTakeOverRequest(s.Get(name).UID, time.Now()))
}
