package e2e

import (
	"errors"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// attachedTo replaces the NICs of a spec.
func attachedTo(
	spec *v1beta1.LibvirtMachineProviderConfig, nics ...v1beta1.NetworkInterface,
) *v1beta1.LibvirtMachineProviderConfig {
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.NetworkInterfaces = "", "", nics
	return spec
}

func (w *world) restartLibvirtd() {
	w.T.Helper()
	check.NoError(w.T, errors.Join(w.host.KillDaemon(w.Ctx), w.host.StartDaemon(w.Ctx)))
}

func TestAHostWithoutTheNetworkDriverRunsMachinesOnABridge(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	drivers := w.shell(`ip link add name lan0 type bridge; ip link set lan0 up
		drivers=$(echo /usr/lib/*/libvirt/connection-driver); echo "$drivers"
		cp -r "$drivers" /run/drivers; rm /run/drivers/libvirt_driver_network.so; mount --bind /run/drivers "$drivers"`)
	w.restartLibvirtd()
	w.Grant(rig.HostsRole)
	w.Start()
	w.AddHost("a", w.host.URI())
	w.AwaitHost("a", "Connected")
	w.Create("networked", w.halt())
	w.Create("bridged", attachedTo(rig.AnyHost(rig.HaltImage), v1beta1.NetworkInterface{Bridge: "lan0"}))
	w.Await("networked", scene.Waits(problem.NetworkUnavailable, "no network driver"))
	w.Await("bridged", scene.Made)
	w.Delete("bridged")
	w.Delete("networked")

	// The host's inventory needs the driver.
	w.shell(`umount -l "$1"`, drivers)
	w.restartLibvirtd()
}
