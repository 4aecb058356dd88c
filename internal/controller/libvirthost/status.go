package libvirthost

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// maxListed bounds the pools and the networks in a status.
const maxListed = 100

func (r *reconciler) report(
	ctx context.Context, host *v1beta1.LibvirtHost, link fleet.Connection,
) (reconcile.Result, error) {
	base := host.DeepCopy()
	err := link.Err
	if err == nil {
		err = r.observe(ctx, host, link.Host)
	}
	degraded := r.fleet.Degraded(client.ObjectKeyFromObject(host))
	// Neither says anything about the host, and the next change enqueues it.
	if errors.Is(err, hosts.ErrConnecting) ||
		(errors.Is(err, context.Canceled) && degraded == nil && problem.ReasonOf(err) == problem.Transient) {
		return reconcile.Result{RequeueAfter: unhealthyResync}, nil
	}
	if err := r.describeAliases(ctx, host); err != nil {
		return reconcile.Result{}, err
	}
	usage := r.fleet.Usage(host)
	host.Status.Machines = int32(usage.Machines)
	ready := metav1.Condition{
		Type: v1beta1.HostReady, Status: metav1.ConditionTrue, Reason: "Connected", ObservedGeneration: host.Generation,
	}
	result := reconcile.Result{RequeueAfter: wait.Jitter(healthyResync, 0.1)}
	switch {
	case degraded != nil && link.Err == nil && problem.ReasonOf(err) != problem.HostUnreachable:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, "Degraded", degraded.Error()
		result.RequeueAfter = unhealthyResync
	case err != nil:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, string(problem.ReasonOf(err)), err.Error()
		result.RequeueAfter = unhealthyResync
	case host.DeletionTimestamp != nil:
		ready.Reason, ready.Message = "Deleting", r.whyNotDeleted(host)
	case host.Status.CordonedBy != "":
		ready.Reason, ready.Message = "Cordoned", "LibvirtHost "+host.Status.CordonedBy+" is the same hypervisor, and is cordoned"
	case !host.IsSchedulable():
		ready.Reason = "Cordoned"
	}
	if err == nil {
		describeUsage(&host.Status, usage)
		metrics.SetCapacity(client.ObjectKeyFromObject(host), &host.Status)
	}
	meta.SetStatusCondition(&host.Status.Conditions, ready)
	if equality.Semantic.DeepEqual(base.Status, host.Status) {
		return result, nil
	}
	// The whole status, since the cached one may be older than our last write.
	if err := r.Status().Update(ctx, host); apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: 100 * time.Millisecond}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return result, nil
}

func (r *reconciler) whyNotDeleted(host *v1beta1.LibvirtHost) string {
	volumes := r.fleet.VolumesOn(client.ObjectKeyFromObject(host))
	if host.Status.Machines == 0 && len(volumes) > 0 {
		return "it stays while it has persistent volumes (" + problem.JoinFew(volumes, ", ") + "): drain it, which moves them"
	}
	return "it goes once its Machines are deleted: they have the label " + v1beta1.HostLabel + "=" + host.Name
}

// describeAliases puts into the status what follows from the other LibvirtHosts.
func (r *reconciler) describeAliases(ctx context.Context, host *v1beta1.LibvirtHost) error {
	key := client.ObjectKeyFromObject(host)
	cordonedBy, err := r.fleet.CordonedBy(ctx, key)
	if err != nil {
		return err
	}
	host.Status.CordonedBy = cordonedBy
	twin := r.fleet.TwinOf(key)
	if twin == "" {
		meta.RemoveStatusCondition(&host.Status.Conditions, v1beta1.HostUUIDUnique)
		return nil
	}
	meta.SetStatusCondition(&host.Status.Conditions, metav1.Condition{
		Type:               v1beta1.HostUUIDUnique,
		Status:             metav1.ConditionFalse,
		Reason:             "DuplicateUUID",
		ObservedGeneration: host.Generation,
		Message: "host " + twin +
			" has the same UUID, and another host name or other networks: set host_uuid in libvirtd.conf on one of them",
	})
	return nil
}

// observe identifies and measures the host, and lists its networks and pools. It is cancelled if the host stalls.
func (r *reconciler) observe(ctx context.Context, host *v1beta1.LibvirtHost, connection *hosts.Host) error {
	session, err := connection.Session()
	if err != nil {
		return err
	}
	key := client.ObjectKeyFromObject(host)
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.listings.Store(key, cancel)
	defer r.listings.Delete(key)
	// More calls would only hang too, and take the slots that running Machines need.
	if err := session.Stalled(); err != nil {
		return err
	}
	facts, err := session.Cache.Host(ctx)
	if err != nil {
		return err
	}
	// A host with no network driver can still run Machines on a bridge.
	networks, networksErr := session.Client.AllNetworks(ctx)
	if errors.Is(networksErr, hypervisor.ErrNoNetworkDriver) {
		networksErr = nil
	}
	slices.SortFunc(networks, func(a, b hypervisor.Network) int { return cmp.Compare(a.Name, b.Name) })
	r.fleet.Identify(host, facts, networks)
	host.Status.HypervisorUUID, host.Status.Hostname = facts.UUID, facts.Hostname
	if err := r.fleet.Measure(ctx, key, session.Cache); err != nil {
		return err
	}
	if networksErr != nil {
		return networksErr
	}
	describeNetworks(&host.Status, networks)
	return r.observePools(ctx, host, session)
}

func describeNetworks(status *v1beta1.LibvirtHostStatus, networks []hypervisor.Network) {
	status.Networks = nil
	for _, network := range networks[:min(len(networks), maxListed)] {
		listed := v1beta1.HostNetwork{Name: network.Name, UUID: network.UUID, Active: network.Active}
		listed.Forward = string(network.Forward)
		for _, subnet := range network.Subnets {
			listed.Subnets = append(listed.Subnets, subnet.Gateway.Masked().String())
		}
		status.Networks = append(status.Networks, listed)
	}
}

func describeUsage(status *v1beta1.LibvirtHostStatus, usage fleet.Usage) {
	facts := usage.Facts
	status.LibvirtVersion, status.QEMUVersion = dotted(facts.LibvirtVersion), dotted(facts.QEMUVersion)
	status.Architecture, status.KVM = facts.Arch, facts.KVM
	status.CPUFingerprint, status.LiveMigration = facts.CPUFingerprint(), facts.RelaysMigrations
	status.SecurityDriver, status.MissingFeatures = facts.SecurityDriver, render.MissingFeatures(facts)
	status.Capacity = resources(placement.Size{CPUs: facts.CPUs, MemoryMiB: facts.MemoryMiB})
	status.Allocatable, status.Allocated = resources(usage.Allocatable), resources(usage.Allocated)
	status.Free = resources(usage.Allocatable.Minus(usage.Allocated))
	status.FreeDevices = map[string]int32{}
	for name, count := range usage.FreeDevices {
		status.FreeDevices[name] = int32(max(count, 0))
	}
}

func dotted(v uint32) string { return fmt.Sprintf("%d.%d.%d", v/1_000_000, v/1000%1000, v%1000) }

func resources(size placement.Size) corev1.ResourceList {
	return corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewQuantity(size.CPUs, resource.DecimalSI),
		corev1.ResourceMemory: *resource.NewQuantity(size.MemoryMiB<<20, resource.BinarySI),
	}
}
