package e2e

import (
	"bytes"
	"crypto/sha512"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestInitFindsANewImageAndFillsPlaceholders(t *testing.T) {
	w := newIdleWorld(t, lab)
	poolDir := w.addPool("new")
	w.shell(`cp "$2" "$1/copied"; echo '<html>Not Found</html>' >"$1/page"; truncate -s 9G "$1/page"`,
		poolDir, filepath.Join(w.host.PoolDir(), rig.HaltImage))
	w.Secret("join", "#cloud-config\nruncmd: ['echo {{ .ProviderID }}']\n")
	w.Secret("other", "#!/bin/sh\ndocker inspect --format '{{ .Id }}' a\n")
	w.Secret("ign", ignitionConfig)
	initialize := func(code int, args ...string) string {
		return w.plugin(code, "", append([]string{"init", lab.URI()}, args...)...)
	}

	manifest := initialize(0, "--base", "copied", "--user-data-secret", "join")
	check.Contains(t, manifest, "baseVolumeID: copied", "poolName: new")
	check.Contains(t, initialize(0, "--pool", "new"), "baseVolumeID: copied")
	check.Contains(t, initialize(0, "--base", filepath.Join(poolDir, "copied")), "baseVolumeID: copied")
	check.Contains(t, initialize(3, "--base", "page"), `"page" is an HTML page`)
	check.Contains(t, initialize(3, "--base", "none"), `"none"`)
	check.Lacks(t, initialize(0, "--user-data-secret", "other"), "templateUserData")
	check.Contains(t, initialize(0, "--user-data-secret", "later"), "templateUserData: true", `Secret "later" is not in`)
	check.Contains(t, initialize(0, "--user-data-secret", "ign"), "ignition:\n")
	check.Contains(t, initialize(0, "--image-url", "https://images.example/a", "--image-sha512", strings.Repeat("a", 128)), "sha512: aaa")
	initialize(2, "--image-sha512", strings.Repeat("a", 128))

	w.Kubectl(manifest, "apply", "-f", "-")
	w.StartStandalone()
	w.AwaitSome(1, scene.Made)
	m := w.Machines()[0]
	iso, err := os.ReadFile(filepath.Join(poolDir, m.Name+"_cloud-init"))
	check.NoError(t, err)
	check.True(t, bytes.Contains(iso, []byte("echo "+*m.Spec.ProviderID)), "the user data lacks the providerID")
}

func TestInitWritesWorkersThatJoin(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	w.pruneAtTheEnd()
	disk, key := w.packed("halt.qcow2", "cat"), rig.NewSSHKey()
	sum := fmt.Sprintf("%x", sha512.Sum512(disk))
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{
		"1/a.qcow2": {Data: disk}, "1/SHA512SUMS": {Data: []byte(sum + "  a.qcow2\n")},
		"bare": {Data: []byte(sum + "\n")}, "dated": {Data: []byte(sum + "  a-2.qcow2\n")},
	}))
	w.AfterMachines(server.Close)
	keys := t.TempDir()
	check.NoError(t, errors.Join(os.WriteFile(keys+"/id", []byte(key.Private), 0o600),
		os.WriteFile(keys+"/id.pub", []byte("\ufeff"+key.Public+"\r\n"), 0o600)))
	initialize := func(code int, args ...string) string {
		return w.plugin(code, "", append([]string{"init", w.host.URI(), "--image-url", server.URL + "/1/a.qcow2", "--join"}, args...)...)
	}

	check.Contains(t, initialize(0, "k3s", "--kubernetes-version", "1.33"), "sha512: "+sum,
		"INSTALL_K3S_CHANNEL=v1.33", "# No public key", `# Network "lab" cannot be reached`)
	check.Contains(t, initialize(0, "k3s", "--image-sums", server.URL+"/bare"), "sha512: "+sum)
	check.Contains(t, initialize(0, "k3s", "--image-sums", "../dated"), "sha512: "+sum, "the one listed for a-2.qcow2")
	check.Contains(t, initialize(2, "rke2"), "kubeadm or k3s")
	check.Contains(t, initialize(3, "k3s", "--image-sums", "none"), "404", "--image-sha256")
	check.Contains(t, initialize(3, "k3s", "--bridge", "br0"), `no bridge "br0"`)
	check.Contains(t, initialize(3, "k3s", "--address-range", "192.0.2.0/24"), "such as 192.0.2.100-192.0.2.149/24")
	check.Lacks(t, initialize(3, "k3s", "--ssh-key", keys+"/id"), "PRIVATE")
	w.shell("ip link add name br0 type bridge")
	withDHCP := initialize(0, "kubeadm")
	check.Contains(t, withDHCP, "bridge: br0", "sign their own")
	check.Lacks(t, withDHCP, "--rotate-server-certificates")

	manifest := initialize(0, "kubeadm", "--ssh-key", keys+"/id.pub", "--address-range",
		"192.0.2.100-192.0.2.101/24", "--gateway", "192.0.2.1", "--nameserver", "192.0.2.1")
	check.Contains(t, manifest, "autostart: true", "--rotate-server-certificates", strings.Fields(key.Public)[1])
	check.Contains(t, w.check(0, manifest), "ok addresses", "not checked token")
	check.Contains(t, w.check(1, strings.Replace(manifest, "replicas: 1", "replicas: 3", 1)), "2 of 3 are free")
	w.Kubectl(manifest, "apply", "-f", "-")
	w.AllowJoining()
	w.StartStandalone("--bootstrap-tokens")
	m := w.AwaitSome(1, scene.Made)[0]
	check.Equal(t, ipsOf(&m), []string{"192.0.2.100"})
	check.Equal(t, rig.Status(&m).Warnings, nil)
	iso, err := os.ReadFile(filepath.Join(w.host.PoolDir(), m.Name+"_cloud-init"))
	check.NoError(t, err)
	check.Contains(t, string(iso), `"addresses":["192.0.2.100/24"]`,
		"kubeadm join '"+rig.PublishedAPIServer+"' --token "+string(w.Tokens()[m.Name].Data["token-id"]))
}
