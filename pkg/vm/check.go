package vm

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// minFreeBytes is about what a guest writes in its first minutes.
const minFreeBytes = 1 << 30

// Finding is the result of one check of a host.
type Finding struct {
	Subject string
	Err     error
	// Note is a warning that does not fail the check.
	Note string
}

// Check is a dry run of creating replicas Machines. It runs each planning step separately, so that one
// failure does not hide the next.
func (v *VM) Check(ctx context.Context, req Request, replicas int) []Finding {
	host, err := v.View.Host(ctx)
	findings := []Finding{{Subject: "host", Err: cmp.Or(err, render.Check(v.Spec, host, req.Type))}}
	fresh := func() *plan { return &plan{meta: v.newMetadata(v.UID), pools: map[string]hypervisor.Pool{}} }

	p := fresh()
	err = v.planPools(ctx, p, req)
	findings = append(findings, Finding{Subject: "pool", Err: err})
	if err == nil {
		findings = append(findings, Finding{Subject: "base", Err: v.planRoot(ctx, p, req)})
		v.planDisks(p)
		findings = append(findings, p.space(uint64(replicas)), Finding{Subject: "name", Err: v.checkName(ctx, p)})
	}
	if kind, _ := v.Spec.Boot(); kind == v1beta1.BootSharedIgnition {
		findings = append(findings, Finding{Subject: "ignKey", Err: v.planBootData(ctx, p, nil)})
	}
	if len(v.Spec.PCIDevices) > 0 {
		findings = append(findings, Finding{Subject: "devices", Err: v.planDevices(ctx, p, req)})
	}
	for i := range replicas {
		err = v.planInterfaces(ctx, fresh(), req)
		if problem.ReasonOf(err) == problem.AddressUnavailable {
			err = fmt.Errorf("%d of %d are free: %w", i, replicas, err)
		} else if err != nil {
			return append(findings, Finding{Subject: "network", Err: err})
		}
		if err != nil {
			break
		}
	}
	return append(findings, Finding{Subject: "network"}, Finding{Subject: "addresses", Err: err})
}

func (v *VM) checkName(ctx context.Context, p *plan) error {
	_, err := v.Client.DomainByName(ctx, v.Owner.Name)
	if err == nil {
		return problem.Of(problem.NameClash, "the host has a domain %q already", v.Owner.Name).Fix("use another name, or adopt it")
	}
	return cmp.Or(ignoreNotFound(err), v.checkFree(ctx, p))
}

// space compares each pool's free space with the initial and the maximum size of the disks.
func (p *plan) space(replicas uint64) Finding {
	finding := Finding{Subject: "space"}
	for _, name := range slices.Sorted(maps.Keys(p.pools)) {
		initial, maximum := uint64(minFreeBytes), uint64(0)
		for _, volume := range p.volumes {
			switch {
			case volume.Pool != name:
				continue
			case volume.Block:
				initial += replicas * volume.Capacity
			case volume.copyOf != nil:
				initial += replicas * volume.copyOf.Allocation
			}
			maximum += replicas * volume.Capacity
		}
		if free := p.pools[name].Available; free < initial {
			finding.Err = problem.Of(problem.PoolFull, "pool %q has %d MiB free, and needs %d", name, free>>20, initial>>20).Fix("free some space in it")
		} else if free < maximum {
			finding.Note = fmt.Sprintf("pool %q has %d GiB free, and the disks can grow to %d", name, free>>30, maximum>>30)
		}
	}
	return finding
}
