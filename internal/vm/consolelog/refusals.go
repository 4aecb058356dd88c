// Package consolelog keeps track of the pools in which a host does not let virtlogd write console logs, as
// under SELinux, and words what users are told about it.
package consolelog

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"
)

// Remedy names the one place where SELinux policies let virtlogd write.
const Remedy = "set consoleLogPoolName to a directory pool under /var/log/libvirt/qemu, or set consoleLog to false"

const (
	warningPrefix = "the VM has no console log, because "
	// retryAfter lets a change to the host's policy take effect. Asking again costs one failed start.
	retryAfter = time.Hour
)

// Warning is for a VM that runs without the log that its spec asks for.
func Warning(pool string) string {
	return fmt.Sprintf("%sthe host does not let virtlogd write to pool %q: %s", warningPrefix, pool, Remedy)
}

// FindWarning returns the Warning among a Machine's warnings, or "".
func FindWarning(warnings []string) string {
	if i := slices.IndexFunc(warnings, func(w string) bool { return strings.HasPrefix(w, warningPrefix) }); i >= 0 {
		return warnings[i]
	}
	return ""
}

// Refusals remembers the pools that have refused a log. A nil Refusals remembers nothing.
type Refusals struct{ pools *cache.Expiring }

type hostPool struct{ host, pool string }

// NewRefusals returns a Refusals that is safe for concurrent use.
func NewRefusals() *Refusals { return &Refusals{cache.NewExpiring()} }

// Add records a refusal.
func (r *Refusals) Add(host, pool string) {
	if r != nil {
		r.pools.Set(hostPool{host, pool}, nil, retryAfter)
	}
}

// Has reports whether a pool has refused a log lately.
func (r *Refusals) Has(host, pool string) bool {
	if r == nil {
		return false
	}
	_, refused := r.pools.Get(hostPool{host, pool})
	return refused
}
