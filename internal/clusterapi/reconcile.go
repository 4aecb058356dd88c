package clusterapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// secretRetry is how soon a bootstrap Secret is read again, since Secrets are not watched.
const secretRetry = 3 * time.Second

// labelKeys names the labels that the Node is to get too.
var labelKeys = machine.LabelKeys{
	InstanceType: corev1.LabelInstanceTypeStable, Zone: corev1.LabelTopologyZone, Region: corev1.LabelTopologyRegion,
}

type reconciler struct {
	Options
	*store

	// sources holds the bootstrapSource of each VM that is being created, by UID.
	sources sync.Map
	timings machine.Timings
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	m, err := r.get(ctx, request.NamespacedName)
	if err != nil || !r.WatchFilter.Allows(m) || HasMoved(m) {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	o, err := ownersOf(ctx, r.client, m)
	if err != nil {
		return reconcile.Result{}, err
	}
	var result reconcile.Result
	engineMachine := machineOf(m, o)
	switch {
	case IsPaused(o.cluster, m):
		r.Engine.Pause(ctx, engineMachine)
		err = r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) { conditionsOf(m).SetPaused(true) })
	case engineMachine.Deleting:
		err = r.delete(ctx, m, engineMachine)
	case !controllerutil.ContainsFinalizer(m, Finalizer):
		err = r.addFinalizer(ctx, m)
	case !engineMachine.Provisioned:
		result, err = r.create(ctx, m, engineMachine, o)
	case o.cluster != nil:
		// Without its Cluster, there is no telling whether a LibvirtMachine that has just been moved here is paused.
		err = r.observe(ctx, m, engineMachine, o)
	}
	if errors.Is(err, errReplaced) || apierrors.IsNotFound(err) {
		return reconcile.Result{}, nil
	}
	return result, err
}

// write changes this LibvirtMachine, and never a later one of its name.
func (r *reconciler) write(
	ctx context.Context, m *v1alpha1.LibvirtMachine, change func(*v1alpha1.LibvirtMachine),
) error {
	return r.update(ctx, client.ObjectKeyFromObject(m), func(current *v1alpha1.LibvirtMachine) error {
		if current.UID != m.UID {
			return errReplaced
		}
		change(current)
		return nil
	})
}

// report changes the status, and then emits the events. A write that fails and is repeated does not repeat them.
func (r *reconciler) report(ctx context.Context, m *v1alpha1.LibvirtMachine, change func(*report)) error {
	var rep *report
	err := r.write(ctx, m, func(current *v1alpha1.LibvirtMachine) {
		rep = newReport(current)
		change(rep)
		rep.finish()
	})
	if err != nil {
		return err
	}
	machine.Emit(r.Recorder, m, machineOf(m, owners{}), rep.Events...)
	return nil
}

// addFinalizer enqueues the LibvirtMachine again, through the watch.
func (r *reconciler) addFinalizer(ctx context.Context, m *v1alpha1.LibvirtMachine) error {
	return r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) {
		if m.DeletionTimestamp == nil {
			controllerutil.AddFinalizer(m, Finalizer)
		}
	})
}

func (r *reconciler) create(
	ctx context.Context, m *v1alpha1.LibvirtMachine, engineMachine engine.Machine, o owners,
) (result reconcile.Result, _ error) {
	status := engine.Status{State: engine.Waiting, Problem: cmp.Or(engineMachine.SpecError, o.whyNotReady())}
	if status.Problem == nil {
		status.Problem = r.setBootstrapSource(ctx, engineMachine, o.bootstrapSecret())
		if status.Problem != nil {
			result.RequeueAfter = secretRetry
		} else {
			status = r.Engine.Reconcile(ctx, engineMachine)
		}
	}
	if status.State != engine.Provisioned {
		return result, r.report(ctx, m, func(rep *report) { rep.notCreated(status) })
	}
	// Writing the providerID commits the creation. Until then, every call resumes it.
	if err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) {
		m.Spec.ProviderID = cmp.Or(m.Spec.ProviderID, v1beta1.ProviderID(status.VM.UUID))
		machine.UpdateMetadata(&m.ObjectMeta, labelKeys, status)
	}); err != nil {
		return result, err
	}
	r.sources.Delete(m.UID)
	r.timings.Started(m)
	machine.Emit(r.Recorder, m, engineMachine, problem.Event{Reason: "Created", Message: "Created the VM on host " + engineMachine.HostName()})
	r.reportOtherDomain(m, engineMachine, o.machine.Spec.FailureDomain, status.Host)
	return result, r.describe(ctx, m, engineMachine, o, status)
}

// reportOtherDomain tells of a control plane Machine that placement has put outside its failure domain.
func (r *reconciler) reportOtherDomain(
	m *v1alpha1.LibvirtMachine, engineMachine engine.Machine, given string, host *v1beta1.LibvirtHost,
) {
	if !IsControlPlane(m) || given == "" || host == nil || fleet.FailureDomainOf(host) == given {
		return
	}
	machine.Emit(r.Recorder, m, engineMachine, problem.Event{
		Reason: "OtherFailureDomain",
		Message: fmt.Sprintf("Placed in failure domain %s, because %s has no free host for a control plane Machine",
			fleet.FailureDomainOf(host), given),
	})
}

// setBootstrapSource tells the engine the Secret and its format, which decides how the VM is defined.
func (r *reconciler) setBootstrapSource(ctx context.Context, engineMachine engine.Machine, secret string) error {
	known, _ := r.sources.Load(engineMachine.UID)
	source, _ := known.(bootstrapSource)
	if source.secret != secret {
		data, err := readBootstrapData(ctx, r.Server, engineMachine.Namespace, secret)
		if err != nil {
			return err
		}
		source = data.bootstrapSource
		r.sources.Store(engineMachine.UID, source)
	}
	source.applyTo(engineMachine.Spec)
	return nil
}

func (r *reconciler) observe(
	ctx context.Context, m *v1alpha1.LibvirtMachine, engineMachine engine.Machine, o owners,
) error {
	status := r.Engine.Reconcile(ctx, engineMachine)
	err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) { machine.UpdateMetadata(&m.ObjectMeta, labelKeys, status) })
	if err != nil {
		return err
	}
	if status.State != engine.Provisioned {
		return r.report(ctx, m, func(rep *report) { rep.notObserved(status) })
	}
	return r.describe(ctx, m, engineMachine, o, status)
}

func (r *reconciler) describe(
	ctx context.Context, m *v1alpha1.LibvirtMachine, engineMachine engine.Machine, o owners, status engine.Status,
) error {
	// The guest agent also reports the control plane address, while this guest happens to hold it.
	status.VM.IPs = slices.DeleteFunc(slices.Clone(status.VM.IPs), func(ip netip.Addr) bool {
		return ip.String() == engineMachine.Cluster.EndpointHost && !slices.Contains(status.VM.TrustedIPs, ip)
	})
	r.timings.Observed(m, status.VM.IPs)
	names := engineMachine.GuestNames(status.VM)
	r.Identities.Set(m.UID, func() node.Identity { return node.Identity{Names: names, IPs: status.VM.TrustedIPs} })
	return r.report(ctx, m, func(rep *report) {
		rep.observed(status, names)
		rep.nameDoomedDisks(o.machine)
	})
}

// delete removes all that the LibvirtMachine has on its host, and then releases its IPAddressClaims.
func (r *reconciler) delete(ctx context.Context, m *v1alpha1.LibvirtMachine, engineMachine engine.Machine) error {
	if !controllerutil.ContainsFinalizer(m, Finalizer) {
		return nil
	}
	status := r.Engine.Delete(ctx, engineMachine)
	if status.State != engine.Gone {
		return r.report(ctx, m, func(rep *report) { rep.NotDeleted(status) })
	}
	deletion := machine.Deletion{
		Machine: engineMachine, Status: status, Owner: ClaimOwner(v1alpha1.MachineKind, m), Claims: m.Status.AddressClaims,
	}
	events, err := deletion.Finish(ctx, r.Server)
	if err != nil {
		waiting := engine.Status{State: engine.Waiting, Problem: err}
		reportErr := r.report(ctx, m, func(rep *report) { rep.NotDeleted(waiting) })
		return errors.Join(err, reportErr)
	}
	err = r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) { controllerutil.RemoveFinalizer(m, Finalizer) })
	if err != nil {
		return err
	}
	machine.Emit(r.Recorder, m, engineMachine, events...)
	return nil
}
