// Package orphans finds VMs that carry this cluster's mark and have no Machine,
// reports them, and removes them if asked to.
package orphans

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/vm"
)

// Orphan is a domain of ours that no Machine answers for.
type Orphan struct {
	Domain hypervisor.Domain
	Mark   *vm.Mark
}

// Census is what the cluster knows of its Machines.
type Census struct {
	// Installation is the cluster's identity, or "". Namespace is the watched one, or "" for all.
	Installation, Namespace string

	machines       map[types.NamespacedName]*machinev1.Machine
	uids, clusters sets.Set[string]
	sets           []machinev1.MachineSet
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
	c.uids = sets.New[string]()
	for i := range machines.Items {
		m := &machines.Items[i]
		c.uids.Insert(string(m.UID))
		c.machines[client.ObjectKeyFromObject(m)] = m
		c.clusters.Insert(m.Labels[machinev1.MachineClusterIDLabel])
	}
	for i := range c.sets {
		c.clusters.Insert(c.sets[i].Spec.Template.Labels[machinev1.MachineClusterIDLabel])
	}
	return nil
}

// Find returns the orphans among a host's domains.
func (c *Census) Find(domains []hypervisor.Domain) []Orphan {
	var found []Orphan
	for _, domain := range domains {
		// A domain that we made has its Machine's UID, which spares reading most marks.
		if c.uids.Has(domain.UUID) {
			continue
		}
		mark, _ := vm.MarkOf(domain)
		if o := (Orphan{domain, mark}); mark != nil && c.covers(mark) && !o.belongsTo(c.machines[o.key()]) {
			found = append(found, o)
		}
	}
	return found
}

func (c *Census) covers(mark *vm.Mark) bool {
	switch {
	case c.Namespace != "" && mark.Namespace != c.Namespace:
		return false
	case mark.Installation != "":
		// If we do not know our own, it cannot be shown to be that.
		return mark.Installation == c.Installation
	default:
		return c.clusters.Has(mark.Cluster)
	}
}

func (o Orphan) key() types.NamespacedName {
	return types.NamespacedName{Namespace: o.Mark.Namespace, Name: o.Mark.Name}
}

// belongsTo also knows a restored Machine that has yet to renew the mark.
func (o Orphan) belongsTo(m *machinev1.Machine) bool {
	return m != nil && (string(m.UID) == o.Mark.MachineUID ||
		v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, "")) == o.Domain.UUID ||
		v1beta1.CanonicalUUID(m.Annotations[v1beta1.AdoptAnnotation]) == o.Domain.UUID)
}

// Remove destroys the orphan, unless the API server itself now shows its Machine.
func (o Orphan) Remove(ctx context.Context, server client.Reader, session *hosts.Session) (removed bool, err error) {
	m := &machinev1.Machine{}
	if err := server.Get(ctx, o.key(), m); client.IgnoreNotFound(err) != nil || (err == nil && o.belongsTo(m)) {
		return false, err
	}
	v := vm.VM{
		Client: session.Client, View: session.View, Owner: o.Mark.Owner, UID: o.Mark.MachineUID,
		// With the list as evidence, a mark that has passed to another Machine is left alone.
		Evidence: vm.Evidence{
			ProviderUUID: o.Domain.UUID,
			Resources:    &v1beta1.Resources{DomainUUID: o.Domain.UUID, MachineUID: o.Mark.MachineUID},
		},
		Spec: &v1beta1.LibvirtMachineProviderConfig{},
	}
	session.View.DoubtStrangers()
	err = v.Destroy(ctx)
	return err == nil, err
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
