package machineapi

import (
	"fmt"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var labelKeys = machine.LabelKeys{
	InstanceType: maomachine.MachineInstanceTypeLabelName,
	Zone:         maomachine.MachineAZLabelName,
	Region:       maomachine.MachineRegionLabelName,
}

// describe puts the status of a provisioned VM on its Machine, and returns what has changed.
func (s *scope) describe(status engine.Status) (changes []string) {
	vm := status.VM
	if ptr.Deref(s.want.Spec.ProviderID, "") == "" {
		s.want.Spec.ProviderID = new(v1beta1.ProviderID(vm.UUID))
		changes = append(changes, "took over domain "+vm.UUID)
	}
	if s.status.InstanceState != string(vm.State) {
		changes = append(changes, "the guest is "+string(vm.State))
	}
	s.status.InstanceID = vm.UUID
	s.status.InstanceState = string(vm.State)
	s.status.Inherited = false
	metav1.SetMetaDataAnnotation(&s.want.ObjectMeta, v1beta1.InstanceStateAnnotation, string(vm.State))
	machine.UpdateMetadata(&s.want.ObjectMeta, labelKeys, status)

	names := s.engineMachine.GuestNames(vm)
	addresses := node.Addresses(names, vm, s.want.Status.Addresses)
	// Every Machine gets a first address, so an event about that would only be one more write for each.
	areFirst := s.actuator.timings.Observed(s.machine, vm.IPs)
	if len(vm.IPs) > 0 && !areFirst && !slices.Equal(addresses, s.want.Status.Addresses) {
		changes = append(changes, fmt.Sprintf("its addresses are %v", vm.IPs))
	}
	s.want.Status.Addresses = addresses
	s.actuator.Identities.Set(s.machine.UID, func() node.Identity {
		return node.Identity{Names: names, IPs: vm.TrustedIPs}
	})

	s.Observed(status)
	s.repeatCreated()
	return changes
}

// repeatCreated repeats MachineCreated where the archived provider had it.
func (s *scope) repeatCreated() {
	if c := conditions.Get(s.machine, v1beta1.MachineCreated); c != nil {
		s.status.Conditions = []machinev1.Condition{*c}
	}
}
