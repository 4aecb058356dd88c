// Package e2e tests the real manager, under the RBAC that config/ ships, against
// a real API server and real libvirt hosts. Run it with `make test-e2e`.
package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var (
	dir     string
	cluster *rig.Cluster
	// lab is shared by the tests that leave a host as they found it.
	lab *rig.Host
)

func TestMain(m *testing.M) {
	os.Exit(rig.Main(func(ctx context.Context, temp string) error { return runAll(ctx, m, temp) }))
}

func runAll(ctx context.Context, m *testing.M, temp string) (err error) {
	dir = temp
	lab, err = rig.StartHost(ctx, filepath.Join(dir, "lab"), rig.HostOptions{Unprivileged: true})
	if err != nil {
		return err
	}
	defer lab.Stop()
	return scene.Run(ctx, m, dir, &cluster)
}

// world is one test's namespace and manager, on a host that must end as it began.
type world struct {
	*scene.Scene
	host *rig.Host
}

func newWorld(t *testing.T, args ...string) *world {
	t.Helper()
	w := newIdleWorld(t, lab)
	w.Start(args...)
	return w
}

// newIdleWorld starts no manager.
func newIdleWorld(t *testing.T, host *rig.Host) *world {
	t.Helper()
	expectUnchanged(t, host)
	return &world{scene.New(t, cluster), host}
}

// expectUnchanged compares the host, once the test's Machines are deleted, with how it is now.
func expectUnchanged(t *testing.T, host *rig.Host) {
	t.Helper()
	before, err := host.Inventory(t.Context())
	check.NoError(t, err)
	t.Cleanup(func() { check.NoError(t, host.Differences(context.Background(), before)) })
}

var hostCount atomic.Int32

// newHost starts a host for a test that hurts it.
func newHost(t *testing.T, options rig.HostOptions) *rig.Host {
	t.Helper()
	host, err := rig.StartHost(t.Context(), filepath.Join(dir, fmt.Sprint("host", hostCount.Add(1))), options)
	check.NoError(t, err)
	t.Cleanup(func() {
		host.Stop()
		check.NoError(t, os.RemoveAll(host.Dir))
	})
	return host
}

func (w *world) guest() *v1beta1.LibvirtMachineProviderConfig {
	return rig.Spec(w.host.URI(), rig.GuestImage)
}
func (w *world) halt() *v1beta1.LibvirtMachineProviderConfig {
	return rig.Spec(w.host.URI(), rig.HaltImage)
}

func (w *world) virsh(args ...string) string {
	w.T.Helper()
	out, err := w.host.Virsh(w.Ctx, args...)
	check.NoError(w.T, err)
	return out
}

func (w *world) shell(script string, args ...string) string {
	w.T.Helper()
	out, err := w.host.Shell(w.Ctx, script, args...)
	check.NoError(w.T, err)
	return out
}

func (w *world) fetch(m *machinev1.Machine, file string) string {
	w.T.Helper()
	text, err := w.host.Fetch(w.Ctx, rig.IP(m), file)
	check.NoError(w.T, err)
	return text
}

func (w *world) inGuest(m *machinev1.Machine, script string) string {
	w.T.Helper()
	out, err := w.host.RunInGuest(w.Ctx, rig.IP(m), script)
	check.NoError(w.T, err)
	return out
}

// inventory returns the lines of the host's inventory that hold a text.
func (w *world) inventory(having string) []string {
	w.T.Helper()
	items, err := w.host.Inventory(w.Ctx)
	check.NoError(w.T, err)
	return slices.DeleteFunc(items, func(item string) bool { return !strings.Contains(item, having) })
}

// addVolume puts a file in the pool until the test ends.
func (w *world) addVolume(name, content string) string {
	w.T.Helper()
	file := filepath.Join(w.host.PoolDir(), name)
	check.NoError(w.T, os.WriteFile(file, []byte(content), 0o644))
	w.virsh("pool-refresh", rig.Lab)
	w.AfterMachines(func() { w.virsh("vol-delete", "--pool", rig.Lab, name) })
	return file
}
