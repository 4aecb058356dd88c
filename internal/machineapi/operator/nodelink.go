package operator

import (
	"context"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// These are the nodelink controller's names for its indexes.
const (
	machinesByAddress    = "machineInternalIPIndex"
	machinesByProviderID = "machineProviderIDIndex"
	nodesByProviderID    = "nodeProviderIDIndex"
)

// nodelinkClient answers the nodelink controller's searches. It pairs our Machines with the Nodes that they own, and
// never by IP address. Other providers' Machines are found as usual.
type nodelinkClient struct{ client.Client }

func (c nodelinkClient) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	if err := c.Client.List(ctx, list, opts...); err != nil {
		return err
	}
	selector := (&client.ListOptions{}).ApplyOptions(opts).FieldSelector
	if selector == nil || len(selector.Requirements()) != 1 {
		return nil
	}
	search := selector.Requirements()[0]
	switch search.Field {
	case machinesByAddress:
		dropOurs(list.(*machinev1.MachineList))
	case machinesByProviderID:
		machines := list.(*machinev1.MachineList)
		dropOurs(machines)
		return c.addOwners(ctx, machines, search.Value)
	case nodesByProviderID:
		return c.findOwned(ctx, list.(*corev1.NodeList), search.Value)
	}
	return nil
}

func dropOurs(machines *machinev1.MachineList) {
	machines.Items = slices.DeleteFunc(machines.Items, func(m machinev1.Machine) bool { return v1beta1.IsOurs(&m) })
}

// addOwners adds the Machines whose Node has a providerID. That may be one of the Node's own, as with k3s.
func (c nodelinkClient) addOwners(ctx context.Context, machines *machinev1.MachineList, providerID string) error {
	nodes := &corev1.NodeList{}
	if err := c.Client.List(ctx, nodes, client.MatchingFields{nodesByProviderID: providerID}); err != nil {
		return err
	}
	for i := range nodes.Items {
		named, err := machinenode.MachinesNamedBy(ctx, c.Client, &nodes.Items[i])
		if err != nil {
			return err
		}
		for _, m := range named {
			own, err := machinenode.NodeOf(ctx, c.Client, &m)
			if err != nil {
				return err
			}
			if own != nil && own.Name == nodes.Items[i].Name && v1beta1.IsOurs(&m) {
				machines.Items = append(machines.Items, *m.DeepCopy())
			}
		}
	}
	return nil
}

// findOwned replaces the Nodes that have a Machine's providerID with the one that it owns, if the Machine is ours.
func (c nodelinkClient) findOwned(ctx context.Context, nodes *corev1.NodeList, providerID string) error {
	domain := v1beta1.DomainUUID(providerID)
	if domain == "" {
		return nil
	}
	candidates, err := machinenode.NodesNaming(ctx, c.Client, domain)
	own := node.Machine{ProviderID: providerID}.NodeIn(candidates)
	nodes.Items = nil
	if own != nil {
		nodes.Items = []corev1.Node{*own}
	}
	return err
}
