package manager

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/addressrecords"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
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

// addressRecords reads what other managers have given out.
func (w *wiring) addressRecords() *addressrecords.Reader {
	return addressrecords.NewReader(w.server, addressrecords.Options{
		Namespace: w.namespace, MachineAPI: w.mgr.GetScheme().IsGroupRegistered(machinev1.GroupName),
		ClusterAPI: w.clusterAPI.enabled && w.clusterAPI.watchFilter == "",
	})
}
