package csi

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc/codes"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// move takes a volume from one Node to another.
func (w *world) move(handle, from, to string) {
	w.T.Helper()
	w.csi.Do(w.csi.Unpublishing(handle, from))
	w.csi.Do(w.csi.Publishing(handle, to))
}

func TestALocalVolumeFollowsItsPod(t *testing.T) {
	w := newWorld(t, nil)
	first, second := w.boot("first", "a"), w.boot("second", "b")
	handle := w.csi.Create("data", 1024, rig.Lab)
	w.csi.Do(w.csi.Publishing(handle, "first"))
	sum := w.writeData(first, handle)
	w.csi.Refused(w.csi.Publishing(handle, "second"), codes.FailedPrecondition, `Node "first"`)
	w.csi.Refused(w.csi.Deleting(handle), codes.FailedPrecondition, "attached")

	w.csi.Do(w.csi.Expanding(handle, 2048))
	w.csi.Do(w.csi.Expanding(handle, 1024))
	w.Eventually("the guest sees the old size", func() bool { return w.onDisk(first, handle, "blockdev --getsize64 $disk") == "2147483648" })

	w.move(handle, "first", "second")
	check.Equal(t, w.onDisk(second, handle, sumOfData), sum)
	v := w.AwaitVolume(handle, "Ready=Attached", "CleanedUp=CleanedUp")
	check.Equal(t, [][]string{w.filesOn("a"), w.filesOn("b")}, [][]string{nil, {scene.FileOf(v)}})
	check.True(t, v.Status.Used.Value() >= 16<<20 && v.Status.Used.Value() < 20<<20, "it uses %s", v.Status.Used)
	check.Lacks(t, w.virsh("a", "dumpxml", "--inactive", "first"), "mapi-volume")
	check.Lacks(t, w.virsh("b", "metadata", "second", hypervisor.MetadataNamespace), "mapi-volume")
	check.Contains(t, strings.Join(strings.Fields(plugin(w.Scene, "volumes", "--scan")), " "), handle+" - - b second 2Gi 16Mi Attached")

	// What the guest trims becomes a hole, and stays one in the next copy.
	w.onDisk(second, handle, "dd if=/dev/urandom of=$disk bs=1M seek=100 count=24 conv=fsync; "+
		"dd if=/dev/urandom of=$disk bs=1M seek=200 count=1 conv=fsync; blkdiscard -o $((100 << 20)) -l $((24 << 20)) $disk")
	w.move(handle, "second", "first")
	var stat unix.Stat_t
	check.NoError(t, unix.Stat(filepath.Join(w.hosts["a"].PoolDir(), scene.FileOf(w.Volume(handle))), &stat))
	check.True(t, stat.Size > 40<<20 && stat.Blocks*512 < 20<<20, "the copy has %d bytes in %d blocks", stat.Size, stat.Blocks)

	// The volume is there again after a reboot, and after a power cycle that no manager sees.
	w.Manager.Kill()
	for _, restart := range []string{"reset first", "destroy first; start first"} {
		bootID, err := w.hosts["a"].Fetch(w.Ctx, rig.IP(first), "boot-id")
		check.NoError(t, err)
		w.virsh("a", restart)
		w.Eventually("it has not restarted", func() bool {
			now, _ := w.hosts["a"].Fetch(w.Ctx, rig.IP(first), "boot-id")
			return now != bootID
		})
		check.Equal(t, w.onDisk(first, handle, sumOfData), sum)
	}
	w.Start()

	// Deleting the Machine leaves the volume, which is no base image.
	w.Delete("first")
	v = w.AwaitVolume(handle, "Ready=Detached")
	spec := scene.OnNamed("a", scene.FileOf(v))
	w.Create("thief", spec)
	w.Await("thief", scene.Waits(problem.NoHostFits, "is a persistent volume"))
	w.Delete("thief")

	// A drain moves it.
	w.ChangeHost("a", func(spec *v1beta1.LibvirtHostSpec) { spec.Drain = true })
	w.Until(func() error { return w.DrainSays("a", "Empty") })
	check.Equal(t, w.filesOn("a"), nil)
	w.csi.Do(w.csi.Publishing(handle, "second"))
	check.Equal(t, w.onDisk(second, handle, sumOfData), sum)
}

func TestAVolumeStaysWithAGuestThatMayWrite(t *testing.T) {
	w := newWorld(t, nil)
	first := w.boot("first", "a")
	handle := w.csi.Create("data", 1024, rig.Lab)
	w.csi.Do(w.csi.Publishing(handle, "first"))
	sum := w.writeData(first, handle)
	w.SetInUse("first", handle)
	detach := w.csi.Unpublishing(handle, "first")
	w.csi.Refused(detach, codes.Unavailable, "has not let go of it")

	w.virsh("a", "managedsave", "first")
	w.csi.Refused(detach, codes.Unavailable, "saved to disk")
	w.virsh("a", "start", "first")
	check.Equal(t, w.onDisk(first, handle, sumOfData), sum)

	check.NoError(t, w.hosts["a"].KillDaemon(w.Ctx))
	w.SetInUse("first")
	w.csi.Refused(detach, codes.Unavailable, "may still write")
	w.SetInUse("first", handle)
	w.csi.Refused(detach, codes.Unavailable, "may still write")
	check.NoError(t, w.hosts["a"].StartDaemon(w.Ctx))
	w.csi.Refused(detach, codes.Unavailable, "has not let go of it")

	w.virsh("a", "destroy", "first")
	w.csi.Do(detach)
	check.Lacks(t, w.virsh("a", "dumpxml", "first"), handle)
}

func TestAGuestCannotMakeItsVolumeLookLikeAnotherImage(t *testing.T) {
	w := newWorld(t, nil)
	first, second := w.boot("first", "a"), w.boot("second", "b")
	handle := w.csi.Create("data", 1024, rig.Lab)
	w.csi.Do(w.csi.Publishing(handle, "first"))
	// This is the start of a qcow2 header whose backing file is /etc/passwd.
	const header = `QFI\373\0\0\0\2\0\0\0\0\0\0\0\110\0\0\0\13\0\0\0\20`
	sum := w.onDisk(first, handle, `{ printf '`+header+`'; head -c 48 /dev/zero; printf /etc/passwd; } >$disk; sync; `+sumOfData)
	w.move(handle, "first", "second")
	w.virsh("b", "pool-refresh", rig.Lab)
	check.Lacks(t, w.virsh("b", "vol-dumpxml", "--pool", rig.Lab, scene.FileOf(w.Volume(handle)))+w.virsh("b", "dumpxml", "second"), "passwd")
	check.Equal(t, w.onDisk(second, handle, sumOfData), sum)
}

func TestASharedVolumeIsNotCopiedAndOutlivesItsHost(t *testing.T) {
	const pool = "shared"
	w := newWorld(t, func(a, b *rig.Host) {
		// Host b has it at another path.
		shared, mount := filepath.Join(a.Dir, pool), filepath.Join(b.Dir, "mounted")
		check.NoError(t, a.AddPool(t.Context(), pool, shared))
		_, err := b.Shell(t.Context(), `mkdir "$2" && mount --bind "$1" "$2"`, shared, mount)
		check.NoError(t, cmp.Or(err, b.AddPool(t.Context(), pool, mount)))
	})
	first, second := w.boot("first", "a"), w.boot("second", "b")
	handle := w.csi.Create("data", 1024, pool)
	file := scene.FileOf(w.Volume(handle))
	w.csi.Do(w.csi.Publishing(handle, "second"))
	sum := w.writeData(second, handle)
	w.move(handle, "second", "first")
	check.Equal(t, w.onDisk(first, handle, sumOfData), sum)

	w.SetInUse("first", handle)
	w.hosts["a"].Stop()
	w.csi.Refused(w.csi.Unpublishing(handle, "first"), codes.Unavailable, "may still write")
	w.Kubectl("", "delete", "node", "first")
	w.AwaitHost("a", "HostUnreachable")
	w.ChangeHost("a", func(spec *v1beta1.LibvirtHostSpec) { spec.Retired = true })
	w.move(handle, "first", "second")
	check.Equal(t, w.onDisk(second, handle, sumOfData), sum)
	check.Equal(t, scene.FileOf(w.Volume(handle)), file)

	// The host comes back with its old VM, which still names the file.
	w.Until(func() error { return w.DrainSays("a", "Retired") })
	check.NoError(t, w.hosts["a"].Reboot(w.Ctx))
	_, err := w.hosts["a"].Virsh(w.Ctx, "start", "first")
	check.ErrorSays(t, err, "lock")
	w.Until(func() error { return w.DrainSays("a", "Returned") })
	w.csi.Do(w.csi.Unpublishing(handle, "second"))
	w.csi.Do(w.csi.Deleting(handle))
	plugin(w.Scene, "orphans", "--prune", "--yes")
}

func TestAFullTargetPoolLosesNothing(t *testing.T) {
	const pool = "small"
	w := newWorld(t, func(a, b *rig.Host) {
		small := filepath.Join(b.Dir, pool)
		_, err := b.Shell(t.Context(), `mkdir "$1" && mount -t tmpfs -o size=12m,mode=755 small "$1"`, small)
		check.NoError(t,
			cmp.Or(err, a.AddPool(t.Context(), pool, filepath.Join(a.Dir, pool)), b.AddPool(t.Context(), pool, small)))
	})
	first, second := w.boot("first", "a"), w.boot("second", "b")
	handle := w.csi.Create("data", 1024, pool)
	w.csi.Do(w.csi.Publishing(handle, "first"))
	sum := w.writeData(first, handle)
	w.csi.Do(w.csi.Unpublishing(handle, "first"))
	w.csi.Refused(w.csi.Publishing(handle, "second"), codes.Unavailable, `on host b, storage pool "small" has 12 MiB free`)
	check.Equal(t, w.virsh("b", "vol-list", pool), "")

	// The host keeps the only copy, whatever is asked of it.
	w.csi.Do(w.csi.Unpublishing(handle, "second"))
	w.Delete("first")
	w.ChangeHost("a", func(spec *v1beta1.LibvirtHostSpec) { spec.Drain = true })
	w.Until(func() error { return w.DrainSays("a", "Blocked", "the only copy of the volume "+handle, "12 MiB free") })
	w.Kubectl("", "delete", "libvirthost", "a", "--wait=false")
	w.AwaitHost("a", "it stays while it has persistent volumes")

	_, err := w.hosts["b"].Shell(w.Ctx, `mount -o remount,size=64m "$1"`, filepath.Join(w.hosts["b"].Dir, pool))
	check.NoError(t, err)
	w.Kubectl("", "wait", "--for=delete", "libvirthost/a", "--timeout="+rig.Patience.String())
	w.csi.Do(w.csi.Publishing(handle, "second"))
	check.Equal(t, w.onDisk(second, handle, sumOfData), sum)
	w.Eventually("the pool's figures are missing", func() bool {
		status := strings.Join(strings.Fields(w.Kubectl("", "get", "libvirthost/b", "-o", "jsonpath={.status.pools[1]}")), "")
		return strings.Contains(status, `"available":"47Mi","capacity":"64Mi","name":"small","promised":"1Gi"`)
	})
	check.Contains(t, strings.Join(strings.Fields(plugin(w.Scene, "status")), " "), "small b 64Mi 47Mi 1Gi")
	check.Equal(t, w.Metric("mapi_libvirt_pool_bytes", `pool="small"`, `figure="promised"`), 1<<30)
}

// qemuIO reads or writes a detached volume from outside, which is faster than in a guest.
func (w *world) qemuIO(handle, command string) {
	w.T.Helper()
	v := w.Volume(handle)
	file := filepath.Join(w.hosts[v.Spec.Record.Current.Host].PoolDir(), scene.FileOf(v))
	out, err := rig.Output(w.Ctx, "", "qemu-io", "-f", "qcow2", "-c", command, file)
	check.NoError(w.T, err)
	check.Lacks(w.T, out, "failed")
}

func TestACopySurvivesTheEndOfAnyProcess(t *testing.T) {
	w := newWorld(t, nil)
	for _, host := range []string{"a", "b"} {
		w.Create("on-"+host, scene.OnNamed(host, rig.HaltImage))
		w.AddNode(w.Await("on-"+host, scene.Made))
	}
	handle := w.csi.Create("data", 1024, rig.Lab)
	restart := func(host string) {
		check.NoError(t, cmp.Or(w.hosts[host].KillDaemon(w.Ctx), w.hosts[host].StartDaemon(w.Ctx)))
	}
	for round, interrupt := range []func(from, to string){
		func(from, _ string) { restart(from) },
		func(_, to string) { restart(to) },
		func(_, _ string) {
			w.Manager.Kill()
			w.Start()
		},
	} {
		w.qemuIO(handle, fmt.Sprintf("write -P %d 0 512M", round+1))
		from := w.Volume(handle).Spec.Record.Current.Host
		to := map[string]string{"a": "b", "b": "a"}[from]
		started, stop := context.WithCancel(w.Ctx)
		go func() { _ = w.csi.Publishing(handle, "on-"+to)(started) }()
		w.Eventually("the copy has not begun", func() bool { return len(w.filesOn(to)) > 0 })
		interrupt(from, to)
		stop()
		w.csi.Do(w.csi.Publishing(handle, "on-"+to))
		w.csi.Do(w.csi.Unpublishing(handle, "on-"+to))
		v := w.AwaitVolume(handle, "Ready=Detached", "CleanedUp=CleanedUp")
		check.Equal(t, [][]string{w.filesOn(from), w.filesOn(to)}, [][]string{nil, {scene.FileOf(v)}})
		check.True(t, v.Spec.Record.Current.Number >= int32(2*round+3), "the copy was not interrupted: %+v", v.Spec.Record)
		w.qemuIO(handle, fmt.Sprintf("read -P %d 0 512M", round+1))
	}
}
