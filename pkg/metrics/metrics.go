// Package metrics holds every metric of the provider, so that their names and
// labels can be read in one place.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"
)

const prefix = "mapi_libvirt_"

func register[C prometheus.Collector](c C) C {
	ctrlmetrics.Registry.MustRegister(c)
	return c
}

func gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return register(prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: prefix + name, Help: help}, labels))
}

var orphans = gauge("orphans", "VMs with this cluster's mark and no Machine.", "host")

// SetOrphans replaces the count of every host.
func SetOrphans(byHost map[string]int) {
	orphans.Reset()
	for host, count := range byHost {
		orphans.WithLabelValues(host).Set(float64(count))
	}
}
