package fleet

import (
	"context"
	"iter"
	"reflect"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// One hypervisor can have several entries: a LibvirtHost under each name and in each namespace, and each uri that
// Machines reach it by. These are each other's aliases. This file finds them.

// identifyWithin bounds how long others wait for a new LibvirtHost to show which hypervisor it is.
const identifyWithin = 30 * time.Second

// Identify records which hypervisor a LibvirtHost's connection has reached.
func (f *Fleet) Identify(host *v1beta1.LibvirtHost, facts hypervisor.Host, networks []hypervisor.Network) {
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(client.ObjectKeyFromObject(host))
	e.identified = true
	f.setServer(e, serverAt(host.Spec.URI, facts, networks))
}

// setServer finds an entry's aliases again. The caller holds the lock.
func (f *Fleet) setServer(e *entry, server Server) {
	if reflect.DeepEqual(e.server, server) {
		return
	}
	old := e.server
	e.server = server
	for _, other := range f.entries {
		if other == e {
			continue
		}
		wasAlias, isAlias := e.aliases.Has(other), server.Is(other.server)
		if isAlias {
			e.aliases.Insert(other)
			other.aliases.Insert(e)
		} else {
			e.aliases.Delete(other)
			other.aliases.Delete(e)
		}
		if other.Object != nil && (wasAlias != isAlias || old.isTwinOf(other.server) != server.isTwinOf(other.server)) {
			f.OnChange(other.key)
		}
	}
}

// withAliases yields the entry and its aliases.
func (e *entry) withAliases() iter.Seq[*entry] {
	return func(yield func(*entry) bool) {
		if !yield(e) {
			return
		}
		for alias := range e.aliases {
			if !yield(alias) {
				return
			}
		}
	}
}

// declared is a LibvirtHost as the cache has it now. Its entry's link may be older.
type declared struct {
	object *v1beta1.LibvirtHost
	entry  *entry
}

// listAll returns the LibvirtHosts of every namespace that can be read. Callers must not change them.
func (f *Fleet) listAll(ctx context.Context) ([]v1beta1.LibvirtHost, error) {
	if f.Hosts == nil {
		return nil, nil
	}
	list := &v1beta1.LibvirtHostList{}
	err := f.Hosts.List(ctx, list, client.UnsafeDisableDeepCopy)
	if err != nil {
		return nil, err
	}
	unwatched, err := f.listUnwatched(ctx)
	return append(list.Items, unwatched...), err
}

// listUnwatched returns the LibvirtHosts of other managers' namespaces. This manager never connects to those, so it
// leaves out any whose status does not yet name a hypervisor.
func (f *Fleet) listUnwatched(ctx context.Context) ([]v1beta1.LibvirtHost, error) {
	if f.Everywhere == nil {
		return nil, nil
	}
	list := &v1beta1.LibvirtHostList{}
	err := f.Everywhere.List(ctx, list, client.UnsafeDisableDeepCopy)
	return slices.DeleteFunc(list.Items, func(host v1beta1.LibvirtHost) bool {
		return host.Namespace == f.Namespace || host.Status.HypervisorUUID == ""
	}), err
}

// declare pairs objects with their entries. One that its controller has yet to reach, as after a restart, is
// identified by its status. The caller holds the lock.
func (f *Fleet) declare(objects []v1beta1.LibvirtHost) []declared {
	all := make([]declared, len(objects))
	for i := range objects {
		e := f.entry(client.ObjectKeyFromObject(&objects[i]))
		if e.Object == nil || e.Other != nil {
			f.setServer(e, ServerOf(&objects[i]))
		}
		all[i] = declared{object: &objects[i], entry: e}
	}
	return all
}

// isAboutToBeIdentified reports whether a host that has never answered is likely to do so in a moment.
func (d declared) isAboutToBeIdentified() bool {
	if d.entry.server.UUID != "" || d.entry.Other != nil || time.Since(d.entry.created) > identifyWithin {
		return false
	}
	_, err := d.entry.unavailable(d.object)
	return err != nil
}

// isCordoned leaves out a LibvirtHost's deletion, which is about the name and not the hypervisor.
func isCordoned(host *v1beta1.LibvirtHost) bool {
	return host != nil && (host.Spec.Unschedulable || host.IsTakenOutOfService())
}

// cordonedAlias returns the namespace and name of another LibvirtHost that cordons the entry's hypervisor, or "".
func (e *entry) cordonedAlias(all []declared) string {
	if len(e.aliases) == 0 {
		return ""
	}
	var names []string
	for _, d := range all {
		if isCordoned(d.object) && e.aliases.Has(d.entry) {
			names = append(names, d.entry.key.String())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return slices.Min(names)
}

// CordonedBy returns the namespace and name of another LibvirtHost that cordons a host's hypervisor, or "".
func (f *Fleet) CordonedBy(ctx context.Context, key Key) (string, error) {
	objects, err := f.listAll(ctx)
	if err != nil {
		return "", err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.entry(key).cordonedAlias(f.declare(objects)), nil
}

// TwinOf returns the name or uri of a different server that reports the same UUID as a host, or "".
func (f *Fleet) TwinOf(key Key) string {
	f.mu.Lock()
	defer f.mu.Unlock()
	server := f.entry(key).server
	var names []string
	for _, other := range f.entries {
		if (other.Object != nil || len(other.allocations) > 0) && server.isTwinOf(other.server) {
			names = append(names, other.key.Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return slices.Min(names)
}
