// Package csi tests persistent volumes on real libvirt hosts, with csi-sanity, the real sidecars, and kubelets in
// guests. Run it with `make test-csi`.
package csi

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/google/uuid"
	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var (
	dir     string
	cluster *rig.Cluster
)

func TestMain(m *testing.M) {
	os.Exit(rig.Main(func(ctx context.Context, temp string) error {
		dir = temp
		if err := rig.UseOwnNetwork(ctx); err != nil {
			return err
		}
		return scene.Run(ctx, m, dir, &cluster)
	}))
}

var hostCount atomic.Int32

// newHost starts a host with an unprivileged QEMU.
func newHost(t *testing.T) *rig.Host {
	t.Helper()
	host, err := rig.StartHost(t.Context(), filepath.Join(dir, fmt.Sprint("host", hostCount.Add(1))),
		rig.HostOptions{Unprivileged: true, UUID: uuid.NewString()})
	check.NoError(t, err)
	t.Cleanup(func() {
		host.Stop()
		check.NoError(t, os.RemoveAll(host.Dir))
	})
	return host
}

// world has a manager, and the hosts a and b, which must end as they began. Its Nodes have no kubelet.
type world struct {
	*scene.Scene
	csi   *scene.Driver
	hosts map[string]*rig.Host
}

// newWorld lets prepare change the hosts first.
func newWorld(t *testing.T, prepare func(a, b *rig.Host)) *world {
	t.Helper()
	hosts := map[string]*rig.Host{"a": newHost(t), "b": newHost(t)}
	if prepare != nil {
		prepare(hosts["a"], hosts["b"])
	}
	for _, host := range hosts {
		expectUnchanged(t, host)
	}
	s := scene.New(t, cluster)
	s.StartStandalone()
	for name, host := range hosts {
		s.AddHost(name, host.URI(), scene.Named)
	}
	return &world{Scene: s, csi: s.Driver(), hosts: hosts}
}

func expectUnchanged(t *testing.T, host *rig.Host) {
	t.Helper()
	before, err := host.Inventory(t.Context())
	check.NoError(t, err)
	t.Cleanup(func() {
		ctx := context.Background()
		// Another host may have removed a file.
		pools, err := host.Virsh(ctx, "pool-list", "--name")
		for _, pool := range strings.Fields(pools) {
			_, refreshErr := host.Virsh(ctx, "pool-refresh", pool)
			err = cmp.Or(err, refreshErr)
		}
		check.NoError(t, cmp.Or(err, host.Differences(ctx, before)))
	})
}

// boot starts a small guest on a host, with a Node of the same name.
func (w *world) boot(name, host string) *machinev1.Machine {
	w.T.Helper()
	w.Create(name, scene.OnNamed(host, rig.GuestImage))
	m := w.Await(name, scene.Addressed)
	w.AddNode(m)
	return m
}

// onDisk runs a script in a guest, once that has a volume as $disk.
func (w *world) onDisk(m *machinev1.Machine, handle, script string) string {
	w.T.Helper()
	find := `for _ in $(seq 100); do
found=$(grep -l naa.` + volumeid.WWN(handle) + ` /sys/block/*/device/wwid 2>/dev/null) && break; sleep 0.1; done
disk=/dev/$(echo "$found" | cut -d / -f 4)
for _ in $(seq 100); do [ -b "$disk" ] && break; sleep 0.1; done
[ -b "$disk" ] || { echo there is no disk; exit; }
`
	out, err := w.hosts[m.Labels[v1beta1.HostLabel]].RunInGuest(w.Ctx, rig.IP(m), find+script)
	check.NoError(w.T, err)
	return out
}

// sumOfData reads the two places that writeData fills.
const sumOfData = `for at in 0 700; do dd if=$disk bs=1M skip=$at count=8 2>/dev/null; done | md5sum`

// writeData returns the checksum of what it has written.
func (w *world) writeData(m *machinev1.Machine, handle string) string {
	w.T.Helper()
	sum := w.onDisk(m, handle,
		`for at in 0 700; do dd if=/dev/urandom of=$disk bs=1M seek=$at count=8 conv=fsync 2>/dev/null; done; `+sumOfData)
	check.True(w.T, strings.HasSuffix(sum, "  -"), "the guest says: %s", sum)
	return sum
}

func (w *world) virsh(host string, args ...string) string {
	w.T.Helper()
	out, err := w.hosts[host].Virsh(w.Ctx, args...)
	check.NoError(w.T, err)
	return out
}

// filesOn returns the names of the volumes' data in a host's pool Lab.
func (w *world) filesOn(host string) (names []string) {
	w.T.Helper()
	entries, err := os.ReadDir(w.hosts[host].PoolDir())
	check.NoError(w.T, err)
	for _, entry := range entries {
		if file, isVolume := volumeid.ParseFile(entry.Name()); isVolume && file.Holder == "" {
			names = append(names, entry.Name())
		}
	}
	return names
}

func plugin(s *scene.Scene, args ...string) string {
	s.T.Helper()
	out, err := rig.Output(s.Ctx, "", rig.Path("bin", "kubectl-libvirt"),
		append([]string{"--kubeconfig=" + s.Cluster.Kubeconfig, "-n", s.Namespace}, args...)...)
	check.NoError(s.T, err)
	s.T.Logf("kubectl libvirt %s\n%s", strings.Join(args, " "), out)
	return out
}
