package actuator

import (
	"maps"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// costlyRefusal is how long a host is spared after a VM was made there in vain.
const costlyRefusal = time.Minute

// maxFailures is how often a Machine tries a host that fails its calls, even if others succeed there.
const maxFailures = 3

// refusals are the LibvirtHosts that have turned a Machine down.
type refusals struct {
	why   map[string]string
	until map[string]time.Time
	// failures counts the creates that a failed call has ended, by host.
	failures map[string]int
}

// refusedBy notes that a host which the Machine was only placed on cannot take it.
func (s *scope) refusedBy(out outcome) bool {
	if ref := s.host(); ref != nil {
		// This Machine stays, but the next ones need not follow it.
		if failed, _ := hosts.CallFailed(out.err); failed && ref.Name != "" && problem.ReasonOf(out.err) == problem.Transient {
			s.Fleet.CreateFailed(fleet.Key{Namespace: s.key.Namespace, Name: ref.Name}, out.err)
		}
		return false
	}
	if out.unrecorded == "" {
		return false
	}
	r := &s.state.refused
	if r.why == nil {
		*r = refusals{map[string]string{}, map[string]time.Time{}, map[string]int{}}
	}
	why := placement.Unfit(out.err)
	if why == "" {
		why = s.noteFailedCall(out.unrecorded, out.err)
	}
	if why == "" {
		return false
	}
	r.why[out.unrecorded] = why
	if isCostly(problem.ReasonOf(out.err)) {
		r.until[out.unrecorded] = time.Now().Add(costlyRefusal)
	}
	return true
}

// noteFailedCall returns why the Machine gives up on a host after a transient error, or "" if it tries again.
func (s *scope) noteFailedCall(host string, err error) string {
	failed, timedOut := hosts.CallFailed(err)
	if !failed || problem.ReasonOf(err) != problem.Transient {
		return ""
	}
	s.state.refused.failures[host]++
	switch degraded := s.Fleet.CreateFailed(fleet.Key{Namespace: s.key.Namespace, Name: host}, err); {
	case timedOut:
		return placement.NotAnswering
	case degraded || s.state.refused.failures[host] >= maxFailures:
		return "where a libvirt call fails (" + err.Error() + ")"
	default:
		return ""
	}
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
