package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// Each sample is applied as it is shipped, but for its host's address, its image and what its comment says to fill in.
func TestSamples(t *testing.T) {
	host := newHost(t, rig.HostOptions{})
	pool := filepath.Join(host.Dir, "default")
	check.NoError(t, errors.Join(host.AddPool(t.Context(), "default", pool), host.AddNetwork(t.Context(), rig.NAT("default", 122))))
	_, err := host.Shell(t.Context(), `cp "$1/halt" "$2/node.qcow2"; virsh pool-refresh default; ip link add name br0 type bridge`, host.PoolDir(), pool)
	check.NoError(t, err)
	w := newIdleWorld(t, host)
	w.pruneAtTheEnd()
	w.StartStandalone()
	server := w.ServeImage(w.packed("halt.qcow2", "cat"))
	local := strings.NewReplacer(
		"qemu+ssh://virt@hypervisor.example/system", host.URI(), "credentialsSecret: hypervisor-ssh", "memoryOvercommitPercent: 1000",
		"https://images.example/debian-13-genericcloud-amd64.qcow2", server.URL+"/file", strings.Repeat("0", 64), server.Image.SHA256,
		"TOKEN", "abcdef.0123456789abcdef", "HASH", strings.Repeat("a", 64), ".example:6443", ".lab.example:6443",
		// No such device can exist, so none of this machine's is touched.
		"0000:c1:00.0", "ffff:ff:1f.7",
	)
	apply := func(file string) {
		text, err := os.ReadFile(file)
		check.NoError(t, err)
		w.Kubectl(local.Replace(string(text)), "apply", "-f", "-")
	}
	files, err := filepath.Glob(rig.Path("config", "samples", "*.yaml"))
	check.NoError(t, err)
	withoutMachines := []string{"host.yaml", "health-check.yaml"}
	for _, name := range withoutMachines {
		apply(rig.Path("config", "samples", name))
	}
	for _, file := range files {
		if slices.Contains(withoutMachines, filepath.Base(file)) {
			continue
		}
		apply(file)
		name, goal := w.AwaitSome(1, scene.Any)[0].Name, scene.Made
		switch filepath.Base(file) {
		case "static-addresses.yaml":
			w.AnswerClaim(name+"-claim-0-0", "192.0.2.9/24", "192.0.2.1")
		case "gpu-workers.yaml":
			goal = scene.Waits(problem.NoHostFits, "1 where the guest did not start")
		}
		check.Equal(t, rig.Status(w.Await(name, goal)).Warnings, nil)
		w.Kubectl("", "delete", "machinesets", "--all")
		w.DeleteAll()
	}
}
