package e2e

import (
	"testing"

	"golang.org/x/crypto/ssh/knownhosts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) forward(port int) string {
	w.T.Helper()
	relay, err := w.host.Forward(port)
	check.NoError(w.T, err)
	w.AfterMachines(func() { check.NoError(w.T, relay.Close()) })
	return relay.Addr().String()
}

// credentials makes or replaces a Secret.
func (w *world) credentials(name string, data map[string]string) {
	w.T.Helper()
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name}, StringData: data}
	if err := w.Cluster.Client.Update(w.Ctx, secret); err != nil {
		w.Add(secret)
	}
}

func (w *world) addRemoteHost(name, uri string, insecure bool, data map[string]string) {
	w.T.Helper()
	w.credentials(name, data)
	w.AddHost(name, uri, func(h *v1beta1.LibvirtHost) {
		h.Labels = map[string]string{"name": name}
		h.Spec.CredentialsSecret, h.Spec.InsecureSkipHostVerification = name, insecure
	})
}

func onHost(name string) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.AnyHost(rig.HaltImage)
	spec.HostSelector.MatchLabels = map[string]string{"name": name}
	return spec
}

func TestSSHAndTLSWithCredentialsFromSecrets(t *testing.T) {
	ca, hostKey, userKey := rig.NewCA(), rig.NewSSHKey(), rig.NewSSHKey()
	w := newIdleWorld(t, newHost(t, rig.HostOptions{CA: ca}))
	w.Grant(rig.HostsRole)
	// With no home and no temporary directory, no key can be in a file.
	w.Options.Env = []string{"HOME=/nonexistent", "TMPDIR=/nonexistent", "PATH=/nonexistent"}
	w.Start("--v=4")
	check.NoError(t, w.host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	check.NoError(t, w.host.StartSSH(w.Ctx, 23, hostKey, userKey, "AllowStreamLocalForwarding no"))
	plain, noForwarding, tlsURI := w.forward(22), w.forward(23), "qemu+tls://"+w.forward(16514)+"/system"
	sshURI := func(address string) string { return "qemu+ssh://" + rig.SSHUser + "@" + address + "/system" }
	overSSH := func(address string, host, user rig.SSHKey) map[string]string {
		unrelated := "@cert-authority *.example " + user.Public + "\n"
		return map[string]string{
			"ssh-privatekey": user.Private, "known_hosts": unrelated + knownhosts.HashHostname(knownhosts.Normalize(address)) + " " + host.Public,
		}
	}
	overTLS := func(trusted, issuer *rig.Certificate) map[string]string {
		own := issuer.Issue()
		return map[string]string{"ca.crt": trusted.Cert, "tls.crt": own.Cert, "tls.key": own.Key}
	}

	for name, tc := range map[string]struct {
		uri      string
		insecure bool
		data     map[string]string
		want     string
	}{
		"ssh":          {sshURI(plain), false, overSSH(plain, rig.NewSSHKey(), userKey), "is not the one in known_hosts"},
		"ssh-unknown":  {sshURI(plain), false, overSSH("other:22", hostKey, userKey), "has no key for"},
		"ssh-stranger": {sshURI(plain), false, overSSH(plain, hostKey, rig.NewSSHKey()), "refused the SSH key"},
		"ssh-empty":    {sshURI(plain), false, nil, "ssh-privatekey in Secret"},
		"ssh-insecure": {sshURI(plain), true, map[string]string{"ssh-privatekey": userKey.Private}, "Connected"},
		"ssh-helper":   {sshURI(noForwarding), false, overSSH(noForwarding, hostKey, userKey), "Connected"},
		"tls":          {tlsURI, false, overTLS(rig.NewCA(), ca), "certificate is not trusted"},
		"tls-stranger": {tlsURI, false, overTLS(ca, rig.NewCA()), "refused our certificate"},
		"tls-insecure": {tlsURI, true, overTLS(rig.NewCA(), ca), "Connected"},
	} {
		w.addRemoteHost(name, tc.uri, tc.insecure, tc.data)
		w.AwaitHost(name, tc.want)
	}

	w.Create("by-ssh", onHost("ssh"))
	w.Create("by-tls", onHost("tls"))
	w.credentials("ssh", overSSH(plain, hostKey, userKey))
	w.credentials("tls", overTLS(ca, ca))
	w.Await("by-ssh", scene.Made)
	w.Await("by-tls", scene.Made)
	metricsPage, err := w.Manager.Get(w.Ctx, "/metrics")
	check.NoError(t, err)
	check.Lacks(t, w.Manager.Log()+metricsPage+w.Kubectl("", "get", "libvirthosts,machines,events", "-o", "yaml"),
		"PRIVATE KEY", userKey.Private[40:90])
}
