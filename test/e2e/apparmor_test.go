//go:build hosts

package e2e

import (
	"fmt"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"google.golang.org/grpc/codes"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// TestOnAppArmor boots the hypervisor once for all its pools, since that takes a while.
func TestOnAppArmor(t *testing.T) {
	e := newEmulated(t, "apparmor")
	e.addDirectory(t, rig.Lab, "/data/pool")
	passesTheContract(t, e.Host.URI())
	t.Run("directory", e.testUnusualDirectory)
	t.Run("LVM", e.testLVM)
	t.Run("persistent volumes", e.testPersistentVolumes)
	t.Run("NFS", e.testNFS)
}

// expectConfined returns a check that a Machine's QEMU runs under its own enforced profile, and has its Ignition
// config.
func (e emulated) expectConfined(w *world) func(*machinev1.Machine) {
	return func(m *machinev1.Machine) {
		w.T.Helper()
		check.Equal(w.T, e.labelOf(w.T, m.Name), fmt.Sprintf("libvirt-%s (enforce)\nlibvirt-qemu", m.UID))
		w.offersIgnition(m.Name)
	}
}

// releaseCannotStart proves that the host has a fault to survive: the first release cannot start a guest there.
func (e emulated) releaseCannotStart(
	t *testing.T, spec *v1beta1.LibvirtMachineProviderConfig, reason problem.Reason, message string,
) {
	t.Helper()
	t.Run("first release", func(t *testing.T) {
		w := newIdleWorld(t, e.Host)
		w.Options.Program = rig.Path("bin", "first-release", "machine-controller-manager")
		w.Start()
		w.Secret("ignition", smallIgnition)
		w.Create("old", spec)
		w.Await("old", scene.Waits(reason, message))
	})
}

func (e emulated) testUnusualDirectory(t *testing.T) {
	overlay := e.spec(v1beta1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage})
	e.releaseCannotStart(t, overlay, problem.StartFailed, "Permission denied")

	e.run(t, "cd /data/pool; qemu-img create -f qcow2 -F qcow2 -b halt middle; qemu-img create -f qcow2 -F "+
		"qcow2 -b $PWD/middle top; virsh pool-refresh lab")
	w := e.world(t)
	w.pruneAtTheEnd()
	overlay.NetworkInterfaceAddress = rig.LabCIDR
	w.createRestartDelete("overlay", overlay, e.expectConfined(w))

	w.Create("deep", e.spec(v1beta1.Volume{PoolName: rig.Lab, BaseVolumeID: "top"}))
	imported := w.fromImage(w.ServeImage(w.packed("halt.qcow2", "gzip")), e.spec(v1beta1.Volume{}))
	imported.Ignition, imported.CloudInit = nil, &v1beta1.CloudInit{}
	w.Create("imported", imported)
	w.AwaitSome(2, scene.Made)

	w.AddHost("a", e.Host.URI())
	check.Equal(t, w.AwaitHost("a", "Connected").Status.SecurityDriver, "apparmor")
	check.Contains(t, w.check(0, w.manifestOf(1, overlay)), "the security driver is apparmor")
}

func (e emulated) testLVM(t *testing.T) {
	e.run(t, fmt.Sprintf(`vgcreate vg /dev/vdb; lvcreate -n shared -L 4M vg; printf '%%-4194304s' '%s' >/dev/vg/shared`, smallIgnition))
	e.addPool(t, "vg", "logical", "--source-name", "vg")
	own := e.spec(v1beta1.Volume{PoolName: "vg", BaseVolumeID: "/data/pool/" + rig.HaltImage, VolumeSize: new(resource.MustParse("16Mi"))})
	e.releaseCannotStart(t, own, problem.StartFailed, "Could not open '/dev/vg/old': Permission denied")

	w := e.world(t)
	w.createRestartDelete("own", own, func(m *machinev1.Machine) {
		e.expectConfined(w)(m)
		w.AwaitEvent("own", "name a directory pool in ignition.poolName")
		check.Contains(t, w.plugin(3, "", "logs", "own"), "name a directory pool in consoleLogPoolName")
	})

	shared, files := *own, *own
	shared.Ignition, shared.IgnKey = nil, "/dev/vg/shared"
	files.Ignition, files.ConsoleLogPoolName = &v1beta1.Ignition{UserDataSecret: "ignition", PoolName: rig.Lab}, rig.Lab
	w.Create("with-key", &shared)
	w.Create("files", &files)
	for _, m := range w.AwaitSome(2, scene.Made) {
		e.expectConfined(w)(&m)
	}
	check.Equal(t, w.inventory("/files"), []string{
		"volume lab/files.ignition", "volume lab/files_console", "volume vg/files",
	})
	check.Lacks(t, w.Events("files"), "ignition.poolName")
}

// addVolumeUser adds a LibvirtHost, and a VM on it whose Node is named "user".
func (e emulated) addVolumeUser(w *world) *scene.Driver {
	w.T.Helper()
	csi := w.Driver()
	w.AddHost("emulated", e.Host.URI())
	spec := e.spec(v1beta1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage})
	spec.URI, spec.HostSelector = "", &metav1.LabelSelector{}
	w.Create("user", spec)
	w.AddNode(w.Await("user", scene.Made))
	return csi
}

// growsAFile grows a new volume while it is attached, and again once it is not.
func growsAFile(w *world, csi *scene.Driver, pool string) {
	w.T.Helper()
	file := csi.Create("file", 16, pool)
	csi.Do(csi.Publishing(file, "user"))
	csi.Do(csi.Expanding(file, 32))
	csi.Do(csi.Unpublishing(file, "user"))
	csi.Do(csi.Expanding(file, 48))
	check.Equal(w.T, w.Volume(file).Status.Size.String(), "48Mi")
}

// testPersistentVolumes uses the volume group of testLVM.
func (e emulated) testPersistentVolumes(t *testing.T) {
	e.run(t, `lvcreate -y -n secret -L 96M vg; yes secret | head -c 96M >/dev/vg/secret; sync; lvremove -y vg/secret`)
	e.addPool(t, "vg", "logical", "--source-name", "vg")
	w := e.world(t)
	csi := e.addVolumeUser(w)
	growsAFile(w, csi, rig.Lab)

	logical := csi.Create("logical", 16, "vg")
	device := func() string { return "/dev/vg/" + scene.FileOf(w.Volume(logical)) }
	e.run(t, "printf orders | dd of="+device()+" conv=fsync")
	csi.Do(csi.Publishing(logical, "user"))
	csi.Refused(csi.Expanding(logical, 32), codes.FailedPrecondition, "once it is detached")
	csi.Do(csi.Unpublishing(logical, "user"))
	csi.Do(csi.Expanding(logical, 32))
	csi.Do(csi.Publishing(logical, "user"))
	w.AwaitVolume(logical, "Ready=Attached", "CleanedUp=CleanedUp")
	check.Equal(t, e.run(t, `blockdev --getsize64 `+device()+`; tr -d '\0' <`+device()+` | head -c 20`), "33554432\norders")
}

func (e emulated) testNFS(t *testing.T) {
	e.run(t,
		`install -d -o nobody -g libvirt-qemu -m 2770 /srv/export/good
		install -d /srv/export/roots /srv/export/all /mnt/good /mnt/roots /mnt/all
mount -t tmpfs -o uid=36,gid=36,mode=755 all /srv/export/all
for name in good roots all; do cp /srv/halt.qcow2 /srv/export/$name/halt; done
echo '/srv/export 127.0.0.1(rw,root_squash,no_subtree_check,fsid=0)' >/etc/exports
echo '/srv/export/all 127.0.0.1(rw,all_squash,anonuid=36,anongid=36,no_subtree_check,fsid=1)' >>/etc/exports
printf '[nfsd]\ngrace-time=10\nlease-time=10\nvers3=n\n' >/etc/nfs.conf
systemctl start nfs-server`)
	for _, name := range []string{"good", "roots", "all"} {
		e.addPool(t, name, "netfs", "--source-host", "127.0.0.1", "--source-path",
			"/"+name, "--source-format", "nfs", "--target", "/mnt/"+name)
	}
	spec := e.spec(v1beta1.Volume{PoolName: "good", BaseVolumeID: rig.HaltImage})
	e.releaseCannotStart(t, spec, problem.Transient, "Operation not permitted")

	w := e.world(t)
	w.pruneAtTheEnd()
	w.createRestartDelete("overlay", spec, func(m *machinev1.Machine) {
		e.expectConfined(w)(m)
		// The user data stays private to libvirt and QEMU.
		check.Equal(t, e.run(t, "stat -c '%U %G %a' /srv/export/good/overlay.ignition"), "nobody libvirt-qemu 660")
	})

	server := w.ServeImage(w.packed("halt.qcow2", "gzip"))
	w.Create("imported", e.spec(v1beta1.Volume{PoolName: "good", Image: &server.Image}))
	w.Create("copied", e.spec(v1beta1.Volume{PoolName: "good", BaseVolumeID: rig.HaltImage, CloneMode: v1beta1.CloneFullCopy}))
	w.Create("squashed", e.spec(v1beta1.Volume{PoolName: "all", BaseVolumeID: rig.HaltImage}))
	w.AwaitSome(3, scene.Made)

	w.Create("refused", e.spec(v1beta1.Volume{PoolName: "roots", BaseVolumeID: rig.HaltImage}))
	w.Await("refused", scene.Waits(problem.PoolUnavailable, "root_squash", "mode 2770"))

	growsAFile(w, e.addVolumeUser(w), "good")
}
