package operator

import (
	"cmp"
	"context"
	"reflect"
	"sync"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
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
	server client.Reader
	// queue is the machine controller's. Without it, no patch is kept back.
	queue *kube.Queue

	mu sync.Mutex
	// written holds what the cache has yet to see.
	written map[types.NamespacedName]*machinev1.Machine
	first   map[types.NamespacedName]*firstStatus
}

// NewClient wraps a manager's client.
func NewClient(inner client.Client, server client.Reader) *Client {
	return &Client{
		Client: inner, server: server,
		written: map[types.NamespacedName]*machinev1.Machine{}, first: map[types.NamespacedName]*firstStatus{},
	}
}

// Get implements client.Client.
func (c *Client) Get(ctx context.Context, key client.ObjectKey, obj client.Object, opts ...client.GetOption) error {
	m, isMachine := obj.(*machinev1.Machine)
	if !isMachine {
		return c.Client.Get(ctx, key, obj, opts...)
	}
	// The lock spans the cache read, or another reader could drop a write that this one needs.
	c.mu.Lock()
	err := c.Client.Get(ctx, key, m, opts...)
	if ours := c.written[key]; ours != nil && err == nil && isAhead(ours, m) {
		ours.DeepCopyInto(m)
	} else if client.IgnoreNotFound(err) == nil {
		delete(c.written, key)
	}
	if client.IgnoreNotFound(err) == nil {
		c.showHeld(key, m)
	}
	c.mu.Unlock()
	if err != nil {
		return err
	}
	if isGone(m) || !v1beta1.IsOurs(m) {
		return apierrors.NewNotFound(machinev1.Resource("machines"), key.Name)
	}
	return c.showProvenLink(ctx, m)
}

func isGone(m *machinev1.Machine) bool { return m.DeletionTimestamp != nil && len(m.Finalizers) == 0 }

// isAhead reports whether a is a later version of a Machine than b.
func isAhead(a, b *machinev1.Machine) bool {
	order, err := resourceversion.CompareResourceVersion(a.ResourceVersion, b.ResourceVersion)
	// The write that removes the last finalizer is answered with the old version.
	return err == nil && (order > 0 || (order == 0 && isGone(a)))
}

// afterWrite takes the outcome of a write, which has replaced obj with what is stored.
func (c *Client) afterWrite(ctx context.Context, obj client.Object, err error) error {
	m, isMachine := obj.(*machinev1.Machine)
	if err != nil || !isMachine {
		return err
	}
	c.remember(ctx, m)
	return c.showProvenLink(ctx, m)
}

func (c *Client) remember(ctx context.Context, m *machinev1.Machine) {
	key, cached := client.ObjectKeyFromObject(m), &machinev1.Machine{}
	c.mu.Lock()
	defer c.mu.Unlock()
	if hasPhase(m) {
		delete(c.first, key)
	}
	// If the cache was faster, no Get is coming that would drop the copy.
	if c.Client.Get(ctx, key, cached, client.UnsafeDisableDeepCopy) == nil && isAhead(m, cmp.Or(c.written[key], cached)) && isAhead(m, cached) {
		c.written[key] = m.DeepCopy()
	}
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
	err := c.afterWrite(ctx, obj, c.Client.Update(ctx, obj, opts...))
	if isNew && err == nil && c.queue != nil {
		c.queue.EnqueueAfter(client.ObjectKeyFromObject(m), 0)
	}
	return err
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

func (w statusWriter) Patch(ctx context.Context, obj client.Object, patch client.Patch, opts ...client.SubResourcePatchOption) error {
	m, isMachine := obj.(*machinev1.Machine)
	if !isMachine {
		return w.SubResourceWriter.Patch(ctx, obj, patch, opts...)
	}
	if w.client.hasStatusOf(ctx, m) {
		return nil
	}
	return unlessEmpty(m, patch, func(data []byte) (err error) {
		if w.client.hold(m, data) {
			return nil
		}
		if data, err = w.client.withHeld(m, data); err != nil {
			return err
		}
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
