// Package orphans finds VMs that carry this cluster's mark and have no Machine,
// reports them, and removes them if asked to.
package orphans

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// Orphan is a domain of ours that no Machine answers for.
type Orphan struct {
	Domain hypervisor.Domain
	Mark   *vm.Mark
	// Peers are the other known hosts, which Remove checks for the guest and for users of its volumes.
	Peers []peers.Host

	census *Census
}

// Census is what the cluster knows of its Machines.
type Census struct {
	// Installation is the cluster's identity, or "". Namespace is the watched one, or "" for all.
	Installation, Namespace string

	machines map[types.NamespacedName]*machinev1.Machine
	// uids holds the Machines' own, and domains the UUIDs that any Machine points to.
	uids, domains, clusters sets.Set[string]
	sets                    []machinev1.MachineSet
}

// InstallationOf returns what tells this cluster from others: the UID of its
// kube-system namespace. It is "" where the account may not read that.
func InstallationOf(ctx context.Context, from client.Reader) (string, error) {
	namespace := &corev1.Namespace{}
	err := from.Get(ctx, client.ObjectKey{Name: metav1.NamespaceSystem}, namespace)
	if apierrors.IsForbidden(err) {
		return "", nil
	}
	return string(namespace.UID), err
}

// Count reads the Machines and MachineSets.
func (c *Census) Count(ctx context.Context, from client.Reader) error {
	machines, machineSets := &machinev1.MachineList{}, &machinev1.MachineSetList{}
	for _, list := range []client.ObjectList{machines, machineSets} {
		if err := from.List(ctx, list, client.InNamespace(c.Namespace), client.UnsafeDisableDeepCopy); err != nil {
			return err
		}
	}
	c.machines, c.clusters, c.sets = map[types.NamespacedName]*machinev1.Machine{}, sets.New[string](), machineSets.Items
	c.uids, c.domains = sets.New[string](), sets.New[string]()
	for i := range machines.Items {
		m := &machines.Items[i]
		c.uids.Insert(string(m.UID))
		c.domains.Insert(domainsOf(m)...)
		c.machines[client.ObjectKeyFromObject(m)] = m
		c.clusters.Insert(m.Labels[machinev1.MachineClusterIDLabel])
	}
	for i := range c.sets {
		c.clusters.Insert(c.sets[i].Spec.Template.Labels[machinev1.MachineClusterIDLabel])
	}
	return nil
}

// domainsOf returns the domains that a Machine points to. One that was restored, into any
// namespace, does so before it has joined the domain's holders.
func domainsOf(m *machinev1.Machine) []string {
	if uuid := v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, "")); uuid != "" {
		return []string{uuid}
	}
	location, _ := ownership.LocationOf(m)
	return []string{location.DomainUUID, v1beta1.CanonicalUUID(m.Annotations[v1beta1.AdoptAnnotation])}
}

// Find returns the orphans among a host's domains.
func (c *Census) Find(domains []hypervisor.Domain) []Orphan {
	return slices.DeleteFunc(c.withoutMachine(domains), func(o Orphan) bool { return !c.covers(o.Mark) })
}

// FindForeign returns the VMs that have one of this cluster's IDs and no Machine, and that another
// installation holds. After a restore into a new cluster, those are the ones newer than the backup.
func (c *Census) FindForeign(domains []hypervisor.Domain) []Orphan {
	return slices.DeleteFunc(c.withoutMachine(domains), func(o Orphan) bool {
		foreign := slices.ContainsFunc(o.Mark.AllHolders(), func(h ownership.Holder) bool { return h.Installation != c.Installation })
		// A backup from before the first MachineSet names no cluster ID.
		return !foreign || c.covers(o.Mark) || (c.clusters.Len() > 0 && !c.clusters.Has(o.Mark.Cluster))
	})
}

func (c *Census) withoutMachine(domains []hypervisor.Domain) (found []Orphan) {
	for _, domain := range domains {
		// This spares reading the metadata of most domains.
		if c.uids.Has(domain.UUID) || c.domains.Has(domain.UUID) {
			continue
		}
		mark, _ := vm.MarkOf(domain)
		if o := (Orphan{Domain: domain, Mark: mark, census: c}); mark != nil && !c.holds(o) {
			found = append(found, o)
		}
	}
	return found
}

func (c *Census) holds(o Orphan) bool {
	return slices.ContainsFunc(o.Mark.AllHolders(), func(h ownership.Holder) bool {
		return o.belongsTo(c.machines[types.NamespacedName{Namespace: h.Namespace, Name: o.Mark.Name}])
	})
}

// covers reports whether every holder of a VM would be a Machine that this census has counted.
func (c *Census) covers(mark *vm.Mark) bool {
	return !slices.ContainsFunc(mark.AllHolders(), func(h ownership.Holder) bool {
		switch {
		case c.Namespace != "" && h.Namespace != c.Namespace:
			return true
		case h.Installation != "":
			return h.Installation != c.Installation
		default:
			return !c.clusters.Has(mark.Cluster)
		}
	})
}

func (o Orphan) key() types.NamespacedName {
	return types.NamespacedName{Namespace: o.Mark.Namespace, Name: o.Mark.Name}
}

func (o Orphan) belongsTo(m *machinev1.Machine) bool {
	return m != nil && (o.Mark.AllHolders().Has(string(m.UID)) || slices.Contains(domainsOf(m), o.Domain.UUID))
}

// URIs returns the hosts that Machines and MachineSets name. With failedOnly,
// it skips the Machines that a running manager is connected for anyway.
func (c *Census) URIs(failedOnly bool) []string {
	uris := sets.New[string]()
	add := func(raw string) {
		if uri, err := v1beta1.ParseURI(raw); err == nil {
			uris.Insert(uri.String())
		}
	}
	for i := range c.sets {
		if value := c.sets[i].Spec.Template.Spec.ProviderSpec.Value; !v1beta1.IsForeign(value) {
			add(v1beta1.DecodeSpec(value, nil).Config.URI)
		}
	}
	for _, m := range c.machines {
		if failedOnly && ptr.Deref(m.Status.Phase, "") != machinev1.PhaseFailed {
			continue
		}
		if status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus); err == nil && status.Host != nil && status.Host.Name == "" {
			add(status.Host.URI)
		}
	}
	return sets.List(uris)
}
