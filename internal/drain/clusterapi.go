package drain

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hostselector"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
)

func hostOf(m *v1alpha1.LibvirtMachine) string {
	if m.Status.Host != nil {
		return m.Status.Host.Name
	}
	location, _ := ownership.LocationOf(m)
	return cmp.Or(m.Labels[v1beta1.HostLabel], location.Host.Name)
}

func (p hostPlan) clusterAPI(ctx context.Context) (steps []Step, _ error) {
	machines := &v1alpha1.LibvirtMachineList{}
	if err := p.list(ctx, machines); err != nil {
		return nil, err
	}
	for i := range machines.Items {
		m := &machines.Items[i]
		if hostOf(m) != p.host.Name {
			continue
		}
		step, err := p.stepForLibvirtMachine(ctx, m, machines.Items)
		if err != nil {
			return nil, err
		}
		if !p.WatchFilter.Allows(m) {
			step.run = nil
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func (p hostPlan) stepForLibvirtMachine(ctx context.Context, m *v1alpha1.LibvirtMachine, all []v1alpha1.LibvirtMachine) (Step, error) {
	owner, err := capi.Find[clusterv1.Machine](ctx, p.Cache, m.Namespace, capi.OwnerName(m, "Machine"))
	cluster, clusterErr := capi.Find[clusterv1.Cluster](ctx, p.Cache, m.Namespace, capi.ClusterNameOf(m))
	switch err = cmp.Or(err, clusterErr); {
	case err != nil:
		return Step{}, err
	case owner == nil || cluster == nil:
		return left(m.Name, "it has no Machine or no Cluster"), nil
	case capi.IsPaused(cluster, m):
		return left(m.Name, "it or its Cluster is paused"), nil
	case p.host.Spec.Retired:
		return p.retireLibvirtMachine(m, owner, all), nil
	case owner.DeletionTimestamp != nil:
		return Step{Machine: m.Name, Action: "being deleted", Waits: deletionWait(owner)}, nil
	}
	if why, err := p.whyNoHost(ctx, m, owner, cluster); why != "" || err != nil {
		return left(m.Name, why), err
	}
	step, err := p.replace(ctx, owner)
	step.Machine = m.Name
	return step, err
}

func deletionWait(m *clusterv1.Machine) string {
	deleting := cmp.Or(meta.FindStatusCondition(m.Status.Conditions, clusterv1.MachineDeletingCondition), &metav1.Condition{})
	return strings.Join(strings.Fields(deleting.Message), " ")
}

// whyNoHost returns why a new Machine like this one would have no host to go to, or "".
func (p hostPlan) whyNoHost(ctx context.Context, m *v1alpha1.LibvirtMachine, owner *clusterv1.Machine, cluster *clusterv1.Cluster) (string, error) {
	infrastructure, err := capi.Find[v1alpha1.LibvirtCluster](ctx, p.Cache, m.Namespace, capi.LibvirtClusterName(cluster))
	infrastructure = cmp.Or(infrastructure, &v1alpha1.LibvirtCluster{})
	// A control plane chooses a failure domain for each Machine.
	domain, selector := owner.Spec.FailureDomain, capi.Narrow(infrastructure.Spec.HostSelector, m.Spec.HostSelector)
	if capi.IsControlPlane(m) {
		domain = ""
	}
	switch {
	case endpoint.ReservationOf(infrastructure).Host == p.host.Name:
		return "its cluster's endpoint is on a libvirt network of this host", err
	case !slices.ContainsFunc(p.hosts, func(h v1beta1.LibvirtHost) bool {
		return h.IsSchedulable() && hostselector.Selects(selector, &h) && (domain == "" || fleet.FailureDomainOf(&h) == domain)
	}):
		return "no schedulable host matches its hostSelector and its failure domain", err
	default:
		return "", err
	}
}
