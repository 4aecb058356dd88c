package drain

import (
	"errors"
	"fmt"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/client-go/rest"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const providerID = "libvirt:///4f9e0c1a-0000-4000-8000-00000000000a"

var kubeadm = schema.GroupVersionKind{Group: controlPlaneGroup, Version: "v1beta2", Kind: controlPlaneKind}

func named(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: "ns", Name: name, UID: types.UID(name),
		Labels: map[string]string{clusterv1.ClusterNameLabel: "lab"}, Annotations: map[string]string{},
	}
}

func controlledBy(name string, kind schema.GroupVersionKind) []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(new(named(name)), kind)}
}

func conditionOf(kind string, status metav1.ConditionStatus) []metav1.Condition {
	return []metav1.Condition{{Type: kind, Status: status}}
}

// worker returns an available Machine of the MachineDeployment.
func worker(name, host string) member {
	m := member{&clusterv1.Machine{ObjectMeta: named(name)}, &v1alpha1.LibvirtMachine{ObjectMeta: named(name)}}
	m.Finalizers = []string{clusterv1.MachineFinalizer}
	m.OwnerReferences = controlledBy("set", clusterv1.GroupVersion.WithKind("MachineSet"))
	m.Labels[clusterv1.MachineDeploymentNameLabel], m.Labels[clusterv1.MachineDeploymentUniqueLabel] = "workers", "hash"
	m.Spec.ClusterName = "lab"
	m.Spec.InfrastructureRef.Kind, m.Spec.InfrastructureRef.Name = v1alpha1.MachineKind, name
	m.Status.Conditions = conditionOf(clusterv1.MachineAvailableCondition, "True")
	m.vm.Spec.ProviderID, m.vm.Status.Host = providerID, &v1beta1.HostReference{Name: host}
	return m
}

func (m member) setAvailable(status metav1.ConditionStatus) { m.Status.Conditions[0].Status = status }

func (m member) powerOff() {
	m.vm.Status.Conditions = conditionOf(string(v1beta1.InstanceRunning), "False")
}

// lab is a cluster whose MachineDeployment may be short of one Machine. m0 is on host a, which is being drained,
// and m1 and m2 are on host b.
type lab struct {
	a, b           v1beta1.LibvirtHost
	cluster        clusterv1.Cluster
	infrastructure v1alpha1.LibvirtCluster
	deployment     clusterv1.MachineDeployment
	set            clusterv1.MachineSet
	m              []member
	others         []client.Object
}

func newLab() *lab {
	l := &lab{m: []member{worker("m0", "a"), worker("m1", "b"), worker("m2", "b")}}
	l.a.ObjectMeta, l.b.ObjectMeta, l.a.Spec.Drain = named("a"), named("b"), true
	l.cluster.ObjectMeta, l.infrastructure.ObjectMeta = named("lab"), named("lab")
	l.cluster.Spec.InfrastructureRef = clusterv1.ContractVersionedObjectReference{
		APIGroup: v1alpha1.GroupVersion.Group, Kind: v1alpha1.ClusterKind, Name: "lab",
	}
	l.deployment.ObjectMeta, l.set.ObjectMeta = named("workers"), named("set")
	l.deployment.Spec.Replicas, l.set.Spec.Replicas = new(int32(3)), new(int32(3))
	l.set.OwnerReferences = controlledBy("workers", clusterv1.GroupVersion.WithKind(deploymentKind))
	l.maxUnavailable("1")
	return l
}

func (l *lab) maxUnavailable(value string) {
	l.deployment.Spec.Rollout.Strategy.RollingUpdate.MaxUnavailable = new(intstr.Parse(value))
}

func (l *lab) retire() { l.a.Spec.Retired = true }

func (l *lab) moveSecondToA() { l.m[1].vm.Status.Host.Name = "a" }

// makeControlPlane gives the Machines to a KubeadmControlPlane.
func (l *lab) makeControlPlane() {
	owner := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"replicas": int64(3)}}}
	owner.SetGroupVersionKind(kubeadm)
	owner.SetNamespace("ns")
	owner.SetName("masters")
	l.others = append(l.others, owner)
	for _, m := range l.m {
		m.OwnerReferences = controlledBy("masters", kubeadm)
		m.vm.Annotations[clusterv1.TemplateClonedFromNameAnnotation] = "template"
		m.vm.Annotations[clusterv1.TemplateClonedFromGroupKindAnnotation] = "LibvirtMachineTemplate"
	}
}

// serve returns the client of an API server that has the lab's objects, each with its name as its UID.
func (l *lab) serve(t *testing.T) client.Client {
	t.Helper()
	var resources []memapi.Resource
	for version, kinds := range map[schema.GroupVersion][]string{
		corev1.SchemeGroupVersion: {"Node"}, v1beta1.GroupVersion: {"LibvirtHost"},
		machinev1.GroupVersion: {"Machine", "MachineSet"}, kubeadm.GroupVersion(): {controlPlaneKind},
		v1alpha1.GroupVersion:  {v1alpha1.MachineKind, v1alpha1.ClusterKind},
		clusterv1.GroupVersion: {"Cluster", "Machine", "MachineSet", deploymentKind},
	} {
		for _, kind := range kinds {
			plural, _ := meta.UnsafeGuessKindToResource(version.WithKind(kind))
			resources = append(resources, memapi.Resource{
				GroupVersionKind: version.WithKind(kind), Plural: plural.Resource, ClusterScoped: kind == "Node",
			})
		}
	}
	scheme := runtime.NewScheme()
	check.NoError(t, errors.Join(corev1.AddToScheme(scheme), machinev1.Install(scheme), clusterv1.AddToScheme(scheme),
		v1alpha1.AddToScheme(scheme), v1beta1.AddToScheme(scheme)))
	var uid types.UID
	server := memapi.New(func() types.UID { return uid }, resources...)
	c, err := client.New(&rest.Config{Host: "http://api.invalid", Transport: server, QPS: -1},
		client.Options{Scheme: scheme})
	check.NoError(t, err)

	objects := append(l.others, &l.a, &l.b, &l.cluster, &l.infrastructure, &l.deployment, &l.set)
	for _, m := range l.m {
		objects = append(objects, m.Machine, m.vm)
	}
	for _, obj := range objects {
		uid = types.UID(obj.GetName())
		check.NoError(t, c.Create(t.Context(), obj.DeepCopyObject().(client.Object)))
		check.NoError(t, c.Status().Update(t.Context(), obj))
	}
	return c
}

func (l *lab) plan(t *testing.T, c client.Client) []Step {
	t.Helper()
	steps, err := Planner{Cache: c, Server: c}.Plan(t.Context(), &l.a)
	check.NoError(t, err)
	return steps
}

func runAll(t *testing.T, c client.Client, steps []Step) {
	t.Helper()
	for _, step := range steps {
		if step.run != nil {
			check.NoError(t, step.run(t.Context(), c))
		}
	}
}

// changes lists what has been done to Cluster API's Machines.
func changes(t *testing.T, c client.Client) []string {
	t.Helper()
	members, err := readCluster(t.Context(), c, worker("any", ""))
	check.NoError(t, err)
	var found []string
	for _, m := range members {
		add := func(holds bool, what string) {
			if holds {
				found = append(found, fmt.Sprint(m.Name, " ", what))
			}
		}
		add(m.isDeleting(), "deleted")
		add(m.Labels[clusterv1.MachineDeploymentUniqueLabel] != "hash", "detached")
		add(m.looksOutdated(), "outdated")
		add(m.Annotations[clusterv1.DeleteMachineAnnotation] != "", "goes first")
		add(keepsVM(m.vm), "keeps its VM")
	}
	return found
}
