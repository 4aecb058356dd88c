package machine

import (
	"context"
	"errors"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet/knownhosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ReadKnownHosts returns the hosts that a namespace's LibvirtHosts, Machines and MachineSets name. With "" it reads
// every namespace. A kind that may not be listed is named in Unlisted.
func ReadKnownHosts(ctx context.Context, from client.Reader, namespace string) (knownhosts.Set, error) {
	objects, machines, machineSets := &v1beta1.LibvirtHostList{}, &machinev1.MachineList{}, &machinev1.MachineSetList{}
	libvirtMachines := &v1alpha1.LibvirtMachineList{}
	var s knownhosts.Set
	for _, list := range []client.ObjectList{objects, machines, machineSets, libvirtMachines} {
		err := from.List(ctx, list, client.InNamespace(namespace))
		switch {
		case apierrors.IsForbidden(err):
			s.Unlisted = errors.Join(s.Unlisted, err)
		case err != nil && !meta.IsNoMatchError(err) && !runtime.IsNotRegisteredError(err):
			return knownhosts.Set{}, fmt.Errorf("list the hosts: %w", err)
		}
	}
	for i := range objects.Items {
		s.Hosts = append(s.Hosts, knownhosts.Of(&objects.Items[i]))
	}
	for i := range machines.Items {
		if m := &machines.Items[i]; v1beta1.IsOurs(m) {
			addHostsOf(&s, m, HostOf(m))
		}
	}
	for i := range libvirtMachines.Items {
		m := &libvirtMachines.Items[i]
		addHostsOf(&s, m, HostOfLibvirtMachine(m))
	}
	for i := range machineSets.Items {
		set := &machineSets.Items[i]
		if value := set.Spec.Template.Spec.ProviderSpec.Value; !v1beta1.IsForeign(value) {
			s.Add(knownhosts.AtURI(set.Namespace, v1beta1.DecodeSpec(value, nil).Config.URI))
		}
	}
	return s, nil
}

func addHostsOf(s *knownhosts.Set, m metav1.Object, current ownership.Host) {
	s.Add(knownhosts.Host{Host: current, Namespace: m.GetNamespace()})
	location, _ := ownership.LocationOf(m)
	for _, former := range location.FormerHosts {
		s.Add(knownhosts.Host{Host: former, Namespace: m.GetNamespace(), Former: true})
	}
}
