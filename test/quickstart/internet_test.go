package quickstart

import (
	"crypto/sha256"
	"crypto/sha512"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// internet is the directory that hack/build-internet.sh has written. It serves its files and its container images.
type internet string

var registryPath = regexp.MustCompile(`^/v2/(.+)/(?:manifests|blobs)/([^/]+)$`)

func (dir internet) path(parts ...string) string {
	return filepath.Join(string(dir), filepath.Join(parts...))
}

func (dir internet) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	match := registryPath.FindStringSubmatch(r.URL.Path)
	if match == nil {
		http.ServeFile(out, r, dir.path("files", r.Host, r.URL.Path))
		return
	}
	image, reference := dir.path("images", r.Host, match[1]), match[2]
	if strings.HasPrefix(reference, "sha256:") {
		http.ServeFile(out, r, dir.path("blobs", reference))
		return
	}
	for _, file := range []string{image + ":" + reference, image} {
		if manifest, err := os.ReadFile(file); err == nil {
			out.Header().Set("Content-Type", "application/vnd.oci.image.manifest.v1+json")
			out.Header().Set("Docker-Content-Digest", fmt.Sprintf("sha256:%x", sha256.Sum256(manifest)))
			http.ServeFile(out, r, file)
			return
		}
	}
	http.NotFound(out, r)
}

// startInternet serves on the LAN's gateway, and returns the host names that it answers for.
func (w *world) startInternet() []string {
	dir := internet(filepath.Join(w.clone, "bin", "quickstart", "internet"))
	image, err := os.ReadFile(dir.path("idle.qcow2"))
	check.NoError(w.t, err)
	imagePath := strings.TrimPrefix(scaffold.ImageURL("amd64"), "https://")
	check.NoError(w.t, rig.WriteFiles(dir.path("files"), map[string]string{
		imagePath:                           string(image),
		path.Dir(imagePath) + "/SHA512SUMS": fmt.Sprintf("%x  %s\n", sha512.Sum512(image), path.Base(imagePath)),
	}))

	var names []string
	for _, kind := range []string{"files", "images"} {
		servers, err := os.ReadDir(dir.path(kind))
		check.NoError(w.t, err)
		for _, server := range servers {
			names = append(names, server.Name())
		}
	}
	certificate := w.ca.IssueForNames(names...)
	pair, err := tls.X509KeyPair([]byte(certificate.Cert), []byte(certificate.Key))
	check.NoError(w.t, err)
	listener, err := tls.Listen("tcp", net.JoinHostPort(rig.LANGateway, "443"), &tls.Config{Certificates: []tls.Certificate{pair}})
	check.NoError(w.t, err)
	server := &http.Server{Handler: dir, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	w.t.Cleanup(func() { check.NoError(w.t, server.Close()) })
	return names
}
