package orphans

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// owner is an object that may hold a VM, in plain values.
type owner struct {
	uid, clusterID string
	// domains holds the UUIDs that it points to. A restored object does so before it has joined the VM's holders.
	domains []string
}

// ownerOf reads a Machine of the Machine API.
func ownerOf(m *machinev1.Machine) owner {
	return newOwner(m, m.Labels[machinev1.MachineClusterIDLabel], ptr.Deref(m.Spec.ProviderID, ""))
}

func newOwner(m metav1.Object, clusterID, providerID string) owner {
	o := owner{uid: string(m.GetUID()), clusterID: clusterID}
	if uuid := v1beta1.DomainUUID(providerID); uuid != "" {
		o.domains = []string{uuid}
	} else {
		location, _ := ownership.LocationOf(m)
		o.domains = []string{location.DomainUUID, v1beta1.CanonicalUUID(m.GetAnnotations()[v1beta1.AdoptAnnotation])}
	}
	return o
}

// Count reads the objects of the Machine API and of Cluster API. The VMs of an API that the cluster or the reader's
// scheme lacks are never taken for orphans.
func (c *Inventory) Count(ctx context.Context, from client.Reader) error {
	c.reset()
	if err := c.countClusterAPI(ctx, from); err != nil {
		return err
	}
	err := c.countMachineAPI(ctx, from)
	c.withoutMachineAPI = err != nil
	if c.isPaused != nil && (isNotServed(err) || apierrors.IsForbidden(err)) {
		return nil
	}
	return err
}

func (c *Inventory) countMachineAPI(ctx context.Context, from client.Reader) error {
	machines, machineSets := &machinev1.MachineList{}, &machinev1.MachineSetList{}
	for _, list := range []client.ObjectList{machines, machineSets} {
		if err := from.List(ctx, list, client.InNamespace(c.Namespace), client.UnsafeDisableDeepCopy); err != nil {
			return err
		}
	}
	for i := range machines.Items {
		c.add(ownerOf(&machines.Items[i]))
	}
	for i := range machineSets.Items {
		c.clusterIDs.Insert(machineSets.Items[i].Spec.Template.Labels[machinev1.MachineClusterIDLabel])
	}
	c.listURIs = func() []string { return idleURIsOf(machines.Items, machineSets.Items) }
	return nil
}

func idleURIsOf(machines []machinev1.Machine, machineSets []machinev1.MachineSet) []string {
	uris := sets.New[string]()
	add := func(raw string) {
		if uri, err := v1beta1.ParseURI(raw); err == nil {
			uris.Insert(uri.String())
		}
	}
	for i := range machineSets {
		if value := machineSets[i].Spec.Template.Spec.ProviderSpec.Value; !v1beta1.IsForeign(value) {
			add(v1beta1.DecodeSpec(value, nil).Config.URI)
		}
	}
	for i := range machines {
		m := &machines[i]
		if ptr.Deref(m.Status.Phase, "") != machinev1.PhaseFailed {
			continue
		}
		status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
		if err == nil && status.Host != nil && status.Host.Name == "" {
			add(status.Host.URI)
		}
	}
	return sets.List(uris)
}

// hasOwnerNamed reports whether the Machine that the ownership metadata names exists, and holds the VM.
func (o Orphan) hasOwnerNamed(ctx context.Context, from client.Reader) bool {
	if o.Metadata.Kind != "" {
		m := &v1alpha1.LibvirtMachine{}
		return from.Get(ctx, o.key(), m) == nil && o.belongsTo(ownerOfLibvirtMachine(m))
	}
	m := &machinev1.Machine{}
	return from.Get(ctx, o.key(), m) == nil && o.belongsTo(ownerOf(m))
}

// hasAnyOwner looks in all namespaces, or if that is forbidden, in the given one.
func (o Orphan) hasAnyOwner(ctx context.Context, from client.Reader, namespace string) (bool, error) {
	if o.Metadata.Kind != "" {
		return o.hasAnyLibvirtMachine(ctx, from, namespace)
	}
	machines := &machinev1.MachineList{}
	err := from.List(ctx, machines)
	if apierrors.IsForbidden(err) {
		err = from.List(ctx, machines, client.InNamespace(namespace))
	}
	return slices.ContainsFunc(machines.Items, func(m machinev1.Machine) bool { return o.belongsTo(ownerOf(&m)) }), err
}
