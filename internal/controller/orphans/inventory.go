// Package orphans finds VMs that have this cluster's ownership metadata and no Machine,
// reports them, and removes them if asked to.
package orphans

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// Orphan is a domain of ours that no Machine points to.
type Orphan struct {
	Domain   hypervisor.Domain
	Metadata *ownership.Metadata

	// inventory is nil unless the orphan comes from Find.
	inventory *Inventory
}

// Inventory is an inventory of the cluster's Machines, against which a host's domains are checked.
type Inventory struct {
	// Installation is the cluster's identity, or "". Namespace is the watched one, or "" for all.
	Installation, Namespace string

	// uids holds the Machines' own UIDs, and domains the UUIDs that they point to.
	uids, domains, clusterIDs sets.Set[string]
	// withoutMachineAPI is whether the Machine API's objects could not be counted.
	withoutMachineAPI bool
	// isPaused has every Cluster by its UID, and is nil if Cluster API's objects were not counted.
	isPaused map[string]bool
	// clusterNames holds the Clusters that are not paused.
	clusterNames sets.Set[string]
	// listURIs is only called when needed, since it decodes every status.
	listURIs func() []string
}

func (c *Inventory) reset() {
	c.uids, c.domains, c.clusterIDs = sets.New[string](), sets.New[string](), sets.New[string]()
	c.isPaused, c.clusterNames = nil, nil
}

// counts reports whether the inventory would have a VM's Machine, going by its kind.
func (c *Inventory) counts(mark *ownership.Metadata) bool {
	if mark.Kind == "" {
		return !c.withoutMachineAPI
	}
	// While a Cluster is being moved, its LibvirtMachines are gone from here, and its VMs still name them.
	return mark.Kind == v1alpha1.MachineKind && c.isPaused != nil && !c.isPaused[mark.ClusterUID]
}

func (c *Inventory) add(o owner) {
	c.uids.Insert(o.uid)
	c.domains.Insert(o.domains...)
	c.clusterIDs.Insert(o.clusterID)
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

// Find returns the orphans among a host's domains.
func (c *Inventory) Find(domains []hypervisor.Domain) []Orphan {
	return slices.DeleteFunc(c.withoutMachine(domains), func(o Orphan) bool { return !c.covers(o.Metadata) })
}

// FindForeign returns the VMs that have one of this cluster's IDs and no Machine, and that another
// installation holds. After a restore into a new cluster, those are the ones newer than the backup.
func (c *Inventory) FindForeign(domains []hypervisor.Domain) []Orphan {
	return slices.DeleteFunc(c.withoutMachine(domains), func(o Orphan) bool {
		foreign := slices.ContainsFunc(o.Metadata.AllHolders(), func(h ownership.Holder) bool {
			return h.Installation != c.Installation
		})
		if foreign && slices.ContainsFunc(o.Metadata.AllHolders(), c.wouldHave) {
			return c.covers(o.Metadata)
		}
		if o.Metadata.Kind != "" && !c.clusterNames.Has(o.Metadata.Cluster) {
			// Any cluster that has been moved away would be reported for ever.
			return true
		}
		// A backup from before the first MachineSet names no cluster ID.
		return !foreign || c.covers(o.Metadata) || (c.clusterIDs.Len() > 0 && !c.clusterIDs.Has(o.Metadata.Cluster))
	})
}

func (c *Inventory) withoutMachine(domains []hypervisor.Domain) (found []Orphan) {
	for _, domain := range domains {
		// This spares reading the metadata of most domains.
		if c.PointsTo(domain.UUID) {
			continue
		}
		mark, _ := ownership.MetadataOf(domain)
		if o := (Orphan{Domain: domain, Metadata: mark, inventory: c}); mark != nil && c.counts(mark) && !c.holds(o) {
			found = append(found, o)
		}
	}
	return found
}

// PointsTo reports whether a Machine refers to a domain.
func (c *Inventory) PointsTo(domainUUID string) bool {
	return c.uids.Has(domainUUID) || c.domains.Has(domainUUID)
}

// CountsAllKindsOf reports whether this inventory has the Machines of every API that another has.
func (c *Inventory) CountsAllKindsOf(other *Inventory) bool {
	return (!c.withoutMachineAPI || other.withoutMachineAPI) && (c.isPaused != nil || other.isPaused == nil)
}

// wouldHave reports whether a holder's Machine, if it existed, would provably be in this inventory.
func (c *Inventory) wouldHave(h ownership.Holder) bool {
	return h.Installation != "" && h.Installation == c.Installation && (c.Namespace == "" || h.Namespace == c.Namespace)
}

func (c *Inventory) holds(o Orphan) bool {
	return slices.ContainsFunc(o.Metadata.AllHolders(), func(h ownership.Holder) bool { return c.uids.Has(h.UID) })
}

// covers reports whether every holder of a VM would be a Machine that is in this inventory.
func (c *Inventory) covers(mark *ownership.Metadata) bool {
	return !slices.ContainsFunc(mark.AllHolders(), func(h ownership.Holder) bool {
		switch {
		case c.Namespace != "" && h.Namespace != c.Namespace:
			return true
		case h.Installation != "":
			return h.Installation != c.Installation
		default:
			return !c.clusterIDs.Has(mark.Cluster)
		}
	})
}

func (o Orphan) key() types.NamespacedName {
	return types.NamespacedName{Namespace: o.Metadata.Namespace, Name: o.Metadata.Name}
}

func (o Orphan) belongsTo(candidate owner) bool {
	return o.Metadata.AllHolders().Has(candidate.uid) || slices.Contains(candidate.domains, o.Domain.UUID)
}

// idleURIs returns the hosts that MachineSets and Failed Machines name by URI. A running manager is connected to the
// hosts of all other Machines anyway.
func (c *Inventory) idleURIs() []string {
	if c.listURIs == nil {
		return nil
	}
	return c.listURIs()
}
