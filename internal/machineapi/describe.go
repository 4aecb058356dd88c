package machineapi

import (
	"fmt"
	"slices"
	"strings"

	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var labelKeys = engine.LabelKeys{
	InstanceType: maomachine.MachineInstanceTypeLabelName, Zone: maomachine.MachineAZLabelName, Region: maomachine.MachineRegionLabelName,
}

// describe puts the status of a provisioned VM on its Machine, and returns what has changed.
func (s *scope) describe(status engine.Status, firstAddress bool) string {
	out := status.VM
	s.events = append(s.events, status.Events...)
	var changes []string
	if ptr.Deref(s.want.Spec.ProviderID, "") == "" {
		s.want.Spec.ProviderID = new(v1beta1.ProviderID(out.UUID))
		changes = append(changes, "took over domain "+out.UUID)
	}
	if s.status.InstanceState != string(out.State) {
		changes = append(changes, "the guest is "+string(out.State))
	}
	s.status.InstanceID, s.status.InstanceState, s.status.Inherited = out.UUID, string(out.State), false
	metav1.SetMetaDataAnnotation(&s.want.ObjectMeta, v1beta1.InstanceStateAnnotation, string(out.State))

	status.SetLabels(&s.want.ObjectMeta, labelKeys)
	node.SetOutOfService(&s.want.ObjectMeta, status.OutOfService)

	addresses := node.Addresses(s.plain.GuestNames(out), out, s.want.Status.Addresses)
	// Every Machine gets a first address, so an event about that would only be one more write for each.
	if len(out.IPs) > 0 && !firstAddress && !slices.Equal(addresses, s.want.Status.Addresses) {
		changes = append(changes, fmt.Sprintf("its addresses are %v", out.IPs))
	}
	s.want.Status.Addresses = addresses
	s.identities.Set(s.plain.UID, func() node.Identity { return node.Identity{Names: s.plain.GuestNames(out), IPs: out.TrustedIPs} })

	s.setTrue(v1beta1.MachineCreated)
	s.setCreated()
	s.setTrue(v1beta1.HostReachable)
	if reason, message := status.WhyNotRunning(); reason == "" {
		s.setTrue(v1beta1.InstanceRunning)
	} else {
		s.set(v1beta1.InstanceRunning, corev1.ConditionFalse, reason, message)
	}
	if status.Drift == nil {
		s.setTrue(v1beta1.InstanceUpToDate)
	} else if s.setProblem(v1beta1.InstanceUpToDate, corev1.ConditionFalse, status.Drift) {
		s.warn("FailedUpdate", "%v", status.Drift)
	}
	if status.Sharing != nil {
		s.setProblem(v1beta1.InstanceOwned, corev1.ConditionFalse, status.Sharing)
	} else if conditions.Get(s.machine, v1beta1.InstanceOwned) != nil {
		s.setTrue(v1beta1.InstanceOwned)
	}
	s.describeUniqueness(status.Uniqueness)
	return strings.Join(changes, ", and ")
}

func (s *scope) describeUniqueness(u engine.Uniqueness) {
	switch {
	case u.Duplicate != nil:
		if s.setProblem(v1beta1.AddressUnique, corev1.ConditionFalse, u.Duplicate) {
			s.warn("FailedUpdate", "%v", u.Duplicate)
		}
	case u.Known && conditions.Get(s.machine, v1beta1.AddressUnique) != nil:
		s.setTrue(v1beta1.AddressUnique)
	}
}
