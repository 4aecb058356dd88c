// Package target connects the plugin to the host that a command is about.
package target

import (
	"cmp"
	"context"
	"fmt"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Host is a LibvirtHost, or a bare URI.
type Host struct {
	Object *v1beta1.LibvirtHost
	URI    string
}

func (t Host) String() string {
	if t.Object != nil {
		return t.Object.Name
	}
	if uri, err := v1beta1.ParseURI(t.URI); err == nil {
		return uri.String()
	}
	return "the host"
}

// Dialer connects to hosts.
type Dialer struct {
	Pool *hosts.Pool
	// URI, if it is given, takes the place of every host's own.
	URI string
}

// Endpoint returns how a host is reached, with the credentials that its Secret holds.
func (d Dialer) Endpoint(ctx context.Context, secrets client.Reader, t Host) (hypervisor.Endpoint, error) {
	if t.Object != nil && d.URI == "" {
		return fleet.EndpointOf(ctx, secrets, t.Object)
	}
	uri, err := v1beta1.ParseURI(cmp.Or(d.URI, t.URI))
	if err != nil {
		return hypervisor.Endpoint{}, fmt.Errorf("the URI %w", err)
	}
	return hypervisor.Endpoint{URI: uri.String()}, nil
}

// Connect waits for the first connection attempt to finish. The pool limits how long that takes.
func (d Dialer) Connect(ctx context.Context, secrets client.Reader, t Host) (*hosts.Session, error) {
	endpoint, err := d.Endpoint(ctx, secrets, t)
	if err != nil {
		return nil, err
	}
	return d.Pool.Host(endpoint).AwaitSession(ctx)
}
