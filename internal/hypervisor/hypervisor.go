// Package hypervisor is a small interface to one libvirt host, using plain Go values. Package libvirt is
// the real implementation and package fake the one for tests. Package contract tests that both behave the
// same.
package hypervisor

import (
	"context"
	"errors"

	"libvirt.org/go/libvirtxml"
)

// The errors that callers act on. Any other is transient.
var (
	// ErrNotFound means that the host answered, and has no such thing.
	ErrNotFound = errors.New("not found")
	// ErrExists means that the name, address or MAC is taken.
	ErrExists = errors.New("already exists")
	// ErrNoSpace means that the pool is full.
	ErrNoSpace = errors.New("no space left")
	// ErrBusy means that a pool cannot be refreshed, because a volume is being created in it.
	ErrBusy = errors.New("the pool is busy")
	// ErrLocked means that a guest, on any host, holds QEMU's lock on a file.
	ErrLocked = errors.New("a guest has it open")
	// ErrRejected means that the host does not support a definition, and will refuse it every time.
	ErrRejected = errors.New("not supported by the host")
)

// Client is one connection to a host. It is safe for concurrent use.
type Client interface {
	Domains
	Disks
	Migrations
	Storage
	Networks
	// Host returns the host's hardware and capabilities.
	Host(ctx context.Context) (Host, error)
	// Close ends the connection.
	Close()
}

// Domains manages a host's domains, which are named by UUID.
type Domains interface {
	Domain(ctx context.Context, uuid string) (Domain, error)
	DomainByName(ctx context.Context, name string) (Domain, error)
	AllDomains(ctx context.Context) ([]Domain, error)
	// DefineDomain returns ErrExists if another domain has the name.
	DefineDomain(ctx context.Context, domain *libvirtxml.Domain) error
	// SetMetadata replaces a domain's ownership metadata, in both the live and the persistent definition.
	SetMetadata(ctx context.Context, uuid, metadata string) error
	// Act changes a domain's state. Start and PowerOff succeed if the state is right already.
	Act(ctx context.Context, uuid string, action Action) error
	// NextSize returns the size that a guest has from its next start on, and SetNextSize changes that.
	NextSize(ctx context.Context, uuid string) (Size, error)
	SetNextSize(ctx context.Context, uuid string, size Size) error
	// SpaceForSaves returns how many bytes are free where Save writes, which is in no pool.
	SpaceForSaves(ctx context.Context) (uint64, error)
	// GuestAddresses asks the guest's agent or the host's ARP table.
	GuestAddresses(ctx context.Context, uuid string, source AddressSource) ([]GuestAddress, error)
}

// Storage manages a host's pools and volumes.
type Storage interface {
	Pool(ctx context.Context, name string) (Pool, error)
	AllPools(ctx context.Context) ([]Pool, error)
	// RefreshPool makes libvirt notice files that were put in the pool by hand.
	RefreshPool(ctx context.Context, name string) error
	Volume(ctx context.Context, pool, name string) (Volume, error)
	// VolumeByKey finds a volume in any pool by its key or path.
	VolumeByKey(ctx context.Context, key string) (Volume, error)
	// CreateVolume makes a volume of mode 0600, or on NFS of mode 0660 with QEMU's group. It returns ErrExists
	// if the name is taken.
	CreateVolume(ctx context.Context, spec VolumeSpec) error
	// CopyVolume makes a volume with all the content of another, at least as large.
	CopyVolume(ctx context.Context, spec VolumeSpec, from Volume) error
	// AllVolumes lists a pool.
	AllVolumes(ctx context.Context, pool string) ([]Volume, error)
	// VolumeNames lists a pool as of its last refresh, in one round trip.
	VolumeNames(ctx context.Context, pool string) ([]string, error)
	// ReadDirectory describes the files in any directory of the host, as they are now. Their
	// Pool is "". It returns ErrNotFound if the directory is missing or may not be read.
	ReadDirectory(ctx context.Context, dir string) ([]Volume, error)
	// Upload writes data into a volume, from offset on.
	Upload(ctx context.Context, pool, name string, offset uint64, data []byte) error
	// WriteZeros overwrites a part of a logical volume, without sending the zeros.
	WriteZeros(ctx context.Context, pool, name string, offset, length uint64) error
	// Download reads a volume from offset on, up to limit bytes. Its holes do not cross the network.
	Download(ctx context.Context, pool, name string, offset, limit uint64) ([]byte, error)
	DeleteVolume(ctx context.Context, pool, name string) error
	// GrowVolume makes a qcow2 volume at least so large, or returns ErrLocked. Even if the size stays, the host then
	// flushes the whole file to its disk.
	GrowVolume(ctx context.Context, pool, name string, capacity uint64) error
	// IsLocked reports whether a guest on any host holds QEMU's lock on a qcow2 volume. It may write to a volume that
	// is not locked, so use it only on one that is about to be deleted.
	IsLocked(ctx context.Context, pool, name string) (bool, error)
}

// Networks manages a host's networks and their DHCP servers.
type Networks interface {
	Network(ctx context.Context, name string) (Network, error)
	AllNetworks(ctx context.Context) ([]Network, error)
	Leases(ctx context.Context, network string) ([]Lease, error)
	// AddDHCPHost is an atomic claim: it returns ErrExists if the IP, MAC or name has an entry.
	AddDHCPHost(ctx context.Context, change DHCPChange) error
	// RemoveDHCPHost returns ErrNotFound if there is no such entry.
	RemoveDHCPHost(ctx context.Context, change DHCPChange) error
	// LookUpInterface returns ErrNotFound if the host has no bridge or other network interface of that name.
	// Any other error says nothing about it: libvirt's interface driver is optional.
	LookUpInterface(ctx context.Context, name string) error
}

// Action is something done to a domain as a whole.
type Action string

// The actions.
const (
	Start            Action = "Start"
	PressPower       Action = "PressPower"
	PowerOff         Action = "PowerOff"
	EnableAutostart  Action = "EnableAutostart"
	DisableAutostart Action = "DisableAutostart"
	// Reboot asks a running guest to shut down, and starts it again. Reset does not ask.
	Reboot Action = "Reboot"
	Reset  Action = "Reset"
	// StartPaused starts QEMU, and Resume then lets the guest run. Resume succeeds if it runs already.
	StartPaused Action = "StartPaused"
	Resume      Action = "Resume"
	// Save writes a running guest's memory to a file and ends its QEMU. Start then lets the guest go on.
	Save Action = "Save"
	// AbortMigration does nothing unless the guest is being migrated from this host.
	AbortMigration Action = "AbortMigration"
	// RemoveConsoleLog takes the console's log out of a stopped domain's definition. The file stays.
	RemoveConsoleLog Action = "RemoveConsoleLog"
	// CloseVNCPort replaces an OpenVNC screen with a PrivateVNC one, from the domain's next start on.
	CloseVNCPort Action = "CloseVNCPort"
	// Undefine also drops snapshots, checkpoints, managed save, NVRAM and TPM state.
	Undefine Action = "Undefine"
)

// Endpoint says how to reach a host.
type Endpoint struct {
	URI string
	// Secret names where the Credentials came from. Without it, libvirt finds its own.
	Secret string
	// Insecure trusts any host key or certificate.
	Insecure    bool
	Credentials Credentials
}

// Credentials are for SSH or for TLS, in the formats of their usual files.
type Credentials struct {
	SSHKey, KnownHosts string
	CA, Cert, Key      string
}

// String keeps credentials out of logs.
func (Credentials) String() string { return "(hidden)" }

// Event says that something changed. Exactly one of Domain, Network and Lost is set.
type Event struct {
	// Domain is the UUID of a domain that changed in any way.
	Domain string
	// Migrated is whether that domain stopped here because it now runs on another host.
	Migrated bool
	// Panicked is whether that domain's guest has reported a kernel panic.
	Panicked bool
	// Network is the name of a network that was started, stopped or defined.
	Network string
	// Lost is why the connection ended.
	Lost error
}

// Builder opens a connection. It may block for as long as the host hangs.
// notify must return quickly, and must not call the Client.
type Builder func(ctx context.Context, endpoint Endpoint, notify func(Event)) (Client, error)
