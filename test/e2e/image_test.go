//go:build slow

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/crypto/ssh/knownhosts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// inImage runs the image's manager as a restricted pod would: an unknown UID, a read-only root, and /tmp in memory.
const inImage = `#!/bin/sh
exec unshare --mount sh -ec '
  root=%[1]s
  mount --bind $root $root && mount -o remount,bind,ro $root
  mount --rbind /proc $root/proc && mount --rbind /dev $root/dev && mount -t tmpfs tmp $root/tmp
  install -m 644 %[2]s $root/tmp/kubeconfig
  exec env -i %[3]s --userspec=1000620000:0 $root /machine-controller-manager "$@" --kubeconfig=/tmp/kubeconfig
' sh "$@"
`

func TestSlowTheImageMakesAMachine(t *testing.T) {
	w := newIdleWorld(t, newHost(t, rig.HostOptions{}))
	root, hostKey, userKey := filepath.Join(dir, "image"), rig.NewSSHKey(), rig.NewSSHKey()
	w.shell(`mkdir "$1"; tar -C "$1" -xf "$2"; chmod 755 "$1"`, root, rig.Path("bin", "image.tar"))
	w.Options.Program = filepath.Join(t.TempDir(), "manager")
	check.NoError(t, os.WriteFile(w.Options.Program,
		fmt.Appendf(nil, inImage, root, cluster.ManagerKubeconfig, "/usr/sbin/chroot"), 0o700))
	w.StartStandalone()

	check.NoError(t, w.host.StartSSH(w.Ctx, 22, hostKey, userKey, ""))
	address := w.forward(22)
	w.addRemoteHost("ssh", "qemu+ssh://"+rig.SSHUser+"@"+address+"/system", false,
		map[string]string{"ssh-privatekey": userKey.Private, "known_hosts": knownhosts.Normalize(address) + " " + hostKey.Public})
	spec := onHost("ssh")
	spec.CloudInit = &v1beta1.CloudInit{}
	w.Create("a", spec)
	w.Await("a", scene.Made)
	check.Contains(t, w.Manager.Log(), `version="image"`)
}
