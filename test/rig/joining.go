package rig

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// PublishedAPIServer is the address in the cluster-info of AllowJoining. Nothing connects to it.
const PublishedAPIServer = ControlPlaneIP + ":6443"

// AllowJoining applies config/joining, and publishes cluster-info as kubeadm does.
func (c *Cluster) AllowJoining(ctx context.Context) error {
	if _, err := c.Kubectl(ctx, "", "apply", "--server-side", "-k", Path("config", "joining")); err != nil {
		return err
	}
	kubeconfig, err := clientcmd.Write(clientcmdapi.Config{
		Clusters: map[string]*clientcmdapi.Cluster{"": {Server: "https://" + PublishedAPIServer, CertificateAuthorityData: c.Config.CAData}},
	})
	if err != nil {
		return err
	}
	info := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: metav1.NamespacePublic, Name: "cluster-info"},
		Data:       map[string]string{"kubeconfig": string(kubeconfig)},
	}
	if err := client.IgnoreAlreadyExists(c.Client.Create(ctx, info)); err != nil {
		return err
	}
	// This binding is applied last.
	return Until(ctx, func() error {
		_, err := c.Kubectl(ctx, "", "get", "csr", "--as=system:serviceaccount:"+HomeNamespace+":"+Account)
		return err
	})
}
