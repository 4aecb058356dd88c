package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/rpc"
	"slices"
	"strings"

	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Connect is a hypervisor.Builder for the URI of a Host.
func Connect(
	_ context.Context, endpoint hypervisor.Endpoint, notify func(hypervisor.Event),
) (hypervisor.Client, error) {
	_, socket, _ := strings.Cut(endpoint.URI, "socket=")
	conn, err := rpc.Dial("unix", socket)
	if err != nil {
		return nil, err
	}
	if conn.Call("Host.Events", false, &[]Notice{}) != nil {
		_ = conn.Close()
		return nil, errClosed
	}
	go func() {
		defer notify(hypervisor.Event{Lost: errClosed})
		for {
			var notices []Notice
			if conn.Call("Host.Events", true, &notices) != nil || slices.Contains(notices, Notice{}) {
				return
			}
			for _, n := range notices {
				notify(hypervisor.Event{Domain: n.Domain, Network: n.Network, Migrated: n.Migrated})
			}
		}
	}()
	return remote{conn}, nil
}

var errClosed = errors.New("the connection was closed")

type remote struct{ conn *rpc.Client }

func get[T any](r remote, method string, args ...any) (result T, err error) {
	request, response := Request{Method: method}, Response{}
	for _, arg := range args {
		raw, err := json.Marshal(arg)
		if err != nil {
			return result, err
		}
		request.Args = append(request.Args, raw)
	}
	if err := cmp.Or(r.conn.Call("Host.Call", request, &response), response.err()); err != nil {
		return result, err
	}
	err = json.Unmarshal(response.Result, &result)
	return result, err
}

func (r remote) do(method string, args ...any) error {
	_, err := get[struct{}](r, method, args...)
	return err
}

func (r remote) Close() { _ = r.conn.Close() }

func (r remote) Host(context.Context) (hypervisor.Host, error) {
	return get[hypervisor.Host](r, "Host")
}

func (r remote) Domain(_ context.Context, uuid string) (hypervisor.Domain, error) {
	return get[hypervisor.Domain](r, "Domain", uuid)
}

func (r remote) DomainByName(_ context.Context, name string) (hypervisor.Domain, error) {
	return get[hypervisor.Domain](r, "DomainByName", name)
}

func (r remote) AllDomains(context.Context) ([]hypervisor.Domain, error) {
	return get[[]hypervisor.Domain](r, "AllDomains")
}

func (r remote) DefineDomain(_ context.Context, def *libvirtxml.Domain) error {
	return r.do("DefineDomain", def)
}

func (r remote) SetMetadata(_ context.Context, uuid, mark string) error {
	return r.do("SetMetadata", uuid, mark)
}

func (r remote) Act(_ context.Context, uuid string, action hypervisor.Action) error {
	return r.do("Act", uuid, action)
}

func (r remote) GuestAddresses(
	_ context.Context, uuid string, source hypervisor.AddressSource,
) ([]hypervisor.GuestAddress, error) {
	return get[[]hypervisor.GuestAddress](r, "GuestAddresses", uuid, source)
}

func (r remote) Pool(_ context.Context, name string) (hypervisor.Pool, error) {
	return get[hypervisor.Pool](r, "Pool", name)
}

func (r remote) RefreshPool(_ context.Context, name string) error { return r.do("RefreshPool", name) }

func (r remote) Volume(_ context.Context, pool, name string) (hypervisor.Volume, error) {
	return get[hypervisor.Volume](r, "Volume", pool, name)
}

func (r remote) VolumeByKey(_ context.Context, key string) (hypervisor.Volume, error) {
	return get[hypervisor.Volume](r, "VolumeByKey", key)
}

func (r remote) CreateVolume(_ context.Context, spec hypervisor.VolumeSpec) error {
	return r.do("CreateVolume", spec)
}

func (r remote) Upload(_ context.Context, pool, name string, offset uint64, data []byte) error {
	return r.do("Upload", pool, name, offset, data)
}

func (r remote) Download(_ context.Context, pool, name string, offset, limit uint64) ([]byte, error) {
	return get[[]byte](r, "Download", pool, name, offset, limit)
}

func (r remote) DeleteVolume(_ context.Context, pool, name string) error {
	return r.do("DeleteVolume", pool, name)
}

func (r remote) Network(_ context.Context, name string) (hypervisor.Network, error) {
	return get[hypervisor.Network](r, "Network", name)
}

func (r remote) Leases(_ context.Context, network string) ([]hypervisor.Lease, error) {
	return get[[]hypervisor.Lease](r, "Leases", network)
}

func (r remote) AddDHCPHost(_ context.Context, change hypervisor.DHCPChange) error {
	return r.do("AddDHCPHost", change)
}

func (r remote) RemoveDHCPHost(_ context.Context, change hypervisor.DHCPChange) error {
	return r.do("RemoveDHCPHost", change)
}

func (r remote) AllPools(context.Context) ([]hypervisor.Pool, error) {
	return get[[]hypervisor.Pool](r, "AllPools")
}

func (r remote) AllNetworks(context.Context) ([]hypervisor.Network, error) {
	return get[[]hypervisor.Network](r, "AllNetworks")
}

func (r remote) AllVolumes(_ context.Context, pool string) ([]hypervisor.Volume, error) {
	return get[[]hypervisor.Volume](r, "AllVolumes", pool)
}

func (r remote) CopyVolume(_ context.Context, spec hypervisor.VolumeSpec, from hypervisor.Volume) error {
	return r.do("CopyVolume", spec, from)
}

func (r remote) VolumeNames(_ context.Context, pool string) ([]string, error) {
	return get[[]string](r, "VolumeNames", pool)
}

func (r remote) ReadDirectory(_ context.Context, dir string) ([]hypervisor.Volume, error) {
	return get[[]hypervisor.Volume](r, "ReadDirectory", dir)
}

func (r remote) LookUpInterface(_ context.Context, name string) error {
	return r.do("LookUpInterface", name)
}

func (r remote) IsLocked(_ context.Context, pool, name string) (bool, error) {
	return get[bool](r, "IsLocked", pool, name)
}

func (r remote) WriteZeros(_ context.Context, pool, name string, offset, length uint64) error {
	return r.do("WriteZeros", pool, name, offset, length)
}

func (r remote) GrowVolume(_ context.Context, pool, name string, capacity uint64) error {
	return r.do("GrowVolume", pool, name, capacity)
}

func (r remote) Attachment(_ context.Context, uuid, serial string) (hypervisor.Attachment, error) {
	return get[hypervisor.Attachment](r, "Attachment", uuid, serial)
}

func (r remote) AttachDisk(_ context.Context, uuid string, disk *libvirtxml.DomainDisk) error {
	return r.do("AttachDisk", uuid, disk)
}

func (r remote) DetachDisk(_ context.Context, uuid, serial string, scope hypervisor.Scope) error {
	return r.do("DetachDisk", uuid, serial, scope)
}

func (r remote) GrowDisk(_ context.Context, uuid, file string, capacity uint64) error {
	return r.do("GrowDisk", uuid, file, capacity)
}

func (r remote) SpaceForSaves(context.Context) (uint64, error) {
	return get[uint64](r, "SpaceForSaves")
}

func (r remote) NextSize(_ context.Context, uuid string) (hypervisor.Size, error) {
	return get[hypervisor.Size](r, "NextSize", uuid)
}

func (r remote) SetNextSize(_ context.Context, uuid string, size hypervisor.Size) error {
	return r.do("SetNextSize", uuid, size)
}

func (r remote) Definitions(_ context.Context, uuid string) (hypervisor.Definitions, error) {
	return get[hypervisor.Definitions](r, "Definitions", uuid)
}

func (r remote) Migrate(ctx context.Context, uuid string, migration hypervisor.Migration) error {
	stop := context.AfterFunc(ctx, r.Close)
	defer stop()
	return r.do("Migrate", uuid, migration)
}

func (r remote) MigrationProgress(_ context.Context, uuid string) (hypervisor.MigrationProgress, error) {
	return get[hypervisor.MigrationProgress](r, "MigrationProgress", uuid)
}

func (r remote) FirmwareState(_ context.Context, uuid string) (hypervisor.FirmwareState, error) {
	return get[hypervisor.FirmwareState](r, "FirmwareState", uuid)
}

func (r remote) SetFirmwareState(_ context.Context, uuid string, state hypervisor.FirmwareState) error {
	return r.do("SetFirmwareState", uuid, state)
}
