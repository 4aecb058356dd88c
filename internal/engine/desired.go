package engine

import (
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// StoppedAnnotation is "true" once a user has stopped the guest and turned its autostart off.
const StoppedAnnotation = v1beta1.Group + "/stopped"

// Desired is the state that the engine brings a provisioned VM to, one step for each observation.
type Desired struct {
	Power Power
	// volumes are the persistent volumes that wait to be attached.
	volumes []*attachment
}

// Power says when a guest that has stopped is started again.
type Power int

const (
	// LeaveAsItIs never starts the guest.
	LeaveAsItIs Power = iota
	// OnUnlessShutDown starts it after a crash or a failed start.
	OnUnlessShutDown
	// AlwaysOn starts it whatever has stopped it.
	AlwaysOn
)

// Desired returns what the Machine's spec and annotations ask for.
func (m Machine) Desired() Desired {
	return Desired{Power: m.desiredPower()}
}

// desiredOf adds what other objects ask of a Machine's VM.
func (e *Engine) desiredOf(m Machine) Desired {
	desired := m.Desired()
	desired.volumes = e.attachments.waitingFor(m.Key)
	return desired
}

func (m Machine) desiredPower() Power {
	switch {
	case m.Stopped:
		return LeaveAsItIs
	case m.Maintenance.Goal == maintenance.ToStandBy && m.Maintenance.Phase != maintenance.Booting:
		return LeaveAsItIs
	case m.Maintenance.Phase == maintenance.Off:
		return LeaveAsItIs
	case m.Maintenance.Phase == maintenance.Joining, m.Spec.RestartPolicy == v1beta1.RestartAlways:
		return AlwaysOn
	case m.Spec.RestartPolicy == v1beta1.RestartOnFailure:
		return OnUnlessShutDown
	default:
		return LeaveAsItIs
	}
}
