package manager

import (
	"context"
	"errors"
	"fmt"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/actuator"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/adapter"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/controller/orphans"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
)

func addControllers(ctx context.Context, mgr ctrlmanager.Manager, server client.Client, o *options, builder hypervisor.Builder) error {
	gate, err := o.gates.build()
	if err != nil {
		return err
	}
	installation, err := orphans.InstallationOf(ctx, server)
	if err != nil {
		return fmt.Errorf("reach the API server: %w", err)
	}
	machines, err := mgr.GetCache().GetInformer(ctx, &machinev1.Machine{})
	if err != nil {
		return fmt.Errorf("watch Machines (are the Machine API's CRDs installed?): %w", err)
	}
	machineClient, queue := adapter.NewClient(mgr.GetClient()), &adapter.Queue{}
	act, err := actuator.New(actuator.Params{
		Client: machineClient, Reader: server, Recorder: mgr.GetEventRecorderFor(actuator.EventSource), Queue: queue,
		Builder: builder, DomainType: o.domainType, Installation: installation,
	}, machines)
	if err != nil {
		return err
	}
	return errors.Join(
		mgr.Add(act),
		adapter.AddMachineController(mgr, machineClient, queue, act, o.workers, gate),
		mgr.Add(&orphans.Collector{
			Census: orphans.Census{Installation: installation, Namespace: o.namespace},
			Cache:  mgr.GetClient(), Server: server, Hosts: act.Hosts(), Policy: o.orphanPolicy, Grace: o.orphanGrace,
		}),
	)
}
