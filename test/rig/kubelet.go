package rig

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
)

// joinScript is user data that starts a kubelet, with a kubeconfig in place of %s.
const joinScript = `#!/bin/sh
mkdir -p /etc/cni/net.d
echo '{"cniVersion":"0.4.0","name":"none","plugins":[{"type":"loopback"}]}' >/etc/cni/net.d/none.conflist
printf 'version = 2\n[plugins."io.containerd.grpc.v1.cri"]\nsandbox_image = "localhost/pause"\n' >/etc/containerd/config.toml
systemctl restart containerd
cat >/etc/kubeconfig <<'END'
%s
END
echo '{"apiVersion":"kubelet.config.k8s.io/v1beta1","kind":"KubeletConfiguration","resolvConf":""}' >/etc/kubelet.json
systemd-run -p Restart=always -p StandardOutput=journal+console \
  kubelet --config=/etc/kubelet.json --kubeconfig=/etc/kubeconfig
`

// AdmitKubelets lets the Debian guests on a host's network Lab register as Nodes. It returns their user data, and the
// relay through which they reach the API server, which the caller closes.
func (c *Cluster) AdmitKubelets(ctx context.Context, host *Host, namespace string) (string, *Relay, error) {
	const address = "192.168.126.1:6443"
	kubeconfig, err := c.KubeletKubeconfig(ctx, address, namespace)
	if err != nil {
		return "", nil, err
	}
	listener, err := host.Listen(address)
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf(joinScript, kubeconfig), c.Relay(listener), nil
}

// KubeletKubeconfig returns one for any kubelet that reaches the API server at an address. Its account is in a
// namespace.
func (c *Cluster) KubeletKubeconfig(ctx context.Context, address, namespace string) ([]byte, error) {
	file := filepath.Join(c.dir, namespace+"-kubelet.kubeconfig")
	_, accountErr := c.Kubectl(ctx, "", "-n", namespace, "create", "serviceaccount", "kubelet")
	_, bindingErr := c.Kubectl(ctx, "", "create", "clusterrolebinding", namespace+"-kubelet",
		"--clusterrole=system:node", "--serviceaccount="+namespace+":kubelet")
	if err := cmp.Or(accountErr, bindingErr, c.WriteKubeconfig(ctx, file, "https://"+address, namespace, "kubelet")); err != nil {
		return nil, err
	}
	return os.ReadFile(file)
}
