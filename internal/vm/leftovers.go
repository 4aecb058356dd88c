package vm

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// legacyLeftovers lists what the archived provider created for a Machine that has no domain: an overlay on
// the spec's base, boot data and a DHCP entry.
func (v *VM) legacyLeftovers(ctx context.Context) (v1beta1.Resources, error) {
	var left v1beta1.Resources
	if !v.Inherited {
		return left, nil
	}
	root, err := v.rootOnBase(ctx)
	switch {
	case ignoreNotFound(err) != nil:
		return left, err
	case err != nil && (v.InstanceID == "" || v.Spec.Volume == nil || v.Spec.Volume.PoolName == ""):
		return left, nil
	}
	others, listErr := v.others(ctx, "")
	if listErr != nil || (err == nil && others.use(root)) {
		return left, listErr
	}
	pool := v.Spec.Volume.PoolName
	left.Volumes = []v1beta1.VolumeReference{
		{Pool: pool, Name: ignitionVolume(v.Owner.Name)}, {Pool: pool, Name: cloudInitVolume(v.Owner.Name)},
	}
	// The overlay is what proves that the rest is ours, so it is deleted last.
	if err == nil {
		left.Volumes = append(left.Volumes, refTo(root))
	}
	network, err := v.Client.Network(ctx, v.Spec.Interfaces()[0].Network)
	for _, entry := range network.Entries {
		if entry.Name == v.Owner.Name && entry.IP.IsValid() {
			left.Reservations = append(left.Reservations, dhcp.ReservationOf(network.Name, entry.DHCPHost))
		}
	}
	return left, ignoreNotFound(err)
}
