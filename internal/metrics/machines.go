package metrics

import (
	"context"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var machinesDesc = prometheus.NewDesc(prefix+"machines", "Machines by the guest's state, and by what they wait for.", []string{"state", "reason"}, nil)

// Machines counts the cache's Machines at each scrape. As a runnable it is
// registered on the leader only, so that replicas do not count twice.
type Machines struct {
	// Cache is nil if the manager does not serve the Machine API.
	Cache client.Reader
	// ClusterAPI lists LibvirtMachines in the same form. It may be nil.
	ClusterAPI interface {
		ListMachines(context.Context) ([]machinev1.Machine, error)
	}
}

// Start implements manager.Runnable.
func (c Machines) Start(context.Context) error { return ctrlmetrics.Registry.Register(c) }

// Describe implements prometheus.Collector.
func (c Machines) Describe(to chan<- *prometheus.Desc) { to <- machinesDesc }

// Collect implements prometheus.Collector.
func (c Machines) Collect(to chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	list := &machinev1.MachineList{}
	if c.Cache != nil && c.Cache.List(ctx, list, client.UnsafeDisableDeepCopy) != nil {
		return
	}
	if c.ClusterAPI != nil {
		more, err := c.ClusterAPI.ListMachines(ctx)
		if list.Items = append(list.Items, more...); err != nil {
			return
		}
	}
	counts := map[[2]string]float64{}
	for i := range list.Items {
		// Only we set this condition, and it is cheaper to read than the spec.
		if m := &list.Items[i]; conditions.Get(m, v1beta1.MachineCreated) != nil {
			counts[[2]string{v1beta1.StateOf(m), v1beta1.TroubleOf(m).Reason}]++
		}
	}
	for key, count := range counts {
		to <- prometheus.MustNewConstMetric(machinesDesc, prometheus.GaugeValue, count, key[0], key[1])
	}
}
