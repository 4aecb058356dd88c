package fleet

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// EndpointOf returns how a LibvirtHost is reached. An error without a reason is the API server's.
func EndpointOf(ctx context.Context, secrets client.Reader, host *v1beta1.LibvirtHost) (hypervisor.Endpoint, error) {
	uri, err := v1beta1.ParseURI(host.Spec.URI)
	if errs := host.Spec.Validate(); err != nil || len(errs) > 0 {
		return hypervisor.Endpoint{}, problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
	}
	endpoint := hypervisor.Endpoint{URI: uri.String(), Insecure: host.Spec.InsecureSkipHostVerification}
	if host.Spec.CredentialsSecret == "" {
		return endpoint, nil
	}
	key, secret := Key{Namespace: host.Namespace, Name: host.Spec.CredentialsSecret}, &corev1.Secret{}
	if err := secrets.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return endpoint, problem.Of(problem.SecretMissing, "Secret %q is not in namespace %q", key.Name, key.Namespace).
			Fix("create it, or correct credentialsSecret")
	} else if err != nil {
		return endpoint, fmt.Errorf("read Secret %q: %w", key.Name, err)
	}
	endpoint.Secret = key.String()
	endpoint.Credentials = hypervisor.Credentials{
		SSHKey: string(secret.Data[v1beta1.SSHKeyKey]), KnownHosts: string(secret.Data[v1beta1.KnownHostsKey]),
		CA:   string(secret.Data[v1beta1.CAKey]),
		Cert: string(secret.Data[v1beta1.CertKey]),
		Key:  string(secret.Data[v1beta1.TLSKeyKey]),
	}
	return endpoint, nil
}
