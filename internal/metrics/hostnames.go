package metrics

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"sync/atomic"
)

// HostNaming says what stands for a host on the manager's pages. A host's URI holds its address and a login name, which
// are only for callers who have been authorized.
type HostNaming struct {
	// Key keeps a reader from finding the URI behind an alias by guessing. If it is empty, the aliases change with each
	// start.
	Key string
	// ShowURIs puts the URIs themselves into the metrics.
	ShowURIs bool
}

var (
	naming    atomic.Pointer[HostNaming]
	randomKey = rand.Text()
)

// NameHosts must be called before any host is connected.
func NameHosts(how HostNaming) { naming.Store(&how) }

// HostAlias returns a name for a host that gives nothing away.
func HostAlias(uri string) string {
	key, how := randomKey, naming.Load()
	if how != nil && how.Key != "" {
		key = how.Key
	}
	mac := hmac.New(sha256.New, []byte(key))
	mac.Write([]byte(uri))
	return fmt.Sprintf("host-%x", mac.Sum(nil)[:5])
}

// hostLabel returns the value of the label host.
func hostLabel(uri string) string {
	how := naming.Load()
	if how != nil && how.ShowURIs {
		return uri
	}
	return HostAlias(uri)
}
