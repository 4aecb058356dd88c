package libvirt

import (
	"cmp"
	"context"

	lv "libvirt.org/go/libvirt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

func (c *connection) NextSize(_ context.Context, uuid string) (size hypervisor.Size, err error) {
	err = c.withDefinitions(uuid, func(_ *lv.Domain, defs definitions) error {
		size = hypervisor.DescribeDomain(cmp.Or(defs.saved, defs.live)).Size()
		return nil
	})
	return size, err
}

// SetNextSize changes only those values. Defining the whole domain again could undo another manager's change.
func (c *connection) SetNextSize(ctx context.Context, uuid string, size hypervisor.Size) error {
	return c.withDomain(uuid, fenced(ctx, func(domain *lv.Domain) error {
		// This comes first, since it is what libvirt refuses if the domain has a CPU topology.
		for _, flags := range []lv.DomainVcpuFlags{lv.DOMAIN_VCPU_MAXIMUM, 0} {
			if err := domain.SetVcpusFlags(uint(size.VCPUs), lv.DOMAIN_VCPU_CONFIG|flags); err != nil {
				return err
			}
		}
		for _, flags := range []lv.DomainMemoryModFlags{lv.DOMAIN_MEM_MAXIMUM, 0} {
			if err := domain.SetMemoryFlags(uint64(size.MemoryMiB)<<10, lv.DOMAIN_MEM_CONFIG|flags); err != nil {
				return err
			}
		}
		return nil
	}))
}
