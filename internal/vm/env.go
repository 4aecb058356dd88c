package vm

import (
	"context"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Env is what a VM needs to know beyond its own host. With the zero value, there is no other host.
type Env struct {
	// Home is the host that the VM's client is connected to.
	Home v1beta1.HostReference
	// Peers lists the other known hosts.
	Peers func(ctx context.Context) ([]peers.Host, error)
	Files *storage.UseChecker
	// FormerHosts bounds the wait for a silent host that had the VM. If it is nil, there is no wait.
	FormerHosts *peers.Patience
	// Witness knows whether a domain that is missing was seen to be removed.
	Witness ownership.Witness

	Decisions ownership.Decisions
	// GoneHolders holds the UIDs of holders whose objects are known not to exist.
	GoneHolders []string
	// HolderTimeout is how long a take-over gives the other holders to answer. Zero means the default.
	HolderTimeout time.Duration

	// HostsUnknown is set for a VM without a Machine, of which nothing records the former hosts.
	HostsUnknown bool
	Location     ownership.Location
	// SaveLocation stores the location on the Machine.
	SaveLocation func(ctx context.Context, next ownership.Location) error
	// Warn reports something that a delete leaves behind.
	Warn func(message string)
}
