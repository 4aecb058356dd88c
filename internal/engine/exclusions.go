package engine

import (
	"maps"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	// excludeAfterRollback is how long a Machine avoids a host on which its VM was created and had to be removed again.
	excludeAfterRollback = time.Minute
	// maxFailures is how often a Machine tries a host whose calls fail, even if other Machines succeed there.
	maxFailures = 3
)

// excludedHosts holds the LibvirtHosts that could not take a Machine, by name. Placement leaves them out.
type excludedHosts struct {
	reasons map[string]string
	// errs holds the error behind each reason.
	errs map[string]error
	// until is set for a host that is to stay left out beyond the Machine's next wait.
	until map[string]time.Time
	// failures counts the creates that a failed call has ended.
	failures map[string]int
}

// excludeFailedHost reports whether a create failed because of the host that the Machine was placed on,
// so that another host is worth a try.
func (c *reconciliation) excludeFailedHost(out result) bool {
	if ref := c.machine.CurrentHost(); ref != nil {
		// This Machine stays on its host, but the next ones need not be placed there.
		failed, _ := hosts.CallFailed(out.err)
		if failed && ref.Name != "" && problem.ReasonOf(out.err) == problem.Transient {
			c.engine.options.Fleet.CreateFailed(fleet.Key{Namespace: c.machine.Namespace, Name: ref.Name}, out.err)
		}
		return false
	}
	if out.tentativeHost == "" {
		return false
	}
	r := &c.state.excludedHosts
	if r.reasons == nil {
		*r = excludedHosts{map[string]string{}, map[string]error{}, map[string]time.Time{}, map[string]int{}}
	}
	why := placement.FilterReasonOf(out.err)
	if why == "" {
		why = c.noteFailedCall(out.tentativeHost, out.err)
	}
	if why == "" {
		return false
	}
	r.reasons[out.tentativeHost] = why
	r.errs[out.tentativeHost] = out.err
	if needsRollback(problem.ReasonOf(out.err)) {
		r.until[out.tentativeHost] = time.Now().Add(excludeAfterRollback)
	}
	return true
}

// noteFailedCall returns why the Machine gives up on a host after a transient error, or "" if it tries that host again.
func (c *reconciliation) noteFailedCall(host string, err error) string {
	failed, timedOut := hosts.CallFailed(err)
	if !failed || problem.ReasonOf(err) != problem.Transient {
		return ""
	}
	c.state.excludedHosts.failures[host]++
	switch degraded := c.engine.options.Fleet.CreateFailed(fleet.Key{Namespace: c.machine.Namespace, Name: host}, err); {
	case timedOut:
		return placement.NotAnswering
	case degraded || c.state.excludedHosts.failures[host] >= maxFailures:
		return "where a libvirt call fails (" + err.Error() + ")"
	default:
		return ""
	}
}

// expire gives the hosts another chance.
func (r *excludedHosts) expire() {
	maps.DeleteFunc(r.until, func(_ string, until time.Time) bool { return time.Now().After(until) })
	maps.DeleteFunc(r.reasons, func(host, _ string) bool { return r.until[host].IsZero() })
	maps.DeleteFunc(r.errs, func(host string, _ error) bool { return r.until[host].IsZero() })
}

// withRemedies adds to an error of placement what would let the excluded hosts take the Machine.
func (r *excludedHosts) withRemedies(err error) error {
	return placement.WithRemedies(err, slices.Collect(maps.Values(r.errs)))
}
