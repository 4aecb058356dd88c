package workload

import (
	"context"
	"errors"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"k8s.io/client-go/transport"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
)

const (
	// KubeconfigKey is the key in a kubeconfig's Secret.
	KubeconfigKey = "value"
	apiTimeout    = 10 * time.Second
)

var (
	// The library's own errors could quote the Secret.
	errNoKubeconfig = errors.New("its kubeconfig Secret does not hold a valid kubeconfig")
	errNotInline    = errors.New(
		"its kubeconfig names a file or a program, which the manager does not use: put the credentials in the kubeconfig itself")
)

// configOf takes only what is in the kubeconfig itself. Whoever can write the Secret could otherwise have the manager
// run a program, or send its own token to a server of theirs.
func configOf(kubeconfig []byte) (*rest.Config, error) {
	loaded, err := clientcmd.Load(kubeconfig)
	if err != nil {
		return nil, errNoKubeconfig
	}
	for _, user := range loaded.AuthInfos {
		if user.Exec != nil || user.AuthProvider != nil || user.TokenFile+user.ClientCertificate+user.ClientKey != "" {
			return nil, errNotInline
		}
	}
	for _, cluster := range loaded.Clusters {
		if cluster.CertificateAuthority != "" {
			return nil, errNotInline
		}
	}
	config, err := clientcmd.NewDefaultClientConfig(*loaded, nil).ClientConfig()
	if err != nil {
		return nil, errNoKubeconfig
	}
	config.Timeout, config.QPS, config.UserAgent = apiTimeout, -1, "machine-api-provider-libvirt/"+version.String()
	return config, nil
}

// KubeconfigSecret returns the name of the Secret in which Cluster API keeps a cluster's kubeconfig.
func KubeconfigSecret(cluster string) string { return cluster + "-kubeconfig" }

// ReadKubeconfig returns a cluster's kubeconfig.
func ReadKubeconfig(ctx context.Context, from client.Reader, cluster client.ObjectKey) ([]byte, error) {
	secret := &corev1.Secret{}
	err := from.Get(ctx, client.ObjectKey{Namespace: cluster.Namespace, Name: KubeconfigSecret(cluster.Name)}, secret)
	return secret.Data[KubeconfigKey], err
}

// Connect returns a client for Nodes, pods, MetalLB, the CSI driver, and what the approver reads. It asks the
// server nothing.
func Connect(kubeconfig []byte, scheme *runtime.Scheme, wrap transport.WrapperFunc) (client.Client, error) {
	config, err := configOf(kubeconfig)
	if err != nil {
		return nil, err
	}
	config.Wrap(wrap)
	mapper := meta.NewDefaultRESTMapper(nil)
	mapper.Add(corev1.SchemeGroupVersion.WithKind("Node"), meta.RESTScopeRoot)
	mapper.Add(certificatesv1.SchemeGroupVersion.WithKind("CertificateSigningRequest"), meta.RESTScopeRoot)
	mapper.Add(corev1.SchemeGroupVersion.WithKind("Pod"), meta.RESTScopeNamespace)
	mapper.Add(policyv1.SchemeGroupVersion.WithKind("PodDisruptionBudget"), meta.RESTScopeNamespace)
	mapper.Add(corev1.SchemeGroupVersion.WithKind("Service"), meta.RESTScopeNamespace)
	mapper.Add(discoveryv1.SchemeGroupVersion.WithKind("EndpointSlice"), meta.RESTScopeNamespace)
	mapper.Add(networkingv1.SchemeGroupVersion.WithKind("ServiceCIDR"), meta.RESTScopeRoot)
	mapper.Add(storagev1.SchemeGroupVersion.WithKind("CSIDriver"), meta.RESTScopeRoot)
	mapper.Add(storagev1.SchemeGroupVersion.WithKind("StorageClass"), meta.RESTScopeRoot)
	mapper.Add(appsv1.SchemeGroupVersion.WithKind("DaemonSet"), meta.RESTScopeNamespace)
	mapper.Add(ipAddressPoolKind, meta.RESTScopeNamespace)
	mapper.Add(l2AdvertisementKind, meta.RESTScopeNamespace)
	return client.New(config, client.Options{Scheme: scheme, Mapper: mapper})
}
