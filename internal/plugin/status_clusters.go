package plugin

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/quota"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// clusterRow is a LibvirtCluster, with counts of its cluster's Machines.
type clusterRow struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Ready is whether InfrastructureReady holds, and Cluster API reaches the cluster's API server.
	Ready               bool      `json:"ready"`
	InfrastructureReady bool      `json:"infrastructureReady"`
	Reason              string    `json:"reason"`
	Message             string    `json:"message,omitempty"`
	Endpoint            string    `json:"endpoint,omitempty"`
	Machines            int       `json:"machines"`
	RunningVMs          int       `json:"runningVMs"`
	ReadyNodes          int       `json:"readyNodes"`
	Created             time.Time `json:"created"`
}

// rowOfCluster takes nil for a Cluster that is missing or cannot be read.
func rowOfCluster(c *v1alpha1.LibvirtCluster, cluster *clusterv1.Cluster, machines []machineRow) clusterRow {
	row := clusterRow{
		Namespace: c.Namespace,
		Name:      cmp.Or(clusterapi.ClusterNameOf(c), c.Name),
		Reason:    "NotSeenYet",
		Created:   c.CreationTimestamp.Time,
	}
	if endpoint := c.Endpoint(); endpoint.Host != "" {
		row.Endpoint = net.JoinHostPort(endpoint.Host, fmt.Sprint(endpoint.Port))
	}
	switch ready := meta.FindStatusCondition(c.Status.Conditions, clusterv1.ReadyCondition); {
	case clusterapi.IsExternallyManaged(c):
		row.Ready, row.Reason = c.Status.Initialization.Provisioned, "ExternallyManaged"
	case meta.IsStatusConditionTrue(c.Status.Conditions, clusterv1.PausedCondition):
		row.Reason = clusterv1.PausedReason
	case ready != nil:
		row.Ready, row.Reason, row.Message = ready.Status == metav1.ConditionTrue, ready.Reason, ready.Message
	}
	own := slices.DeleteFunc(slices.Clone(machines), func(m machineRow) bool {
		return m.Namespace != row.Namespace || m.Cluster != row.Name
	})
	row.Machines, row.RunningVMs, row.ReadyNodes = count(own, func(machineRow) bool { return true })
	row.InfrastructureReady = row.Ready
	if row.InfrastructureReady {
		row.Reason, row.Message = stateOfAPIServer(cluster, own)
		row.Ready = row.Reason == clusterv1.ReadyReason
	}
	return row
}

// stateOfAPIServer goes by what Cluster API has found, and by the control plane's VMs, which show an outage sooner.
func stateOfAPIServer(cluster *clusterv1.Cluster, machines []machineRow) (reason, message string) {
	if cluster == nil {
		return stateUnknown, "its infrastructure is ready, and its Cluster cannot be read"
	}
	summary := machine.Summary{Conditions: cluster.Status.Conditions}
	probe := summary.Condition(clusterv1.ClusterRemoteConnectionProbeCondition)
	initialized := summary.Condition(clusterv1.ClusterControlPlaneInitializedCondition)
	members, _, _ := count(machines, func(m machineRow) bool { return m.isControlPlane })
	mayRun, _, _ := count(machines, func(m machineRow) bool { return m.isControlPlane && m.mayRun() })
	switch {
	case cluster.DeletionTimestamp != nil:
		return clusterv1.DeletingReason, summary.Condition(clusterv1.ClusterDeletingCondition).Message
	case probe.Status != metav1.ConditionTrue && initialized.Status != metav1.ConditionTrue:
		return "WaitingForControlPlane", "its API server has yet to answer: see clusterctl describe cluster " + cluster.Name
	case members > 0 && mayRun == 0:
		return "NoAPIServer", "none of its control plane's VMs runs"
	case probe.Status != metav1.ConditionTrue:
		return "NoAPIServer", strings.TrimSuffix("Cluster API cannot reach its API server: "+probe.Message, ": ")
	default:
		return clusterv1.ReadyReason, summary.Condition(clusterv1.ClusterControlPlaneAvailableCondition).Message
	}
}

// mayRun is false if the VM is known not to run.
func (m machineRow) mayRun() bool {
	return m.Stale || m.State == string(hypervisor.StateRunning) ||
		m.State == stateUnknown || m.State == machinev1.PhaseDeleting
}

func (r *statusReport) addClusters(ctx context.Context, a *app, managerOf managerLookup) {
	list := &v1alpha1.LibvirtClusterList{}
	if err := a.List(ctx, list, client.InNamespace(a.namespace())); err != nil && !kube.IsUnavailable(err) {
		r.note("The LibvirtClusters cannot be read: %v", err)
	}
	if len(list.Items) == 0 {
		return
	}
	clusters := r.readClusters(ctx, a)
	for i := range list.Items {
		c := &list.Items[i]
		cluster := clusters[client.ObjectKey{Namespace: c.Namespace, Name: clusterapi.ClusterNameOf(c)}]
		row := rowOfCluster(c, cluster, r.Machines)
		if managerOf(c.Namespace, liveness.ClusterAPI).IsAbsent() && len(c.Status.Conditions) == 0 {
			row.Reason = "NoManager"
		}
		r.Clusters = append(r.Clusters, row)
		r.noteQuota(ctx, a, cluster)
	}
}

func (r *statusReport) readClusters(ctx context.Context, a *app) map[client.ObjectKey]*clusterv1.Cluster {
	list, byKey := &clusterv1.ClusterList{}, map[client.ObjectKey]*clusterv1.Cluster{}
	if err := a.List(ctx, list, client.InNamespace(a.namespace())); err != nil {
		r.note("The Clusters cannot be read: %v", err)
	}
	for i := range list.Items {
		byKey[client.ObjectKeyFromObject(&list.Items[i])] = &list.Items[i]
	}
	return byKey
}

// noteQuota names a quota that keeps a cluster from growing. Cluster API only puts that in its log and its events.
func (r *statusReport) noteQuota(ctx context.Context, a *app, cluster *clusterv1.Cluster) {
	if cluster == nil {
		return
	}
	isGrowing := slices.ContainsFunc([]string{clusterv1.ClusterScalingUpCondition, clusterv1.ClusterRollingOutCondition},
		func(kind string) bool { return meta.IsStatusConditionTrue(cluster.Status.Conditions, kind) })
	if !isGrowing {
		return
	}
	// A user who may not read the quotas loses only this note.
	limit, _ := quota.Tightest(ctx, a, cluster.Namespace, quota.ClusterAPI)
	if limit != nil && limit.Left() == 0 {
		r.note("Cluster %s can get no more Machines: %s.", cluster.Name, limit)
	}
}
