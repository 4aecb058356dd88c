package engine

import (
	"context"
	"errors"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
)

// errVMKept ends the deletion of a Machine whose retired host has come back, without a change to its VM.
var errVMKept = errors.New("it was deleted with its retired host, and has data disks that are not disposable")

// KnownHosts lists every host that a namespace's VMs could be on.
func (e *Engine) KnownHosts(ctx context.Context, namespace string) ([]peers.Host, error) {
	return e.peersOf(ctx, namespace, nil, nil)
}
