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
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// secretRetry is how soon a bootstrap Secret is read again, since Secrets are not watched.
const secretRetry = 3 * time.Second

// labelKeys names the labels that the Node is to get too.
var labelKeys = engine.LabelKeys{InstanceType: corev1.LabelInstanceTypeStable, Zone: corev1.LabelTopologyZone, Region: corev1.LabelTopologyRegion}

type reconciler struct {
	Options
	*store

	// sources holds the bootstrapSource of each VM that is being created, by UID.
	sources sync.Map
	// awaitsAddress holds the UIDs of the VMs that this process has created, until it sees their first address.
	awaitsAddress sync.Map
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
	switch plain := machineOf(m, o); {
	case IsPaused(o.cluster, m):
		r.Engine.Pause(ctx, plain)
		err = r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) { Conditions{&m.Status.Conditions, m.Generation}.SetPaused(true) })
	case plain.Deleting:
		err = r.delete(ctx, m, plain)
	case !controllerutil.ContainsFinalizer(m, Finalizer):
		err = r.addFinalizer(ctx, m)
	case !plain.Provisioned:
		result, err = r.create(ctx, m, plain, o)
	case o.cluster != nil:
		// Without its Cluster, there is no telling whether a LibvirtMachine that has just been moved here is paused.
		err = r.observe(ctx, m, plain)
	}
	if errors.Is(err, errReplaced) || apierrors.IsNotFound(err) {
		return reconcile.Result{}, nil
	}
	return result, err
}

// write changes this LibvirtMachine, and never a later one of its name.
func (r *reconciler) write(ctx context.Context, m *v1alpha1.LibvirtMachine, change func(*v1alpha1.LibvirtMachine)) error {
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
		rep.summarize()
	})
	if err != nil {
		return err
	}
	for _, event := range rep.events {
		Emit(r.Recorder, m, event)
	}
	return nil
}

// addFinalizer enqueues the LibvirtMachine again, through the watch.
func (r *reconciler) addFinalizer(ctx context.Context, m *v1alpha1.LibvirtMachine) error {
	if err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) {
		if m.DeletionTimestamp == nil {
			controllerutil.AddFinalizer(m, Finalizer)
		}
	}); err != nil {
		return err
	}
	for _, warning := range DecodeSpec(m.Spec.VMSpec, MachineSpecPath).Warnings {
		Emit(r.Recorder, m, engine.Event{Warning: true, Reason: engine.ReasonSpecWarning, Message: warning})
	}
	return nil
}

func (r *reconciler) create(ctx context.Context, m *v1alpha1.LibvirtMachine, plain engine.Machine, o owners) (result reconcile.Result, _ error) {
	status := engine.Status{State: engine.Waiting, Problem: cmp.Or(plain.SpecError, o.whyNotReady())}
	if status.Problem == nil {
		if status.Problem = r.setBootstrapSource(ctx, plain, o.bootstrapSecret()); status.Problem != nil {
			result.RequeueAfter = secretRetry
		} else {
			status = r.Engine.Reconcile(ctx, plain)
		}
	}
	if status.State != engine.Provisioned {
		return result, r.report(ctx, m, func(rep *report) { rep.notDone(status, machineCreated, "FailedCreate") })
	}
	// Writing the providerID commits the creation. Until then, every call resumes it.
	if err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) {
		m.Spec.ProviderID = cmp.Or(m.Spec.ProviderID, v1beta1.ProviderID(status.VM.UUID))
		status.SetLabels(&m.ObjectMeta, labelKeys)
	}); err != nil {
		return result, err
	}
	r.sources.Delete(m.UID)
	r.awaitsAddress.Store(m.UID, nil)
	metrics.StartSeconds.Observe(time.Since(m.CreationTimestamp.Time).Seconds())
	Emit(r.Recorder, m, engine.Event{Reason: "Created", Message: "Created the VM on host " + plain.HostName()})
	return result, r.describe(ctx, m, plain, status)
}

// setBootstrapSource tells the engine the Secret and its format, which decides how the VM is defined.
func (r *reconciler) setBootstrapSource(ctx context.Context, plain engine.Machine, secret string) error {
	known, _ := r.sources.Load(plain.UID)
	source, _ := known.(bootstrapSource)
	if source.secret != secret {
		data, err := readBootstrapData(ctx, r.Server, plain.Namespace, secret)
		if err != nil {
			return err
		}
		source = data.bootstrapSource
		r.sources.Store(plain.UID, source)
	}
	source.applyTo(plain.Spec)
	return nil
}

func (r *reconciler) observe(ctx context.Context, m *v1alpha1.LibvirtMachine, plain engine.Machine) error {
	status := r.Engine.Reconcile(ctx, plain)
	if status.State == engine.Provisioned || status.State == engine.Gone || status.IsLocationUnknown() {
		if err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) {
			node.SetOutOfService(&m.ObjectMeta, status.OutOfService)
			status.SetLabels(&m.ObjectMeta, labelKeys)
		}); err != nil {
			return err
		}
	}
	if status.State != engine.Provisioned {
		return r.report(ctx, m, func(rep *report) { rep.notObserved(status) })
	}
	return r.describe(ctx, m, plain, status)
}

func (r *reconciler) describe(ctx context.Context, m *v1alpha1.LibvirtMachine, plain engine.Machine, status engine.Status) error {
	// The guest agent also reports the control plane address, while this guest happens to hold it.
	status.VM.IPs = slices.DeleteFunc(slices.Clone(status.VM.IPs), func(ip netip.Addr) bool {
		return ip.String() == plain.Cluster.EndpointHost && !slices.Contains(status.VM.TrustedIPs, ip)
	})
	if len(status.VM.IPs) > 0 {
		if _, awaited := r.awaitsAddress.LoadAndDelete(m.UID); awaited {
			metrics.AddressSeconds.Observe(time.Since(m.CreationTimestamp.Time).Seconds())
		}
	}
	names := plain.GuestNames(status.VM)
	r.Identities.Set(m.UID, func() node.Identity { return node.Identity{Names: names, IPs: status.VM.TrustedIPs} })
	return r.report(ctx, m, func(rep *report) { rep.observed(status, names) })
}

// delete removes all that the LibvirtMachine has on its host, and then releases its IPAddressClaims.
func (r *reconciler) delete(ctx context.Context, m *v1alpha1.LibvirtMachine, plain engine.Machine) error {
	if !controllerutil.ContainsFinalizer(m, Finalizer) {
		return nil
	}
	status := r.Engine.Delete(ctx, plain)
	if status.State != engine.Gone {
		return r.report(ctx, m, func(rep *report) { rep.notDone(status, instanceDeleted, "FailedDelete") })
	}
	events := []engine.Event{deletedEvent(status)}
	// A LibvirtMachine that was moved has lost its list of claims, so the spec names them too.
	// One that never got as far as a VM must not touch those that were kept for another of its name.
	owner := ClaimOwner(v1alpha1.MachineKind, m)
	owner.OwnedOnly = plain.Location.DomainUUID == "" && !plain.Provisioned
	kept, err := ipam.Release(ctx, r.Server, owner, m.Status.AddressClaims, plain.Spec, status.AddressesInUse)
	if err != nil && !plain.Release {
		return errors.Join(err, r.report(ctx, m, func(rep *report) {
			rep.notDone(engine.Status{State: engine.Waiting, Problem: err}, instanceDeleted, "FailedDelete")
		}))
	}
	for _, name := range kept {
		events = append(events, engine.Event{Warning: true, Reason: engine.ReasonLeftBehind, Message: ipam.KeptMessage(name)})
	}
	if err := r.write(ctx, m, func(m *v1alpha1.LibvirtMachine) { controllerutil.RemoveFinalizer(m, Finalizer) }); err != nil {
		return err
	}
	for _, event := range events {
		Emit(r.Recorder, m, event)
	}
	return nil
}

func deletedEvent(status engine.Status) engine.Event {
	switch {
	case status.Problem != nil:
		return engine.Event{Warning: true, Reason: "Released", Message: fmt.Sprint(
			"Released the LibvirtMachine as its annotation asks, so its VM may still be on the host: ", status.Problem)}
	case status.AddressesInUse:
		return engine.Event{Reason: "Deleted", Message: "Left the VM to another copy of the LibvirtMachine"}
	default:
		return engine.Event{Reason: "Deleted", Message: "Deleted the VM"}
	}
}
