package scaffold

import (
	"os"
	"os/exec"
	"strings"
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
		want, err := UserData(installer, Options{Version: version.MajorMinor(1, 34), ServingCertificate: true})
		check.NoError(t, err)
		check.Equal(t, secret.StringData["userData"], want)
		check.Contains(t, string(sample), ImageURL("amd64"))
	}
}

// No test can run the part that installs packages.
func TestTheKubeadmScriptIsValidShell(t *testing.T) {
	text, err := UserData(Kubeadm, Options{Version: version.MajorMinor(1, 35)})
	check.NoError(t, err)
	var config struct {
		Files []struct{ Content string } `json:"write_files"`
	}
	check.NoError(t, yaml.Unmarshal([]byte(text), &config))
	script := config.Files[len(config.Files)-1].Content
	check.Contains(t, script, "/v1.35/deb", "kubeadm join")
	check.Lacks(t, script, "--rotate-server-certificates")
	shell := exec.CommandContext(t.Context(), "sh", "-n")
	shell.Stdin = strings.NewReader(script)
	check.NoError(t, shell.Run())
}
