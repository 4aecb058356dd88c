package plugin

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kjson "sigs.k8s.io/json"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const maxManifestBytes = 8 << 20

var (
	// readKinds are those that the plugin decodes.
	readKinds = append([]string{"Machine", "MachineSet", "LibvirtHost", "Secret", v1beta1.ConfigKind}, clusterAPIKinds...)
	// otherKinds are in the same API groups as our kinds, but are not checked.
	otherKinds = []string{"MachineHealthCheck", "ControlPlaneMachineSet"}
)

// manifestError is a fault in a manifest's content, as opposed to a failure to read the file.
type manifestError struct{ error }

// manifest holds the relevant objects of a file. As a client.Reader, it looks for a Secret in the file
// first, and then in the cluster.
type manifest struct {
	client.Reader
	namespace string
	items     []item
	secrets   map[client.ObjectKey]*corev1.Secret
	// replicas holds how many Machines the file's MachineDeployments and control planes make of each
	// LibvirtMachineTemplate.
	replicas map[client.ObjectKey]int
}

// item is one of our objects, or one that has our providerSpec.
type item struct {
	review.Result
	label, namespace string
	host             *v1beta1.LibvirtHost
	cluster          *v1alpha1.LibvirtCluster
	// onOneHost is whether its cluster's endpoint keeps all of its Machines on one host.
	onOneHost bool
	// machine is the Machine's name, or for a MachineSet an example of one.
	machine  string
	replicas int
}

func withFile(file *string) option {
	return func(c *cobra.Command) {
		c.Flags().StringVarP(file, "filename", "f", "", "The manifest, or - for standard input")
		// It only fails for a flag that is not there.
		_ = c.MarkFlagRequired("filename")
	}
}

func (a *app) readManifest(file string) (*manifest, error) {
	in := a.In
	if file != "-" {
		opened, err := os.Open(file)
		if err != nil {
			return nil, err
		}
		defer opened.Close()
		in = opened
	}
	m := &manifest{Reader: a, namespace: a.namespace(), secrets: map[client.ObjectKey]*corev1.Secret{}}
	if err := m.read(in); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return m, nil
}

func (m *manifest) read(in io.Reader) error {
	// kubectl decodes a file in the same way.
	text := transform.NewReader(in, textunicode.BOMOverride(textunicode.UTF8.NewDecoder()))
	data, err := io.ReadAll(io.LimitReader(text, maxManifestBytes+1))
	if err != nil {
		return err
	}
	if err := m.parse(data); err != nil {
		return manifestError{err}
	}
	return nil
}

func (m *manifest) parse(data []byte) error {
	if len(data) > maxManifestBytes {
		return fmt.Errorf("it is over %d MiB: split it", maxManifestBytes>>20)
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
	if len(m.items) == 0 {
		return errors.New("it holds no libvirt Machine, MachineSet or LibvirtHost, and none of this provider's Cluster API objects")
	}
	m.linkClusterAPI()
	return nil
}

// decode decodes an object that has no type errors, and returns what the API server would say of it.
func (m *manifest) decode(raw []byte, into client.Object) (review.Result, error) {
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

func (m *manifest) add(raw json.RawMessage) error {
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
		m.items = append(m.items, item{
			Result: review.Machine(machine), label: "providerSpec", namespace: m.namespace, machine: machine.Name, replicas: 1,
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

func (m *manifest) addItem(kind string, raw []byte) error {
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
	it := item{label: labelOf(kind, obj.GetName()), namespace: obj.GetNamespace(), machine: obj.GetName(), replicas: 1}
	switch obj {
	case machine:
		it.Result = review.Machine(machine)
	case set:
		it.Result, it.machine, it.replicas = review.MachineSet(set),
			review.MachineName(set), max(int(ptr.Deref(set.Spec.Replicas, 1)), 1)
	default:
		it.Result, it.host = review.Host(host), host
	}
	it.Errors, it.Warnings = append(decoded.Errors, it.Errors...), append(decoded.Warnings, it.Warnings...)
	m.items = append(m.items, it)
	return nil
}

// addTypeErrors adds an item and returns true if an object cannot be decoded.
func (m *manifest) addTypeErrors(kind string, raw []byte, obj client.Object) bool {
	errs := typeErrors(raw, reflect.TypeOf(obj))
	if len(errs) > 0 {
		var named struct{ Metadata struct{ Name string } }
		// The name may be among the errors.
		_ = json.Unmarshal(raw, &named)
		m.items = append(m.items, item{Result: review.Result{Errors: errs}, label: labelOf(kind, named.Metadata.Name)})
	}
	return len(errs) > 0
}

func labelOf(kind, name string) string { return kind + "/" + cmp.Or(name, "(no name)") }

func (m *manifest) addSecret(raw []byte) error {
	secret := &corev1.Secret{}
	errs := typeErrors(raw, reflect.TypeOf(secret))
	// With the wrong indentation, a line of the content is a key, which the error's path would quote.
	if slices.ContainsFunc(errs, isInSecretData) {
		return errors.New("the Secret must have base64 under data, and text under stringData: start several lines of text with |")
	}
	if len(errs) == 0 {
		decoded, err := m.decode(raw, secret)
		errs = decoded.Errors
		if err != nil {
			return err
		}
	}
	if len(errs) > 0 {
		return fmt.Errorf("the Secret's %w", errs[0])
	}
	for key, value := range secret.StringData {
		if secret.Data == nil {
			secret.Data = map[string][]byte{}
		}
		secret.Data[key] = []byte(value)
	}
	m.secrets[client.ObjectKeyFromObject(secret)] = secret
	return nil
}

func isInSecretData(err *field.Error) bool {
	return strings.HasPrefix(err.Field, "data") || strings.HasPrefix(err.Field, "stringData")
}

func (m *manifest) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	if secret, ok := obj.(*corev1.Secret); ok && m.secrets[key] != nil {
		m.secrets[key].DeepCopyInto(secret)
		return nil
	}
	return m.Reader.Get(ctx, key, obj, opts...)
}
