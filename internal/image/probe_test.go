package image

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func sourceAt(t *testing.T, handler http.HandlerFunc) v1beta1.Image {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return v1beta1.Image{URL: server.URL + "/a?token=t0ps3cr3t", SHA256: diskSHA256}
}

func sends(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(content) }
}

func TestAProbeReadsOnlyTheStart(t *testing.T) {
	endless := sourceAt(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = w.Write(disk)
		<-r.Context().Done()
	})
	check.NoError(t, Probe(ctx, sourceAt(t, http.RedirectHandler(endless.URL, http.StatusFound).ServeHTTP)))
}

func TestAProbeSaysWhatTheImportWould(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"404 Not Found":  http.NotFound,
		"an HTML page":   sends([]byte(errorPage)),
		"zip":            sends(append([]byte("PK\x03\x04"), disk...)),
		"its sha256 is":  sends(disk[:4096]),
		"10 redirects":   http.RedirectHandler("/again", http.StatusFound).ServeHTTP,
		"over the limit": func(w http.ResponseWriter, _ *http.Request) { w.Header().Set("Content-Length", "999999999999") },
	} {
		source, ended := sourceAt(t, handler), make(chan Waiter, 1)
		err := Probe(ctx, source)
		check.ErrorSays(t, err, want)
		check.True(t, !errors.Is(err, ErrUnreachable), "%v counts as a network failure", err)

		importer := NewImporter("", func(w Waiter) { ended <- w })
		request := Want{Client: fake.New(), Pool: hypervisor.Pool{Name: fake.Lab}, Source: source}
		_, _ = importer.Ensure(ctx, request)
		<-ended
		_, importErr := importer.Ensure(ctx, request)
		importer.Stop()
		check.Equal(t, err.Error(), importErr.Error())
		check.Equal(t, problem.ReasonOf(err), problem.ReasonOf(importErr))
	}
}

func TestAProbeTellsANetworkFailureFromAnAnswer(t *testing.T) {
	untrusted, closed := httptest.NewTLSServer(sends(disk)), httptest.NewServer(sends(disk))
	defer untrusted.Close()
	cutShort := sourceAt(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "100000")
		_, _ = w.Write(gzipped(disk)[:200])
	})
	proxy := sourceAt(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) })
	closed.Close()
	for want, url := range map[string]string{
		"certificate": untrusted.URL, "refused": closed.URL + "?token=t0ps3cr3t", "cut short": cutShort.URL, "502": proxy.URL,
	} {
		err := Probe(ctx, v1beta1.Image{URL: url})
		check.ErrorIs(t, err, ErrUnreachable)
		check.ErrorSays(t, err, want)
		check.Lacks(t, err.Error(), "t0ps3cr3t")
	}
	late, cancel := context.WithTimeout(ctx, 0)
	defer cancel()
	check.ErrorIs(t, Probe(late, cutShort), ErrUnreachable)
}
