package check

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// place places an item's missing replicas one by one, as the manager would, beside those of the earlier items.
func (p *plan) place(it manifest.Item, hosts []hostCheck, missing int) Finding {
	if missing == 0 {
		return fitsAnEmptyHost(it, hosts)
	}
	need, candidates := placement.NeedOf(it.Spec), make([]placement.Host, len(hosts))
	earlier := 0
	for i, host := range hosts {
		candidates[i] = host.usage.Host
		for _, taken := range p.placed[idOf(host.usage.Facts)] {
			candidates[i].Take(taken)
			earlier++
		}
	}
	for placed := range missing {
		chosen, err := choose(need, hosts, candidates)
		if err != nil {
			return notPlaced(hosts, fmt.Sprintf("%d of %d", placed, missing), earlier > 0, err)
		}
		id := idOf(hosts[chosen].usage.Facts)
		p.placed[id] = append(p.placed[id], need)
		candidates[chosen].Siblings++
		for i := range hosts {
			if idOf(hosts[i].usage.Facts) == id {
				candidates[i].Take(need)
			}
		}
	}
	return newFinding("placement", nil)
}

const failedCheck = "with a failed check"

// choose returns the index of the host that takes one more replica, which has then claimed its addresses.
func choose(need placement.Need, hosts []hostCheck, candidates []placement.Host) (int, error) {
	for i := range candidates {
		if candidates[i].Siblings >= hosts[i].room {
			candidates[i].FilterReason = failedCheck
		}
	}
	var failures []error
	for {
		chosen, err := placement.Choose(need, candidates)
		if err != nil {
			return 0, placement.WithRemedies(err, failures)
		}
		i := slices.IndexFunc(candidates, func(h placement.Host) bool { return h.Name == chosen.Name })
		err = hosts[i].claimAddresses()
		if err == nil {
			return i, nil
		}
		failures = append(failures, err)
		chosen.FilterReason = cmp.Or(placement.FilterReasonOf(err), failedCheck)
	}
}

// fitsAnEmptyHost is enough for a template that is only used when a Machine is replaced or added later.
func fitsAnEmptyHost(it manifest.Item, hosts []hostCheck) Finding {
	candidates := make([]placement.Host, len(hosts))
	for i, host := range hosts {
		candidates[i] = host.usage.Emptied(host.offeredDevices())
		if host.room == 0 {
			candidates[i].FilterReason = failedCheck
		}
	}
	_, err := placement.Choose(placement.NeedOf(it.Spec), candidates)
	if err != nil {
		return notPlaced(hosts, "0 of 1", false, err)
	}
	return newFinding("placement", nil)
}

func (h hostCheck) offeredDevices() []v1beta1.PCIDevice {
	if h.Object == nil {
		return nil
	}
	return h.Object.Spec.PCIDevices
}

func notPlaced(hosts []hostCheck, howMany string, besideOthers bool, err error) Finding {
	switch {
	case slices.ContainsFunc(hosts, func(h hostCheck) bool { return h.unknown }):
		return unchecked("placement", "%s fit on the hosts that could be checked", howMany)
	case besideOthers:
		return newFinding("placement", fmt.Errorf("%s can be placed beside the Machines of the objects above, and then %w", howMany, err))
	default:
		return newFinding("placement", fmt.Errorf("%s can be placed, and then %w", howMany, err))
	}
}
