package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// addPool adds a directory pool until the test ends, and returns its directory.
func (w *world) addPool(name string) string {
	w.T.Helper()
	poolDir, err := os.MkdirTemp(w.host.Dir, "pool-")
	check.NoError(w.T, err)
	check.NoError(w.T, os.Chmod(poolDir, 0o755))
	check.NoError(w.T, w.host.AddPool(w.Ctx, name, poolDir))
	w.AfterMachines(func() {
		w.virsh("pool-destroy", name)
		w.virsh("pool-undefine", name)
		check.NoError(w.T, os.RemoveAll(poolDir))
	})
	return poolDir
}

func (w *world) onBase(pool, base string) *v1beta1.LibvirtMachineProviderConfig {
	spec := w.halt()
	spec.Volume, spec.NetworkInterfaceAddress = &v1beta1.Volume{PoolName: pool, BaseVolumeID: base}, ""
	return spec
}

// hasDisk compares what a Machine's guest would read with a file.
func (w *world) hasDisk(machine, pool, file string) {
	w.T.Helper()
	w.Await(machine, scene.Made)
	w.shell(`qemu-img compare -q -U "$1" "$2"`, w.virsh("vol-path", "--pool", pool, machine), file)
}

func TestABaseThatIsNoDiskMakesTheMachineWait(t *testing.T) {
	w := newWorld(t)
	poolDir := w.addPool("bases")
	// The files are dated back, so that the good ones need not be watched for changes.
	w.shell(`cd "$1"
		xz -0 <"$2" >base.xz; touch a.ovf; tar -cf base.ova a.ovf; touch base.empty; echo '<html>Not Found</html>' >base.html
		for format in vmdk vpc vhdx vdi; do qemu-img convert -O $format "$2" base.$format; done
		qemu-img create -q -f qcow2 base.blank 1G; head -c 300000 "$2" >base.short; mkdir base.dir
		PATH=$PATH:/usr/sbin:/sbin mkfs.vfat -C good.fat 1024
		qemu-img create -q -f qcow2 -F qcow2 -b "$2" good.overlay
		qemu-img convert -O qcow2 -o compat=0.10,cluster_size=512 "$2" good.old
		qemu-img convert -O qcow2 -o extended_l2=on "$2" good.subclusters
		qemu-img convert -O qcow2 -o preallocation=metadata,cluster_size=2M "$2" good.large
		touch -d '1 hour ago' *`, poolDir, filepath.Join(w.host.PoolDir(), rig.HaltImage))
	refused := map[string]string{
		"xz": "still compressed with xz", "ova": "a tar or OVA archive", "empty": "empty", "html": "an HTML page", "dir": "a directory",
		"vmdk":  "a VMDK disk",
		"vpc":   "a VHD disk",
		"vhdx":  "a VHDX disk",
		"vdi":   "a VDI disk",
		"blank": "an empty qcow2",
		"short": "a qcow2 that is cut short",
	}
	accepted := []string{"fat", "overlay", "old", "subclusters", "large"}
	w.virsh("pool-refresh", "bases")
	for name := range refused {
		w.Create(name, w.onBase("bases", "base."+name))
	}
	for _, name := range accepted {
		w.Create(name, w.onBase("bases", "good."+name))
	}
	for name, what := range refused {
		w.Await(name, scene.Waits(problem.BaseUnavailable, fmt.Sprintf(`base image "base.%s" is %s`, name, what)))
	}
	for _, name := range accepted {
		w.hasDisk(name, "bases", filepath.Join(poolDir, "good."+name))
	}
	check.Equal(t, len(w.inventory("domain ")), len(accepted))
}

func TestAMachineWaitsUntilItsBaseIsUploaded(t *testing.T) {
	w := newWorld(t)
	guest, halt := filepath.Join(w.host.PoolDir(), rig.GuestImage), filepath.Join(w.host.PoolDir(), rig.HaltImage)
	poolDir := w.addPool("uploads")
	w.virsh("vol-create-as", "uploads", "base", "64M")
	spec := w.guest()
	spec.Volume = &v1beta1.Volume{PoolName: "uploads", BaseVolumeID: "base"}
	w.Create("a", spec)
	// Any change of the spec is tried at once, which spares the test the back-off.
	hurry := func() {
		spec.DomainMemory++
		w.ChangeSpec("a", spec)
	}
	w.Await("a", scene.Waits(problem.BaseUnavailable, `"base" is empty`))

	part := filepath.Join(t.TempDir(), "part")
	w.shell(`head -c 4M "$1" >"$2"`, guest, part)
	w.virsh("vol-upload", "--pool", "uploads", "base", part)
	hurry()
	w.Await("a", scene.Waits(problem.BaseUnavailable, "its upload may not have finished"))
	check.Equal(t, w.inventory("domain "), nil)
	w.virsh("vol-upload", "--pool", "uploads", "base", guest)
	hurry()
	w.fetch(w.Await("a", scene.Addressed), "boot-id")

	// libvirt keeps the format that a volume was created with if its file is overwritten.
	for name, mode := range map[string]v1beta1.CloneMode{"overlay": v1beta1.CloneOverlay, "copy": v1beta1.CloneFullCopy} {
		w.virsh("vol-create-as", "uploads", "stale-"+name, "1M")
		w.shell(`cp "$1" "$2"; touch -d '1 hour ago' "$2"`, halt, filepath.Join(poolDir, "stale-"+name))
		check.Contains(t, w.virsh("vol-dumpxml", "--pool", "uploads", "stale-"+name), "<format type='raw'/>")
		stale := w.onBase("uploads", "stale-"+name)
		stale.Volume.CloneMode = mode
		w.Create(name, stale)
		w.hasDisk(name, "uploads", halt)
	}
}
