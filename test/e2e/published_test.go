package e2e

import (
	"bytes"
	"crypto/sha512"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestSlowImagesAsTheyArePublished(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	files := t.TempDir()
	w.shell(`cd "$1"
		qemu-img convert -O raw "$2" first; printf 'second\1' >second; truncate -s 1M second; cat first second >disk
		for tool in xz gzip bzip2 zstd; do $tool -c first >$tool; $tool -c second >>$tool; done
		for tool in gzip zstd; do printf '\0\0\0\0{"metadata_version":"1.1"}\nFWx0' >>$tool; done
		qemu-img convert -c -O qcow2 disk qcow2
		tar -czf tar disk
		qemu-img convert -O qcow2 disk long; head -c 330000 long >short`,
		files, filepath.Join(w.host.PoolDir(), rig.HaltImage))
	read := func(name string) []byte {
		content, err := os.ReadFile(filepath.Join(files, name))
		check.NoError(t, err)
		return content
	}
	sources := map[string]v1beta1.Image{}
	for _, name := range []string{"xz", "gzip", "bzip2", "zstd", "qcow2", "tar", "short"} {
		sources[name] = w.ServeImage(read(name)).Image
	}
	sources["page"] = w.ServeImage(bytes.Repeat([]byte("<html><body>Choose a mirror</body></html>\n"), 100)).Image
	sum512 := fmt.Sprintf("%x", sha512.Sum512(read("qcow2")))
	sources["qcow2"] = v1beta1.Image{URL: sources["qcow2"].URL, SHA512: sum512}
	sources["wrong-sum"] = v1beta1.Image{URL: sources["xz"].URL, SHA256: sources["xz"].SHA256, SHA512: sum512}
	sources["bzip2"] = v1beta1.Image{URL: sources["bzip2"].URL, SHA256: "sha256:" + strings.ToUpper(sources["bzip2"].SHA256)}
	for name, source := range sources {
		w.Create(name, w.inPool(rig.Lab, source))
	}

	for _, name := range []string{"xz", "gzip", "bzip2", "zstd", "qcow2"} {
		w.hasDisk(name, rig.Lab, filepath.Join(files, "disk"))
	}
	for name, want := range map[string]string{
		"page": "it is an HTML page", "tar": "it is a tar or OVA archive", "short": "a qcow2 that is cut short", "wrong-sum": "its sha512 is",
	} {
		w.Await(name, scene.Waits(problem.ImageUnavailable, want))
	}
	check.Contains(t, w.plugin(0, "", "images"), sum512[:12], sources["xz"].SHA256[:12])
	// A retry that is under way would leave its data behind until the manager has cancelled it.
	w.DeleteAll()
	w.Eventually("an import is still running", func() bool { return len(w.inventory("file pool/mapi-image")) == 2*5 })
}
