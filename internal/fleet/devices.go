package fleet

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// freeDevices counts what is offered, less what unmanaged domains have and Machines have been allocated.
func (e *entry) freeDevices(host *v1beta1.LibvirtHost) map[string]int {
	if len(host.Spec.PCIDevices) == 0 {
		return nil
	}
	free, taken := map[string]int{}, e.unmanagedPCI.Clone()
	for alias := range e.withAliases() {
		for _, b := range alias.allocations {
			// An alias may have other names for the devices.
			if alias != e && len(b.pci) > 0 {
				taken.Insert(b.pci...)
				continue
			}
			for name, count := range b.need.Devices {
				free[name] -= count
			}
		}
	}
	for _, device := range host.Spec.PCIDevices {
		if !taken.HasAny(device.Addresses...) {
			free[device.Name]++
		}
	}
	return free
}

// Devices gives a placed Machine PCI devices that no other domain or Machine has.
func (f *Fleet) Devices(
	ctx context.Context, key Key, uid types.UID, want map[string]int, view vm.HostReader,
) ([]string, error) {
	if err := f.Measure(ctx, key, view); err != nil {
		return nil, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	e := f.entry(key)
	own := e.allocations[uid]
	if own == nil || e.Object == nil {
		return nil, problem.New(problem.NoHostFits, "not ready")
	}
	taken := e.unmanagedPCI.Clone()
	for alias := range e.withAliases() {
		for other, b := range alias.allocations {
			if other != uid {
				taken.Insert(b.pci...)
			}
		}
	}
	given, err := placement.PickDevices(e.Object.Spec.PCIDevices, want, taken)
	if err == nil {
		own.pci = given
	}
	return given, err
}
