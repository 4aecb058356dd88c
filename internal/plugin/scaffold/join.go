// Package scaffold has what kubectl libvirt init puts into a new manifest: an image's checksum from its publisher's
// list, and the user data that turns a stock cloud image into a worker. The samples in config/samples hold the same
// text.
package scaffold

import (
	"embed"
	"fmt"
	"regexp"
	"strings"
	"text/template"

	"k8s.io/apimachinery/pkg/util/version"
)

// Installer is the program that joins a guest to its cluster.
type Installer string

// The installers that there is user data for.
const (
	Kubeadm Installer = "kubeadm"
	K3s     Installer = "k3s"
)

//go:embed *.yaml
var files embed.FS

// InstallScript installs Kubernetes in a guest of either API. clusterctl and cloud-init both read it as a template, so
// it must hold none of ${, $$, {{, {% and {#.
//
//go:embed install-node.sh
var InstallScript string

// Other delimiters leave the placeholders to the manager.
var templates = template.Must(template.New("").Delims("<%", "%>").Funcs(template.FuncMap{
	"installScript": func() string {
		return regexp.MustCompile(`(?m)^.`).ReplaceAllString(strings.TrimSpace(InstallScript), "      $0")
	},
}).ParseFS(files, "*.yaml"))

// plainURL needs no escaping in YAML, in single quotes in a shell, or in an environment file.
var plainURL = regexp.MustCompile(`^https?://[A-Za-z0-9._~%:@/+=\[\]-]{1,1000}$`)

// IsPlainURL reports whether a URL can be a Mirror or a Proxy.
func IsPlainURL(text string) bool { return plainURL.MatchString(text) }

// Options are what the user data depends on.
type Options struct {
	// Version is the cluster's. Without a patch number, the guest installs the newest.
	Version *version.Version
	// ServingCertificate has kubeadm's kubelet ask the cluster for one, instead of signing its own.
	ServingCertificate bool
	// Mirror and Proxy are for the downloads of InstallScript. Each may be empty.
	Mirror, Proxy string
}

// UserData returns a cloud-config with placeholders.
func UserData(installer Installer, options Options) (string, error) {
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, string(installer)+".yaml", options)
	return text.String(), err
}

// ImageURL names one build of Debian 13, whose file and checksum never change. It is "" if Debian has none
// for the Kubernetes architecture.
func ImageURL(architecture string) string {
	const build = "20261001-2618"
	debian := map[string]string{"amd64": "amd64", "arm64": "arm64", "ppc64le": "ppc64el"}[architecture]
	if debian == "" {
		return ""
	}
	return fmt.Sprintf("https://cloud.debian.org/images/cloud/trixie/%s/debian-13-generic-%s-%[1]s.qcow2", build, debian)
}
