package manager

import (
	"context"
	"errors"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machinenode"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/teardown"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/actuator"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/adapter"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/capacity"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/libvirthost"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
)

func addControllers(ctx context.Context, mgr ctrlmanager.Manager, server client.Client, o *options, builder hypervisor.Builder) (*actuator.Actuator, error) {
	gate, err := o.gates.build()
	if err != nil {
		return nil, err
	}
	installation, err := orphans.InstallationOf(ctx, server)
	if err != nil {
		return nil, fmt.Errorf("reach the API server: %w", err)
	}
	machines, err := mgr.GetCache().GetInformer(ctx, &machinev1.Machine{})
	if err != nil {
		return nil, fmt.Errorf("watch Machines (are the Machine API's CRDs installed?): %w", err)
	}
	hostFleet, err := newFleet(ctx, mgr, server, o.namespace)
	if err != nil {
		return nil, err
	}
	machineClient, queue := adapter.NewClient(mgr.GetClient()), &adapter.Queue{}
	//nolint:staticcheck // GetEventRecorder writes to events.k8s.io, which the operator's RBAC does not allow, and sets no source.
	recorder := mgr.GetEventRecorderFor(actuator.EventSource)
	tokens, tokensErr := o.joining.addTokens(mgr, server, o.namespace)
	identities, err := o.joining.addApprover(ctx, mgr, server, recorder)
	if err = errors.Join(tokensErr, err); err != nil {
		return nil, err
	}
	act, err := actuator.New(actuator.Params{
		Client: machineClient, Server: server, Recorder: recorder, Queue: queue, Tokens: tokens, Identities: identities,
		Fleet: hostFleet, Builder: builder, DomainType: o.domainType, Installation: installation, Namespace: o.namespace, HolderTimeout: o.holderTimeout,
	}, machines)
	if err != nil {
		return nil, err
	}
	queue.CanWait = act.CanWait
	var errs []error
	if hostFleet.Hosts != nil {
		errs = append(errs, libvirthost.Add(mgr, hostFleet, act.Hosts(), act.Synced))
	}
	if o.standalone {
		errs = append(errs, adapter.AddStandaloneControllers(mgr, gate))
	}
	return act, errors.Join(
		errors.Join(errs...),
		mgr.Add(metrics.Machines{Cache: mgr.GetClient()}),
		mgr.Add(act),
		capacity.Add(mgr, hostFleet, act.Hosts()),
		machinenode.AddInitializer(mgr, o.standalone),
		teardown.Add(mgr, server, teardown.Options{Namespace: o.namespace, Hosts: hostFleet.Hosts != nil}),
		adapter.AddMachineController(mgr, machineClient, queue, act, o.workers, gate),
		mgr.Add(&orphans.Collector{
			Census: orphans.Census{Installation: installation, Namespace: o.namespace},
			Cache:  mgr.GetClient(), Server: server, Hosts: act.Hosts(), Policy: o.orphanPolicy, Grace: o.orphanGrace,
		}),
	)
}

// newFleet does without LibvirtHosts where they are not installed or, as under the operator's RBAC, not allowed.
func newFleet(ctx context.Context, mgr ctrlmanager.Manager, server client.Reader, namespace string) (*fleet.Fleet, error) {
	f := fleet.New()
	err := server.List(ctx, &v1beta1.LibvirtHostList{}, client.InNamespace(namespace), client.Limit(1))
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		klog.InfoS("LibvirtHosts are not installed or not allowed, so Machines need a uri")
		return f, nil
	}
	if err == nil {
		f.Hosts = mgr.GetClient()
		_, err = mgr.GetCache().GetInformer(ctx, &v1beta1.LibvirtHost{})
	}
	return f, err
}
