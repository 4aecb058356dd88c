package cli

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	kjson "sigs.k8s.io/json"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/review"
)

const maxManifestBytes = 8 << 20

var (
	errBadName = errors.New("metadata.name must be lower-case letters, digits, dots and dashes")
	// otherKinds are in the same API groups as our kinds, but are not checked.
	otherKinds = []string{"MachineHealthCheck", "ControlPlaneMachineSet"}
)

// manifest holds the relevant objects of a file. As a client.Reader, it looks for a Secret in the file
// first, and then in the cluster.
type manifest struct {
	client.Reader
	namespace string
	items     []item
	secrets   map[client.ObjectKey]*corev1.Secret
}

// item is a Machine, a MachineSet or a LibvirtHost.
type item struct {
	review.Result
	label, namespace string
	host             *v1beta1.LibvirtHost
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
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(in, textunicode.BOMOverride(transform.Nop)), maxManifestBytes+1))
	if err != nil {
		return err
	}
	if len(data) > maxManifestBytes {
		return fmt.Errorf("it is over %d MiB: split it", maxManifestBytes>>20)
	}
	decoder := utilyaml.NewYAMLOrJSONDecoder(bytes.NewReader(data), 4096)
	for n := 1; ; n++ {
		var document json.RawMessage
		if err = decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		}
		if err = cmp.Or(err, m.add(document)); err != nil {
			return fmt.Errorf("document %d: %w", n, err)
		}
	}
	if len(m.items) == 0 {
		return errors.New("it holds no libvirt Machine, MachineSet or LibvirtHost")
	}
	return nil
}

// decode decodes an object strictly, and returns the warnings that the API server would give.
func decode[T client.Object](m *manifest, raw []byte, into T) (warnings []string, _ error) {
	strictErrs, err := kjson.UnmarshalStrict(raw, into)
	for _, e := range strictErrs {
		warnings = append(warnings, e.Error())
	}
	into.SetNamespace(cmp.Or(into.GetNamespace(), m.namespace))
	if into.GetName() == "" && into.GetGenerateName() != "" {
		into.SetName(into.GetGenerateName() + "xxxxx")
	}
	if err == nil && len(validation.IsDNS1123Subdomain(into.GetName())) > 0 {
		err = errBadName
	}
	return warnings, err
}

func (m *manifest) add(raw json.RawMessage) error {
	var head struct {
		metav1.TypeMeta
		Items []json.RawMessage
	}
	if len(raw) > 0 && json.Unmarshal(raw, &head) != nil && json.Unmarshal(raw, &head.Items) != nil {
		return errors.New("it is not a Kubernetes object")
	}
	for _, inner := range head.Items {
		if err := m.add(inner); err != nil {
			return err
		}
	}
	group, _, _ := strings.Cut(head.APIVersion, "/")
	switch kind := head.Kind; {
	case kind == "" && head.Items == nil && len(raw) > 0 && string(raw) != "null":
		return errors.New("it has no kind")
	case kind == "Secret":
		return m.addSecret(raw)
	case kind == v1beta1.ConfigKind:
		machine := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Name: "example", Labels: map[string]string{machinev1.MachineClusterIDLabel: "example"}}}
		machine.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: raw}
		m.items = append(m.items, item{Result: review.Machine(machine), label: "providerSpec", namespace: m.namespace, machine: machine.Name, replicas: 1})
	case group == "cluster.x-k8s.io":
		// Cluster API has kinds of the same names.
	case kind == "LibvirtHost" && head.APIVersion != v1beta1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", v1beta1.GroupVersion)
	case (kind == "Machine" || kind == "MachineSet") && head.APIVersion != machinev1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", machinev1.GroupVersion)
	case kind == "LibvirtHost", kind == "Machine", kind == "MachineSet":
		return m.addItem(kind, raw)
	case (group == machinev1.GroupName || group == v1beta1.Group) && head.Items == nil && !slices.Contains(otherKinds, kind):
		return errors.New("its kind is unknown: write Machine, MachineSet or LibvirtHost")
	}
	return nil
}

func (m *manifest) addItem(kind string, raw []byte) error {
	machine, set, host := &machinev1.Machine{}, &machinev1.MachineSet{}, &v1beta1.LibvirtHost{}
	obj := map[string]client.Object{"Machine": machine, "MachineSet": set, "LibvirtHost": host}[kind]
	warnings, err := decode(m, raw, obj)
	if err != nil || v1beta1.IsForeign(cmp.Or(machine.Spec.ProviderSpec.Value, set.Spec.Template.Spec.ProviderSpec.Value)) {
		return err
	}
	it := item{label: kind + "/" + obj.GetName(), namespace: obj.GetNamespace(), machine: obj.GetName(), replicas: 1}
	switch obj {
	case machine:
		it.Result = review.Machine(machine)
	case set:
		it.Result, it.machine, it.replicas = review.MachineSet(set), review.MachineName(set), max(int(ptr.Deref(set.Spec.Replicas, 1)), 1)
	default:
		it.Result, it.host = review.Host(host), host
	}
	it.Warnings = append(warnings, it.Warnings...)
	m.items = append(m.items, it)
	return nil
}

func (m *manifest) addSecret(raw []byte) error {
	secret := &corev1.Secret{Data: map[string][]byte{}}
	if _, err := decode(m, raw, secret); errors.Is(err, errBadName) {
		return err
	} else if err != nil {
		// The error could quote the content.
		return errors.New("the Secret must have base64 under data, and text under stringData")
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

func (m *manifest) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	if secret, ok := obj.(*corev1.Secret); ok && m.secrets[key] != nil {
		m.secrets[key].DeepCopyInto(secret)
		return nil
	}
	return m.Reader.Get(ctx, key, obj, opts...)
}
