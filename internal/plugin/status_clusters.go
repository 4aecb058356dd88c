package plugin

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// clusterRow is a LibvirtCluster, with counts of its cluster's Machines.
type clusterRow struct {
	Namespace  string    `json:"namespace"`
	Name       string    `json:"name"`
	Ready      bool      `json:"ready"`
	Reason     string    `json:"reason"`
	Message    string    `json:"message,omitempty"`
	Endpoint   string    `json:"endpoint,omitempty"`
	Machines   int       `json:"machines"`
	RunningVMs int       `json:"runningVMs"`
	ReadyNodes int       `json:"readyNodes"`
	Created    time.Time `json:"created"`
}

func rowOfCluster(c *v1alpha1.LibvirtCluster, machines []machineRow) clusterRow {
	row := clusterRow{
		Namespace: c.Namespace,
		Name:      cmp.Or(clusterapi.ClusterNameOf(c), c.Name),
		Reason:    "NotSeenYet",
		Created:   c.CreationTimestamp.Time,
	}
	if endpoint := c.Spec.ControlPlaneEndpoint; endpoint.Host != "" {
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
	row.Machines, row.RunningVMs, row.ReadyNodes = count(machines, func(m machineRow) bool {
		return m.Namespace == row.Namespace && m.Cluster == row.Name
	})
	return row
}

func (r *statusReport) addClusters(ctx context.Context, a *app) {
	list := &v1alpha1.LibvirtClusterList{}
	if err := a.List(ctx, list, client.InNamespace(a.namespace())); err != nil && !kube.IsUnavailable(err) {
		r.note("The LibvirtClusters cannot be read: %v", err)
	}
	for i := range list.Items {
		r.Clusters = append(r.Clusters, rowOfCluster(&list.Items[i], r.Machines))
	}
}
