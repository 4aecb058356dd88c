package placement

import (
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// remedyFor says what would give a Machine room on hosts of which none fits. It is "" if room is not what they lack.
func remedyFor(hosts []Host) string {
	switch {
	case len(hosts) == 0:
		return "add one, or correct hostSelector"
	case slices.ContainsFunc(hosts, func(h Host) bool { return h.FilterReason == "" }):
		return "add a host, make room on one, or ask for less"
	default:
		return ""
	}
}

// WithRemedies adds to an error of Choose what would cure the failures for which hosts were filtered out.
func WithRemedies(err error, failures []error) error {
	noFit, isProblem := errors.AsType[*problem.Problem](err)
	if !isProblem || noFit.Reason != problem.NoHostFits {
		return err
	}
	remedies := sets.New[string]()
	for _, failure := range failures {
		remedies.Insert(problem.RemedyOf(failure))
	}
	all := append(sets.List(remedies.Delete(noFit.Remedy)), noFit.Remedy)
	all = slices.DeleteFunc(all, func(remedy string) bool { return remedy == "" })
	return problem.Of(problem.NoHostFits, "%s", noFit.Cause).Fix("%s", problem.JoinFew(all, "; or "))
}
