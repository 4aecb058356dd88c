package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// sampleHost has the pool and the network that the samples name.
func sampleHost(t *testing.T) *rig.Host {
	t.Helper()
	host := newHost(t, rig.HostOptions{})
	check.NoError(t, errors.Join(host.AddPool(t.Context(), "default", filepath.Join(host.Dir, "default")),
		host.AddNetwork(t.Context(), rig.NAT("default", 122))))
	return host
}

// sample returns a file as it is shipped, but for its host's address, its image and what its comment says to fill in.
func (w *world) sample(name string, image v1beta1.Image, key rig.SSHKey) string {
	w.T.Helper()
	text, err := os.ReadFile(rig.Path("config", "samples", name))
	check.NoError(w.T, err)
	return strings.NewReplacer(
		"qemu+ssh://virt@hypervisor.example/system", w.host.URI(), "credentialsSecret: hypervisor-ssh", "memoryOvercommitPercent: 1000",
		scaffold.ImageURL("amd64"), image.URL, "sha512: CHECKSUM", "sha256: "+image.SHA256, "SSH_PUBLIC_KEY", strings.TrimSpace(key.Public),
		// No such device can exist, so none of this machine's is touched.
		"0000:c1:00.0", "ffff:ff:1f.7",
	).Replace(string(text))
}

// serveSampleImage serves a file at a URL that causes no warning.
func (w *world) serveSampleImage(content []byte) v1beta1.Image {
	server := rig.ServeImage(content)
	w.T.Cleanup(server.Close)
	return v1beta1.Image{URL: server.URL + "/file", SHA256: server.Image.SHA256}
}

func TestSlowSamples(t *testing.T) {
	host := sampleHost(t)
	_, err := host.Shell(t.Context(), `cp "$1/halt" "$2/default/node.qcow2"; virsh pool-refresh default; ip link add name br0 type bridge`,
		host.PoolDir(), host.Dir)
	check.NoError(t, err)
	w := newIdleWorld(t, host)
	w.pruneAtTheEnd()
	w.AllowJoining()
	w.StartStandalone("--bootstrap-tokens")
	image, key := w.serveSampleImage(w.packed("halt.qcow2", "cat")), rig.NewSSHKey()
	files, err := filepath.Glob(rig.Path("config", "samples", "*.yaml"))
	check.NoError(t, err)
	// The other samples use the kubeadm sample's Secret.
	names := []string{"host.yaml", "health-check.yaml", "kubeadm-workers.yaml"}
	for _, file := range files {
		if !slices.Contains(names, filepath.Base(file)) {
			names = append(names, filepath.Base(file))
		}
	}
	for i, file := range names {
		w.Kubectl(w.sample(file, image, key), "apply", "-f", "-")
		if i < 2 {
			continue
		}
		name, goal := w.AwaitSome(1, scene.Any)[0].Name, scene.Made
		switch file {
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
