package libvirtvolume

import (
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// grow brings the volume to the size that its spec asks for. Nothing here can make it smaller.
func (p *pass) grow(ctx context.Context) error {
	if p.wantedBytes() > p.record().GrantedBytes {
		if err := p.grant(ctx, func(*v1beta1.VolumeRecord) {}); err != nil {
			return err
		}
	}
	size := uint64(p.record().GrantedBytes)
	if p.held.Data.Capacity >= size {
		return nil
	}
	if p.held.IsBlock() {
		return p.growLogical(ctx)
	}
	if err := p.growFile(ctx, size); err != nil {
		return err
	}
	data, err := p.held.Disk().Describe(ctx)
	if err != nil {
		return err
	}
	p.held.Data = data
	if data.Capacity < size {
		return fmt.Errorf("the volume has %d bytes although it has been grown", data.Capacity)
	}
	return nil
}

func (p *pass) growLogical(ctx context.Context) error {
	if p.record().User.AttachedOn != "" {
		return problem.Of(problem.VolumeInUse, "libvirt cannot grow a logical volume, so it is copied to a larger one once it is detached").
			Fix("stop its pod until then")
	}
	return p.copyTo(ctx, p.held.Site)
}

func (p *pass) growFile(ctx context.Context, size uint64) error {
	user := p.record().User
	if user.AttachedOn == "" {
		return p.held.Disk().Grow(ctx, size)
	}
	now, err := p.held.Client.Attachment(ctx, user.DomainUUID, p.object.Name)
	switch {
	case err != nil:
		return err
	case now.HasSavedMemory:
		return problem.Of(problem.VolumeInUse, "its guest has been saved to disk, and would not notice").Fix("start it")
	case now.Live != "":
		return p.held.Client.GrowDisk(ctx, user.DomainUUID, p.held.File().Path, size)
	default:
		return p.held.Disk().Grow(ctx, size)
	}
}
