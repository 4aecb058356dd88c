package e2e

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// pruneAtTheEnd expects every image to be complete and unused once the Machines are gone.
func (w *world) pruneAtTheEnd() {
	w.AfterMachines(func() {
		c, err := libvirt.Connect(w.Ctx, hypervisor.Endpoint{URI: w.host.URI()}, func(hypervisor.Event) {})
		check.NoError(w.T, err)
		defer c.Close()
		stored, err := image.List(w.Ctx, c)
		check.NoError(w.T, err)
		for _, s := range stored {
			check.True(w.T, s.Marker != nil && s.Prunable(), "%+v is not complete and unused", s)
			guard := noOtherHost
			guard.Cleared, guard.Untracked = s.Claims, true
			check.NoError(w.T, image.Prune(w.Ctx, c, s, guard))
		}
	})
}

func (w *world) fromImage(
	server *rig.ImageServer, like *v1beta1.LibvirtMachineProviderConfig,
) *v1beta1.LibvirtMachineProviderConfig {
	like.Volume = &v1beta1.Volume{PoolName: rig.Lab, Image: &server.Image}
	return like
}

// packed returns a file of bin/guest after a pipe such as gzip.
func (w *world) packed(file, pipe string) []byte {
	w.T.Helper()
	out, err := exec.CommandContext(w.Ctx, "sh", "-c", pipe+` <"$0"`, rig.Path("bin", "guest", file)).Output()
	check.NoError(w.T, err)
	return out
}

func TestTenMachinesOneDownloadAndAKill(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	server := w.ServeImage(append(w.packed("halt.qcow2", "cat"), bytes.Repeat([]byte("padding!"), 5<<20)...))
	server.Stall.Store(true)
	spec := w.fromImage(server, w.halt())
	spec.NetworkInterfaceAddress = ""
	for i := range 10 {
		w.Create(fmt.Sprint("m", i), spec)
	}
	w.AwaitSome(10, scene.Waits(problem.ImportingImage, "/latest into pool", "50%"))
	check.Equal(t, server.Downloads.Load(), 1)

	w.Manager.Kill()
	left := w.inventory("file pool/mapi-image")
	check.Equal(t, len(left), 1)
	check.Contains(t, left[0], ".data-")
	check.Contains(t, w.shell(`qemu-img info "$1"`, filepath.Join(w.host.Dir, strings.TrimPrefix(left[0], "file "))), "file format: raw")

	server.Stall.Store(false)
	w.Start()
	w.AwaitSome(10, scene.Made)
	check.Equal(t, server.Downloads.Load(), 2)
	check.Equal(t, len(w.inventory("file pool/mapi-image")), 2)
	check.Lacks(t, w.Manager.Log()+w.Events("m0"), "t0ps3cr3t")
}

func TestSlowPackedImagesBoot(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	raw := w.ServeImage(w.packed("guest.raw", "xz -0"))
	w.Create("raw-xz", w.fromImage(raw, w.guest()))
	copied := w.fromImage(w.ServeImage(w.packed("guest.qcow2", "zstd -1")), w.guest())
	copied.Volume.CloneMode, copied.Volume.VolumeSize = v1beta1.CloneFullCopy, new(resource.MustParse("1Gi"))
	w.Create("copy-zstd", copied)
	backed := filepath.Join(t.TempDir(), "backed")
	w.shell(`qemu-img create -q -f qcow2 -F raw -b /etc/hostname "$1" 1M; gzip "$1"`, backed)
	content, err := os.ReadFile(backed + ".gz")
	check.NoError(t, err)
	w.Create("backed", w.fromImage(w.ServeImage(content), w.halt()))

	w.Await("backed", scene.Waits(problem.ImageUnavailable, "names a backing file"))
	w.fetch(w.Await("raw-xz", scene.Addressed), "boot-id")
	check.Equal(t, w.inGuest(w.Await("copy-zstd", scene.Addressed), "cat /sys/block/vda/size"), "2097152")
	check.Lacks(t, w.virsh("vol-dumpxml", "--pool", rig.Lab, "copy-zstd"), "backingStore")
	var stat syscall.Stat_t
	check.NoError(t,
		syscall.Stat(filepath.Join(w.host.Dir, strings.TrimPrefix(w.inventory("file pool/mapi-image-" + raw.Image.SHA256 + ".")[0], "file ")),
			&stat))
	check.True(t, stat.Size == 40<<20 && stat.Blocks*512 < 32<<20, "the raw image has %d bytes in %d blocks", stat.Size, stat.Blocks)
}
