package drain

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// contact is the state of the connections to a server, under all of its names.
type contact struct {
	// session is an open connection, or nil. name is then the LibvirtHost that it is for.
	session *hosts.Session
	name    string
	// untried is whether a first attempt to connect has yet to end.
	untried bool
	// unusable says why a LibvirtHost cannot show whether the server is up, or is nil.
	unusable error
}

// contactWith calls no host.
func (r *reconciler) contactWith(ctx context.Context, server machine.Hypervisor) contact {
	var found contact
	for i, object := range server.Objects {
		if !r.Fleet.Manages(object) {
			if meta.IsStatusConditionTrue(object.Status.Conditions, v1beta1.HostReady) {
				found.unusable = fmt.Errorf("another manager reports it as Ready, under the name %s", client.ObjectKeyFromObject(object))
			}
			continue
		}
		link, err := r.Fleet.Connection(ctx, client.ObjectKeyFromObject(object))
		var session *hosts.Session
		if err == nil {
			session, err = link.Host.Session()
		}
		isCurrent := link.Object != nil && link.Object.UID == object.UID && link.Object.Generation >= object.Generation
		switch {
		case session != nil && isCurrent:
			return contact{session: session, name: object.Name}
		case !isCurrent || errors.Is(err, fleet.ErrNotYet) || errors.Is(err, hosts.ErrConnecting):
			found.untried = true
		case i == 0 && link.Err != nil:
			found.unusable = link.Err
		case errors.Is(err, hypervisor.ErrRefused):
			found.unusable = err
		}
	}
	return found
}

// inventory is what one known host has.
type inventory struct {
	uuid    string
	domains []hypervisor.Domain
}

// survey holds the answer of every host that a namespace's VMs could be on.
type survey []peers.Answer[inventory]

func (r *reconciler) survey(ctx context.Context, namespace string) (survey, error) {
	known, err := r.KnownHosts(ctx, namespace)
	if err != nil {
		return nil, err
	}
	return peers.Ask(ctx, known, "", func(ctx context.Context, _ peers.Host, conn peers.Conn) (inventory, error) {
		facts, err := conn.Cache.Host(ctx)
		if err != nil {
			return inventory{}, err
		}
		domains, err := conn.Cache.AllDomains(ctx)
		return inventory{facts.UUID, domains}, err
	}), nil
}

// whereItAnswers returns the name or URI under which a server answers, or "".
func (s survey) whereItAnswers(server machine.Hypervisor) string {
	for _, a := range s {
		if a.Err == nil && server.HasUUID(a.Value.uuid) {
			return a.Name
		}
	}
	return ""
}

// whyNotDead returns why a Machine's VM may not have died with the host that it has recorded, or "".
// dead reports whether a host is one that is retired.
func (s survey) whyNotDead(m Subject, dead func(v1beta1.HostReference) bool) string {
	silent := ""
	for _, a := range s {
		if a.Err != nil {
			if a.Required && (a.Ref == nil || !dead(*a.Ref)) {
				silent = a.Name
			}
			continue
		}
		at := slices.IndexFunc(a.Value.domains, func(d hypervisor.Domain) bool { return d.UUID == m.domain })
		// A migration may leave the old definition behind.
		isFormer := slices.ContainsFunc(m.location.FormerHosts, func(h ownership.Host) bool { return h.UUID == a.Value.uuid })
		switch {
		case m.host.UUID != "" && m.host.UUID == a.Value.uuid:
			return "its hypervisor answers as " + a.Name
		case at >= 0 && a.Value.domains[at].Active():
			return "its VM runs on host " + a.Name
		case at >= 0 && !isFormer:
			return "host " + a.Name + " has its VM, which is off: start it there, or undefine it if it is an old copy"
		}
	}
	if silent != "" {
		return "its VM may have been migrated to host " + silent + ", which does not answer: bring that host back, or retire it too"
	}
	return ""
}
