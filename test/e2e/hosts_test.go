//go:build hosts

package e2e

import (
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// The tests with the tag "hosts" run on other kinds of host than the rest. Run them with `make test-hosts`.

// passesTheContract runs the contract suite on a host that has only what rig.StartHost furnishes.
func passesTheContract(t *testing.T, uri string) {
	t.Helper()
	t.Run("contract", func(t *testing.T) { contract.Run(t, libvirt.Connect, hypervisor.Endpoint{URI: uri}) })
}

// createRestartDelete creates a Machine, stops its guest, sees the manager start it again, and deletes it. inspect
// is called after the first start, and may be nil. The world checks that nothing is left.
func (w *world) createRestartDelete(
	name string, spec *v1beta1.LibvirtMachineProviderConfig, inspect func(*machinev1.Machine),
) {
	w.T.Helper()
	w.Create(name, spec)
	m := w.Await(name, scene.Made)
	if inspect != nil {
		inspect(m)
	}
	w.virsh("destroy", name)
	w.Await(name, scene.InState(hypervisor.StateShutoff))
	restarting := *spec
	restarting.RestartPolicy = v1beta1.RestartAlways
	w.ChangeSpec(name, &restarting)
	w.Await(name, scene.Made)
	check.Equal(w.T, w.virsh("domstate", name), "running")
	w.Delete(name)
}
