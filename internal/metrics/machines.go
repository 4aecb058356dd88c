package metrics

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

var machinesDesc = prometheus.NewDesc(prefix+"machines",
	"Machines by the guest's state, and by what they wait for.", []string{"state", "reason"}, nil)

// MachineState holds the labels of the count of Machines.
type MachineState struct{ State, Reason string }

// Machines counts the Machines at each scrape. As a runnable it is registered on the leader only, so that replicas do
// not count twice.
type Machines struct {
	Count func(context.Context) (map[MachineState]int, error)
}

// Start implements manager.Runnable.
func (c Machines) Start(context.Context) error { return ctrlmetrics.Registry.Register(c) }

// Describe implements prometheus.Collector.
func (c Machines) Describe(to chan<- *prometheus.Desc) { to <- machinesDesc }

// Collect implements prometheus.Collector.
func (c Machines) Collect(to chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	counts, err := c.Count(ctx)
	if err != nil {
		return
	}
	for key, count := range counts {
		to <- prometheus.MustNewConstMetric(machinesDesc, prometheus.GaugeValue, float64(count), key.State, key.Reason)
	}
}
