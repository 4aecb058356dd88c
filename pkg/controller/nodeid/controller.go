// Package nodeid gives a Node its Machine's providerID and topology labels, which nobody else sets where
// there is no cloud controller.
package nodeid

import (
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machinenode"
)

// Add adds the controller to a manager.
//
// Deprecated: The manager adds this controller itself.
func Add(mgr ctrlmanager.Manager) error { return machinenode.AddInitializer(mgr, false) }
