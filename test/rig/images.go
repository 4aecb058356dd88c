package rig

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ImageServer serves one file on loopback, after a redirect.
type ImageServer struct {
	*httptest.Server
	// Image names the file.
	Image v1beta1.Image
	// Downloads counts the requests for it. While Stall is set, each stops halfway.
	Downloads atomic.Int32
	Stall     atomic.Bool
	// Length, if set, replaces the Content-Length. A negative one leaves it out.
	Length atomic.Int64
}

// ServeImage starts a server, which the caller closes.
func ServeImage(content []byte) *ImageServer {
	s := &ImageServer{}
	mux := http.NewServeMux()
	mux.Handle("/latest", http.RedirectHandler("/file", http.StatusFound))
	mux.HandleFunc("/file", func(w http.ResponseWriter, r *http.Request) {
		s.Downloads.Add(1)
		if length := cmp.Or(s.Length.Load(), int64(len(content))); length >= 0 {
			w.Header().Set("Content-Length", strconv.FormatInt(length, 10))
		}
		half := (len(content) + 1) / 2
		_, _ = w.Write(content[:half])
		_ = http.NewResponseController(w).Flush()
		for s.Stall.Load() && r.Context().Err() == nil {
			time.Sleep(pollInterval)
		}
		_, _ = w.Write(content[half:])
	})
	s.Server = httptest.NewServer(mux)
	s.Image = v1beta1.Image{URL: s.URL + "/latest?token=t0ps3cr3t", SHA256: fmt.Sprintf("%x", sha256.Sum256(content))}
	return s
}
