package fleet

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// A Machine that names its host by uri is allocated on an entry whose name is that uri. If a LibvirtHost declares
// the same hypervisor, the two entries are aliases.

func (e *entry) isURI() bool { return strings.Contains(e.key.Name, "://") }

// AssignURI allocates a Machine its share of the host at a uri. hypervisorUUID may be empty.
func (f *Fleet) AssignURI(m Demand, uri, hypervisorUUID, domainUUID string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(Key{Namespace: m.Namespace, Name: uri})
	if !e.identified {
		f.setServer(e, Server{Address: addressOf(uri), UUID: cmp.Or(hypervisorUUID, e.server.UUID)})
	}
	f.assign(m, uri, domainUUID)
}

// ReleaseUnlessOn drops a Machine's allocation if that is on another host than the one at a uri.
func (f *Fleet) ReleaseUnlessOn(uid types.UID, uri string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if old := f.allocations[uid]; old != nil && old.host.Name != uri {
		f.setAllocation(uid, nil)
	}
}

// declaration is what the LibvirtHosts say about the host at a uri.
type declaration struct {
	server Server
	// own holds the namespace's LibvirtHosts for it, and all those of every namespace.
	own, all []declared
}

// CheckURI returns a problem if a namespace may not put anything on the host at a uri, because only other namespaces
// have a LibvirtHost for it.
func (f *Fleet) CheckURI(ctx context.Context, namespace, uri string, session *hosts.Session) error {
	_, err := f.declarationOf(ctx, namespace, uri, session)
	return err
}

func (f *Fleet) declarationOf(ctx context.Context, namespace, uri string, session *hosts.Session) (declaration, error) {
	objects, err := f.listAll(ctx)
	if err != nil || len(objects) == 0 {
		return declaration{}, err
	}
	server, err := identify(ctx, uri, session)
	if err != nil {
		return declaration{}, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.noteWork(namespace)
	found := declaration{server: server, all: f.declare(objects)}
	if slices.ContainsFunc(found.all, declared.isAboutToBeIdentified) {
		return found, ErrNotYet
	}
	isOthers := false
	for _, d := range found.all {
		switch {
		case !server.Is(d.entry.server):
		case d.object.Namespace != namespace:
			isOthers = true
		case d.object.DeletionTimestamp == nil:
			found.own = append(found.own, d)
		}
	}
	if isOthers && len(found.own) == 0 {
		return found, problem.Of(problem.HostNotAllowed, "the host at this uri is a LibvirtHost of another namespace").
			Fix("have a LibvirtHost for it added to namespace %q, or use another host", namespace)
	}
	return found, nil
}

func identify(ctx context.Context, uri string, session *hosts.Session) (Server, error) {
	facts, err := session.Cache.Host(ctx)
	if err != nil {
		return Server{}, err
	}
	networks, err := session.Client.AllNetworks(ctx)
	if err != nil && !errors.Is(err, hypervisor.ErrNoNetworkDriver) {
		return Server{}, err
	}
	return serverAt(uri, facts, networks), nil
}

// AdmitURI is Allocate and Confirm for a Machine that names its host by uri. A host that no LibvirtHost declares has
// no limits.
func (f *Fleet) AdmitURI(ctx context.Context, m Demand, uri string, session *hosts.Session) error {
	found, err := f.declarationOf(ctx, m.Namespace, uri, session)
	if err != nil || len(found.own) == 0 {
		return err
	}
	for _, d := range found.own {
		if err := f.Measure(ctx, d.entry.key, session.Cache); err != nil {
			return err
		}
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	key := Key{Namespace: m.Namespace, Name: uri}
	// A create that is taken up again keeps the room that it was given.
	if old := f.allocations[m.UID]; old != nil && old.host == key {
		return nil
	}
	for _, d := range found.own {
		if err := d.admits(m, found.all); err != nil {
			return err
		}
	}
	e := f.entry(key)
	e.identified = true
	f.setServer(e, found.server)
	f.assign(m, uri, string(m.UID))
	return nil
}

// admits returns why a LibvirtHost's hypervisor cannot take a Machine that reaches it by uri, or nil.
func (d declared) admits(m Demand, all []declared) error {
	e := d.entry
	if e.Object == nil || e.Idle {
		return ErrNotYet
	}
	if err := e.CheckManager(m.Kind); err != nil {
		return err
	}
	host := e.usage(d.object).Host
	host.FilterReason = d.forbidden(all)
	if why := host.FilterReasonFor(placement.NeedOf(m.Spec)); why != "" {
		return problem.Of(problem.NoHostFits, "the host at this uri is LibvirtHost %s, which is %s", d.object.Name, why).
			Fix("change that LibvirtHost, or use another host")
	}
	return nil
}
