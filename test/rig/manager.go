package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Manager is a running machine-controller-manager.
type Manager struct {
	*Process
	HealthAddr, MetricsAddr string
}

// ManagerOptions says which manager to run, and how.
type ManagerOptions struct {
	// Program is bin/machine-controller-manager unless it is set.
	Program string
	// Args come after the rig's own, and so win.
	Args, Env []string
	// Elects leaves leader election at its default. Otherwise it is off unless Args turn it on, so that a manager need not
	// wait for the lease of one that was killed.
	Elects bool
}

// StartManager starts a manager for a namespace, and waits until it is ready.
// Its guests are emulated, since KVM may be offered and not work.
func (c *Cluster) StartManager(ctx context.Context, namespace string, options ManagerOptions) (*Manager, error) {
	m := &Manager{}
	var healthErr, err error
	m.HealthAddr, healthErr = FreeAddress()
	m.MetricsAddr, err = FreeAddress()
	if err != nil || healthErr != nil {
		return nil, errors.Join(healthErr, err)
	}
	args := append([]string{
		"--kubeconfig=" + c.ManagerKubeconfig, "--namespace=" + namespace, "--domain-type=qemu",
		"--health-addr=" + m.HealthAddr, "--metrics-bind-address=" + m.MetricsAddr,
	}, options.Args...)
	if !options.Elects {
		args = slices.Insert(args, 0, "--leader-elect=false")
	}
	logPath := filepath.Join(c.dir, fmt.Sprintf("manager-%s-%d.log", namespace, time.Now().UnixNano()))
	m.Process, err = startProcess(logPath, options.Env,
		cmp.Or(options.Program, Path("bin", "machine-controller-manager")), args...)
	if err != nil {
		return nil, err
	}
	err = Until(ctx, func() error {
		if m.Ended() {
			return nil
		}
		_, err := m.Get(ctx, "/readyz")
		return err
	})
	if err != nil || m.Ended() {
		m.Kill()
		return nil, errors.Join(fmt.Errorf("the manager did not start:\n%s", m.Log()), err)
	}
	return m, nil
}

var loopback = &http.Client{Timeout: 10 * time.Second, Transport: &http.Transport{DisableKeepAlives: true}}

// Get returns a page of the health address, or /metrics.
func (m *Manager) Get(ctx context.Context, page string) (string, error) {
	address := m.HealthAddr
	if page == "/metrics" {
		address = m.MetricsAddr
	}
	return Request(ctx, loopback, http.MethodGet, "http://"+address+page, "")
}

// ErrNoSeries means that a metric has no sample with the given labels. It may have been renamed, or be yet to appear.
var ErrNoSeries = errors.New("there is no such series")

// Metric sums the samples of a metric whose lines have all of some texts.
func (m *Manager) Metric(ctx context.Context, name string, having ...string) (float64, error) {
	page, err := m.Get(ctx, "/metrics")
	if err != nil {
		return 0, err
	}
	if len(samplesOf(page, name, having...)) == 0 {
		return 0, fmt.Errorf("%s %q: %w", name, having, ErrNoSeries)
	}
	return sumOf(page, name, having...), nil
}

// Count is Metric for a counter whose series appears with its first event. Only the metric itself must exist.
func (m *Manager) Count(ctx context.Context, name string, having ...string) (float64, error) {
	if _, err := m.Metric(ctx, name); err != nil {
		return 0, err
	}
	count, err := m.Metric(ctx, name, having...)
	if errors.Is(err, ErrNoSeries) {
		return 0, nil
	}
	return count, err
}

func samplesOf(page, name string, having ...string) (values []float64) {
	for line := range strings.Lines(page) {
		lacks := func(text string) bool { return !strings.Contains(line, text) }
		isMetric := strings.HasPrefix(line, name+" ") || strings.HasPrefix(line, name+"{")
		if isMetric && !slices.ContainsFunc(having, lacks) {
			value, _ := strconv.ParseFloat(strings.TrimSpace(line[strings.LastIndex(line, " "):]), 64)
			values = append(values, value)
		}
	}
	return values
}

func sumOf(page, name string, having ...string) (sum float64) {
	for _, value := range samplesOf(page, name, having...) {
		sum += value
	}
	return sum
}

// Writes counts the manager's requests that could change the API server.
func (m *Manager) Writes(ctx context.Context) (float64, error) {
	page, err := m.Get(ctx, "/metrics")
	if err == nil && len(samplesOf(page, "rest_client_requests_total", `method="GET"`)) == 0 {
		return 0, fmt.Errorf("count the requests to the API server: %w", ErrNoSeries)
	}
	return writesIn(page), err
}

func writesIn(page string) float64 {
	return sumOf(page, "rest_client_requests_total") - sumOf(page, "rest_client_requests_total", `method="GET"`)
}

// Activity counts the manager's writes and reconciles, in one scrape. It leaves out the polls of a rollout or a drain
// that waits: on a busy machine a scrape takes so long that one of them would fall between any two.
func (m *Manager) Activity(ctx context.Context) (float64, error) {
	const reconciles, poll = "controller_runtime_reconcile_total", `result="requeue_after"`
	page, err := m.Get(ctx, "/metrics")
	polls := sumOf(page, reconciles, poll, `controller="machineset-rollout"`) + sumOf(page, reconciles, poll, `controller="libvirthost-drain"`)
	return writesIn(page) + sumOf(page, reconciles) - polls, err
}
