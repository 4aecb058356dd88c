// Package manifest reads files of Kubernetes objects as kubectl does, and finds what kubectl apply would reject or
// misread. No message quotes a file, which may hold a Secret.
package manifest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// MaxReplicas limits how many replicas of one template are checked.
const MaxReplicas = 1024

// ProviderSpecLabel is that of an Item for a providerSpec that is in no object.
const ProviderSpecLabel = "providerSpec"

// generatedSuffix stands for what the API server adds to a generateName.
const generatedSuffix = "xxxxx"

// otherKinds are in the same API groups as our kinds, but are not checked.
var otherKinds = []string{"MachineHealthCheck", "ControlPlaneMachineSet"}

// ContentError is a fault in a manifest's content, as opposed to a failure to read the file.
type ContentError struct{ Cause error }

func (e ContentError) Error() string { return e.Cause.Error() }

// Manifest holds the relevant objects of all files. As a client.Reader, it looks for a Secret in the files
// first, and then in the cluster.
type Manifest struct {
	client.Reader
	namespace string
	Items     []Item
	secrets   map[client.ObjectKey]*corev1.Secret
	// groups and clusters hold Cluster API's own objects. The last of a name counts, as it does for kubectl apply.
	groups   map[groupKey]Group
	clusters map[client.ObjectKey]clusterRefs
}

// Item is one of our objects, or one that has our providerSpec.
type Item struct {
	review.Result
	Label, Namespace string
	Host             *v1beta1.LibvirtHost
	Cluster          *v1alpha1.LibvirtCluster
	// OnOneHost is whether its cluster's endpoint keeps all of its Machines on one host.
	OnOneHost bool
	// Machine is the Machine's name, or for a MachineSet an example of one.
	Machine string
	// Replicas includes a MachineSet's standbys, which take as much room.
	Replicas int
	// Groups are those of the files that make Machines of a LibvirtMachineTemplate.
	Groups []Group

	// hasOwnName is false if the API server is going to choose the name.
	hasOwnName bool
}

// Read reads files as one manifest. Objects without a namespace get the given one, and cluster is asked for the Secrets
// that the files lack.
func Read(files Files, namespace string, cluster client.Reader) (*Manifest, error) {
	names, err := files.names()
	if err != nil {
		return nil, err
	}
	m := &Manifest{
		Reader: cluster, namespace: namespace, secrets: map[client.ObjectKey]*corev1.Secret{},
		groups: map[groupKey]Group{}, clusters: map[client.ObjectKey]clusterRefs{},
	}
	for _, name := range names {
		text, err := files.text(name)
		if err != nil {
			return nil, err
		}
		if err := m.addFile(text); err != nil {
			return nil, ContentError{Cause: fmt.Errorf("%s: %w", name, err)}
		}
	}
	if len(m.Items) == 0 {
		return nil, ContentError{Cause: fmt.Errorf("%s: it holds no libvirt Machine, MachineSet or LibvirtHost, "+
			"and none of this provider's Cluster API objects", strings.Join(files.Paths, ", "))}
	}
	m.linkClusterAPI()
	return m, nil
}

func (m *Manifest) addFile(text []byte) error {
	objects, err := objectsIn(text)
	if err != nil {
		return err
	}
	for i, obj := range objects {
		if err := m.add(obj); err != nil {
			return fmt.Errorf("object %d: %w", i+1, err)
		}
	}
	return nil
}

func (m *Manifest) add(obj *unstructured.Unstructured) error {
	kind, apiVersion := obj.GetKind(), obj.GetAPIVersion()
	group, _, _ := strings.Cut(apiVersion, "/")
	if kind == v1beta1.ConfigKind {
		return m.addProviderSpec(obj)
	}
	m.completeName(obj)
	switch {
	case kind == "Secret":
		return m.addSecret(obj)
	case strings.HasSuffix(group, clusterv1.GroupVersion.Group) && kind != "LibvirtHost",
		slices.Contains(clusterAPIKinds, kind):
		// This comes first, since Cluster API has a Machine and a MachineSet too.
		return m.addClusterAPI(obj)
	case kind == "LibvirtHost" && apiVersion != v1beta1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", v1beta1.GroupVersion)
	case (kind == "Machine" || kind == "MachineSet") && apiVersion != machinev1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", machinev1.GroupVersion)
	case kind == "LibvirtHost":
		return addCustomResource(m, obj, hostItem)
	case kind == "Machine":
		return addCustomResource(m, obj, machineItem)
	case kind == "MachineSet":
		return addCustomResource(m, obj, machineSetItem)
	case group == machinev1.GroupName && !slices.Contains(otherKinds, kind), group == v1beta1.Group:
		return errors.New("its kind is unknown: write Machine, MachineSet or LibvirtHost")
	default:
		return nil
	}
}

// completeName gives an object the namespace and the name that it would get.
func (m *Manifest) completeName(obj *unstructured.Unstructured) {
	// The setters do nothing if it is null.
	if obj.Object["metadata"] == nil {
		delete(obj.Object, "metadata")
	}
	obj.SetNamespace(cmp.Or(obj.GetNamespace(), m.namespace))
	if obj.GetName() == "" && obj.GetGenerateName() != "" {
		obj.SetName(obj.GetGenerateName() + generatedSuffix)
	}
}

func (m *Manifest) addProviderSpec(obj *unstructured.Unstructured) error {
	raw, err := obj.MarshalJSON()
	if err != nil {
		return err
	}
	machine := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{
		Name: "example", Labels: map[string]string{machinev1.MachineClusterIDLabel: "example"},
	}}
	machine.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: raw}
	m.Items = append(m.Items, Item{
		Result: review.Machine(machine), Label: ProviderSpecLabel, Namespace: m.namespace, Machine: machine.Name, Replicas: 1,
	})
	return nil
}

// addCustomResource validates an object against its CRD, and adds the item that itemOf makes of it. itemOf returns nil
// for another provider's object.
func addCustomResource[T any](m *Manifest, obj *unstructured.Unstructured, itemOf func(*T) *Item) error {
	schemas, err := crdSchemas()
	if err != nil {
		return err
	}
	schema := schemas[obj.GetKind()]
	// The API server ignores the status of an object that is applied.
	delete(obj.Object, "status")
	warnings := schema.prune(obj)

	it := &Item{Result: review.Result{Errors: schema.fieldErrors(obj)}}
	if len(it.Errors) == 0 {
		typed := new(T)
		if runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, typed) != nil {
			return errors.New("its metadata has a value of the wrong type: put text in quotes")
		}
		it = itemOf(typed)
	}
	if it == nil {
		return nil
	}
	it.Errors = append(metadataErrors(obj), it.Errors...)
	// Our own validation has most of the CRD's rules too, and says more.
	if len(it.Errors) == 0 {
		it.Errors = schema.ruleErrors(obj)
	}
	it.Warnings = append(warnings, it.Warnings...)
	it.Label = obj.GetKind() + "/" + cmp.Or(obj.GetName(), "(no name)")
	it.Namespace = obj.GetNamespace()
	it.hasOwnName = obj.GetName() != "" && obj.GetName() != obj.GetGenerateName()+generatedSuffix
	m.addItem(*it)
	return nil
}

// addItem lets an object take the place of an earlier one of its name. One with errors stays, to be reported.
func (m *Manifest) addItem(it Item) {
	earlier := slices.IndexFunc(m.Items, func(other Item) bool {
		return other.Label == it.Label && other.Namespace == it.Namespace && other.hasOwnName && len(other.Errors) == 0
	})
	if earlier >= 0 && it.hasOwnName {
		m.Items = slices.Delete(m.Items, earlier, earlier+1)
		it.Warnings = append(slices.Clone(it.Warnings), "it is in the files more than once, and only the last counts: remove the others")
	}
	m.Items = append(m.Items, it)
}

func hostItem(host *v1beta1.LibvirtHost) *Item { return &Item{Result: review.Host(host), Host: host} }

func machineItem(machine *machinev1.Machine) *Item {
	if v1beta1.IsForeign(machine.Spec.ProviderSpec.Value) {
		return nil
	}
	return &Item{Result: review.Machine(machine), Machine: machine.Name, Replicas: 1}
}

func machineSetItem(set *machinev1.MachineSet) *Item {
	if v1beta1.IsForeign(set.Spec.Template.Spec.ProviderSpec.Value) {
		return nil
	}
	replicas, spec := ptr.Deref(set.Spec.Replicas, 1), field.NewPath("spec")
	result := review.MachineSet(set)
	// The CRD has neither rule, but such a set makes no Machine.
	result.Errors = slices.Concat(result.Errors,
		apivalidation.ValidateNonnegativeField(int64(replicas), spec.Child("replicas")),
		metavalidation.ValidateLabels(set.Spec.Template.Labels, spec.Child("template", "metadata", "labels")))
	// The review has the annotation's errors.
	standbys, _ := standby.Wanted(set)
	return &Item{Result: result, Machine: review.MachineName(set), Replicas: max(int(replicas), 0) + standbys}
}
