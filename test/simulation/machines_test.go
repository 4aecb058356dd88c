package simulation

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	bootSecret  = "boot"
	ignition    = `{"ignition":{"version":"3.4.0"}}`
	clusterName = "lab"
)

// The names of the Machines that people create, and of the MachineSets. A name decides what is special in the spec.
const (
	plain      = "plain"
	restarting = "restarting"
	imported   = "imported"
	database   = "database"
	movable    = "movable"
	webSet     = "web"
)

var machineNames = []string{plain, restarting, imported, database, movable}

// imageServer runs by the real clock, for all worlds.
var imageServer *rig.ImageServer

func specFor(name string, h *host) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.AnyHost(fake.BaseImage)
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Network: fake.Lab, Addresses: []string{rig.LabCIDR}}}
	spec.Ignition = &v1beta1.Ignition{UserDataSecret: bootSecret}
	if h != nil {
		spec.HostSelector.MatchLabels = map[string]string{corev1.LabelHostname: h.name}
	}
	switch name {
	case restarting:
		spec.RestartPolicy = v1beta1.RestartAlways
	case imported:
		spec.Volume.BaseVolumeID, spec.Volume.Image = "", &imageServer.Image
	case movable:
		spec.HostSelector.MatchLabels = nil
		spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: "virbr-" + fake.Lab}}
		spec.Autostart = true
	case database:
		spec.Disks = []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Gi"))}}
	}
	return spec
}

// machine is a Machine or a LibvirtMachine as it is stored.
type machine struct {
	*unstructured.Unstructured
	cluster *cluster
}

func (c *cluster) machines() (all []machine) {
	for _, obj := range slices.Concat(c.server.Objects(machineKind), c.server.Objects(libvirtMachineKind)) {
		all = append(all, machine{obj, c})
	}
	return all
}

// singleMachines leaves out those of MachineSets.
func (c *cluster) singleMachines() []machine {
	return slices.DeleteFunc(c.machines(), func(m machine) bool { return !slices.Contains(machineNames, m.GetName()) })
}

func (c *cluster) machine(name string) (machine, bool) {
	for _, m := range c.machines() {
		if m.GetName() == name {
			return m, true
		}
	}
	return machine{}, false
}

func (m machine) String() string {
	return fmt.Sprintf("%s (%s) of %s", m.GetName(), m.GetUID(), m.cluster.name)
}

func (m machine) isDeleting() bool { return m.GetDeletionTimestamp() != nil }

func (m machine) providerID() string {
	id, _, _ := unstructured.NestedString(m.Object, "spec", "providerID")
	return id
}

func (m machine) domainUUID() string {
	location, _ := ownership.LocationOf(m)
	return cmp.Or(v1beta1.DomainUUID(m.providerID()), location.DomainUUID, string(m.GetUID()))
}

// conditions returns them as JSON.
func (m machine) conditions() string {
	list, _, _ := unstructured.NestedFieldNoCopy(m.Object, "status", "conditions")
	// They were decoded from JSON.
	text, _ := json.Marshal(list)
	return string(text)
}

func (m machine) says(reason problem.Reason) bool {
	return strings.Contains(m.conditions(), fmt.Sprintf(`"reason":%q`, reason))
}

func (m machine) annotate(key, value string) {
	m.cluster.patch(m.Unstructured, `{"metadata":{"annotations":{%q:%q}}}`, key, value)
}

// removeFinalizers deletes a Machine without its VM.
func (m machine) removeFinalizers() {
	m.cluster.delete(m.Unstructured)
	m.cluster.patch(m.Unstructured, `{"metadata":{"finalizers":null}}`)
}

func (c *cluster) createMachine(name string, h *host) {
	c.world.note("%s creates %s on %s", c.name, name, h.name)
	spec := specFor(name, h)
	if c.api == machineAPI {
		c.create(rig.Machine(namespace, name, spec))
		return
	}
	m := &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
	m.Labels = map[string]string{clusterv1.ClusterNameLabel: clusterName}
	// The two specs have the same JSON.
	check.NoError(c.world.t, json.Unmarshal(rig.Encode(spec).Value.Raw, &m.Spec.VMSpec))
	c.createWithOwner(m)
}

// createWithOwner creates a LibvirtMachine and its Machine.
func (c *cluster) createWithOwner(m client.Object) {
	owner := &clusterv1.Machine{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: namespace, Name: m.GetName(), Labels: map[string]string{clusterv1.ClusterNameLabel: clusterName},
		},
		Spec: clusterv1.MachineSpec{
			ClusterName: clusterName, Bootstrap: clusterv1.Bootstrap{DataSecretName: new(bootSecret)},
			InfrastructureRef: clusterv1.ContractVersionedObjectReference{
				APIGroup: libvirtMachineKind.Group, Kind: libvirtMachineKind.Kind, Name: m.GetName(),
			},
		},
	}
	// An earlier LibvirtMachine of this name may have left its Machine.
	c.delete(owner)
	c.patch(owner, `{"metadata":{"finalizers":null}}`)
	owner.Finalizers = []string{clusterv1.MachineFinalizer}
	c.create(owner)
	m.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(owner, ownerKind)})
	c.create(m)
}

// createCopy creates a Machine as a restore or a move does: with its spec and annotations, a new UID and no status.
func (c *cluster) createCopy(original *unstructured.Unstructured) {
	m := original.DeepCopy()
	m.SetResourceVersion("")
	if m.GroupVersionKind() == libvirtMachineKind {
		c.createWithOwner(m)
	} else {
		c.create(m)
	}
	c.world.note("%s gets a copy of %s (%s): %s", c.name, m.GetName(), original.GetUID(), m.GetUID())
}

func (c *cluster) deleteMachine(m machine) {
	c.world.note("%s is deleted", m)
	c.delete(m.Unstructured)
}

// clusterObject returns the Cluster, or nil.
func (c *cluster) clusterObject() *clusterv1.Cluster {
	obj := &clusterv1.Cluster{}
	if c.client.Get(context.Background(), client.ObjectKey{Namespace: namespace, Name: clusterName}, obj) != nil {
		return nil
	}
	return obj
}

func (c *cluster) isPaused() bool {
	obj := c.clusterObject()
	return obj != nil && ptr.Deref(obj.Spec.Paused, false)
}

func (c *cluster) setPaused(paused bool) {
	c.patch(c.clusterObject(), `{"spec":{"paused":%t}}`, paused)
}

func (c *cluster) createClusterObject(paused bool) {
	obj := &clusterv1.Cluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: clusterName}, Spec: clusterv1.ClusterSpec{Paused: &paused},
	}
	obj.Spec.InfrastructureRef = clusterv1.ContractVersionedObjectReference{
		APIGroup: v1alpha1.GroupVersion.Group, Kind: v1alpha1.ClusterKind, Name: clusterName,
	}
	// It has no owner, so it only allows volumes.
	own := &v1alpha1.LibvirtCluster{ObjectMeta: obj.ObjectMeta}
	own.Spec.Volumes = &v1alpha1.Volumes{PoolNames: []string{fake.Lab}, Quota: new(resource.MustParse("1Gi"))}
	check.NoError(c.world.t, client.IgnoreAlreadyExists(c.client.Create(context.Background(), own)))
	c.create(obj)
	obj.Status.Initialization.InfrastructureProvisioned = new(true)
	check.NoError(c.world.t, c.client.Status().Update(context.Background(), obj))
}
