package compat

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestTheManagerHonoursTheReleasesHoldersAndFormerHosts(t *testing.T) {
	inEachVersion(t, "copies", func(t *testing.T, w *world) {
		w.upgrade(3)

		// The release would have dropped a holder that stays silent.
		shared := []string{"answered", "unanswered"}
		for _, name := range shared {
			w.BeginDelete(name)
		}
		for _, name := range shared {
			w.Await(name, scene.Says(v1beta1.InstanceDeleted, problem.WaitingForHolder))
			domain, err := w.hosts["a"].DomainByName(w.Ctx, name)
			check.NoError(t, err)
			check.True(t, domain.Active(), "%s has been stopped", name)
		}

		w.command("take-over --yes")
		// This includes the definition and the DHCP entry that the migrated VM left on its first host.
		w.expectCleanDeletion()
	})
}
