package teardown

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// useIndex finds what needs the manager in order to be deleted: all of it under anyHost, and under a LibvirtHost's
	// name what may have to be removed there. Listing all Machines at each change would cost time in the square of their
	// number.
	useIndex = "teardown"
	anyHost  = "*"
)

func indexByUse(obj client.Object) []string {
	switch o := obj.(type) {
	case *machinev1.Machine:
		if !v1beta1.IsOurs(o) {
			return nil
		}
		return []string{anyHost, machine.HostOf(o).Name}
	case *v1alpha1.LibvirtMachine:
		return []string{anyHost, machine.HostOfLibvirtMachine(o).Name}
	case *v1alpha1.LibvirtCluster:
		return []string{anyHost, endpoint.ReservationOf(o).Host}
	case *v1beta1.LibvirtVolume:
		used := []string{anyHost}
		for _, other := range o.Spec.Record.Others {
			used = append(used, other.Host)
		}
		return append(used, o.Spec.Record.Current.Hosts()...)
	default:
		return []string{anyHost}
	}
}

// kinds returns one object of each kind that is served.
func (o Options) kinds() (kinds []client.Object) {
	if o.Hosts {
		kinds = append(kinds, &v1beta1.LibvirtHost{})
	}
	if o.Volumes {
		kinds = append(kinds, &v1beta1.LibvirtVolume{})
	}
	if o.MachineAPI {
		kinds = append(kinds, &machinev1.Machine{})
	}
	if o.ClusterAPI {
		kinds = append(kinds, &v1alpha1.LibvirtMachine{}, &v1alpha1.LibvirtCluster{})
	}
	return kinds
}

// isUsed reports whether the useIndex has an object under a name.
func (o Options) isUsed(ctx context.Context, cache client.Reader, namespace, host string) (bool, error) {
	for _, kind := range []struct {
		list   client.ObjectList
		served bool
	}{
		{&v1beta1.LibvirtHostList{}, o.Hosts}, {&machinev1.MachineList{}, o.MachineAPI},
		{&v1alpha1.LibvirtMachineList{}, o.ClusterAPI}, {&v1alpha1.LibvirtClusterList{}, o.ClusterAPI},
		{&v1beta1.LibvirtVolumeList{}, o.Volumes},
	} {
		if !kind.served {
			continue
		}
		err := cache.List(ctx, kind.list, client.InNamespace(namespace),
			client.MatchingFields{useIndex: host}, client.Limit(1), client.UnsafeDisableDeepCopy)
		if err != nil || meta.LenList(kind.list) > 0 {
			return err == nil, err
		}
	}
	return false, nil
}

func isProvisioned(obj client.Object) bool {
	switch m := obj.(type) {
	case *machinev1.Machine:
		return v1beta1.IsMade(m)
	case *v1alpha1.LibvirtMachine:
		return m.Spec.ProviderID != ""
	default:
		return false
	}
}
