package vm

import (
	"context"

	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// closeVNCPort takes the open VNC port out of a VM that an earlier release made, from its next start on. A failure says
// nothing about the guest, so it is only logged, and the next observation tries again.
func (v *VM) closeVNCPort(ctx context.Context, domain hypervisor.Domain) {
	if !domain.OpenVNC {
		return
	}
	if err := v.Client.Act(ctx, domain.UUID, hypervisor.CloseVNCPort); err != nil {
		klog.FromContext(ctx).Error(err, "Cannot close the VM's VNC port")
	}
}
