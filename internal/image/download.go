package image

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strings"
	"syscall"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/metrics"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// stallTimeout is how long a download may receive nothing before it is cancelled.
const stallTimeout = time.Minute

var (
	errStalled   = errors.New("the server has sent nothing for a minute")
	errLinkLocal = errors.New("images are not fetched from link-local addresses")
	errTooLarge  = fmt.Errorf("it is over the limit of %d GiB", maxBytes>>30)
)

// ErrUnreachable means that the image's server gave no complete answer: DNS, the connection, TLS or a proxy
// failed, or time ran out. A machine on another network may fare better.
var ErrUnreachable = errors.New("the server cannot be reached")

// unreachableError is ErrUnreachable with the message of its cause.
type unreachableError struct{ error }

func (e unreachableError) Unwrap() []error { return []error{ErrUnreachable, e.error} }

var httpClient = &http.Client{Transport: &http.Transport{
	Proxy:       http.ProxyFromEnvironment,
	DialContext: (&net.Dialer{Timeout: 30 * time.Second, Control: refuseLinkLocal}).DialContext,
	// The checksum is of the file as it is served.
	DisableCompression: true,
	DisableKeepAlives:  true,
}}

// refuseLinkLocal blocks requests to a cloud's metadata service. Anyone who can write a Machine can set
// the image URL.
func refuseLinkLocal(_, address string, _ syscall.RawConn) error {
	if to, err := netip.ParseAddrPort(address); err == nil && to.Addr().Unmap().IsLinkLocalUnicast() {
		return errLinkLocal
	}
	return nil
}

// redact returns a URL without the parts that may hold a password or a token.
func redact(raw string) string {
	u, err := url.Parse(raw)
	if err != nil {
		return "the image"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
}

// download is a response body that is hashed, counted and limited in size as it is read.
type download struct {
	body io.ReadCloser
	sums checksums
	// report is told how much has been received, and the length.
	report          func(received, length int64)
	received, limit int64
	// length is the Content-Length, or 0 if there is none.
	length uint64
	ctx    context.Context
	stall  *time.Timer
}

func open(
	ctx context.Context, source v1beta1.Image, report func(received, length int64), limit int64,
) (*download, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	d := &download{
		sums:   checksumsOf(source),
		report: report,
		limit:  limit,
		ctx:    ctx,
		stall:  time.AfterFunc(stallTimeout, func() { cancel(errStalled) }),
	}
	defer d.stall.Stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, source.URL, nil)
	if err != nil {
		return nil, errors.New("the URL is malformed")
	}
	response, err := httpClient.Do(request) //nolint:bodyclose // The download closes it.
	switch {
	// An error comes with a response only after too many redirects.
	case err != nil && (response != nil || errors.Is(err, errLinkLocal)):
		return nil, d.explain(err)
	case err != nil:
		return nil, unreachableError{d.explain(err)}
	}
	d.body = response.Body
	if response.StatusCode != http.StatusOK {
		return nil, errors.Join(statusError(response.StatusCode), d.body.Close())
	}
	if response.ContentLength > limit {
		return nil, errors.Join(fmt.Errorf("the server announces %d GiB, so %w", response.ContentLength>>30, errTooLarge), d.body.Close())
	}
	d.length = uint64(max(response.ContentLength, 0))
	report(0, int64(d.length))
	return d, nil
}

func statusError(code int) error {
	err := fmt.Errorf("the server answered %d %s", code, http.StatusText(code))
	// These are a proxy's answers, and not those of the image's server.
	if code == http.StatusProxyAuthRequired || code == http.StatusBadGateway || code == http.StatusGatewayTimeout {
		return unreachableError{err}
	}
	return err
}

// explain removes the URL from an error, as it may hold a token, and the source port, which differs on
// each attempt.
func (d *download) explain(err error) error {
	if cause := context.Cause(d.ctx); cause != nil {
		return cause
	}
	if e, ok := errors.AsType[*net.OpError](err); ok {
		return e.Err
	}
	if e, ok := errors.AsType[*url.Error](err); ok {
		// net/http quotes the whole Location header if it does not parse.
		text, _, _ := strings.Cut(e.Err.Error(), ` header "`)
		return errors.New(text)
	}
	return err
}

func (d *download) Read(p []byte) (int, error) {
	d.stall.Reset(stallTimeout)
	n, err := d.body.Read(p)
	d.stall.Stop()
	d.sums.add(p[:n])
	metrics.ImportBytes.Add(float64(n))
	d.received += int64(n)
	d.report(d.received, int64(d.length))
	switch {
	case d.received > d.limit:
		return n, errTooLarge
	case err == nil || err == io.EOF:
		return n, err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return n, unreachableError{errors.New("the download was cut short")}
	default:
		return n, unreachableError{d.explain(err)}
	}
}

// verify reads any bytes that the decompressor left unread, and checks the checksums.
func (d *download) verify() error {
	if _, err := io.Copy(io.Discard, d); err != nil {
		return err
	}
	return d.sums.verify()
}
