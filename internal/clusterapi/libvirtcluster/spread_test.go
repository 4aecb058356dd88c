package libvirtcluster

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestSharingAHostIsOnlyReportedWhileAnotherCouldTakeAMachine(t *testing.T) {
	hosts := []v1beta1.LibvirtHost{host("c", ""), host("b", ""), host("a", "")}
	a := ownership.HostOf(&hosts[2])
	// The last two have yet to be placed.
	cp := controlPlane{occupied: []ownership.Host{a, {}, {}}}
	check.Equal(t, needlessSharing(hosts, cp), "")
	cp.occupied[1] = a
	check.Contains(t, needlessSharing(hosts, cp), "host a has 2 control plane Machines, and host b could take one")
	hosts[0].Spec.Unschedulable = true
	cp.occupied[2] = ownership.HostOf(&hosts[1])
	check.Equal(t, needlessSharing(hosts, cp), "")
}
