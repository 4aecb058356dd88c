package manager

import (
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
)

// identity returns how other managers know this one. It is the same with the election turned off.
func (w *wiring) identity(machineAPI bool) fleet.Manager {
	manager := fleet.Manager{Lease: w.election.namespace + "/" + w.election.name}
	if machineAPI {
		manager.Kinds = append(manager.Kinds, engine.MachineAPIKind)
	}
	if w.clusterAPI.enabled {
		manager.Kinds = append(manager.Kinds, v1alpha1.MachineKind)
	}
	return manager
}
