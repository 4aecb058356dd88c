package rig

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"k8s.io/client-go/tools/clientcmd"
)

// ControlPlaneIP is the address of a KubeadmCluster's API server, on its host's bridge br0.
const ControlPlaneIP = "192.0.2.1"

//go:embed kubeadm.sh
var kubeadmScript string

// KubeadmCluster is a control plane that kubeadm has set up, with a real controller manager and no
// scheduler. It runs as plain processes in a host's network, and the provider is not installed.
type KubeadmCluster struct {
	*Cluster
	processes *Process
	relay     *Relay
}

// StartKubeadmCluster also gives the host the bridge br0.
func StartKubeadmCluster(ctx context.Context, dir string, host *Host) (*KubeadmCluster, error) {
	k := &KubeadmCluster{Cluster: newCluster(dir)}
	if err := k.start(ctx, host); err != nil {
		k.Stop()
		return nil, err
	}
	return k, nil
}

func (k *KubeadmCluster) start(ctx context.Context, host *Host) (err error) {
	if err := os.MkdirAll(k.dir, 0o700); err != nil {
		return err
	}
	k.processes, err = startProcess(filepath.Join(k.dir, "control-plane.log"), []string{
		"PATH=" + Path("bin", "kubernetes") + ":/usr/sbin:/usr/bin:/sbin:/bin", "HOME=" + k.dir,
	},
		"nsenter", fmt.Sprintf("--net=/proc/%d/ns/net", host.init.PID()), "unshare", "--pid", "--fork", "--kill-child",
		"sh", "-c", kubeadmScript, "kubeadm", k.dir, ControlPlaneIP)
	if err != nil {
		return err
	}
	err = Until(ctx, func() error {
		if k.processes.Ended() || exists(filepath.Join(k.dir, "ready")) {
			return nil
		}
		return errors.New("it is not ready")
	})
	if err != nil || k.processes.Ended() {
		return errors.Join(fmt.Errorf("the control plane did not start:\n%s", k.processes.Log()), err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	k.relay = StartRelay(listener, func() (net.Conn, error) {
		return host.Dial(context.Background(), "tcp", ControlPlaneIP+":6443")
	})
	admin, err := clientcmd.LoadFromFile(filepath.Join(k.dir, "super-admin.conf"))
	if err != nil {
		return err
	}
	for _, cluster := range admin.Clusters {
		cluster.Server = "https://" + listener.Addr().String()
	}
	k.Config, err = clientcmd.NewDefaultClientConfig(*admin, nil).ClientConfig()
	if err != nil {
		return err
	}
	k.Config.QPS = -1
	return cmp.Or(clientcmd.WriteToFile(*admin, k.Kubeconfig), k.connect())
}

// Stop ends the control plane.
func (k *KubeadmCluster) Stop() {
	if k.relay != nil {
		_ = k.relay.Close()
	}
	if k.processes != nil {
		k.processes.Kill()
	}
}
