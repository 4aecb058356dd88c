// Package manifest reads a file of Kubernetes objects as kubectl does, and finds what kubectl apply would reject or
// misread. No message quotes the file, which may hold a Secret.
package manifest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kjson "sigs.k8s.io/json"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// MaxBytes is the largest manifest that is read.
const MaxBytes = 8 << 20

// MaxReplicas limits how many replicas of one template are checked.
const MaxReplicas = 1024

var (
	// readKinds are those that the plugin decodes.
	readKinds = append([]string{"Machine", "MachineSet", "LibvirtHost", "Secret", v1beta1.ConfigKind}, clusterAPIKinds...)
	// otherKinds are in the same API groups as our kinds, but are not checked.
	otherKinds = []string{"MachineHealthCheck", "ControlPlaneMachineSet"}
)

// ContentError is a fault in a manifest's content, as opposed to a failure to read the file.
type ContentError struct{ Cause error }

func (e ContentError) Error() string { return e.Cause.Error() }

// Manifest holds the relevant objects of a file. As a client.Reader, it looks for a Secret in the file
// first, and then in the cluster.
type Manifest struct {
	client.Reader
	namespace string
	Items     []Item
	secrets   map[client.ObjectKey]*corev1.Secret
	// replicas holds how many Machines the file's MachineDeployments and control planes make of each
	// LibvirtMachineTemplate.
	replicas map[client.ObjectKey]int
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
	Machine  string
	Replicas int
}

// Read reads a manifest. Objects without a namespace get the given one, and cluster is asked for the Secrets that the
// file lacks.
func Read(in io.Reader, namespace string, cluster client.Reader) (*Manifest, error) {
	// kubectl decodes a file in the same way.
	text := transform.NewReader(in, textunicode.BOMOverride(textunicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(text, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	m := &Manifest{Reader: cluster, namespace: namespace, secrets: map[client.ObjectKey]*corev1.Secret{}}
	if err := m.parse(data); err != nil {
		return nil, ContentError{Cause: err}
	}
	return m, nil
}

func (m *Manifest) parse(data []byte) error {
	if len(data) > MaxBytes {
		return fmt.Errorf("it is over %d MiB: split it", MaxBytes>>20)
	}
	misread, syntax := checkText(data)
	if misread != nil {
		return misread
	}
	decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), 4096)
	for n := 1; ; n++ {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			// The decoder's own error could quote a Secret.
			return cmp.Or(syntax, fmt.Errorf("document %d has a key, a tag or a number that JSON cannot hold: put it in quotes", n))
		}
		if err := m.add(raw); err != nil {
			return fmt.Errorf("document %d: %w", n, err)
		}
	}
	if len(m.Items) == 0 {
		return errors.New("it holds no libvirt Machine, MachineSet or LibvirtHost, and none of this provider's Cluster API objects")
	}
	m.linkClusterAPI()
	return nil
}

// decode decodes an object that has no type errors, and returns what the API server would say of it.
func (m *Manifest) decode(raw []byte, into client.Object) (review.Result, error) {
	var result review.Result
	unknown, err := kjson.UnmarshalStrict(raw, into, kjson.DisallowUnknownFields)
	for _, e := range unknown {
		result.Warnings = append(result.Warnings, e.Error()+": correct its spelling or indentation"+rejected)
	}
	into.SetNamespace(cmp.Or(into.GetNamespace(), m.namespace))
	if into.GetName() == "" && into.GetGenerateName() != "" {
		into.SetName(into.GetGenerateName() + "xxxxx")
	}
	result.Errors = schemaErrors(into)
	return result, err
}

func (m *Manifest) add(raw json.RawMessage) error {
	var head struct {
		metav1.TypeMeta
		Items []json.RawMessage `json:"items"`
	}
	if len(raw) > 0 && kjson.UnmarshalCaseSensitivePreserveInts(raw, &head) != nil &&
		json.Unmarshal(raw, &head.Items) != nil {
		return errors.New("it is not a Kubernetes object: give it an apiVersion and a kind, both as text")
	}
	for _, inner := range head.Items {
		if err := m.add(inner); err != nil {
			return err
		}
	}
	group, _, _ := strings.Cut(head.APIVersion, "/")
	switch kind := head.Kind; {
	case kind == "" && head.Items == nil && len(raw) > 0 && string(raw) != "null":
		return errors.New("it has no kind: add one, such as kind: MachineSet")
	case kind == "Secret":
		return m.addSecret(raw)
	case kind == v1beta1.ConfigKind:
		machine := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{
			Name: "example", Labels: map[string]string{machinev1.MachineClusterIDLabel: "example"},
		}}
		machine.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: raw}
		m.Items = append(m.Items, Item{
			Result: review.Machine(machine), Label: "providerSpec", Namespace: m.namespace, Machine: machine.Name, Replicas: 1,
		})
	case strings.HasSuffix(group, clusterv1.GroupVersion.Group) && kind != "LibvirtHost",
		slices.Contains(clusterAPIKinds, kind):
		// This comes first, since Cluster API has a Machine and a MachineSet too.
		return m.addClusterAPI(head.TypeMeta, raw)
	case kind == "LibvirtHost" && head.APIVersion != v1beta1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", v1beta1.GroupVersion)
	case (kind == "Machine" || kind == "MachineSet") && head.APIVersion != machinev1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", machinev1.GroupVersion)
	case kind == "LibvirtHost", kind == "Machine", kind == "MachineSet":
		return m.addItem(kind, raw)
	case (group == machinev1.GroupName || group == v1beta1.Group) &&
		head.Items == nil && !slices.Contains(otherKinds, kind):
		return errors.New("its kind is unknown: write Machine, MachineSet or LibvirtHost")
	}
	return nil
}

func (m *Manifest) addItem(kind string, raw []byte) error {
	machine, set, host := &machinev1.Machine{}, &machinev1.MachineSet{}, &v1beta1.LibvirtHost{}
	obj := map[string]client.Object{"Machine": machine, "MachineSet": set, "LibvirtHost": host}[kind]
	if m.addTypeErrors(kind, raw, obj) {
		return nil
	}
	decoded, err := m.decode(raw, obj)
	if err != nil ||
		v1beta1.IsForeign(cmp.Or(machine.Spec.ProviderSpec.Value, set.Spec.Template.Spec.ProviderSpec.Value)) {
		return err
	}
	it := Item{Label: labelOf(kind, obj.GetName()), Namespace: obj.GetNamespace(), Machine: obj.GetName(), Replicas: 1}
	switch obj {
	case machine:
		it.Result = review.Machine(machine)
	case set:
		it.Result, it.Machine, it.Replicas = review.MachineSet(set),
			review.MachineName(set), max(int(ptr.Deref(set.Spec.Replicas, 1)), 1)
	default:
		it.Result, it.Host = review.Host(host), host
	}
	it.Errors, it.Warnings = append(decoded.Errors, it.Errors...), append(decoded.Warnings, it.Warnings...)
	m.Items = append(m.Items, it)
	return nil
}

// addTypeErrors adds an item and returns true if an object cannot be decoded.
func (m *Manifest) addTypeErrors(kind string, raw []byte, obj client.Object) bool {
	errs := typeErrors(raw, reflect.TypeOf(obj))
	if len(errs) > 0 {
		var named struct{ Metadata struct{ Name string } }
		// The name may be among the errors.
		_ = json.Unmarshal(raw, &named)
		m.Items = append(m.Items, Item{Result: review.Result{Errors: errs}, Label: labelOf(kind, named.Metadata.Name)})
	}
	return len(errs) > 0
}

func labelOf(kind, name string) string { return kind + "/" + cmp.Or(name, "(no name)") }
