package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestInitFindsANewImageAndFillsPlaceholders(t *testing.T) {
	w := newIdleWorld(t, lab)
	poolDir := w.addPool("new")
	w.shell(`cp "$2" "$1/copied"; echo '<html>Not Found</html>' >"$1/page"; truncate -s 9G "$1/page"`, poolDir, filepath.Join(w.host.PoolDir(), rig.HaltImage))
	w.Secret("join", "#cloud-config\nruncmd: ['echo {{ .ProviderID }}']\n")
	w.Secret("other", "#!/bin/sh\ndocker inspect --format '{{ .Id }}' a\n")
	w.Secret("ign", ignitionConfig)
	initialize := func(code int, args ...string) string {
		return w.plugin(code, "", append([]string{"init", lab.URI()}, args...)...)
	}

	manifest := initialize(0, "--base", "copied", "--user-data-secret", "join")
	check.Contains(t, manifest, "baseVolumeID: copied", "poolName: new")
	check.Contains(t, initialize(0, "--pool", "new"), "baseVolumeID: copied")
	check.Contains(t, initialize(0, "--base", filepath.Join(poolDir, "copied")), "baseVolumeID: copied")
	check.Contains(t, initialize(3, "--base", "page"), `"page" is an HTML page`)
	check.Contains(t, initialize(3, "--base", "none"), `"none"`)
	check.Lacks(t, initialize(0, "--user-data-secret", "other"), "templateUserData")
	check.Contains(t, initialize(0, "--user-data-secret", "later"), "templateUserData: true", `Secret "later" is not in`)
	check.Contains(t, initialize(0, "--user-data-secret", "ign"), "ignition:\n")
	check.Contains(t, initialize(0, "--image-url", "https://images.example/a", "--image-sha512", strings.Repeat("a", 128)), "sha512: aaa")
	initialize(2, "--image-url", "https://images.example/a")

	w.Kubectl(manifest, "apply", "-f", "-")
	w.StartStandalone()
	w.AwaitSome(1, scene.Made)
	m := w.Machines()[0]
	iso, err := os.ReadFile(filepath.Join(poolDir, m.Name+"_cloud-init"))
	check.NoError(t, err)
	check.True(t, bytes.Contains(iso, []byte("echo "+*m.Spec.ProviderID)), "the user data lacks the providerID")
}
