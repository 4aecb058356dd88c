package hypervisor

import (
	"context"

	"libvirt.org/go/libvirtxml"
)

// Call describes one call of a Client.
type Call struct {
	// Op is the method's name, or for Act the action's.
	Op string
	// Writes is whether the call changes the host.
	Writes bool
	// Domain and Network are what the call is about, if anything.
	Domain, Network string
}

// Interceptor runs around every call. It may return an error before run has
// ended; the call's result is then dropped.
type Interceptor func(ctx context.Context, call Call, run func(context.Context) error) error

// Intercept wraps every call of a Client, for example to limit concurrency or to inject faults.
func Intercept(inner Client, around Interceptor) Client { return intercepted{inner, around} }

type intercepted struct {
	inner  Client
	around Interceptor
}

func read[T any](ctx context.Context, c intercepted, call Call, run func(context.Context) (T, error)) (T, error) {
	var result, none T
	err := c.around(ctx, call, func(ctx context.Context) (err error) {
		result, err = run(ctx)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

func (c intercepted) write(ctx context.Context, call Call, run func(context.Context) error) error {
	call.Writes = true
	return c.around(ctx, call, run)
}

func (c intercepted) Close() { c.inner.Close() }

func (c intercepted) Host(ctx context.Context) (Host, error) {
	return read(ctx, c, Call{Op: "Host"}, c.inner.Host)
}

func (c intercepted) Domain(ctx context.Context, uuid string) (Domain, error) {
	return read(ctx, c, Call{Op: "Domain", Domain: uuid}, func(ctx context.Context) (Domain, error) {
		return c.inner.Domain(ctx, uuid)
	})
}

func (c intercepted) DomainByName(ctx context.Context, name string) (Domain, error) {
	return read(ctx, c, Call{Op: "DomainByName"}, func(ctx context.Context) (Domain, error) {
		return c.inner.DomainByName(ctx, name)
	})
}

func (c intercepted) AllDomains(ctx context.Context) ([]Domain, error) {
	return read(ctx, c, Call{Op: "AllDomains"}, c.inner.AllDomains)
}

func (c intercepted) DefineDomain(ctx context.Context, def *libvirtxml.Domain) error {
	return c.write(ctx, Call{Op: "DefineDomain", Domain: def.UUID}, func(ctx context.Context) error {
		return c.inner.DefineDomain(ctx, def)
	})
}

func (c intercepted) SetMetadata(ctx context.Context, uuid, mark string) error {
	// The metrics have this name as a label's value.
	return c.write(ctx, Call{Op: "SetMark", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.SetMetadata(ctx, uuid, mark)
	})
}

func (c intercepted) Act(ctx context.Context, uuid string, action Action) error {
	return c.write(ctx, Call{Op: string(action), Domain: uuid}, func(ctx context.Context) error {
		return c.inner.Act(ctx, uuid, action)
	})
}

func (c intercepted) GuestAddresses(ctx context.Context, uuid string, source AddressSource) ([]GuestAddress, error) {
	return read(ctx, c, Call{Op: "GuestAddresses", Domain: uuid}, func(ctx context.Context) ([]GuestAddress, error) {
		return c.inner.GuestAddresses(ctx, uuid, source)
	})
}

func (c intercepted) Pool(ctx context.Context, name string) (Pool, error) {
	return read(ctx, c, Call{Op: "Pool"}, func(ctx context.Context) (Pool, error) { return c.inner.Pool(ctx, name) })
}

func (c intercepted) RefreshPool(ctx context.Context, name string) error {
	return c.write(ctx, Call{Op: "RefreshPool"}, func(ctx context.Context) error { return c.inner.RefreshPool(ctx, name) })
}

func (c intercepted) Volume(ctx context.Context, pool, name string) (Volume, error) {
	return read(ctx, c, Call{Op: "Volume"}, func(ctx context.Context) (Volume, error) {
		return c.inner.Volume(ctx, pool, name)
	})
}

func (c intercepted) VolumeByKey(ctx context.Context, key string) (Volume, error) {
	return read(ctx, c, Call{Op: "VolumeByKey"}, func(ctx context.Context) (Volume, error) {
		return c.inner.VolumeByKey(ctx, key)
	})
}

func (c intercepted) CreateVolume(ctx context.Context, spec VolumeSpec) error {
	return c.write(ctx, Call{Op: "CreateVolume"}, func(ctx context.Context) error {
		return c.inner.CreateVolume(ctx, spec)
	})
}

func (c intercepted) Upload(ctx context.Context, pool, name string, offset uint64, data []byte) error {
	return c.write(ctx, Call{Op: "Upload"}, func(ctx context.Context) error {
		return c.inner.Upload(ctx, pool, name, offset, data)
	})
}

func (c intercepted) Download(ctx context.Context, pool, name string, offset, limit uint64) ([]byte, error) {
	return read(ctx, c, Call{Op: "Download"}, func(ctx context.Context) ([]byte, error) {
		return c.inner.Download(ctx, pool, name, offset, limit)
	})
}

func (c intercepted) DeleteVolume(ctx context.Context, pool, name string) error {
	return c.write(ctx, Call{Op: "DeleteVolume"}, func(ctx context.Context) error {
		return c.inner.DeleteVolume(ctx, pool, name)
	})
}

func (c intercepted) Network(ctx context.Context, name string) (Network, error) {
	return read(ctx, c, Call{Op: "Network", Network: name}, func(ctx context.Context) (Network, error) {
		return c.inner.Network(ctx, name)
	})
}

func (c intercepted) Leases(ctx context.Context, network string) ([]Lease, error) {
	return read(ctx, c, Call{Op: "Leases", Network: network}, func(ctx context.Context) ([]Lease, error) {
		return c.inner.Leases(ctx, network)
	})
}

func (c intercepted) AddDHCPHost(ctx context.Context, change DHCPChange) error {
	return c.write(ctx, Call{Op: "AddDHCPHost", Network: change.Network}, func(ctx context.Context) error {
		return c.inner.AddDHCPHost(ctx, change)
	})
}

func (c intercepted) RemoveDHCPHost(ctx context.Context, change DHCPChange) error {
	return c.write(ctx, Call{Op: "RemoveDHCPHost", Network: change.Network}, func(ctx context.Context) error {
		return c.inner.RemoveDHCPHost(ctx, change)
	})
}

func (c intercepted) AllPools(ctx context.Context) ([]Pool, error) {
	return read(ctx, c, Call{Op: "AllPools"}, c.inner.AllPools)
}

func (c intercepted) AllNetworks(ctx context.Context) ([]Network, error) {
	return read(ctx, c, Call{Op: "AllNetworks"}, c.inner.AllNetworks)
}

func (c intercepted) AllVolumes(ctx context.Context, pool string) ([]Volume, error) {
	return read(ctx, c, Call{Op: "AllVolumes"}, func(ctx context.Context) ([]Volume, error) {
		return c.inner.AllVolumes(ctx, pool)
	})
}

func (c intercepted) CopyVolume(ctx context.Context, spec VolumeSpec, from Volume) error {
	return c.write(ctx, Call{Op: "CopyVolume"}, func(ctx context.Context) error {
		return c.inner.CopyVolume(ctx, spec, from)
	})
}

func (c intercepted) IsLocked(ctx context.Context, pool, name string) (bool, error) {
	return read(ctx, c, Call{Op: "IsLocked", Writes: true}, func(ctx context.Context) (bool, error) {
		return c.inner.IsLocked(ctx, pool, name)
	})
}

func (c intercepted) VolumeNames(ctx context.Context, pool string) ([]string, error) {
	return read(ctx, c, Call{Op: "VolumeNames"}, func(ctx context.Context) ([]string, error) {
		return c.inner.VolumeNames(ctx, pool)
	})
}

func (c intercepted) ReadDirectory(ctx context.Context, dir string) ([]Volume, error) {
	return read(ctx, c, Call{Op: "ReadDirectory"}, func(ctx context.Context) ([]Volume, error) {
		return c.inner.ReadDirectory(ctx, dir)
	})
}

func (c intercepted) LookUpInterface(ctx context.Context, name string) error {
	return c.around(ctx, Call{Op: "LookUpInterface"}, func(ctx context.Context) error {
		return c.inner.LookUpInterface(ctx, name)
	})
}

func (c intercepted) WriteZeros(ctx context.Context, pool, name string, offset, length uint64) error {
	return c.write(ctx, Call{Op: "WriteZeros"}, func(ctx context.Context) error {
		return c.inner.WriteZeros(ctx, pool, name, offset, length)
	})
}

func (c intercepted) GrowVolume(ctx context.Context, pool, name string, capacity uint64) error {
	return c.write(ctx, Call{Op: "GrowVolume"}, func(ctx context.Context) error {
		return c.inner.GrowVolume(ctx, pool, name, capacity)
	})
}

func (c intercepted) Attachment(ctx context.Context, uuid, serial string) (Attachment, error) {
	return read(ctx, c, Call{Op: "Attachment", Domain: uuid}, func(ctx context.Context) (Attachment, error) {
		return c.inner.Attachment(ctx, uuid, serial)
	})
}

func (c intercepted) AttachDisk(ctx context.Context, uuid string, disk *libvirtxml.DomainDisk) error {
	return c.write(ctx, Call{Op: "AttachDisk", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.AttachDisk(ctx, uuid, disk)
	})
}

func (c intercepted) DetachDisk(ctx context.Context, uuid, serial string, scope Scope) error {
	return c.write(ctx, Call{Op: "DetachDisk", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.DetachDisk(ctx, uuid, serial, scope)
	})
}

func (c intercepted) GrowDisk(ctx context.Context, uuid, file string, capacity uint64) error {
	return c.write(ctx, Call{Op: "GrowDisk", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.GrowDisk(ctx, uuid, file, capacity)
	})
}

func (c intercepted) NextSize(ctx context.Context, uuid string) (Size, error) {
	return read(ctx, c, Call{Op: "NextSize", Domain: uuid}, func(ctx context.Context) (Size, error) {
		return c.inner.NextSize(ctx, uuid)
	})
}

func (c intercepted) SetNextSize(ctx context.Context, uuid string, size Size) error {
	return c.write(ctx, Call{Op: "SetNextSize", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.SetNextSize(ctx, uuid, size)
	})
}

func (c intercepted) Definitions(ctx context.Context, uuid string) (Definitions, error) {
	return read(ctx, c, Call{Op: "Definitions", Domain: uuid}, func(ctx context.Context) (Definitions, error) {
		return c.inner.Definitions(ctx, uuid)
	})
}

func (c intercepted) Migrate(ctx context.Context, uuid string, migration Migration) error {
	return c.write(ctx, Call{Op: "Migrate", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.Migrate(ctx, uuid, migration)
	})
}

func (c intercepted) MigrationProgress(ctx context.Context, uuid string) (MigrationProgress, error) {
	call := Call{Op: "MigrationProgress", Domain: uuid}
	return read(ctx, c, call, func(ctx context.Context) (MigrationProgress, error) {
		return c.inner.MigrationProgress(ctx, uuid)
	})
}

func (c intercepted) FirmwareState(ctx context.Context, uuid string) (FirmwareState, error) {
	return read(ctx, c, Call{Op: "FirmwareState", Domain: uuid}, func(ctx context.Context) (FirmwareState, error) {
		return c.inner.FirmwareState(ctx, uuid)
	})
}

func (c intercepted) SetFirmwareState(ctx context.Context, uuid string, state FirmwareState) error {
	return c.write(ctx, Call{Op: "SetFirmwareState", Domain: uuid}, func(ctx context.Context) error {
		return c.inner.SetFirmwareState(ctx, uuid, state)
	})
}

func (c intercepted) SpaceForSaves(ctx context.Context) (uint64, error) {
	return read(ctx, c, Call{Op: "SpaceForSaves"}, c.inner.SpaceForSaves)
}
