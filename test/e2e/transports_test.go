//go:build hosts

package e2e

import (
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// writeKeys writes files into a new directory, as a mounted Secret would have them.
func writeKeys(t *testing.T, files map[string]string) string {
	t.Helper()
	keys := t.TempDir()
	for name, content := range files {
		check.NoError(t, os.WriteFile(filepath.Join(keys, name), []byte(content), 0o600))
	}
	return keys
}

func TestOnLibvirtsOwnTransports(t *testing.T) {
	ca, hostKey, userKey := rig.NewCA(), rig.NewSSHKey(), rig.NewSSHKey()
	w := newIdleWorld(t, newHost(t, rig.HostOptions{CA: ca}))
	check.NoError(t, w.host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	sshAddress, tlsAddress, client := w.forward(22), w.forward(16514), ca.Issue()

	// ssh finds its known_hosts by the user's entry in /etc/passwd, and not by $HOME. This one has its own.
	ssh := writeKeys(t, map[string]string{"key": userKey.Private, "known_hosts": knownhosts.Normalize(sshAddress) + " " + hostKey.Public})
	wrapper := "#!/bin/sh\nexec /usr/bin/ssh -F none -o UserKnownHostsFile=" + filepath.Join(ssh, "known_hosts") + " \"$@\"\n"
	check.NoError(t, os.WriteFile(filepath.Join(ssh, "ssh"), []byte(wrapper), 0o700))
	t.Setenv("PATH", ssh+":"+os.Getenv("PATH"))
	t.Setenv("SSH_AUTH_SOCK", "")
	w.Start()

	overSSH := func(keys string) string {
		return "qemu+ssh://" + rig.SSHUser + "@" + sshAddress + "/system?keyfile=" + url.QueryEscape(filepath.Join(keys, "key"))
	}
	overTLS := func(trusted *rig.Certificate) string {
		keys := writeKeys(t, map[string]string{"cacert.pem": trusted.Cert, "clientcert.pem": client.Cert, "clientkey.pem": client.Key})
		return "qemu+tls://" + tlsAddress + "/system?pkipath=" + url.QueryEscape(keys)
	}
	uris := map[string]string{"ssh": overSSH(ssh), "tls": overTLS(ca)}
	for name, uri := range uris {
		passesTheContract(t, uri)
		w.createRestartDelete(name, rig.Spec(uri, rig.HaltImage), nil)
	}

	// Both notice a host that hangs, and connect again by themselves after that and after a restart.
	for name, uri := range uris {
		w.Create(name, rig.Spec(uri, rig.HaltImage))
		w.Await(name, scene.Made)
	}
	check.NoError(t, w.host.Hang(w.Ctx))
	for name := range uris {
		w.Await(name, scene.Says(v1beta1.HostReachable, problem.HostUnreachable))
	}
	check.NoError(t, w.host.Resume(w.Ctx))
	for name := range uris {
		w.Await(name, scene.Is(v1beta1.HostReachable))
	}
	w.restartLibvirtd()
	w.DeleteAll()

	w.Create("wrong-key", rig.Spec(overSSH(writeKeys(t, map[string]string{"key": rig.NewSSHKey().Private})), rig.HaltImage))
	w.Create("wrong-ca", rig.Spec(overTLS(rig.NewCA()), rig.HaltImage))
	w.Await("wrong-key", scene.Waits(problem.HostUnreachable, "Permission denied"))
	w.Await("wrong-ca", scene.Waits(problem.HostUnreachable, "certificate"))
	w.Manager.Kill()
	w.Abandon("wrong-key")
	w.Abandon("wrong-ca")
}
