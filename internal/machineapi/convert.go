package machineapi

import (
	"cmp"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const machineKind = engine.MachineAPIKind

// keptSpecs is more than most clusters have MachineSets.
const keptSpecs = 64

// converter turns Machines into the engine's plain values.
type converter struct {
	// specs holds decoded providerSpecs by their text, which a MachineSet's Machines share.
	specs *lru.Cache
	// leadingSince returns when this process first worked on a Machine, which a standby does not.
	leadingSince func() time.Time
}

func newConverter() *converter {
	return &converter{specs: lru.New(keptSpecs), leadingSince: sync.OnceValue(time.Now)}
}

// specOf returns a Machine's spec. Callers must not change it.
func (c *converter) specOf(m *machinev1.Machine) v1beta1.Decoded {
	value := m.Spec.ProviderSpec.Value
	if value == nil || len(value.Raw) > v1beta1.MaxSpecBytes {
		return v1beta1.DecodeSpec(value, review.SpecPath)
	}
	text := string(value.Raw)
	if known, ok := c.specs.Get(text); ok {
		return known.(v1beta1.Decoded)
	}
	decoded := v1beta1.DecodeSpec(value, review.SpecPath)
	c.specs.Add(text, decoded)
	return decoded
}

// statusOf decodes the providerStatus. It also sets Inherited if another provider may have worked
// on the Machine: the Machine has a phase, and nothing that we would have written.
func (c *converter) statusOf(m *machinev1.Machine) (*v1beta1.LibvirtMachineProviderStatus, error) {
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err != nil {
		return nil, err
	}
	// Our own controller sets the phase Deleting before it calls us, so that phase alone shows nothing.
	phase, older := ptr.Deref(m.Status.Phase, ""), m.CreationTimestamp.Time.Before(c.leadingSince())
	begun := phase != "" && (phase != machinev1.PhaseDeleting || older || status.InstanceID != "")
	if begun && status.Host == nil && conditions.Get(m, v1beta1.MachineCreated) == nil {
		_, annotated := ownership.LocationOf(m)
		status.Inherited = status.Inherited || !annotated
	}
	return status, nil
}

func (c *converter) machineOf(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) engine.Machine {
	converted := machine.ToEngine(machineKind, m, c.specOf(m))
	converted.ClusterID = m.Labels[machinev1.MachineClusterIDLabel]
	converted.Group = groupOf(m)
	converted.Family = familyOf(m)
	converted.Constraints.AvoidSiblings = IsControlPlane(m)
	converted.Provisioned = v1beta1.IsMade(m)
	converted.ProviderUUID = v1beta1.DomainUUID(ptr.Deref(m.Spec.ProviderID, ""))
	converted.InstanceID = v1beta1.CanonicalUUID(status.InstanceID)
	converted.Inherited = status.Inherited
	converted.ShutdownBegan = machine.ShutdownBegan(machineConditions{m})
	converted.Host = status.Host
	converted.Resources = status.Resources
	converted.Warnings = createWarningsOf(status)
	return converted
}

// groupOf names the Machines that one is spread over the hosts with: its control plane, or its MachineSet.
func groupOf(m *machinev1.Machine) types.UID {
	owner := metav1.GetControllerOfNoCopy(m)
	switch {
	case replacement.MethodOf(m) != "":
		// It is being replaced, and its replacement can take its place.
		return ""
	case IsControlPlane(m):
		return machine.ControlPlaneGroup(m.Labels[machinev1.MachineClusterIDLabel])
	case maintenance.IsStandby(m):
		return types.UID(m.Labels[maintenance.StandbyKey])
	case owner == nil:
		return ""
	}
	_, set := replacement.SetOf(m)
	return cmp.Or(set, owner.UID)
}

// familyOf goes by names, which a restore keeps.
func familyOf(m *machinev1.Machine) string {
	set, _ := replacement.SetOf(m)
	set = cmp.Or(set, standby.SetOf(m))
	switch {
	case IsControlPlane(m):
		return string(machine.ControlPlaneGroup(m.Labels[machinev1.MachineClusterIDLabel]))
	case set != "":
		return "MachineSet/" + set
	default:
		return machineKind + "/" + m.Name
	}
}

// IsControlPlane reports whether a Machine is part of its cluster's control plane.
func IsControlPlane(m *machinev1.Machine) bool {
	owner := metav1.GetControllerOfNoCopy(m)
	return machine.HasControlPlaneRole(m.Labels) || (owner != nil && owner.Kind == "ControlPlaneMachineSet")
}
