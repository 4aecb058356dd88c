package vm

import (
	"context"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
)

func (v *VM) newMetadata(domainUUID string) *ownership.Metadata {
	meta := ownership.NewMetadata(v.Owner, domainUUID, v.UID)
	meta.SpecSums = v.SpecSums
	return meta
}

func (v *VM) writeMetadata(ctx context.Context, meta *ownership.Metadata) error {
	text, err := meta.Encode()
	if err != nil {
		return err
	}
	if err := v.Client.SetMetadata(ctx, meta.DomainUUID, text); err != nil {
		return fmt.Errorf("write the domain's ownership metadata: %w", err)
	}
	return nil
}
