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

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// maxListed bounds the pools and the networks in a status.
const maxListed = 100

func (r *reconciler) report(ctx context.Context, host *v1beta1.LibvirtHost, link fleet.Link) (reconcile.Result, error) {
	base := host.DeepCopy()
	err := link.Err
	if err == nil {
		err = r.observe(ctx, host, link.Host)
	}
	degraded := r.fleet.Degraded(client.ObjectKeyFromObject(host))
	// Neither says anything about the host, and the next change enqueues it.
	if errors.Is(err, hosts.ErrConnecting) || (errors.Is(err, context.Canceled) && degraded == nil && problem.ReasonOf(err) == problem.Transient) {
		return reconcile.Result{RequeueAfter: unhealthyResync}, nil
	}
	usage := r.fleet.Usage(host)
	host.Status.Machines = int32(usage.Machines)
	ready := metav1.Condition{Type: v1beta1.HostReady, Status: metav1.ConditionTrue, Reason: "Connected", ObservedGeneration: host.Generation}
	result := reconcile.Result{RequeueAfter: wait.Jitter(healthyResync, 0.1)}
	switch {
	case degraded != nil && link.Err == nil && problem.ReasonOf(err) != problem.HostUnreachable:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, "Degraded", degraded.Error()
		result.RequeueAfter = unhealthyResync
	case err != nil:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionFalse, string(problem.ReasonOf(err)), err.Error()
		result.RequeueAfter = unhealthyResync
	case host.DeletionTimestamp != nil:
		ready.Reason, ready.Message = "Deleting", "it goes once its Machines are deleted: they have the label "+v1beta1.HostLabel+"="+host.Name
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

func (r *reconciler) observe(ctx context.Context, host *v1beta1.LibvirtHost, connection *hosts.Host) error {
	session, err := connection.Session()
	if err != nil {
		return err
	}
	// More calls would only hang too, and take the slots that running Machines need.
	if err := session.Stalled(); err != nil {
		return err
	}
	if err := r.fleet.Measure(ctx, client.ObjectKeyFromObject(host), session.View); err != nil {
		return err
	}
	return r.list(ctx, host, session)
}

// list puts the pools and networks in the status. It is cancelled if the host stalls.
func (r *reconciler) list(ctx context.Context, host *v1beta1.LibvirtHost, session *hosts.Session) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	r.listings.Store(client.ObjectKeyFromObject(host), cancel)
	defer r.listings.Delete(client.ObjectKeyFromObject(host))
	if err := session.Stalled(); err != nil {
		return err
	}
	pools, err := session.Client.AllPools(ctx)
	if err != nil {
		return err
	}
	// A host with no network driver can still run Machines on a bridge.
	networks, err := session.Client.AllNetworks(ctx)
	if err != nil && !errors.Is(err, hypervisor.ErrNoNetworkDriver) {
		return err
	}
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(networks, func(a, b hypervisor.Network) int { return cmp.Compare(a.Name, b.Name) })
	status := &host.Status
	status.Pools, status.Networks = nil, nil
	for _, pool := range pools[:min(len(pools), maxListed)] {
		status.Pools = append(status.Pools, v1beta1.HostPool{Name: pool.Name, Type: pool.Type, Active: pool.Active})
	}
	for _, network := range networks[:min(len(networks), maxListed)] {
		listed := v1beta1.HostNetwork{Name: network.Name, Active: network.Active}
		for _, subnet := range network.Subnets {
			listed.Subnets = append(listed.Subnets, subnet.Gateway.Masked().String())
		}
		status.Networks = append(status.Networks, listed)
	}
	return nil
}

func describeUsage(status *v1beta1.LibvirtHostStatus, usage fleet.Usage) {
	facts := usage.Facts
	status.HypervisorUUID = facts.UUID
	status.LibvirtVersion, status.QEMUVersion = dotted(facts.LibvirtVersion), dotted(facts.QEMUVersion)
	status.Architecture, status.KVM = facts.Arch, facts.KVM
	status.SecurityDriver, status.MissingFeatures = facts.SecurityDriver, render.MissingFeatures(facts)
	status.Capacity = resources(placement.Size{CPUs: facts.CPUs, MemoryMiB: facts.MemoryMiB})
	status.Allocatable, status.Allocated = resources(usage.Allocatable), resources(usage.Allocated)
	status.Free = resources(usage.Allocatable.Minus(usage.Allocated))
}

func dotted(v uint32) string { return fmt.Sprintf("%d.%d.%d", v/1_000_000, v/1000%1000, v%1000) }

func resources(size placement.Size) corev1.ResourceList {
	return corev1.ResourceList{
		corev1.ResourceCPU:    *resource.NewQuantity(size.CPUs, resource.DecimalSI),
		corev1.ResourceMemory: *resource.NewQuantity(size.MemoryMiB<<20, resource.BinarySI),
	}
}
