package placement

import (
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// GPUResource is the one that the autoscaler assumes.
const GPUResource = "nvidia.com/gpu"

// Architecture returns the one that the guests will have, or "" if that is not known.
func Architecture(spec *v1beta1.LibvirtMachineProviderConfig, matching []v1beta1.LibvirtHost) string {
	if spec.Architecture != "" {
		return spec.Architecture
	}
	archs := sets.New[string]()
	for i := range matching {
		archs.Insert(matching[i].Status.Architecture)
	}
	archs.Delete("")
	if archs.Len() != 1 {
		return ""
	}
	return sets.List(archs)[0]
}

// GPUs counts the spec's devices that some host calls a GPU.
func GPUs(spec *v1beta1.LibvirtMachineProviderConfig, matching []v1beta1.LibvirtHost) (total int) {
	for name, count := range spec.DeviceCounts() {
		isGPU := func(d v1beta1.PCIDevice) bool { return d.Name == name && d.GPU }
		if slices.ContainsFunc(matching, func(h v1beta1.LibvirtHost) bool {
			return slices.ContainsFunc(h.Spec.PCIDevices, isGPU)
		}) {
			total += count
		}
	}
	return total
}
