package manager

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
)

// probes never depend on libvirt: a dead host must not get the manager killed.
type probes struct{ synced atomic.Bool }

func addProbes(mgr ctrlmanager.Manager, address string) error {
	if address == "0" || address == "" {
		return nil
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("--health-addr: %w", err)
	}
	p := &probes{}
	mux := http.NewServeMux()
	mux.HandleFunc("/healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok") })
	mux.HandleFunc("/readyz", p.ready)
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

// Start is called by the manager once its caches have synced.
func (p *probes) Start(context.Context) error {
	p.synced.Store(true)
	return nil
}

// NeedLeaderElection is false, since a standby is ready too.
func (p *probes) NeedLeaderElection() bool { return false }
