package knownhosts

import (
	"context"
	"errors"
	"fmt"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

// Read returns the hosts that a namespace's LibvirtHosts, Machines and MachineSets name. With "" it reads every
// namespace. A kind that may not be listed is named in Unlisted.
func Read(ctx context.Context, from client.Reader, namespace string) (Set, error) {
	objects, machines, machineSets := &v1beta1.LibvirtHostList{}, &machinev1.MachineList{}, &machinev1.MachineSetList{}
	libvirtMachines := &v1alpha1.LibvirtMachineList{}
	var s Set
	for _, list := range []client.ObjectList{objects, machines, machineSets, libvirtMachines} {
		err := from.List(ctx, list, client.InNamespace(namespace))
		switch {
		case apierrors.IsForbidden(err):
			s.Unlisted = errors.Join(s.Unlisted, err)
		case err != nil && !meta.IsNoMatchError(err) && !runtime.IsNotRegisteredError(err):
			return Set{}, fmt.Errorf("list the hosts: %w", err)
		}
	}
	for i := range objects.Items {
		s.Hosts = append(s.Hosts, Of(&objects.Items[i]))
	}
	for i := range machines.Items {
		if m := &machines.Items[i]; v1beta1.IsOurs(m) {
			s.addHostsOf(m, machine.HostOf(m))
		}
	}
	for i := range libvirtMachines.Items {
		m := &libvirtMachines.Items[i]
		s.addHostsOf(m, machine.HostOfLibvirtMachine(m))
	}
	for i := range machineSets.Items {
		set := &machineSets.Items[i]
		if value := set.Spec.Template.Spec.ProviderSpec.Value; !v1beta1.IsForeign(value) {
			s.Add(AtURI(set.Namespace, v1beta1.DecodeSpec(value, nil).Config.URI))
		}
	}
	return s, nil
}

func (s *Set) addHostsOf(m metav1.Object, current ownership.Host) {
	s.Add(Host{Host: current, Namespace: m.GetNamespace()})
	location, _ := ownership.LocationOf(m)
	for _, former := range location.FormerHosts {
		s.Add(Host{Host: former, Namespace: m.GetNamespace(), Former: true})
	}
}

// Add adds a host that an object refers to, unless the set has it. Users can write such a reference, so one with an
// invalid URI is left out.
func (s *Set) Add(h Host) {
	if h.Name == "" {
		uri, err := v1beta1.ParseURI(h.URI)
		if err != nil {
			return
		}
		h.URI = uri.String()
	}
	i := slices.IndexFunc(s.Hosts, func(known Host) bool {
		return known.Namespace == h.Namespace && ownership.SameRef(known.HostReference, h.HostReference)
	})
	switch {
	case i < 0 && h.Name != "" && h.Former:
		// Its LibvirtHost has been deleted, and the credentials with it.
	case i < 0:
		s.Hosts = append(s.Hosts, h)
	case s.Hosts[i].Former && !h.Former:
		s.Hosts[i] = h
	}
}

// Dialer returns an Opener that connects through a pool, with the credentials of each LibvirtHost.
func Dialer(pool *hosts.Pool, secrets client.Reader) Opener {
	return func(ctx context.Context, h Host) (*hosts.Host, error) {
		if h.Name == "" {
			return pool.Host(hypervisor.Endpoint{URI: h.URI}), nil
		}
		if h.Object == nil {
			return nil, fmt.Errorf("a Machine is on it, and namespace %q has no LibvirtHost %q", h.Namespace, h.Name)
		}
		endpoint, err := fleet.EndpointOf(ctx, secrets, h.Object)
		if err != nil {
			return nil, err
		}
		return pool.Host(endpoint), nil
	}
}
