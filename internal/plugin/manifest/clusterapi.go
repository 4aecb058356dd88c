package manifest

import (
	"cmp"
	"fmt"
	"math"
	"net/netip"
	"path"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// clusterAPIKinds are the provider's own.
var clusterAPIKinds = []string{
	v1alpha1.ClusterKind, v1alpha1.ClusterTemplateKind, v1alpha1.MachineKind, v1alpha1.MachineTemplateKind,
}

// addClusterAPI takes any object of Cluster API or of one of its providers.
func (m *Manifest) addClusterAPI(head metav1.TypeMeta, raw []byte) error {
	machine, template := &v1alpha1.LibvirtMachine{}, &v1alpha1.LibvirtMachineTemplate{}
	cluster, clusterTemplate := &v1alpha1.LibvirtCluster{}, &v1alpha1.LibvirtClusterTemplate{}
	obj := map[string]client.Object{
		v1alpha1.MachineKind:         machine,
		v1alpha1.MachineTemplateKind: template,
		v1alpha1.ClusterKind:         cluster,
		v1alpha1.ClusterTemplateKind: clusterTemplate,
	}[head.Kind]
	switch {
	case obj == nil && strings.HasPrefix(strings.ToLower(head.Kind), "libvirt") && !strings.HasSuffix(head.Kind, "List"):
		return fmt.Errorf("its kind is unknown: write one of %s", strings.Join(clusterAPIKinds, ", "))
	case obj == nil:
		m.countReplicas(raw)
		return nil
	case head.APIVersion != v1alpha1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", v1alpha1.GroupVersion)
	case m.addTypeErrors(head.Kind, raw, obj):
		return nil
	}
	decoded, err := m.decode(raw, obj)
	it := Item{
		Label: labelOf(head.Kind, obj.GetName()), Namespace: obj.GetNamespace(), Machine: obj.GetName(), Replicas: 1,
	}
	var spec v1beta1.Decoded
	switch obj {
	case machine:
		spec = clusterapi.DecodeSpec(machine.Spec.VMSpec, clusterapi.MachineSpecPath)
	case template:
		spec = clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath)
		it.Machine = review.MachineName(&machinev1.MachineSet{ObjectMeta: template.ObjectMeta})
	case cluster:
		it.Cluster, spec.Errors = cluster, validateCluster(cluster.Spec, clusterapi.MachineSpecPath)
	default:
		it.Cluster = &v1alpha1.LibvirtCluster{
			ObjectMeta: clusterTemplate.ObjectMeta, Spec: clusterTemplate.Spec.Template.Spec,
		}
		spec.Errors = validateCluster(it.Cluster.Spec, clusterapi.TemplateSpecPath)
	}
	it.Spec = spec.Config
	it.Errors = append(decoded.Errors, spec.Errors...)
	it.Warnings = append(decoded.Warnings, spec.Warnings...)
	m.Items = append(m.Items, it)
	return err
}

// countReplicas leaves an object's own mistakes to the API server.
func (m *Manifest) countReplicas(raw []byte) {
	obj := &unstructured.Unstructured{}
	if obj.UnmarshalJSON(raw) != nil {
		return
	}
	replicas, given, _ := unstructured.NestedInt64(obj.Object, "spec", "replicas")
	if !given {
		replicas = 1
	}
	if m.replicas == nil {
		m.replicas = map[client.ObjectKey]int{}
	}
	m.replicas[client.ObjectKey{
		Namespace: cmp.Or(obj.GetNamespace(), m.namespace), Name: clusterapi.TemplateNameIn(obj),
	}] += int(min(replicas, MaxReplicas))
}

// linkClusterAPI gives the templates their replicas, and what their LibvirtCluster decides if the file has exactly one.
func (m *Manifest) linkClusterAPI() {
	clusters := slices.DeleteFunc(slices.Clone(m.Items), func(it Item) bool { return it.Cluster == nil })
	for i := range m.Items {
		it := &m.Items[i]
		if it.Spec == nil || !slices.Contains(clusterAPIKinds, it.Kind()) {
			continue
		}
		if it.Kind() == v1alpha1.MachineTemplateKind {
			it.Replicas = max(m.replicas[client.ObjectKey{Namespace: it.Namespace, Name: it.Name()}], 1)
		}
		if len(clusters) == 1 && clusters[0].Namespace == it.Namespace {
			cluster := clusters[0].Cluster.Spec
			it.Spec, it.OnOneHost = new(*it.Spec), clusterapi.EndpointNetwork(cluster) != ""
			it.Spec.HostSelector = clusterapi.Narrow(cluster.HostSelector, it.Spec.HostSelector)
		}
	}
}

// Kind is that of the object.
func (it Item) Kind() string { return path.Dir(it.Label) }

// Name is that of the object.
func (it Item) Name() string { return path.Base(it.Label) }

// validateCluster repeats the rules of the schema, and parses the range as the manager will.
func validateCluster(spec v1alpha1.LibvirtClusterSpec, root *field.Path) field.ErrorList {
	errs := metavalidation.ValidateLabelSelector(spec.HostSelector,
		metavalidation.LabelSelectorValidationOptions{}, root.Child("hostSelector"))
	require := func(ok bool, path *field.Path, rule string) {
		if !ok {
			errs = append(errs, field.Invalid(path, field.OmitValueType{}, rule))
		}
	}
	host, port := spec.ControlPlaneEndpoint.Host, spec.ControlPlaneEndpoint.Port
	_, err := netip.ParseAddr(host)
	require(host == "" || err == nil || len(validation.IsDNS1123Subdomain(strings.ToLower(host))) == 0,
		root.Child("controlPlaneEndpoint", "host"), "must be an IP address or a DNS name, with no port and no https://")
	require(port >= 0 && port <= math.MaxUint16, root.Child("controlPlaneEndpoint", "port"), "must be from 1 to 65535")

	source, sourcePath := spec.ControlPlaneAddress, root.Child("controlPlaneAddress")
	given := slices.DeleteFunc([]bool{
		source.AddressRange != "", source.AddressFromPool != nil, source.Network != "",
	}, func(is bool) bool { return !is })
	require(len(given) <= 1, sourcePath, "give only one of addressRange, addressFromPool and network")
	if source.AddressRange != "" {
		_, err := iprange.Parse(string(source.AddressRange))
		require(err == nil, sourcePath.Child("addressRange"), fmt.Sprint(err))
	}
	if pool := source.AddressFromPool; pool != nil {
		require(pool.Group != "" && pool.Resource != "" && pool.Name != "", sourcePath.Child("addressFromPool"),
			"give the pool's group, resource (its kind) and name")
	}
	return errs
}
