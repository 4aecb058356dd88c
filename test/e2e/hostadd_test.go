package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestHostAddTakesAServerFromAKeyToAMachine(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{Unprivileged: true}))
	hostKey, userKey := rig.NewSSHKey(), rig.NewSSHKey()
	check.NoError(t, w.host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	uri := "qemu+ssh://" + rig.SSHUser + "@" + w.forward(22) + "/system"
	keys := t.TempDir()
	for name, text := range map[string]string{
		"id": strings.ReplaceAll(userKey.Private, "\n", "\r\n"), "id.pub": userKey.Public, "other": rig.NewSSHKey().Private,
	} {
		check.NoError(t, os.WriteFile(filepath.Join(keys, name), []byte(text), 0o600))
	}
	add := func(code int, answer, key string, args ...string) string {
		args = append([]string{"host", "add", "--name", "one", "--identity", filepath.Join(keys, key)}, args...)
		return singleSpaced(w.plugin(code, answer, args...))
	}

	check.Contains(t, add(3, "n\n", "id", uri), ssh.FingerprintSHA256(hostKey.Signer.PublicKey()), "nothing was changed")
	check.Contains(t, add(3, "y\n", "id.pub", uri), "is not an SSH private key")
	check.Contains(t, add(1, "y\n", "other", uri), "refused the SSH key")
	check.Contains(t, add(1, "y\n", "id", uri+"?socket=/run/none"), "apt-get install libvirt-daemon-system", "--groups libvirt virt")
	add(0, "y\n", "id", uri, "--dry-run")
	check.Equal(t, w.Kubectl("", "get", "libvirthosts,secrets", "-o", "name"), "")

	added := add(0, "y\n", "id", uri)
	check.Contains(t, added, "ok connection", "warning kvm", "warning bridge", "netplan apply", "libvirthost/one created")
	check.Lacks(t, added, "PRIVATE", "warning pool")
	check.Contains(t, add(0, "", "id", uri, "--yes"), "libvirthost/one unchanged")
	check.Contains(t, add(3, "", "id", strings.Replace(uri, "127.0.0.1", "localhost", 1), "--yes"), "exists, with another uri")

	manifest := w.plugin(0, "", "init", "one", "--base", rig.HaltImage)
	check.Lacks(t, manifest, "kind: LibvirtHost")
	w.Kubectl(manifest, "apply", "-f", "-")
	w.StartStandalone("--leader-elect", "--leader-elect-resource-namespace="+w.Namespace)
	w.AwaitSome(1, scene.Made)
	own := strings.Fields(w.plugin(0, "", "version", "--client"))[1]
	check.Contains(t, singleSpaced(w.plugin(0, "", "version")),
		"Manager: "+liveness.VersionLabelValue(own)+" ("+w.Namespace+"/")
}
