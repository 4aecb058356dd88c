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

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ControlPlaneIP is the address of a KubeadmCluster's API server, on its host's bridge br0.
const ControlPlaneIP = "192.0.2.1"

//go:embed kubeadm.sh
var kubeadmScript string

// KubeadmCluster is a control plane that kubeadm has set up, with a real controller manager and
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

// KubeadmSecret is the name of the Secret that a KubeadmWorker needs, and KubeadmUserData its content.
const (
	KubeadmSecret   = "kubeadm"
	KubeadmUserData = `#!/bin/sh
modprobe br_netfilter
sysctl -w net.ipv4.ip_forward=1
echo 'KUBELET_EXTRA_ARGS=--provider-id={{ .ProviderID }} --rotate-server-certificates' >/etc/default/kubelet
kubeadm join '{{ .APIServer }}' --token {{ .BootstrapToken }} --discovery-token-ca-cert-hash {{ .CACertHash }}
`
)

// KubeadmWorker returns the spec of a guest that joins a KubeadmCluster. Its base must be a copy of node.qcow2.
func KubeadmWorker(uri, base string) *v1beta1.LibvirtMachineProviderConfig {
	spec := Spec(uri, base)
	spec.DomainMemory, spec.TemplateUserData = 1024, true
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: KubeadmSecret}
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{
		Bridge: "br0", AddressRanges: []string{"192.0.2.100-192.0.2.149/24"}, Gateway: ControlPlaneIP,
	}}
	return spec
}

// BusyboxPod returns a pod for a KubeadmWorker that runs a command of busybox, and then waits.
func BusyboxPod(name, command string) *corev1.Pod {
	return &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceDefault, Name: name},
		Spec: corev1.PodSpec{TerminationGracePeriodSeconds: new(int64(1)), Containers: []corev1.Container{{
			Name: "c", Image: "localhost/busybox:1",
			Command: []string{"/bin/busybox", "sh", "-c", "/bin/busybox " + command + "; exec /bin/busybox sleep 9999"},
		}}},
	}
}

// JoiningArgs are the flags that config/joining gives the manager for its work on Nodes.
var JoiningArgs = []string{"--standalone", "--bootstrap-tokens", "--approve-kubelet-serving"}

// InstallForJoining installs the provider without its pods, whose image no Node has. The caller runs the manager.
func (c *Cluster) InstallForJoining(ctx context.Context) error {
	if err := c.Install(ctx, "-k", Path("config", "joining")); err != nil {
		return err
	}
	_, err := c.Kubectl(ctx, "", "-n", HomeNamespace, "scale", "deployment", Account, "--replicas=0")
	return err
}

// NodeAgent returns a DaemonSet that tolerates every taint, as those of kube-proxy and of a CNI plugin do.
func NodeAgent() *appsv1.DaemonSet {
	pod, own := BusyboxPod("agent", "true"), map[string]string{"app": "agent"}
	pod.Spec.HostNetwork, pod.Spec.Tolerations = true, []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	return &appsv1.DaemonSet{ObjectMeta: pod.ObjectMeta, Spec: appsv1.DaemonSetSpec{
		Selector: &metav1.LabelSelector{MatchLabels: own},
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: own}, Spec: pod.Spec},
	}}
}
