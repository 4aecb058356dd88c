package libvirtvolume

import (
	"cmp"
	"context"
	"errors"

	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volume"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// isOfCluster reports whether a Machine of the right kind may have the volume.
func (p *pass) isOfCluster(m *engine.Machine) bool {
	spec := p.object.Spec
	return !spec.Retained && (spec.Cluster == "" || m.ClusterID == spec.Cluster)
}

// machineWith returns the Machine of the volume's cluster that has a domain, or nil.
func (p *pass) machineWith(ctx context.Context, domainUUID string) (*engine.Machine, error) {
	m, err := p.Engine.MachineWithDomain(ctx, p.machineKind(), p.object.Namespace, domainUUID)
	if m == nil || !p.isOfCluster(m) {
		return nil, err
	}
	return m, nil
}

// hostOf returns the name of a Machine's LibvirtHost, or "".
func hostOf(m *engine.Machine) string {
	return ptr.Deref(m.CurrentHost(), v1beta1.HostReference{}).Name
}

var errNoMachine = problem.New(problem.NoSuchVM, "the VM that has the volume is not that of one of the cluster's Machines")

// wantedMachine returns the one whose VM is to have the volume, or nil. Any request to detach has been carried out.
func (p *pass) wantedMachine(ctx context.Context) (*engine.Machine, error) {
	wanted := p.object.Spec.Attachment
	if wanted == nil {
		return nil, nil
	}
	m, err := p.machineWith(ctx, wanted.DomainUUID)
	switch {
	case m == nil:
		return nil, cmp.Or(err, errNoMachine)
	case hostOf(m) == "":
		return nil, problem.Of(problem.NotAllowed, "Machine %s is on no LibvirtHost", m.Name).
			Fix("use Machines with a hostSelector in place of a uri")
	default:
		return m, nil
	}
}

// attach gives a volume to a VM on the same host.
func (p *pass) attach(ctx context.Context, m *engine.Machine) error {
	uuid, file := p.object.Spec.Attachment.DomainUUID, p.held.File()
	now, err := p.held.Client.Attachment(ctx, uuid, p.object.Name)
	if err != nil {
		return volume.OnHost(p.held.Host, err)
	}
	if !p.isIn(now) {
		if err := p.checkRoomIn(ctx, m, uuid); err != nil {
			return err
		}
	}
	recordUser := func() error {
		return p.changeRecord(ctx, func(record *v1beta1.VolumeRecord) {
			record.User = v1beta1.VolumeUser{DomainUUID: uuid, AttachedOn: p.held.Host, Family: m.Family}
		})
	}
	if now.IsComplete(file.Path) {
		return recordUser()
	}
	if err := p.ensureUnused(ctx, p.held.Copy, uuid); err != nil {
		return err
	}
	if p.isIn(now) {
		if err := recordUser(); err != nil {
			return err
		}
	}
	// A new user is only recorded by the VM's job. A VM that was migrated first would seem to have taken a copy along.
	wanted := vm.PersistentVolume{Handle: p.object.Name, Host: p.held.Host, File: file, Begin: recordUser}
	err = p.Engine.Attach(ctx, m.Key, wanted)
	if errors.Is(err, hypervisor.ErrLocked) {
		return problem.Of(problem.VolumeInUse, "a guest on another host has %s open", file.Path).Fix("stop that guest")
	}
	return volume.OnHost(p.held.Host, err)
}

func (p *pass) checkRoomIn(ctx context.Context, m *engine.Machine, uuid string) error {
	if m.Deleting {
		return problem.New(problem.NoSuchVM, "Machine %s is being deleted", m.Name)
	}
	domains, err := p.held.Cache.AllDomains(ctx)
	count := 0
	for _, domain := range domains {
		for _, source := range domain.Media {
			if domain.UUID == uuid && volumeid.IsFile(source.Path) {
				count++
			}
		}
	}
	if count >= volumeid.MaxPerNode {
		return problem.Of(problem.QuotaExceeded, "the VM has %d volumes, which is the most that it can have", count).
			Fix("run the pod on another Node")
	}
	return err
}
