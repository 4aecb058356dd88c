package knownhosts

import (
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Skip is a person's word that some hosts have nothing to do with the VMs and files in question. Each entry is a
// LibvirtHost's NAME or NAMESPACE/NAME, a URI, or a hypervisor's UUID.
type Skip []string

// Has reports whether a user of a namespace has named a host.
func (s Skip) Has(namespace string, h Host) bool {
	return slices.ContainsFunc(s, func(name string) bool {
		if h.Name != "" && name == h.Namespace+"/"+h.Name {
			return true
		}
		return name == h.NameIn(namespace) || (h.UUID != "" && v1beta1.CanonicalUUID(name) == h.UUID)
	})
}

// Without returns the set without the hosts that a user of a namespace has named.
func (s Set) Without(namespace string, skip Skip) Set {
	s.Hosts = slices.DeleteFunc(slices.Clone(s.Hosts), func(h Host) bool { return skip.Has(namespace, h) })
	return s
}
