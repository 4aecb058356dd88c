package vm

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// MovePlan describes all that a move will do.
type MovePlan struct {
	MoveRequest
	defs hypervisor.Definitions
	// meta is the ownership metadata of the incoming domain.
	meta  *ownership.Metadata
	facts hypervisor.Host
	// sites holds the pools that have been opened, by name.
	sites map[string]sitePair
	paths hypervisor.Relocation
	// chains holds the images under each overlay on the target, by the overlay's path on the source.
	chains    map[string]*render.Backing
	transfers []transfer
	// carried holds the disks that are persistent volumes.
	carried []libvirtxml.DomainDisk
	// imported holds the markers of the imported images that the target's overlays will rest on.
	imported []hypervisor.Volume
	entries  dhcp.Changes
}

// sitePair is the pools of one name on the two hosts.
type sitePair struct {
	from, to volume.Site
	isShared bool
}

// transfer is one volume that is copied.
type transfer struct {
	from, to volume.Disk
	data     hypervisor.Volume
	// device names the disk, as in "vda", if QEMU copies it while the guest runs.
	device string
}

// Plan returns what a move would do, or why the VM cannot go to the target. It leaves both hosts as they were.
func (m *Mover) Plan(ctx context.Context, request MoveRequest) (*MovePlan, error) {
	domain, err := m.Source.acquire(ctx, toStart)
	if err != nil {
		return nil, err
	}
	p := &MovePlan{
		MoveRequest: request, meta: domain.meta,
		sites: map[string]sitePair{}, paths: hypervisor.Relocation{}, chains: map[string]*render.Backing{},
	}
	p.defs, err = m.Source.Client.Definitions(ctx, domain.UUID)
	if err != nil {
		return nil, err
	}
	p.facts, err = m.Target.Cache.Host(ctx)
	if err != nil {
		return nil, err
	}
	p.meta.Transit = &ownership.Transit{Role: ownership.Incoming}
	p.meta.StaleLeases = nil
	for _, step := range []func(context.Context, *MovePlan, hypervisor.Domain) error{
		m.checkGuest, m.checkHardware, m.checkNamesAreFree, m.planNetworks, m.planVolumes, m.planOtherFiles,
	} {
		if err := step(ctx, p, domain.Domain); err != nil {
			return nil, err
		}
	}
	return p, p.checkSpace(ctx)
}

func (m *Mover) checkGuest(_ context.Context, p *MovePlan, domain hypervisor.Domain) error {
	switch {
	case len(m.Source.otherHolders(p.meta)) > 0:
		return problem.Of(problem.Shared, "another copy of the Machine holds the VM too").Fix("delete one of the two")
	case p.defs.Saved == nil:
		return notMovable("its domain is transient").Fix("make it persistent with virsh define")
	case p.defs.HasSnapshots:
		return notMovable("its domain has snapshots, which would be lost").Fix("delete them")
	case p.defs.HasSavedMemory:
		return notMovable("its guest has been saved to disk").Fix("start it")
	case len(domain.PCI) > 0:
		return notMovable("it has the PCI device %s", domain.PCI[0])
	case p.Live && (domain.State != hypervisor.StateRunning || p.defs.Live == nil):
		return notMovableLive("its guest is %s", domain.State)
	default:
		return nil
	}
}

func (m *Mover) checkHardware(ctx context.Context, p *MovePlan, _ hypervisor.Domain) error {
	here, err := m.Source.Cache.Host(ctx)
	if err != nil {
		return err
	}
	def := p.defs.Saved
	if p.Live {
		def = p.defs.Live
	}
	cpuMode := ptr.Deref(def.CPU, libvirtxml.DomainCPU{}).Mode
	hasHostsCPU := cpuMode == "host-passthrough" || cpuMode == "maximum"
	switch machineType := def.OS.Type.Machine; {
	case here.Arch != p.facts.Arch:
		return notMovable("the target's architecture is %s", p.facts.Arch)
	case def.Type == string(render.KVM) && !p.facts.KVM:
		return notMovable("the target has no KVM")
	case machineType != "" && !slices.Contains(p.facts.MachineTypes, machineType):
		return notMovable("the target's QEMU lacks the machine type %s", machineType).Fix("upgrade it")
	case p.Live && hasHostsCPU && here.CPUFingerprint() != p.facts.CPUFingerprint():
		return notMovableLive("the target has a different CPU, microcode or QEMU")
	default:
		return nil
	}
}

func (m *Mover) checkNamesAreFree(ctx context.Context, _ *MovePlan, domain hypervisor.Domain) error {
	others, err := m.Target.Cache.AllDomains(ctx)
	for _, other := range others {
		switch {
		case other.UUID == domain.UUID:
			return notMovable("the target has an old definition of the VM").Fix("remove it with virsh undefine")
		case other.Name == domain.Name:
			return notMovable("the target has another domain named %q", domain.Name)
		case slices.ContainsFunc(domain.NICs, func(nic hypervisor.NIC) bool { return other.HasMAC(nic.MAC) }):
			return notMovable("a VM on the target has its MAC address")
		}
	}
	return err
}

// disksOf returns the running guest's disks, and then those that it has only from its next start on.
func disksOf(defs hypervisor.Definitions) (disks []libvirtxml.DomainDisk) {
	seen := sets.New(hypervisor.Source{})
	for _, def := range []*libvirtxml.Domain{defs.Live, defs.Saved} {
		if def == nil {
			continue
		}
		for _, disk := range def.Devices.Disks {
			if source := hypervisor.SourceOf(disk.Source); !seen.Has(source) {
				seen.Insert(source)
				disks = append(disks, disk)
			}
		}
	}
	return disks
}

func isWritable(disk libvirtxml.DomainDisk) bool {
	return disk.ReadOnly == nil && disk.Device != "cdrom"
}

// diskOn returns the disk that the guest has in a volume, or nil.
func diskOn(defs hypervisor.Definitions, data hypervisor.Volume) *libvirtxml.DomainDisk {
	for _, disk := range disksOf(defs) {
		if hypervisor.SourceOf(disk.Source).Is(data) {
			return &disk
		}
	}
	return nil
}

func (m *Mover) planVolumes(ctx context.Context, p *MovePlan, _ hypervisor.Domain) error {
	for _, ref := range p.meta.Volumes {
		sites, err := m.openPools(ctx, p, ref.Pool)
		if err != nil {
			return err
		}
		data, err := m.Source.lookUpOrRefresh(ctx, ref.Pool, ref.Name)
		if isNotFound(err) {
			return notMovable("its volume %q is not in pool %q", ref.Name, ref.Pool)
		}
		if err != nil {
			return err
		}
		if err := m.planVolume(ctx, p, sites, data, ref.Name, sites.isShared); err != nil {
			return err
		}
	}
	return nil
}

// planVolume gives one of the guest's own volumes a name on the target, and plans its copy unless it is shared.
func (m *Mover) planVolume(
	ctx context.Context, p *MovePlan, sites sitePair, data hypervisor.Volume, name string, isShared bool,
) error {
	t := transfer{
		from: volume.Disk{Site: sites.from, Name: data.Name, Format: hypervisor.Raw},
		to:   volume.Disk{Site: sites.to, Name: name, Format: hypervisor.Raw},
		data: data,
	}
	p.paths[data.Path] = t.to.Path()
	disk := diskOn(p.defs, data)
	if disk != nil && disk.Driver != nil && disk.Driver.Type == string(hypervisor.QCOW2) {
		t.from.Format, t.to.Format = hypervisor.QCOW2, hypervisor.QCOW2
		t.from.Backing = data.Backing
	}
	if t.from.Backing.Path != "" {
		chain, err := m.planChain(ctx, p, disk, data.Backing, isShared)
		if err != nil {
			return err
		}
		p.chains[data.Path] = chain
		t.to.Backing = hypervisor.Backing{Path: chain.Path, Format: chain.Format}
	}
	if isShared {
		return nil
	}
	if running := diskOn(hypervisor.Definitions{Live: p.defs.Live}, data); running != nil && isWritable(*running) {
		t.device = running.Target.Dev
	}
	// Only an adopted VM can have such a disk. QEMU flushes what it has copied itself.
	if disk != nil && isWritable(*disk) && !p.Live && t.to.Format == hypervisor.Raw && !t.to.IsBlock() {
		return notMovable("its disk %q is a raw file, whose copy libvirt cannot flush", data.Name).
			Fix("migrate it live, or convert that disk to qcow2")
	}
	p.transfers = append(p.transfers, t)
	return nil
}

// planOtherFiles finds on the target what the guest uses and does not own.
func (m *Mover) planOtherFiles(ctx context.Context, p *MovePlan, domain hypervisor.Domain) error {
	readOnly := hypervisor.FirmwareFiles(p.defs.Saved)
	for _, disk := range disksOf(p.defs) {
		source := hypervisor.SourceOf(disk.Source)
		switch {
		case p.owns(source):
		case volumeid.IsFile(source.Path):
			p.carried = append(p.carried, disk)
			if err := m.Volumes.Check(ctx, disk.Serial); err != nil {
				return err
			}
		case isWritable(disk):
			return notMovable("its disk %s is not one of its own volumes", cmp.Or(source.Path, source.Volume))
		default:
			readOnly = append(readOnly, source)
		}
	}
	for _, source := range slices.DeleteFunc(readOnly, p.owns) {
		from, err := m.Source.volumeToCompare(ctx, source)
		if err != nil {
			return err
		}
		to, err := m.equalOnTarget(ctx, p, from, from.Pool, from.Name)
		if err != nil {
			return err
		}
		p.paths[from.Path] = to.Path
	}
	// Such a disk would be neither copied nor compared.
	if slices.Contains(domain.Disks, hypervisor.Source{}) {
		return notMovable("one of its disks is neither a file nor a block device")
	}
	return nil
}

func (p *MovePlan) owns(source hypervisor.Source) bool {
	return slices.ContainsFunc(p.meta.Volumes, func(ref v1beta1.VolumeReference) bool {
		file := p.sites[ref.Pool].from.Pool.VolumePath(ref.Name)
		return source.Is(hypervisor.Volume{Pool: ref.Pool, Name: ref.Name, Path: file})
	})
}

func (p *MovePlan) checkSpace(ctx context.Context) error {
	needs := map[string]uint64{}
	for _, t := range p.transfers {
		needs[t.to.Pool.Name] += t.to.SpaceFor(t.data, t.data.Capacity)
	}
	for _, pool := range slices.Sorted(maps.Keys(needs)) {
		if err := p.sites[pool].to.CheckSpace(ctx, needs[pool]); err != nil {
			return err
		}
	}
	return nil
}
