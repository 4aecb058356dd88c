package operator

import (
	"context"
	"reflect"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Client hides other providers' Machines, drops patches that change nothing, and never reads a Machine older than its
// own last write. It never shows a Machine that is being deleted with a Node that is not its own.
type Client struct {
	client.Client
	// server asks the API server itself.
	server   client.Reader
	machines *kube.OwnWrites[machinev1.Machine, *machinev1.Machine]
}

// NewClient wraps a manager's client.
func NewClient(inner client.Client, server client.Reader) *Client {
	return &Client{Client: inner, server: server, machines: kube.NewOwnWrites[machinev1.Machine](inner)}
}

// Get implements client.Client.
func (c *Client) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	m, isMachine := obj.(*machinev1.Machine)
	if !isMachine {
		return c.Client.Get(ctx, key, obj, opts...)
	}
	if err := c.machines.Get(ctx, key, m, opts...); err != nil {
		return err
	}
	if kube.IsGone(m) || !v1beta1.IsOurs(m) {
		return apierrors.NewNotFound(machinev1.Resource("machines"), key.Name)
	}
	return c.showProvenLink(ctx, m)
}

// afterWrite takes the outcome of a write, which has replaced obj with what is stored.
func (c *Client) afterWrite(ctx context.Context, obj client.Object, err error) error {
	m, isMachine := obj.(*machinev1.Machine)
	if err != nil || !isMachine {
		return err
	}
	c.machines.Remember(ctx, m)
	return c.showProvenLink(ctx, m)
}

// Update implements client.Client.
func (c *Client) Update(ctx context.Context, obj client.Object, opts ...client.UpdateOption) error {
	// The write that adds the finalizer also records that no other provider has begun the Machine.
	m, isMachine := obj.(*machinev1.Machine)
	isNew := isMachine && m.Status.Phase == nil && m.DeletionTimestamp == nil
	if isNew {
		if location, annotated := ownership.LocationOf(m); !annotated {
			location.SetOn(&m.ObjectMeta)
		}
	}
	return c.afterWrite(ctx, obj, c.Client.Update(ctx, obj, opts...))
}

// Patch implements client.Client.
func (c *Client) Patch(ctx context.Context, obj client.Object, patch client.Patch, opts ...client.PatchOption) error {
	return unlessEmpty(obj, patch, func(data []byte) error {
		return c.afterWrite(ctx, obj, c.Client.Patch(ctx, obj, client.RawPatch(patch.Type(), data), opts...))
	})
}

// unlessEmpty works a patch out once, and sends it if it changes anything.
func unlessEmpty(obj client.Object, patch client.Patch, send func([]byte) error) error {
	data, err := patch.Data(obj)
	if err != nil || string(data) == "{}" {
		return err
	}
	return send(data)
}

// Status implements client.Client.
func (c *Client) Status() client.SubResourceWriter { return statusWriter{c.Client.Status(), c} }

type statusWriter struct {
	client.SubResourceWriter
	client *Client
}

func (w statusWriter) Patch(
	ctx context.Context, obj client.Object, patch client.Patch, opts ...client.SubResourcePatchOption,
) error {
	m, isMachine := obj.(*machinev1.Machine)
	if !isMachine {
		return w.SubResourceWriter.Patch(ctx, obj, patch, opts...)
	}
	if w.client.hasStatusOf(ctx, m) {
		return nil
	}
	return unlessEmpty(m, patch, func(data []byte) error {
		return w.client.afterWrite(ctx, m, w.SubResourceWriter.Patch(ctx, m, client.RawPatch(patch.Type(), data), opts...))
	})
}

// hasStatusOf reports whether a copy of the newest known Machine has kept its
// status. Most patches are of that kind, and working one out costs far more.
func (c *Client) hasStatusOf(ctx context.Context, m *machinev1.Machine) bool {
	newest := &machinev1.Machine{}
	return c.Get(ctx, client.ObjectKeyFromObject(m), newest, client.UnsafeDisableDeepCopy) == nil &&
		newest.ResourceVersion == m.ResourceVersion && reflect.DeepEqual(newest.Status, m.Status)
}
