package actuator

import (
	"maps"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// costlyRefusal is how long a host is spared after a VM was made there in vain.
const costlyRefusal = time.Minute

// refusals are the LibvirtHosts that have turned a Machine down.
type refusals struct {
	why   map[string]string
	until map[string]time.Time
}

// refusedBy notes that a host which the Machine was only placed on cannot take it.
func (s *scope) refusedBy(out outcome) bool {
	why, r := placement.Unfit(out.err), &s.state.refused
	if out.unrecorded == "" || s.host() != nil || why == "" {
		return false
	}
	if r.why == nil {
		*r = refusals{map[string]string{}, map[string]time.Time{}}
	}
	r.why[out.unrecorded] = why
	if isCostly(problem.ReasonOf(out.err)) {
		r.until[out.unrecorded] = time.Now().Add(costlyRefusal)
	}
	return true
}

// isCostly reports whether a reason only shows once things have been made on the host.
func isCostly(reason problem.Reason) bool {
	return reason == problem.StartFailed || reason == problem.PoolFull
}

// expire gives the hosts another chance.
func (r *refusals) expire() {
	maps.DeleteFunc(r.until, func(_ string, until time.Time) bool { return time.Now().After(until) })
	maps.DeleteFunc(r.why, func(host, _ string) bool { return r.until[host].IsZero() })
}
