package knownhosts

import (
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Dialer returns an Opener that connects through a pool, with the credentials of each LibvirtHost.
func Dialer(pool *hosts.Pool, secrets client.Reader) Opener {
	return func(ctx context.Context, h Host) (*hosts.Host, error) {
		if h.Name == "" {
			return pool.Host(hypervisor.Endpoint{URI: h.URI}), nil
		}
		if h.Object == nil {
			return nil, fmt.Errorf("a Machine is on it, and namespace %q has no LibvirtHost %q", h.Namespace, h.Name)
		}
		endpoint, err := fleet.EndpointOf(ctx, secrets, h.Object)
		if err != nil {
			return nil, err
		}
		return pool.Host(endpoint), nil
	}
}
