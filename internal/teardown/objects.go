package teardown

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// objects holds all that needs the manager in order to be deleted. The list of a kind that is not served is empty.
type objects struct {
	hosts           v1beta1.LibvirtHostList
	machines        machinev1.MachineList
	libvirtMachines v1alpha1.LibvirtMachineList
	libvirtClusters v1alpha1.LibvirtClusterList
}

// kinds returns one object of each kind that is served.
func (o Options) kinds() (kinds []client.Object) {
	if o.Hosts {
		kinds = append(kinds, &v1beta1.LibvirtHost{})
	}
	if o.MachineAPI {
		kinds = append(kinds, &machinev1.Machine{})
	}
	if o.ClusterAPI {
		kinds = append(kinds, &v1alpha1.LibvirtMachine{}, &v1alpha1.LibvirtCluster{})
	}
	return kinds
}

func (o Options) list(ctx context.Context, cache client.Reader, namespace string) (*objects, error) {
	all := &objects{}
	for list, served := range map[client.ObjectList]bool{
		&all.hosts: o.Hosts, &all.machines: o.MachineAPI, &all.libvirtMachines: o.ClusterAPI, &all.libvirtClusters: o.ClusterAPI,
	} {
		if !served {
			continue
		}
		if err := cache.List(ctx, list, client.InNamespace(namespace), client.UnsafeDisableDeepCopy); err != nil {
			return all, err
		}
	}
	return all, nil
}

func (all *objects) isEmpty() bool {
	return len(all.hosts.Items)+len(all.libvirtMachines.Items)+len(all.libvirtClusters.Items) == 0 &&
		!slices.ContainsFunc(all.machines.Items, func(m machinev1.Machine) bool { return v1beta1.IsOurs(&m) })
}

// hostsInUse returns the LibvirtHosts on which something may have to be removed.
func (all *objects) hostsInUse() sets.Set[string] {
	inUse := sets.New[string]()
	for i := range all.machines.Items {
		inUse.Insert(hostOf(&all.machines.Items[i]))
	}
	for i := range all.libvirtMachines.Items {
		location, _ := ownership.LocationOf(&all.libvirtMachines.Items[i])
		inUse.Insert(location.Host.Name)
	}
	for i := range all.libvirtClusters.Items {
		inUse.Insert(endpoint.ReservationOf(&all.libvirtClusters.Items[i]).Host)
	}
	return inUse
}

// hostOf returns the LibvirtHost on which a Machine may have resources, or "".
func hostOf(m *machinev1.Machine) string {
	if name := m.Labels[v1beta1.HostLabel]; name != "" && v1beta1.IsMade(m) {
		return name
	}
	if status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus); err == nil && status.Host != nil {
		return status.Host.Name
	}
	return ""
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
