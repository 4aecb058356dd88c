package hosts

import (
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// explainMissingDriver turns the error of a call that needs a driver which is not running into a problem.
func explainMissingDriver(err error) error {
	switch {
	case errors.Is(err, hypervisor.ErrNoNetworkDriver):
		return problem.Of(problem.NetworkUnavailable, "libvirt has %w running on the host", hypervisor.ErrNoNetworkDriver).
			Fix("start virtnetworkd.socket, install libvirt-daemon-driver-network, or use a bridge")
	case errors.Is(err, hypervisor.ErrNoStorageDriver):
		return problem.Of(problem.PoolUnavailable, "libvirt has %w running on the host", hypervisor.ErrNoStorageDriver).
			Fix("start virtstoraged.socket, or install libvirt's storage driver")
	default:
		return err
	}
}
