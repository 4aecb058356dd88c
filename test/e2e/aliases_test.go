package e2e

import (
	"fmt"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAHypervisorUnderTwoNamesAndItsTwin(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.StartStandalone()
	w.AddHost("old", lab.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = true })
	w.AddHost("new", lab.URI()+"&no_tty=1")
	status := w.AwaitHost("new", "old is the same hypervisor").Status
	check.True(t, status.HypervisorUUID != "" && status.Hostname != "", "the host is not identified: %+v", status)
	w.Create("placed", rig.AnyHost(rig.HaltImage))
	w.Create("by-uri", w.halt())
	w.AwaitSome(2, scene.Waits(problem.NoHostFits, "cordoned"))
	w.Delete("by-uri")

	twin := newHost(t, rig.HostOptions{UUID: status.HypervisorUUID})
	w.AddHost("twin", twin.URI())
	w.Await("placed", scene.On("twin"))
	w.Delete("placed")
}

func TestTwoManagersOnTwoHostsShareARange(t *testing.T) {
	other := newHost(t, rig.HostOptions{})
	worlds := []*world{newIdleWorld(t, lab), newIdleWorld(t, other)}
	for _, w := range worlds {
		w.Start()
	}
	for i := range 3 {
		for _, w := range worlds {
			spec := w.halt()
			spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.CloudInit = "", "", &v1beta1.CloudInit{}
			spec.NetworkInterfaces = []v1beta1.NetworkInterface{{
				Network: rig.Lab, AddressRanges: []string{"198.51.100.1-198.51.100.6/24"},
			}}
			w.Create(fmt.Sprint("m", i), spec)
		}
	}
	given := sets.New[string]()
	for _, w := range worlds {
		for _, m := range w.AwaitSome(3, scene.Addressed) {
			given.Insert(rig.IP(&m))
		}
	}
	check.Equal(t, given.Len(), 6)
}
