package check

import (
	"context"
	"errors"
	"fmt"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/quota"
)

// checkManager says, once for each namespace and API, whether a manager would act on an item.
func (c Checker) checkManager(ctx context.Context, it manifest.Item) []Finding {
	ns, api := c.plan.in(ctx, it.Namespace), apiOf(it)
	if ns.reported.Has(api) || it.Label == manifest.ProviderSpecLabel {
		return nil
	}
	ns.reported.Insert(api)
	// Without the hosts, the leases and the Machines decide.
	objects, _ := c.LibvirtHosts(ctx, it.Namespace)
	switch verdict := managers.Read(ctx, c, it.Namespace, ns.machines, objects).Of(it.Namespace, api); {
	case verdict.State == liveness.Running:
		return []Finding{newFinding("manager", nil)}
	case verdict.State.IsAbsent():
		return []Finding{newFinding("manager", errors.New(verdict.String()))}
	case verdict.Unelected:
		return nil
	default:
		return []Finding{unchecked("manager", "%s", verdict)}
	}
}

// checkQuota has no finding unless a ResourceQuota counts the item's Machines.
func (c Checker) checkQuota(ctx context.Context, it manifest.Item, d demand) []Finding {
	if d.toCreate == 0 {
		return nil
	}
	created, api, counts := c.plan.in(ctx, it.Namespace).created, apiOf(it), quota.MachineAPI
	if api == liveness.ClusterAPI {
		counts = quota.ClusterAPI
	}
	created[api] += d.toCreate
	switch limit, err := quota.Tightest(ctx, c, it.Namespace, counts); {
	case err != nil:
		return []Finding{unchecked("quota", "%v", err)}
	case limit == nil:
		return nil
	case limit.Left() < created[api]:
		return []Finding{newFinding("quota", fmt.Errorf("%s, and the files add %d: raise it, or ask for fewer", limit, created[api]))}
	default:
		return []Finding{newFinding("quota", nil)}
	}
}
