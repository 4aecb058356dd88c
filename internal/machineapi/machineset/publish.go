package machineset

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// optionalValues describes the Node of a new Machine.
func optionalValues(
	set *machinev1.MachineSet, spec *v1beta1.LibvirtMachineProviderConfig, hosts []v1beta1.LibvirtHost,
) autoscaler.Values {
	v := autoscaler.Values{Disk: resource.NewQuantity(int64(spec.Volume.Size()), resource.BinarySI).String()}
	// With a DRA driver, GPUs are devices and not a resource of the Node.
	if placement.GPUs(spec, hosts) > 0 && set.Annotations[autoscaler.DRADriverKey] == "" {
		v.GPUType = placement.GPUResource
	}
	// The labels in the template's own metadata stay on the Machine.
	node := set.Spec.Template.Spec
	nodeLabels := labels.Merge(autoscaler.NodeLabels(spec, hosts), node.Labels)
	// Reconcile writes this one, from the spec or the hosts.
	delete(nodeLabels, corev1.LabelArchStable)
	v.Labels = autoscaler.LabelEntries(nodeLabels)
	for _, taint := range node.Taints {
		v.Taints = append(v.Taints, taint.ToString())
	}
	return v
}
