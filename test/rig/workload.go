package rig

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Workload is a cluster that Cluster API has created.
type Workload struct {
	*Cluster
	// standIn is nil if the cluster's own guests run its API server.
	standIn *Process
}

// OpenWorkload waits for a cluster's kubeconfig Secret, and connects with it.
func (m *Management) OpenWorkload(ctx context.Context, cluster client.ObjectKey) (*Workload, error) {
	w := &Workload{Cluster: newCluster(filepath.Join(m.dir, cluster.Namespace+"_"+cluster.Name))}
	secret, err := m.awaitSecret(ctx, cluster, "kubeconfig")
	if err != nil {
		return nil, err
	}
	w.Config, err = clientcmd.RESTConfigFromKubeConfig(secret.Data["value"])
	if err != nil {
		return nil, err
	}
	w.Config.QPS, w.Config.Timeout = -1, time.Minute
	return w, cmp.Or(os.MkdirAll(w.dir, 0o711), os.WriteFile(w.Kubeconfig, secret.Data["value"], 0o600), w.connect())
}

func (m *Management) awaitSecret(
	ctx context.Context, cluster client.ObjectKey, purpose string,
) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	return secret, Until(ctx, func() error {
		return m.Client.Get(ctx, client.ObjectKey{Namespace: cluster.Namespace, Name: cluster.Name + "-" + purpose}, secret)
	})
}

// StartWorkload plays the part of kubeadm init: it runs a real API server at a cluster's endpoint, with the cluster's
// certificate authority. The endpoint must be in a subnet of ServeLocally.
func (m *Management) StartWorkload(ctx context.Context, cluster client.ObjectKey) (*Workload, error) {
	w, err := m.OpenWorkload(ctx, cluster)
	if err != nil {
		return nil, err
	}
	secret, err := m.awaitSecret(ctx, cluster, "ca")
	if err != nil {
		return nil, err
	}
	ca, err := ParseCA(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	host, port, splitErr := net.SplitHostPort(strings.TrimPrefix(w.Config.Host, "https://"))
	if err = cmp.Or(err, splitErr); err != nil {
		return nil, err
	}
	if err := cmp.Or(ca.Issue(net.ParseIP(host)).Save(w.dir), ca.Save(filepath.Join(w.dir, "ca"))); err != nil {
		return nil, err
	}
	cert, key := filepath.Join(w.dir, "tls.crt"), filepath.Join(w.dir, "tls.key")
	w.standIn, err = startProcess(filepath.Join(w.dir, "kube-apiserver.log"), nil, Path("bin", "kubernetes", "kube-apiserver"),
		"--bind-address="+host, "--advertise-address="+host, "--secure-port="+port,
		"--service-cluster-ip-range=10.96.0.0/12", "--authorization-mode=Node,RBAC", "--allow-privileged",
		"--etcd-servers="+m.env.ControlPlane.Etcd.URL.String(), "--etcd-prefix=/"+filepath.Base(w.dir),
		"--tls-cert-file="+cert, "--tls-private-key-file="+key, "--client-ca-file="+filepath.Join(w.dir, "ca", "tls.crt"),
		"--service-account-issuer=https://kubernetes.default.svc", "--service-account-key-file="+cert,
		"--service-account-signing-key-file="+key)
	if err != nil {
		return nil, err
	}
	// Cluster API takes this for the sign that kubeadm init has run.
	if err := Until(ctx, func() error {
		return client.IgnoreAlreadyExists(w.Client.Create(ctx, &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespaceSystem, Name: "kubeadm-config"},
			Data:       map[string]string{"ClusterConfiguration": "{}"},
		}))
	}); err != nil {
		w.Stop()
		return nil, fmt.Errorf("%w:\n%s", err, w.standIn.Log())
	}
	return w, nil
}

// Stop ends the API server of StartWorkload.
func (w *Workload) Stop() { w.standIn.Kill() }
