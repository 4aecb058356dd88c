package engine

import (
	"maps"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

const (
	// costlyRefusalFor is how long a Machine avoids a host on which its VM was created and had to be removed again.
	costlyRefusalFor = time.Minute
	// maxFailures is how often a Machine tries a host whose calls fail, even if other Machines succeed there.
	maxFailures = 3
)

// refusals holds the LibvirtHosts that could not take a Machine, by name. Placement leaves them out.
type refusals struct {
	why map[string]string
	// until is set for a host that is to stay left out beyond the Machine's next wait.
	until map[string]time.Time
	// failures counts the creates that a failed call has ended.
	failures map[string]int
}

// noteRefusal reports whether a create failed because of the host that the Machine was placed on,
// so that another host is worth a try.
func (c *call) noteRefusal(out result) bool {
	if ref := c.machine.CurrentHost(); ref != nil {
		// This Machine stays on its host, but the next ones need not be placed there.
		if failed, _ := hosts.CallFailed(out.err); failed && ref.Name != "" && problem.ReasonOf(out.err) == problem.Transient {
			c.engine.options.Fleet.CreateFailed(fleet.Key{Namespace: c.machine.Namespace, Name: ref.Name}, out.err)
		}
		return false
	}
	if out.candidate == "" {
		return false
	}
	r := &c.state.refusals
	if r.why == nil {
		*r = refusals{map[string]string{}, map[string]time.Time{}, map[string]int{}}
	}
	why := placement.Unfit(out.err)
	if why == "" {
		why = c.noteFailedCall(out.candidate, out.err)
	}
	if why == "" {
		return false
	}
	r.why[out.candidate] = why
	if isCostly(problem.ReasonOf(out.err)) {
		r.until[out.candidate] = time.Now().Add(costlyRefusalFor)
	}
	return true
}

// noteFailedCall returns why the Machine gives up on a host after a transient error, or "" if it tries that host again.
func (c *call) noteFailedCall(host string, err error) string {
	failed, timedOut := hosts.CallFailed(err)
	if !failed || problem.ReasonOf(err) != problem.Transient {
		return ""
	}
	c.state.refusals.failures[host]++
	switch degraded := c.engine.options.Fleet.CreateFailed(fleet.Key{Namespace: c.machine.Namespace, Name: host}, err); {
	case timedOut:
		return placement.NotAnswering
	case degraded || c.state.refusals.failures[host] >= maxFailures:
		return "where a libvirt call fails (" + err.Error() + ")"
	default:
		return ""
	}
}

// expire gives the hosts another chance.
func (r *refusals) expire() {
	maps.DeleteFunc(r.until, func(_ string, until time.Time) bool { return time.Now().After(until) })
	maps.DeleteFunc(r.why, func(host, _ string) bool { return r.until[host].IsZero() })
}
