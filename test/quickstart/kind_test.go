package quickstart

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/util/uuid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	kindMAC     = "52:54:00:00:00:10"
	kindNetwork = `{version: 2, ethernets: {eth0: {
		addresses: [192.0.2.10/24], routes: [{to: 0.0.0.0/0, via: 192.0.2.1}], nameservers: {addresses: [192.0.2.1]}}}}`
	kindUserData = `#cloud-config
write_files: [{path: /root/install-node.sh, permissions: "0700", content: %q}]
runcmd:
  - /root/install-node.sh %s none none || exit 1
  - kubeadm init --kubernetes-version=%[2]s --pod-network-cidr=10.245.0.0/16
`
	flannelURL = "https://github.com/flannel-io/flannel/releases/latest/download/kube-flannel.yml"
)

// kubernetesIn returns the version of the programs in a directory of bin/.
func (w *world) kubernetesIn(dir string) string {
	w.t.Helper()
	out, err := rig.Output(w.t.Context(), "", rig.Path("bin", dir, "kubeadm"), "version", "-o", "short")
	check.NoError(w.t, err)
	return regexp.MustCompile(`^v[0-9.]+`).FindString(out)
}

func (w *world) standInForKind(args string) {
	w.t.Helper()
	image, isLoad := strings.CutPrefix(args, "load docker-image ")
	switch {
	case args == "create cluster":
		w.createKindCluster()
	case args == "delete cluster":
		w.deleteKindCluster()
	case isLoad:
		w.loadIntoKind(image)
	default:
		w.t.Fatalf("the stand-in does not know: kind %s", args)
	}
}

// createKindCluster makes a kubeadm cluster of one Node, and has kubectl use it.
func (w *world) createKindCluster() {
	w.t.Helper()
	ctx := w.t.Context()
	node, err := rig.StartNativeNode(ctx, filepath.Join(w.dir, "kind"), rig.NativeOptions{
		UUID: string(uuid.NewUUID()), MAC: kindMAC, CA: w.ca, Seed: map[string]string{
			"meta-data":      "{instance-id: kind, local-hostname: kind}",
			"network-config": strings.ReplaceAll(kindNetwork, "\t", " "),
			"user-data":      fmt.Sprintf(kindUserData, scaffold.InstallScript, w.kubernetesIn("kubernetes")),
		},
	})
	check.NoError(w.t, err)
	w.kind = node
	w.eventually(func() error {
		_, err := node.Shell(ctx, "test -e /run/cloud-init/result.json")
		return err
	})
	kubeconfig, err := node.Shell(ctx, "grep -q 'initialized successfully' /var/log/cloud-init-output.log; cat /etc/kubernetes/admin.conf")
	check.NoError(w.t, err)
	check.NoError(w.t, rig.WriteFiles(w.home, map[string]string{".kube/config": kubeconfig}))
	_, err = w.shell(ctx, "kubectl apply -f "+flannelURL+`
		kubectl taint node kind node-role.kubernetes.io/control-plane-
		kubectl -n kube-system rollout status deployment/coredns`)
	check.NoError(w.t, err)
}

func (w *world) deleteKindCluster() {
	w.t.Helper()
	if w.kind != nil {
		check.NoError(w.t, w.kind.Stop())
		w.kind = nil
	}
}

// loadIntoKind brings the image through the registry, under another name.
func (w *world) loadIntoKind(image string) {
	w.t.Helper()
	const carrier = "registry.example/loaded:1"
	_, err := w.shell(w.t.Context(), fmt.Sprintf("docker tag %s %s; docker push %[2]s", image, carrier))
	check.NoError(w.t, err)
	_, err = w.kind.Shell(w.t.Context(), `ctr -n k8s.io images pull "$1"; ctr -n k8s.io images tag "$1" "$2"`, carrier, image)
	check.NoError(w.t, err)
}
