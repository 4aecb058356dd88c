// Package metrics holds every metric of the provider, so that their names and
// labels can be read in one place. No label grows with the number of Machines.
package metrics

import (
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"
	ctrlmetrics "sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const prefix = "mapi_libvirt_"

func register[C prometheus.Collector](c C) C {
	ctrlmetrics.Registry.MustRegister(c)
	return c
}

func gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return register(prometheus.NewGaugeVec(prometheus.GaugeOpts{Name: prefix + name, Help: help}, labels))
}

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return register(prometheus.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, labels))
}

func histogram(name, help string, buckets []float64, labels ...string) *prometheus.HistogramVec {
	return register(
		prometheus.NewHistogramVec(prometheus.HistogramOpts{Name: prefix + name, Help: help, Buckets: buckets}, labels))
}

var (
	calls       = counter("calls_total", "Calls to libvirt.", "host", "operation", "result")
	callSeconds = histogram("call_duration_seconds", "How long libvirt took to answer.",
		prometheus.ExponentialBuckets(0.005, 5, 5), "host", "operation")
	hostUp     = gauge("host_up", "Whether the host is connected.", "host")
	orphans    = gauge("orphans", "VMs with this cluster's ownership metadata and no Machine.", "host")
	foreignVMs = gauge("foreign_vms", "VMs with this cluster's ID and no Machine that another installation holds.", "host")

	allocatable = gauge("host_allocatable", "Resources of a LibvirtHost that are available to guests, in CPUs and bytes.",
		"host_namespace", "name", "resource")
	allocated = gauge("host_allocated", "Resources of a LibvirtHost that are allocated to guests, in CPUs and bytes.",
		"host_namespace", "name", "resource")

	poolBytes = gauge("pool_bytes", "A storage pool's capacity, its available space, and what is promised to disks and volumes.",
		"host_namespace", "name", "pool", "figure")

	lifeBuckets = prometheus.ExponentialBuckets(0.5, 2, 12)
	migrations  = counter("migrations_total", "Migrations of VMs that have ended.", "result")
	imports     = counter("image_imports_total", "Image imports that have ended.", "result")
)

// The metrics that have no label to fill in.
var (
	StartSeconds   = histogram("machine_start_seconds", "Time from a Machine's creation to its running domain.", lifeBuckets).WithLabelValues()
	AddressSeconds = histogram("machine_address_seconds", "Time from a Machine's creation to its first address.", lifeBuckets).
			WithLabelValues()
	WakeSeconds = histogram("standby_wake_seconds", "Time from the start of a standby's wake-up to its Ready Node.",
		prometheus.ExponentialBuckets(0.5, 2, 9)).WithLabelValues()
	WakesFailed      = counter("standby_wake_failures_total", "Standbys that have failed to wake.").WithLabelValues()
	ImportsDone      = imports.WithLabelValues("success")
	ImportsFailed    = imports.WithLabelValues("error")
	MigrationsDone   = migrations.WithLabelValues("success")
	MigrationsFailed = migrations.WithLabelValues("error")
	ImportBytes      = counter("image_import_bytes_total", "Bytes of images downloaded.").WithLabelValues()
	OrphanSearches   = counter("orphan_searches_total", "Searches for orphans that have ended.").WithLabelValues()
	ImportsRunning   = gauge("image_imports_running", "Image imports under way.").WithLabelValues()
)

// Call counts one call to a host.
func Call(uri, operation string, err error, took time.Duration) {
	result := "error"
	switch {
	case err == nil:
		result = "success"
	case errors.Is(err, hypervisor.ErrNotFound):
		result = "not_found"
	case errors.Is(err, hypervisor.ErrExists):
		result = "exists"
	case errors.Is(err, hypervisor.ErrBusy):
		result = "busy"
	}
	host := hostLabel(uri)
	calls.WithLabelValues(host, operation, result).Inc()
	callSeconds.WithLabelValues(host, operation).Observe(took.Seconds())
}

// SetHostUp says whether a host is connected.
func SetHostUp(uri string, up bool) {
	value := 0.0
	if up {
		value = 1
	}
	hostUp.WithLabelValues(hostLabel(uri)).Set(value)
}

// ForgetHost drops the series of a host that is no longer used.
func ForgetHost(uri string) {
	which := prometheus.Labels{"host": hostLabel(uri)}
	calls.DeletePartialMatch(which)
	callSeconds.DeletePartialMatch(which)
	hostUp.DeletePartialMatch(which)
}

// SetCapacity replaces a LibvirtHost's series. With an empty status, it drops them.
func SetCapacity(host types.NamespacedName, status *v1beta1.LibvirtHostStatus) {
	setPools(host, status.Pools)
	for vec, resources := range map[*prometheus.GaugeVec]corev1.ResourceList{
		allocatable: status.Allocatable, allocated: status.Allocated,
	} {
		if len(resources) == 0 {
			vec.DeletePartialMatch(prometheus.Labels{"host_namespace": host.Namespace, "name": host.Name})
		}
		for name, quantity := range resources {
			vec.WithLabelValues(host.Namespace, host.Name, string(name)).Set(quantity.AsApproximateFloat64())
		}
	}
}

func setPools(host types.NamespacedName, pools []v1beta1.HostPool) {
	poolBytes.DeletePartialMatch(prometheus.Labels{"host_namespace": host.Namespace, "name": host.Name})
	for _, pool := range pools {
		for figure, size := range map[string]*resource.Quantity{
			"capacity": pool.Capacity, "available": pool.Available, "promised": pool.Promised,
		} {
			if size != nil {
				poolBytes.WithLabelValues(host.Namespace, host.Name, pool.Name, figure).Set(size.AsApproximateFloat64())
			}
		}
	}
}

// SetOrphans replaces the count of every host.
func SetOrphans(byHost map[string]int) { setByHost(orphans, byHost) }

// SetForeignVMs replaces the count of every host.
func SetForeignVMs(byHost map[string]int) { setByHost(foreignVMs, byHost) }

func setByHost(vec *prometheus.GaugeVec, byHost map[string]int) {
	vec.Reset()
	for uri, count := range byHost {
		vec.WithLabelValues(hostLabel(uri)).Set(float64(count))
	}
}
