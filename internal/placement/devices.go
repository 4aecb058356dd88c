package placement

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// PickDevices returns the addresses of so many devices of each name, none of them taken.
func PickDevices(
	offered []v1beta1.PCIDevice, want map[string]int, taken sets.Set[string],
) (addresses []string, _ error) {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		missing := want[name]
		for _, device := range offered {
			if missing > 0 && device.Name == name && !taken.HasAny(device.Addresses...) {
				addresses, missing = append(addresses, device.Addresses...), missing-1
			}
		}
		if missing > 0 {
			return nil, problem.New(problem.NoHostFits, "short of device %s", name)
		}
	}
	return addresses, nil
}
