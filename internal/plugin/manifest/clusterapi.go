package manifest

import (
	"fmt"
	"path"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	metavalidation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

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
func (m *Manifest) addClusterAPI(obj *unstructured.Unstructured) error {
	kind := obj.GetKind()
	isOurs := slices.Contains(clusterAPIKinds, kind)
	switch {
	case !isOurs && strings.HasPrefix(strings.ToLower(kind), "libvirt"):
		return fmt.Errorf("its kind is unknown: write one of %s", strings.Join(clusterAPIKinds, ", "))
	case !isOurs:
		m.addOwner(obj)
		return nil
	case obj.GetAPIVersion() != v1alpha1.GroupVersion.String():
		return fmt.Errorf("apiVersion must be %s", v1alpha1.GroupVersion)
	case kind == v1alpha1.MachineKind:
		return addCustomResource(m, obj, libvirtMachineItem)
	case kind == v1alpha1.MachineTemplateKind:
		return addCustomResource(m, obj, machineTemplateItem)
	case kind == v1alpha1.ClusterKind:
		return addCustomResource(m, obj, clusterItem)
	default:
		return addCustomResource(m, obj, clusterTemplateItem)
	}
}

func libvirtMachineItem(machine *v1alpha1.LibvirtMachine) *Item {
	return vmItem(machine.Name, clusterapi.DecodeSpec(machine.Spec.VMSpec, clusterapi.MachineSpecPath))
}

func machineTemplateItem(template *v1alpha1.LibvirtMachineTemplate) *Item {
	name := review.MachineName(&machinev1.MachineSet{ObjectMeta: template.ObjectMeta})
	return vmItem(name, clusterapi.DecodeSpec(template.Spec.Template.Spec, clusterapi.TemplateSpecPath))
}

func vmItem(machineName string, spec v1beta1.Decoded) *Item {
	result := review.Result{Spec: spec.Config, Errors: spec.Errors, Warnings: spec.Warnings}
	return &Item{Result: result, Machine: machineName, Replicas: 1}
}

func clusterItem(cluster *v1alpha1.LibvirtCluster) *Item {
	errs := validateCluster(cluster.Spec, clusterapi.MachineSpecPath)
	return &Item{Result: review.Result{Errors: errs}, Cluster: cluster}
}

func clusterTemplateItem(template *v1alpha1.LibvirtClusterTemplate) *Item {
	cluster := &v1alpha1.LibvirtCluster{ObjectMeta: template.ObjectMeta, Spec: template.Spec.Template.Spec}
	errs := validateCluster(cluster.Spec, clusterapi.TemplateSpecPath)
	return &Item{Result: review.Result{Errors: errs}, Cluster: cluster}
}

// Kind is that of the object.
func (it Item) Kind() string { return path.Dir(it.Label) }

// Name is that of the object.
func (it Item) Name() string { return path.Base(it.Label) }

// validateCluster checks what the CRD cannot. It parses the selector and the range as the manager will.
func validateCluster(spec v1alpha1.LibvirtClusterSpec, root *field.Path) field.ErrorList {
	errs := metavalidation.ValidateLabelSelector(spec.HostSelector,
		metavalidation.LabelSelectorValidationOptions{}, root.Child("hostSelector"))
	text := string(spec.ControlPlaneAddress.AddressRange)
	if _, err := iprange.Parse(text); text != "" && err != nil {
		path := root.Child("controlPlaneAddress", "addressRange")
		errs = append(errs, field.Invalid(path, field.OmitValueType{}, err.Error()))
	}
	return append(errs, clusterapi.ValidateLoadBalancer(spec, root)...)
}
