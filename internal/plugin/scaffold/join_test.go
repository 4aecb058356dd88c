package scaffold

import (
	"os"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/version"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestTheSamplesHaveTheSameUserDataAndImage(t *testing.T) {
	for _, installer := range []Installer{Kubeadm, K3s} {
		sample, err := os.ReadFile("../../../config/samples/" + string(installer) + "-workers.yaml")
		check.NoError(t, err)
		var secret corev1.Secret
		check.NoError(t, yaml.Unmarshal(sample, &secret))
		want, err := UserData(installer, Options{Version: version.MajorMinor(1, 36), ServingCertificate: true})
		check.NoError(t, err)
		check.Equal(t, secret.StringData["userData"], want)
		check.Contains(t, string(sample), ImageURL("amd64"))
	}
}

func TestTheUserDataHoldsTheScriptUnchanged(t *testing.T) {
	text, err := UserData(Kubeadm, Options{Version: version.MustParseGeneric("1.35.2"), Proxy: "http://proxy.example:3128"})
	check.NoError(t, err)
	var config struct {
		Files    []struct{ Content string } `json:"write_files"`
		Commands []string                   `json:"runcmd"`
	}
	check.NoError(t, yaml.Unmarshal([]byte(text), &config))
	check.Equal(t, config.Files[0].Content, InstallScript)
	check.Equal(t, config.Commands[0], "/root/install-node.sh v1.35.2 'none' 'http://proxy.example:3128' || exit 1")
	check.Lacks(t, text, "--rotate-server-certificates")
	check.Lacks(t, InstallScript, "${", "$$", "{{", "{%", "{#")
}

func TestAURLThatWouldNeedEscapingIsRefused(t *testing.T) {
	check.True(t, IsPlainURL("http://me:p%27w@[2001:db8::1]:3128/a"), "a percent-encoded URL is refused")
	for _, text := range []string{"mirror.example", "http://a/'; reboot '", "http://a/$x", "http://a\n", "http://a/{{ .Name }}"} {
		check.True(t, !IsPlainURL(text), "%q is accepted", text)
	}
}
