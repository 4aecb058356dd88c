//go:build slow

package e2e

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// mirrorAddress is on the bridge of a world from newKubeadmWorld.
const mirrorAddress = rig.ControlPlaneIP + ":8080"

// writeMirror lays out real programs as their projects publish them, in the versions that the script names.
const writeMirror = `bin=$2/bin kubernetes=$3
	eval "$(grep '^containerd=' "$2/internal/plugin/scaffold/install-node.sh")"
	into() { mkdir -p "$root/$1" && cd "$root/$1"; }
	root=$1

	into "dl.k8s.io/release/$kubernetes/bin/linux/amd64"
	for program in kubelet kubeadm; do
		cp "$bin/kubernetes/$program" .
		sha256sum $program | head -c 64 >$program.sha256
	done
	printf %s "$kubernetes" >"$root/dl.k8s.io/release/stable-$(echo "$kubernetes" | cut -c 2- | cut -d . -f 1,2).txt"

	into "github.com/containerd/containerd/releases/download/v$containerd"
	file=containerd-static-$containerd-linux-amd64.tar.gz
	tar -c -C "$bin/tools/containerd-v$containerd" bin | gzip -1 >"$file"
	sha256sum "$file" >"$file.sha256sum"

	into "github.com/opencontainers/runc/releases/download/v$runc"
	cp "$bin/unpacked/usr/sbin/runc" runc.amd64
	{ echo '-----BEGIN PGP SIGNED MESSAGE-----'; sha256sum runc.amd64; } >runc.sha256sum

	into "github.com/containernetworking/plugins/releases/download/v$cni"
	file=cni-plugins-linux-amd64-v$cni.tgz
	tar -c -C "$bin/unpacked/usr/lib/cni" ./loopback ./ptp ./host-local | gzip -1 >"$file"
	sha256sum "$file" >"$file.sha256"`

// serveMirror serves the files as a mirror, and as a proxy for it. It fails the first request, and lies about one
// checksum below /damaged.
func (w *world) serveMirror(kubernetes string) (proxied *atomic.Int32) {
	w.T.Helper()
	root := w.T.TempDir()
	_, err := rig.Output(w.Ctx, "", "sh", "-ec", writeMirror, "sh", root, rig.Path(), kubernetes)
	check.NoError(w.T, err)
	files, requests, proxied := http.FileServer(http.Dir(root)), &atomic.Int32{}, &atomic.Int32{}
	listener, err := w.host.Listen(mirrorAddress)
	check.NoError(w.T, err)
	server := &http.Server{Handler: http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if r.URL.IsAbs() {
			proxied.Add(1)
		}
		switch {
		case requests.Add(1) == 1:
			http.Error(out, "not yet", http.StatusServiceUnavailable)
		case strings.HasPrefix(r.URL.Path, "/damaged/"):
			fmt.Fprintf(out, "%064d\n", 0)
		default:
			files.ServeHTTP(out, r)
		}
	})}
	go func() { _ = server.Serve(listener) }()
	w.T.Cleanup(func() { check.NoError(w.T, server.Close()) })
	return proxied
}

func TestSlowABareGuestInstallsKubernetesAndJoins(t *testing.T) {
	w := newKubeadmWorld(t)
	check.NoError(t, w.Cluster.InstallForJoining(w.Ctx))
	w.startAsDeployed()
	kubernetes := regexp.MustCompile(`^v[0-9.]+`).FindString(runTool(t, "kubeadm", "version", "-o", "short"))
	minor := kubernetes[:strings.LastIndex(kubernetes, ".")]
	proxied := w.serveMirror(kubernetes)
	image, key := w.serveSampleImage(w.packed("bare.qcow2", "zstd -1")), rig.NewSSHKey()
	// Only the proxy knows the mirror's name.
	const mirror = "http://mirror.invalid"
	sample := strings.Replace(w.sample("kubeadm-workers.yaml", image, key), "v1.36 'none' 'none' || exit 1\n", fmt.Sprintf(
		"%[1]s http://%[3]s/damaged none || true\n      - /root/install-node.sh %[1]s %[2]s http://%[3]s || exit 1\n",
		minor, mirror, mirrorAddress), 1)
	w.Kubectl(w.sample("host.yaml", image, key)+"---\n"+sample, "apply", "-f", "-")

	m := &w.AwaitSome(1, scene.Made)[0]
	w.awaitConsole(m.Name, "tar.gz does not have the checksum in")
	w.awaitConsole(m.Name, "This node has joined the cluster")
	w.Await(m.Name, scene.InPhase(machinev1.PhaseRunning))
	check.Contains(t, w.Kubectl("", "get", "node", m.Name, "-o", "jsonpath={.status.nodeInfo}"),
		`"containerRuntimeVersion":"containerd://2.`, `"kubeletVersion":"`+kubernetes)
	check.True(t, proxied.Load() > 0, "the proxy has not been used")
	check.Contains(t, string(w.overSSH("192.0.2.100", key, "ls /opt/cni/bin; /usr/local/sbin/runc --version")), "ptp", "runc version")

	w.Scale("kubeadm-workers", 0)
	w.AwaitSome(0, scene.Any)
	w.prune(0, "images")
}
