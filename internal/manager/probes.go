package manager

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"k8s.io/utils/ptr"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
)

// probes never depend on libvirt: a dead host must not get the manager killed.
type probes struct {
	synced atomic.Bool
	// lease is nil where there is no election.
	lease   *lease
	elected <-chan struct{}
	engine  *engine.Engine
}

func (p *probes) addTo(mgr ctrlmanager.Manager, address string) error {
	if address == "0" || address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("--health-addr: %w", err)
	}
	mux := http.NewServeMux()
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok") })
	mux.HandleFunc("/readyz", p.ready)
	mux.HandleFunc("/statusz", p.publicStatus)
	server := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second}
	return errors.Join(mgr.Add(p), mgr.Add(&ctrlmanager.Server{Name: "probes", Server: server, Listener: listener}))
}

func (p *probes) ready(w http.ResponseWriter, _ *http.Request) {
	if !p.synced.Load() {
		http.Error(w, "the caches have not synced", http.StatusServiceUnavailable)
		return
	}
	_, _ = io.WriteString(w, "ok")
}

type statusPage struct {
	Version     string       `json:"version"`
	Leading     bool         `json:"leading"`
	Leader      string       `json:"leader,omitempty"`
	CacheSynced bool         `json:"cacheSynced"`
	Hosts       []hostStatus `json:"hosts"`
	// MachinesVerified counts those whose VM this process has seen.
	MachinesVerified int `json:"machinesVerified"`
}

type hostStatus struct {
	URI       string `json:"uri"`
	Alias     string `json:"alias"`
	Connected bool   `json:"connected"`
	Error     string `json:"error,omitempty"`
}

// publicStatus is for anyone, so it leaves out the hosts' URIs, and the errors, which quote them.
func (p *probes) publicStatus(w http.ResponseWriter, _ *http.Request) {
	page := p.status()
	for i, host := range page.Hosts {
		page.Hosts[i] = hostStatus{URI: host.Alias, Alias: host.Alias, Connected: host.Connected}
		if !host.Connected {
			page.Hosts[i].Error = "not connected: see kubectl libvirt status"
		}
	}
	page.writeTo(w)
}

func (p *probes) fullStatus(w http.ResponseWriter, _ *http.Request) { p.status().writeTo(w) }

func (p *probes) status() statusPage {
	page := statusPage{
		Version:          version.String(),
		CacheSynced:      p.synced.Load(),
		Hosts:            []hostStatus{},
		MachinesVerified: p.engine.CountObserved(),
	}
	select {
	case <-p.elected:
		page.Leading = true
	default:
	}
	if p.lease != nil {
		page.Leader = ptr.Deref(p.lease.holder.Load(), "")
	}
	for _, host := range p.engine.Hosts().Hosts() {
		status := hostStatus{URI: host.Name(), Alias: metrics.HostAlias(host.Name()), Connected: true}
		if _, err := host.Session(); err != nil {
			status.Connected, status.Error = false, err.Error()
		}
		page.Hosts = append(page.Hosts, status)
	}
	return page
}

func (page statusPage) writeTo(w http.ResponseWriter) {
	w.Header().Set("Content-Type", "application/json")
	// Only the connection can fail.
	_ = json.NewEncoder(w).Encode(page)
}

// Start is called by the manager once its caches have synced.
func (p *probes) Start(context.Context) error {
	p.synced.Store(true)
	return nil
}

// NeedLeaderElection is false, since a standby is ready too.
func (p *probes) NeedLeaderElection() bool { return false }
