package adapter

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/controller/machinehealthcheck"
	"github.com/openshift/machine-api-operator/pkg/controller/machineset"
	"github.com/openshift/machine-api-operator/pkg/controller/nodelink"
	maometrics "github.com/openshift/machine-api-operator/pkg/metrics"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-base/featuregate"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// shortCircuitPause slows a health check that may not remediate, which asks to run again after 1 ms.
const shortCircuitPause = time.Second

// AddStandaloneControllers adds the MachineSet, nodelink and MachineHealthCheck controllers to a manager.
func AddStandaloneControllers(mgr ctrlmanager.Manager, gate featuregate.MutableFeatureGate) error {
	maometrics.InitializeMachineHealthCheckMetrics()
	bent := withClient{mgr, standaloneClient{mgr.GetClient()}}
	none := ctrlmanager.Options{}
	return errors.Join(machineset.Add(bent, none, gate), nodelink.Add(bent, none), machinehealthcheck.Add(bent, none))
}

type standaloneClient struct{ client.Client }

func (c standaloneClient) Status() client.SubResourceWriter {
	return standaloneWriter{c.Client.Status(), c.Client}
}

type standaloneWriter struct {
	client.SubResourceWriter
	cache client.Reader
}

// onlyTouches matches a patch that changes nothing, or only the time, as nodelink's do after a restart.
var onlyTouches = regexp.MustCompile(`^\{("status":\{"lastUpdated":"[^"]*"\})?\}$`)

func (w standaloneWriter) Patch(ctx context.Context, obj client.Object, patch client.Patch, opts ...client.SubResourcePatchOption) error {
	switch o := obj.(type) {
	case *machinev1.MachineHealthCheck:
		if conditions.IsFalse(o, machinev1.RemediationAllowedCondition) {
			defer time.Sleep(shortCircuitPause)
		}
	case *machinev1.Machine:
		if err := w.checkLink(ctx, o); err != nil {
			return err
		}
	}
	if data, err := patch.Data(obj); err != nil || onlyTouches.Match(data) {
		return err
	}
	return w.SubResourceWriter.Patch(ctx, obj, patch, opts...)
}

// checkLink refuses a link by address to a Node that says it is another VM:
// two hosts can hand out the same address.
func (w standaloneWriter) checkLink(ctx context.Context, m *machinev1.Machine) error {
	node := &corev1.Node{}
	if m.Status.NodeRef == nil || m.Spec.ProviderID == nil {
		return nil
	}
	if err := w.cache.Get(ctx, client.ObjectKey{Name: m.Status.NodeRef.Name}, node); err != nil {
		return client.IgnoreNotFound(err)
	}
	if v1beta1.DomainUUID(node.Spec.ProviderID) != "" && node.Spec.ProviderID != *m.Spec.ProviderID {
		return fmt.Errorf("node %s has this Machine's address, and another VM's providerID", node.Name)
	}
	return nil
}
