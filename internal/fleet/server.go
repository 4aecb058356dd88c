package fleet

import (
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Server is what is known of the hypervisor behind a LibvirtHost or a uri. Any field may be empty.
type Server struct {
	// Address is the part of the URI that says where the hypervisor is, without the way to get there.
	Address string
	UUID    string
	// Hostname and the UUIDs in Networks tell apart two servers whose firmware reports one UUID.
	Hostname string
	Networks []string
}

// ServerOf returns a LibvirtHost's hypervisor as its status last showed it.
func ServerOf(host *v1beta1.LibvirtHost) Server {
	server := Server{Address: addressOf(host.Spec.URI), UUID: host.Status.HypervisorUUID, Hostname: host.Status.Hostname}
	for _, network := range host.Status.Networks {
		if network.UUID != "" {
			server.Networks = append(server.Networks, network.UUID)
		}
	}
	return server
}

func serverAt(uri string, facts hypervisor.Host, networks []hypervisor.Network) Server {
	server := Server{Address: addressOf(uri), UUID: facts.UUID, Hostname: facts.Hostname}
	for _, network := range networks {
		server.Networks = append(server.Networks, network.UUID)
	}
	return server
}

// addressOf returns "" for a URI that is not valid.
func addressOf(uri string) string {
	parsed, err := v1beta1.ParseURI(uri)
	if err != nil {
		return ""
	}
	host := strings.TrimSuffix(strings.ToLower(parsed.Hostname()), ".")
	return host + ":" + parsed.Port() + parsed.Path + "?" + parsed.Query().Get("socket")
}

// Is reports whether two are the same hypervisor.
func (s Server) Is(other Server) bool {
	return s.hasAddressOf(other) || (s.hasUUIDOf(other) && !s.looksUnlike(other))
}

// isTwinOf reports whether two different servers have one UUID, as many cheap mainboards do.
func (s Server) isTwinOf(other Server) bool { return s.hasUUIDOf(other) && !s.Is(other) }

func (s Server) hasAddressOf(other Server) bool { return s.Address != "" && s.Address == other.Address }

func (s Server) hasUUIDOf(other Server) bool { return s.UUID != "" && s.UUID == other.UUID }

// looksUnlike reports whether two have different host names, or have networks and none in common.
func (s Server) looksUnlike(other Server) bool {
	// libvirt adds the domain only while its DNS lookup works.
	name, _, _ := strings.Cut(s.Hostname, ".")
	otherName, _, _ := strings.Cut(other.Hostname, ".")
	if name != "" && otherName != "" && name != otherName {
		return true
	}
	isShared := func(uuid string) bool { return slices.Contains(other.Networks, uuid) }
	return len(s.Networks) > 0 && len(other.Networks) > 0 && !slices.ContainsFunc(s.Networks, isShared)
}
