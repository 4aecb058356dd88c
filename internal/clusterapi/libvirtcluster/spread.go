package libvirtcluster

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// spreadCondition is false while control plane Machines share a host, although another host could take one. Placement
// avoids that, but a host may be added or freed afterwards.
const (
	spreadCondition  = "ControlPlaneSpread"
	reasonHostShared = "HostShared"
)

// reportSpread sets the condition, which a cluster only gets once it has been false.
func (s *scope) reportSpread(hosts []v1beta1.LibvirtHost, cp controlPlane) {
	conditions := clusterapi.Conditions{List: &s.status.Conditions, Generation: s.object.Generation}
	message := needlessSharing(hosts, cp)
	if message == "" {
		if conditions.Get(spreadCondition) != nil {
			conditions.Set(spreadCondition, metav1.ConditionTrue, "", "")
		}
		return
	}
	isNew := conditions.Set(spreadCondition, metav1.ConditionFalse, reasonHostShared, message)
	if isNew {
		s.events = append(s.events, problem.Event{Warning: true, Reason: reasonHostShared, Message: message})
	}
}

// needlessSharing describes a host with several of the control plane's Machines while another could take one, or
// returns "".
func needlessSharing(hosts []v1beta1.LibvirtHost, cp controlPlane) string {
	// The cache lists them in no fixed order, and the message must not change with that.
	hosts = slices.SortedFunc(slices.Values(hosts), byName)
	shared := slices.IndexFunc(hosts, func(h v1beta1.LibvirtHost) bool { return cp.countOn(&h) > 1 })
	free := slices.IndexFunc(hosts, func(h v1beta1.LibvirtHost) bool { return !cp.isOn(&h) && cp.fits(&h) })
	if shared < 0 || free < 0 {
		return ""
	}
	return fmt.Sprintf("host %s has %d control plane Machines, and host %s could take one: delete one of them to have it replaced",
		hosts[shared].Name, cp.countOn(&hosts[shared]), hosts[free].Name)
}
