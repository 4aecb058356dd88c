// Package api tests the manager, under the race detector, against a real API
// server and simulated hosts, where any call can be failed or held. It needs no
// root. Run it with `make test-api`.
package api

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/go-logr/logr"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/contract"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

var (
	dir        string
	cluster    *rig.Cluster
	simManager = rig.Path("bin", "race", "sim-manager")
)

func TestMain(m *testing.M) {
	// One test runs machine-api-operator's controllers in this process.
	klog.SetLogger(logr.Discard())
	os.Exit(rig.Main(func(ctx context.Context, temp string) error {
		dir = temp
		return scene.Run(ctx, m, dir, &cluster)
	}))
}

// world is one test's namespace, manager and host.
type world struct {
	*scene.Scene
	host *sim.Host
}

func newWorld(t *testing.T, args ...string) *world {
	t.Helper()
	w := newIdleWorld(t)
	w.Start(args...)
	return w
}

// newIdleWorld starts no manager.
func newIdleWorld(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	w := &world{Scene: scene.New(t, cluster)}
	w.Options.Program = simManager
	w.host = w.addHost()
	return w
}

var hostCount atomic.Int32

// addHost adds a host that must be as it began once the Machines are gone.
func (w *world) addHost() *sim.Host {
	w.T.Helper()
	host, err := sim.Serve(filepath.Join(dir, fmt.Sprint("host", hostCount.Add(1))))
	check.NoError(w.T, err)
	before := host.Inventory()
	w.AfterMachines(func() {
		host.Stop()
		check.Equal(w.T, host.Inventory(), before)
	})
	return host
}

func (w *world) spec() *v1beta1.LibvirtMachineProviderConfig {
	return rig.Spec(w.host.URI, rig.HaltImage)
}

// boot creates a Machine, and waits for its address.
func (w *world) boot(name string, spec *v1beta1.LibvirtMachineProviderConfig) *machinev1.Machine {
	w.T.Helper()
	w.Create(name, spec)
	check.NoError(w.T, w.host.Boot(string(w.Await(name, scene.Made).UID)))
	return w.Await(name, scene.Addressed)
}

// hold makes a host's calls of one kind wait until release is called.
func hold(host *sim.Host, op string) (arrived <-chan struct{}, release func()) {
	reached, open := make(chan struct{}), make(chan struct{})
	arrive := sync.OnceFunc(func() { close(reached) })
	host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == op {
			arrive()
			<-open
		}
		return run(ctx)
	})
	return reached, sync.OnceFunc(func() { close(open) })
}

func TestSimulatedHostsKeepTheContract(t *testing.T) {
	contract.Run(t, sim.Connect, hypervisor.Endpoint{URI: newIdleWorld(t).host.URI})
}

func failStarts(host *sim.Host, message string) {
	host.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
		if call.Op == string(hypervisor.Start) {
			return errors.New(message)
		}
		return run(ctx)
	})
}
