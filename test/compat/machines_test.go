package compat

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// The Machines of the scene "machines", by whether the release finished creating them.
var (
	finished   = []string{"made", "placed", "adopted", "claimed"}
	unfinished = []string{"half-made", "importing", "claiming"}
)

// orphanItems returns the lines of the inventory that belong to the VM "orphan".
func (w *world) orphanItems() []string {
	return slices.DeleteFunc(w.inventory(), func(item string) bool { return !strings.Contains(item, "orphan") })
}

func TestImagesAreFound(t *testing.T) {
	type summary struct {
		Volume, SHA256 string
		Whole          bool
		Users          int
	}
	inEachVersion(t, "machines", func(t *testing.T, w *world) {
		host := w.hosts[rig.Lab].Host
		var want, got []summary
		check.NoError(t, json.Unmarshal([]byte(surface.ReadFile(t, filepath.Join(w.samples.path, "images.json"))), &want))
		images, err := image.List(w.Ctx, host)
		check.NoError(t, err)
		for _, i := range images {
			got = append(got, summary{i.Data.Name, i.SHA256, i.Marker != nil, i.Users})
			_, err := image.Find(w.Ctx, host, rig.Lab, i.SHA256)
			check.True(t, (err == nil) == (i.Marker != nil), "looking up %s gives the error %v", i.Data.Name, err)
		}
		check.Equal(t, got, want)
	})
}

func TestTheManagerContinuesWhereTheReleaseStopped(t *testing.T) {
	inEachVersion(t, "machines", func(t *testing.T, w *world) {
		const content = "what the guest wrote"
		host := w.hosts[rig.Lab]
		for _, name := range finished {
			check.NoError(t, host.Upload(w.Ctx, rig.Lab, name, 0, []byte(content)))
		}
		orphan := w.orphanItems()
		// A lock goes when its VM is complete.
		before := slices.DeleteFunc(w.inventory(), func(item string) bool { return strings.HasSuffix(item, "_mapi-lock") })

		w.Start()
		w.AnswerClaim("claiming-claim-0-0", "192.168.126.151/24", "192.168.126.1")
		for _, name := range unfinished {
			w.Await(name, scene.Made)
		}
		w.awaitVerified(len(finished) + len(unfinished))
		w.Settle()

		for _, stored := range w.storedOf("Machine") {
			if !slices.Contains(finished, stored.GetName()) {
				continue
			}
			now := w.Get(stored.GetName())
			check.True(t, scene.Made(now) && scene.Is(v1beta1.InstanceUpToDate)(now), "%s", rig.Describe(now))
			w.expectRecordsKept(stored)
			disk, err := host.Download(w.Ctx, rig.Lab, now.Name, 0, uint64(len(content)))
			check.NoError(t, err)
			check.Equal(t, string(disk), content)
		}
		calls := host.TakeCalls()
		check.Equal(t, calls[string(hypervisor.Start)], len(unfinished))
		check.Equal(t, calls[string(hypervisor.PowerOff)]+calls[string(hypervisor.PressPower)], 0)
		check.NoError(t, lost(before, w.inventory()))
		// One Machine names the LibvirtHost, and the others name its hypervisor by URI.
		w.Eventually("the host does not count every Machine", func() bool {
			return int(w.Host(rig.Lab).Status.Machines) == len(finished)+len(unfinished)
		})
		check.Equal(t, w.images.Downloads.Load(), 1)

		w.expectCleanDeletion(orphan...)
	})
}

func TestTheManagerDeletesWhatItNeverSawRunning(t *testing.T) {
	inEachVersion(t, "machines", func(_ *testing.T, w *world) {
		orphan := w.orphanItems()
		for _, m := range w.storedOf("Machine") {
			w.BeginDelete(m.GetName())
		}
		w.Start()
		w.expectCleanDeletion(orphan...)
	})
}

func TestTheManagerCollectsTheReleasesOrphan(t *testing.T) {
	inEachVersion(t, "machines", func(t *testing.T, w *world) {
		check.Contains(t, strings.Join(w.orphanItems(), "\n"), "domain", "volume", "dhcp")
		w.Start("--orphan-policy=delete", "--orphan-grace-period=0s")
		w.Eventually("the orphan stays", func() bool { return len(w.orphanItems()) == 0 })
		for _, name := range finished {
			_, err := w.hosts[rig.Lab].DomainByName(w.Ctx, name)
			check.NoError(t, err)
		}
	})
}
