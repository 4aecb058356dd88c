package operator

import (
	"context"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
)

// showProvenLink gives a copy of a Machine that is being deleted the nodeRef of the Node that it owns, or none. The
// controllers drain and delete whatever nodeRef names, and the stored one may be wrong.
func (c *Client) showProvenLink(ctx context.Context, m *machinev1.Machine) error {
	if m.DeletionTimestamp == nil || kube.IsGone(m) {
		return nil
	}
	link, err := machinenode.ProvenLink(ctx, c.Client, c.server, m)
	m.Status.NodeRef = link
	return err
}

// Delete implements client.Client. It deletes a Node only as it was read, since another guest may have taken its name.
func (c *Client) Delete(ctx context.Context, obj client.Object, opts ...client.DeleteOption) error {
	n, isNode := obj.(*corev1.Node)
	if isNode {
		opts = append(opts, client.Preconditions{UID: &n.UID, ResourceVersion: &n.ResourceVersion})
	}
	return c.Client.Delete(ctx, obj, opts...)
}
