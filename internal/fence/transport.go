package fence

import (
	"net/http"
	"strings"
)

// Transport returns a transport that checks the lease before each write to the API server.
func (l *Lease) Transport(next http.RoundTripper) http.RoundTripper { return transport{l, next} }

type transport struct {
	lease *Lease
	next  http.RoundTripper
}

func (t transport) RoundTrip(r *http.Request) (*http.Response, error) {
	// Token and access reviews store nothing, and a standby needs them to serve its metrics.
	review := strings.HasSuffix(r.URL.Path, "k8s.io/v1/tokenreviews") || strings.HasSuffix(r.URL.Path, "k8s.io/v1/subjectaccessreviews")
	if err := t.lease.Check(); err != nil && r.Method != http.MethodGet && !review {
		if r.Body != nil {
			_ = r.Body.Close()
		}
		return nil, err
	}
	return t.next.RoundTrip(r)
}
