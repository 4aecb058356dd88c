package machine

import (
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Hypervisor is one server, with every LibvirtHost that stands for it.
type Hypervisor struct {
	// Objects begins with the LibvirtHost that the server was looked up by.
	Objects []*v1beta1.LibvirtHost
	// hosts holds each of the Objects as a Machine would record it.
	hosts []ownership.Host
	// twins are the LibvirtHosts of different servers whose firmware reports the same UUID.
	twins []client.ObjectKey
}

// HypervisorOf returns the server behind a LibvirtHost. all holds the LibvirtHosts of any namespaces.
func HypervisorOf(object *v1beta1.LibvirtHost, all []v1beta1.LibvirtHost) Hypervisor {
	var h Hypervisor
	h.add(object)
	// The list grows, since a name that has never answered only leads to its server through an older name.
	for next := 0; next < len(h.Objects); next++ { //nolint:intrange // A range would miss what is added.
		for i := range all {
			if !h.Includes(&all[i]) && areAliases(h.Objects[next], &all[i]) {
				h.add(&all[i])
			}
		}
	}
	for i := range all {
		if !h.Includes(&all[i]) && h.HasUUID(all[i].Status.HypervisorUUID) {
			h.twins = append(h.twins, client.ObjectKeyFromObject(&all[i]))
		}
	}
	return h
}

// areAliases only joins two namespaces' LibvirtHosts once both have answered, since anyone can write a URI.
func areAliases(a, b *v1beta1.LibvirtHost) bool {
	haveAnswered := a.Status.HypervisorUUID != "" && b.Status.HypervisorUUID != ""
	return (a.Namespace == b.Namespace || haveAnswered) && fleet.ServerOf(a).Is(fleet.ServerOf(b))
}

func (h *Hypervisor) add(object *v1beta1.LibvirtHost) {
	h.Objects = append(h.Objects, object)
	h.hosts = append(h.hosts, ownership.HostOf(object))
}

// Includes reports whether a LibvirtHost stands for the server.
func (h Hypervisor) Includes(object *v1beta1.LibvirtHost) bool {
	return slices.ContainsFunc(h.Objects, func(other *v1beta1.LibvirtHost) bool {
		return other.Namespace == object.Namespace && other.Name == object.Name
	})
}

// Is reports whether a host, as a Machine of some namespace names it, is this server.
func (h Hypervisor) Is(namespace string, host ownership.Host) bool {
	if slices.Contains(h.twins, client.ObjectKey{Namespace: namespace, Name: host.Name}) {
		return false
	}
	for i, known := range h.hosts {
		switch {
		case h.Objects[i].Namespace == namespace && known.Is(host):
			return true
		case known.UUID == "":
		case known.UUID == host.UUID, host.Name == "" && host.URI != "" && host.URI == known.URI:
			return true
		}
	}
	return false
}

// HasUUID reports whether the server has answered with a UUID.
func (h Hypervisor) HasUUID(uuid string) bool {
	return uuid != "" && slices.ContainsFunc(h.hosts, func(known ownership.Host) bool { return known.UUID == uuid })
}

// Hypervisors are some servers.
type Hypervisors []Hypervisor

// HypervisorsWhere returns the servers that have a LibvirtHost with some property.
func HypervisorsWhere(all []v1beta1.LibvirtHost, has func(*v1beta1.LibvirtHost) bool) Hypervisors {
	var found Hypervisors
	for i := range all {
		if has(&all[i]) {
			found = append(found, HypervisorOf(&all[i], all))
		}
	}
	return found
}

// Have reports whether a host, as a Machine of some namespace names it, is one of the servers.
func (all Hypervisors) Have(namespace string, host ownership.Host) bool {
	return slices.ContainsFunc(all, func(h Hypervisor) bool { return h.Is(namespace, host) })
}

// Include reports whether a LibvirtHost stands for one of the servers.
func (all Hypervisors) Include(object *v1beta1.LibvirtHost) bool {
	return slices.ContainsFunc(all, func(h Hypervisor) bool { return h.Includes(object) })
}
