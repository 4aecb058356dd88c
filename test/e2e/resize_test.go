package e2e

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestARunningGuestGetsLargerAndNewDisksAndLaterMoreMemory(t *testing.T) {
	w := newWorld(t)
	spec := w.guest()
	size := func(text string) *resource.Quantity { return new(resource.MustParse(text)) }
	spec.Volume.VolumeSize, spec.Disks = size("1Gi"), []v1beta1.Disk{{Name: "data", Size: size("64Mi")}}
	w.Create("a", spec)
	m := w.Await("a", scene.Addressed)
	bootID := w.fetch(m, "boot-id")
	w.inGuest(m, "echo orders >/dev/vdb; sync")
	awaitInGuest := func(script, want string) {
		t.Helper()
		w.Until(func() error {
			got, err := w.host.RunInGuest(w.Ctx, rig.IP(m), script)
			if got = strings.Join(strings.Fields(got), " "); got != want {
				return fmt.Errorf("the guest says %q: %w", got, err)
			}
			return nil
		})
	}
	const mebibytesOfDisks = `for disk in /sys/block/[sv]d?; do echo $(($(cat $disk/size) / 2048)); done | sort -n`

	spec.Volume.VolumeSize, spec.Disks[0].Size = size("2Gi"), size("128Mi")
	spec.Disks = append(spec.Disks, v1beta1.Disk{Name: "logs", Size: size("256Mi")},
		v1beta1.Disk{Name: "scsi", Size: size("512Mi"), DiskOptions: v1beta1.DiskOptions{Bus: "SCSI"}})
	spec.DomainMemory, spec.DomainVcpu = 2*spec.DomainMemory, 2
	w.ChangeSpec("a", spec)
	w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.RestartPending, "1 virtual CPUs until its next start"))
	awaitInGuest(mebibytesOfDisks, "128 256 512 2048")
	check.Equal(t, w.fetch(m, "boot-id"), bootID)

	w.plugin(0, "", "stop", "a", "--force")
	w.plugin(0, "", "start", "a")
	w.Await("a", scene.Is(v1beta1.InstanceUpToDate))
	awaitInGuest("grep -c ^processor /proc/cpuinfo; head -c 6 /dev/vdb", "2 orders")
	check.Contains(t, w.virsh("dominfo", "a"), fmt.Sprint(spec.DomainMemory<<10, " KiB"))

	spec.Disks = spec.Disks[:1]
	w.ChangeSpec("a", spec)
	w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.Drifted, "disks[logs]"))
	spec.Disks[0].Size = size("64Mi")
	w.ChangeSpec("a", spec)
	w.Await("a", scene.Says(v1beta1.InstanceUpToDate, problem.Drifted, "never shrinks"))
	awaitInGuest(mebibytesOfDisks, "128 256 512 2048")
}
