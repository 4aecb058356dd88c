package operator

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machinehealthcheck"
	maomachineset "github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/controller/nodelink"
	maometrics "github.com/openshift/machine-api-operator/pkg/metrics"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-base/featuregate"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// shortCircuitPause slows a health check that may not remediate, which asks to run again after 1 ms.
const shortCircuitPause = time.Second

// AddStandaloneControllers adds the MachineSet, nodelink and MachineHealthCheck controllers to a manager.
func AddStandaloneControllers(mgr ctrlmanager.Manager, gate featuregate.MutableFeatureGate) error {
	maometrics.InitializeMachineHealthCheckMetrics()
	wrapped := withClient{mgr, standaloneClient{mgr.GetClient(), &sync.Map{}}}
	none := ctrlmanager.Options{}
	return errors.Join(
		maomachineset.Add(withClient{mgr, &machineset.SetClient{Client: wrapped.client}}, none, gate),
		nodelink.Add(withClient{mgr, nodelinkClient{wrapped.client}}, none),
		machinehealthcheck.Add(withClient{mgr, healthCheckClient{wrapped.client}}, none),
	)
}

// healthCheckClient hides standbys and the Machines that are in maintenance, which a MachineHealthCheck would take
// for unhealthy.
type healthCheckClient struct{ client.Client }

func (c healthCheckClient) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	err := c.Client.List(ctx, list, opts...)
	if machines, isMachines := list.(*machinev1.MachineList); isMachines {
		machines.Items = slices.DeleteFunc(machines.Items, func(m machinev1.Machine) bool {
			return maintenance.IsStandby(&m) || maintenance.StateOf(&m).IsDisruptive()
		})
	}
	return err
}

type standaloneClient struct {
	client.Client
	touched *sync.Map
}

func (c standaloneClient) Update(ctx context.Context, obj client.Object, opts ...client.UpdateOption) error {
	if node, ok := obj.(*corev1.Node); ok {
		machinenode.InitializeLinked(ctx, c.Client, node)
	}
	return c.Client.Update(ctx, obj, opts...)
}

func (c standaloneClient) Status() client.SubResourceWriter {
	return standaloneWriter{c.Client.Status(), c.Client, c.touched}
}

type standaloneWriter struct {
	client.SubResourceWriter
	cache client.Reader
	// touched holds the names of the Nodes that nodelink has looked at, as its own cache does.
	touched *sync.Map
}

func (w standaloneWriter) Patch(
	ctx context.Context, obj client.Object, patch client.Patch, opts ...client.SubResourcePatchOption,
) error {
	switch o := obj.(type) {
	case *machinev1.MachineHealthCheck:
		if conditions.IsFalse(o, machinev1.RemediationAllowedCondition) {
			defer time.Sleep(shortCircuitPause)
		}
	case *machinev1.Machine:
		if needed, err := w.isLinkNeeded(ctx, o); err != nil || !needed {
			return err
		}
	}
	return unlessEmpty(obj, patch, func(data []byte) error {
		return w.SubResourceWriter.Patch(ctx, obj, client.RawPatch(patch.Type(), data), opts...)
	})
}

// isLinkNeeded says whether one of nodelink's patches, which set nodeRef and the time, should be sent.
func (w standaloneWriter) isLinkNeeded(ctx context.Context, m *machinev1.Machine) (bool, error) {
	if m.Status.NodeRef == nil {
		return true, nil
	}
	name, known := m.Status.NodeRef.Name, &machinev1.Machine{}
	if err := w.cache.Get(ctx, client.ObjectKeyFromObject(m), known, client.UnsafeDisableDeepCopy); err != nil {
		return true, client.IgnoreNotFound(err)
	}
	if v1beta1.IsOurs(known) {
		own, err := machinenode.NodeOf(ctx, w.cache, known)
		if err != nil {
			return false, err
		}
		// nodelink searches by providerID, which several Nodes can have.
		if own == nil || own.Name != name {
			return false, fmt.Errorf("node %s is not this Machine's Node", name)
		}
	}
	// The time alone tells the MachineSet that a Node's readiness has changed. After a
	// restart nodelink touches every Machine, and every MachineSet looks anyway.
	_, seenBefore := w.touched.Swap(name, nil)
	linked := ptr.Equal(known.Status.NodeRef, m.Status.NodeRef)
	return !linked || seenBefore, nil
}
