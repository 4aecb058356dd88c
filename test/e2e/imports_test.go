package e2e

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/libvirt"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

const sharedPool = "shared"

// sharingHosts returns two new hosts that mount one directory, at different paths, as a pool.
func sharingHosts(t *testing.T) (a, b *world, storage string) {
	hosts := []*rig.Host{newHost(t, rig.HostOptions{}), newHost(t, rig.HostOptions{})}
	storage = filepath.Join(hosts[0].Dir, "export")
	s := scene.New(t, cluster)
	a, b = &world{s, hosts[0]}, &world{s, hosts[1]}
	for _, w := range []*world{a, b} {
		w.shell(`mkdir -p "$1" "$2"; mount --bind "$1" "$2"`, storage, w.mountPoint())
		check.NoError(t, w.host.AddPool(w.Ctx, sharedPool, w.mountPoint()))
	}
	s.Start()
	return a, b, storage
}

func (w *world) mountPoint() string { return filepath.Join(w.host.Dir, "mnt") }

func (w *world) inPool(pool string, source v1beta1.Image) *v1beta1.LibvirtMachineProviderConfig {
	spec := w.halt()
	spec.Volume, spec.NetworkInterfaceAddress = &v1beta1.Volume{PoolName: pool, Image: &source}, ""
	return spec
}

func imageFiles(t *testing.T, dir string) []string {
	files, err := filepath.Glob(filepath.Join(dir, "mapi-image-*"))
	check.NoError(t, err)
	return files
}

// noOtherHost is the guard of a prune that has no other host to ask.
var noOtherHost = image.Guard{InUse: func(context.Context, hypervisor.Volume) (string, error) { return "", nil }}

// filled returns a raw image with no block of zeros.
func filled(with byte, mib int) []byte { return bytes.Repeat([]byte{with}, mib<<20) }

func TestImportsIntoASharedPool(t *testing.T) {
	a, b, storage := sharingHosts(t)
	for format, content := range map[string][]byte{"qcow2": a.packed("halt.qcow2", "cat"), "raw": filled('r', 1)} {
		server, original := a.ServeImage(content), filepath.Join(t.TempDir(), "original")
		check.NoError(t, os.WriteFile(original, content, 0o644))
		a.Create("a-"+format, a.inPool(sharedPool, server.Image))
		a.Await("a-"+format, scene.Made)
		before := imageFiles(t, storage)

		copied := b.inPool(sharedPool, server.Image)
		copied.Volume.CloneMode = v1beta1.CloneFullCopy
		b.Create("b-"+format, b.inPool(sharedPool, server.Image))
		b.Await("b-"+format, scene.Made)
		b.Create("copy-"+format, copied)
		b.Await("copy-"+format, scene.Made)
		check.Equal(t, server.Downloads.Load(), 1)
		check.Equal(t, imageFiles(t, storage), before)
		check.Contains(t, b.virsh("vol-dumpxml", "--pool", sharedPool, "b-"+format), b.mountPoint()+"/mapi-image-")
		check.Contains(t, b.shell(`qemu-img compare -U "$1" "$2"`, original, filepath.Join(storage, "copy-"+format)), "Images are identical")
		b.Delete("b-" + format)
	}

	// Only a's guests are left on the images, and b prunes.
	ctx, cancel := context.WithTimeout(b.Ctx, rig.Patience)
	defer cancel()
	c, err := libvirt.Connect(ctx, hypervisor.Endpoint{URI: b.host.URI()}, func(hypervisor.Event) {})
	check.NoError(t, err)
	defer c.Close()
	stored, err := image.List(ctx, c)
	check.True(t, err == nil && len(stored) == 2, "listed %+v, %v", stored, err)
	before := imageFiles(t, storage)
	for _, s := range stored {
		check.True(t, s.Marker != nil && s.Users == 1, "listed %+v", s)
		check.ErrorSays(t, image.Prune(ctx, c, s, noOtherHost), "in use")
	}
	a.DeleteAll()
	for _, s := range stored {
		used := image.Guard{InUse: func(context.Context, hypervisor.Volume) (string, error) { return "by a third host", nil }}
		check.ErrorSays(t, image.Prune(ctx, c, s, used), "by a third host")
	}
	check.Equal(t, imageFiles(t, storage), before)
	for _, s := range stored {
		check.NoError(t, image.Prune(ctx, c, s, noOtherHost))
	}
	check.Equal(t, len(imageFiles(t, storage)), 0)
}

func TestImportsThroughTwoHostsAtOnce(t *testing.T) {
	a, b, storage := sharingHosts(t)
	server := a.ServeImage(filled('r', 4))
	server.Stall.Store(true)
	a.Create("a", a.inPool(sharedPool, server.Image))
	b.Create("b", b.inPool(sharedPool, server.Image))
	a.Eventually("the imports have not both begun", func() bool { return len(imageFiles(t, storage)) == 2 })
	server.Stall.Store(false)
	a.AwaitSome(2, scene.Made)
	a.Eventually("there is not one marker and its data", func() bool { return len(imageFiles(t, storage)) == 2 })
	data := filepath.Base(imageFiles(t, storage)[1])
	for name, w := range map[string]*world{"a": a, "b": b} {
		check.Contains(t, w.shell(`qemu-img info -U --backing-chain "$1"`, filepath.Join(w.mountPoint(), name)),
			"image: "+filepath.Join(w.mountPoint(), data))
	}
}

func TestImportsLeaveAReserve(t *testing.T) {
	host := newHost(t, rig.HostOptions{})
	w := &world{scene.New(t, cluster), host}
	w.shell(`mkdir "$1"; mount -t tmpfs -o size=40m,mode=755 small "$1"`, w.mountPoint())
	check.NoError(t, host.AddPool(w.Ctx, "small", w.mountPoint()))
	w.Start()
	uploads := func() float64 { return w.Count("mapi_libvirt_calls_total", `"Upload"`) }

	endless, long := w.ServeImage(filled('e', 1)), w.ServeImage(filled('l', 48))
	endless.Length.Store(2560 << 30)
	w.Create("endless", w.inPool("small", endless.Image))
	w.Create("long", w.inPool("small", long.Image))
	w.Await("endless", scene.Waits(problem.ImageUnavailable, "2560 GiB", "limit of 256 GiB"))
	w.Await("long", scene.Waits(problem.PoolFull, "has 40 MiB free", "reserve of 4 MiB"))
	check.Equal(t, uploads(), 0)
	w.DeleteAll()

	long.Length.Store(-1)
	w.Create("unknown", w.inPool("small", long.Image))
	w.Await("unknown", scene.Waits(problem.PoolFull, "reserve of 4 MiB"))
	written, downloads := uploads(), long.Downloads.Load()
	check.True(t, written > 0 && written <= 2*36, "%v uploads of 512 KiB do not leave 4 MiB of 40", written)
	w.Delete("unknown")
	w.Create("again", w.inPool("small", long.Image))
	w.Await("again", scene.Waits(problem.PoolFull, "reserve of 4 MiB"))
	check.True(t, long.Downloads.Load() > downloads, "the import was not tried again")
	check.Equal(t, uploads(), written)

	w.Create("sparse", w.inPool("small", w.ServeImage(slices.Concat(filled('s', 1), filled(0, 48))).Image))
	w.Await("sparse", scene.Made)
	w.shell(`mount -o remount,size=80m "$1"`, w.mountPoint())
	w.Await("again", scene.Made)
	check.Lacks(t, w.Manager.Log(), "t0ps3cr3t", "No space left")
}

func TestImportsThatTrickleHoldUpNobody(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	slow := w.ServeImage(filled('t', 1)[:4096])
	slow.Stall.Store(true)
	// Each sum is an import of its own. They share a URL, so none gives way to another.
	for i := range 12 {
		w.Create(fmt.Sprint("slow", i), w.inPool(rig.Lab, v1beta1.Image{URL: slow.Image.URL, SHA256: fmt.Sprintf("%064d", i)}))
	}
	w.AwaitSome(1, scene.Waits(problem.ImportingImage, "queued"))
	w.Create("quick", w.inPool(rig.Lab, w.ServeImage(filled('q', 1)).Image))
	w.Await("quick", scene.Made)
	// Without this, the stalled downloads might simply have timed out.
	check.Contains(t, w.Manager.Log(), "An import gives way")
}
