package fleet

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Place chooses a host for a Machine.
//
// Deprecated: use Allocate.
func (f *Fleet) Place(ctx context.Context, m *machinev1.Machine, spec *v1beta1.LibvirtMachineProviderConfig, refused map[string]string) (string, error) {
	return f.Allocate(ctx, demandOf(m, spec), refused)
}

// Hold records the host that a Machine is on.
//
// Deprecated: use Assign.
func (f *Fleet) Hold(m *machinev1.Machine, spec *v1beta1.LibvirtMachineProviderConfig, host, domainUUID string) {
	f.Assign(demandOf(m, spec), host, domainUUID)
}

func demandOf(m *machinev1.Machine, spec *v1beta1.LibvirtMachineProviderConfig) Demand {
	demand := Demand{UID: m.UID, Namespace: m.Namespace, Spec: spec}
	if owner := metav1.GetControllerOfNoCopy(m); owner != nil && m.DeletionTimestamp == nil {
		demand.Group = owner.UID
	}
	return demand
}
