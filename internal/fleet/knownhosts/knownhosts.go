// Package knownhosts answers the question which other hosts might run a VM or use a file, for the manager and the
// plugin alike. A host that cannot be listed, read or reached stays in the answer, as one that does not reply.
package knownhosts

import (
	"cmp"
	"context"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Host is a host that a namespace knows of: by a LibvirtHost, or by a plain URI.
type Host struct {
	ownership.Host
	Namespace string
	// Object is nil for a plain URI, and for a LibvirtHost that does not exist.
	Object *v1beta1.LibvirtHost
	// Former is set for a host that has no Machine any more. It is asked, but nothing waits for it.
	Former bool
}

// Of returns a LibvirtHost as a Host.
func Of(object *v1beta1.LibvirtHost) Host {
	return Host{Host: ownership.HostOf(object), Namespace: object.Namespace, Object: object}
}

// AtURI returns the host at a plain URI.
func AtURI(namespace, uri string) Host {
	return Host{Host: ownership.Host{HostReference: v1beta1.HostReference{URI: uri}}, Namespace: namespace}
}

// NameIn returns what a user of a namespace calls the host.
func (h Host) NameIn(namespace string) string {
	if h.Name == "" || h.Namespace == namespace {
		return ownership.NameOf(h.HostReference)
	}
	return h.Namespace + "/" + h.Name
}

// IsRetired reports whether a person has declared the host dead.
func (h Host) IsRetired() bool { return h.Object != nil && h.Object.Spec.Retired }

// Set is the hosts that are known.
type Set struct {
	Hosts []Host
	// Unlisted says why there may be more hosts, or is nil.
	Unlisted error
}

// Opener returns a host's connection, which need not be open yet.
type Opener func(context.Context, Host) (*hosts.Host, error)

// Question says who asks about the other hosts.
type Question struct {
	// Namespace is that of the VM in question.
	Namespace string
	// Home is the connection to the asker's own host. It may be nil.
	Home *hosts.Host
	// HomeUUID is set if the asker has a route of its own to that host, so that the known routes may not work.
	HomeUUID string
	// Pruning is set for the removal of what no Machine holds. That can wait, so every host has to answer.
	//
	// A Machine's own work waits only for its namespace's hosts, or a mistyped URI in one namespace would hold up
	// the Machines of all.
	Pruning bool
}

func (q Question) mustAnswer(h Host) bool {
	switch {
	case h.Former || h.IsRetired():
		return false
	case q.Pruning:
		return true
	default:
		// A LibvirtHost that has never answered, because its uri is wrong, has no VM of ours.
		return h.Namespace == q.Namespace && (h.Object == nil || h.Object.Status.LibvirtVersion != "")
	}
}

// Peers returns the hosts other than the asker's own, the namespace's LibvirtHosts first.
func (s Set) Peers(ctx context.Context, open Opener, q Question) []peers.Host {
	var all []peers.Host
	positions := map[*hosts.Host]int{}
	var opened []Host
	var failed []unopened
	for _, h := range s.sortedFor(q.Namespace) {
		if h.UUID != "" && h.UUID == q.HomeUUID {
			continue
		}
		connection, err := open(ctx, h)
		if err != nil {
			failed = append(failed, unopened{h, err})
			continue
		}
		opened = append(opened, h)
		i, listed := positions[connection]
		switch {
		case connection == q.Home:
		case listed:
			// A plain URI says nothing new about a host that has been retired.
			all[i].Required = all[i].Required || (q.mustAnswer(h) && !s.isRetiredAt(h.URI))
		default:
			positions[connection] = len(all)
			all = append(all, q.peer(h, connection))
		}
	}
	for _, u := range failed {
		// Another namespace's credentials for the same host will do.
		if !q.Pruning || !slices.ContainsFunc(opened, u.hasSameURI) {
			all = append(all, q.describe(u.Host, peers.Unreachable(u.err)))
		}
	}
	if s.Unlisted != nil && q.Pruning {
		unlisted := peers.Unreachable(s.Unlisted)
		unlisted.Name, unlisted.Required = "(unlisted)", true
		all = append(all, unlisted)
	}
	return all
}

// unopened is a host to which no connection can be attempted, for example because its Secret cannot be read.
type unopened struct {
	Host
	err error
}

func (h Host) hasSameURI(other Host) bool { return h.URI != "" && h.URI == other.URI }

func (s Set) isRetiredAt(uri string) bool {
	return slices.ContainsFunc(s.Hosts, func(h Host) bool { return h.IsRetired() && h.URI == uri })
}

func (s Set) sortedFor(namespace string) []Host {
	rank := func(h Host) int {
		switch {
		case h.Name == "":
			return 2
		case h.Namespace != namespace:
			return 1
		default:
			return 0
		}
	}
	return slices.SortedStableFunc(slices.Values(s.Hosts), func(a, b Host) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name), cmp.Compare(a.URI, b.URI))
	})
}

func (q Question) peer(h Host, connection *hosts.Host) peers.Host {
	h.URI = connection.Name()
	peer := q.describe(h, connection.Peer())
	if q.Pruning && h.UUID != "" {
		peer = peer.Expecting(h.UUID)
	}
	return peer
}

// describe adds what is known of a host to its connection's handle.
func (q Question) describe(h Host, peer peers.Host) peers.Host {
	peer.Name, peer.Required = h.NameIn(q.Namespace), q.mustAnswer(h)
	if q.Pruning || (h.Name != "" && h.Namespace == q.Namespace) {
		peer.Ref = &h.HostReference
	}
	return peer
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
