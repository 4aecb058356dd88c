package api

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestASecondManagerLeavesTheFirstsHostsAloneUntilItIsGivenThem(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.HostsRole)
	first := w.Start()
	w.AddHost("a", w.host.URI)
	w.Create("old", rig.AnyHost(rig.HaltImage))
	w.Await("old", scene.Made)
	first.Kill()
	before := w.Host("a")

	second := w.Start("--leader-elect-resource-name=second")
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = true })
	w.AddHost("added", w.addHost().URI)
	w.Create("new", rig.AnyHost(rig.HaltImage))
	for _, name := range []string{"a", "added", "new"} {
		w.AwaitEvent(name, "belongs to the manager with the lease")
	}
	check.True(t, strings.Contains(second.Log(), fleet.ManagerAnnotation+"-"), "the log does not say how to hand the hosts over")
	w.Settle()
	check.Equal(t, w.Host("a").Status, before.Status)
	check.Equal(t, w.Host("added").Finalizers, nil)
	check.True(t, w.Get("old").DeletionTimestamp == nil && !scene.Made(w.Get("new")), "the second manager has acted")

	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Retired = false })
	w.Kubectl("", "annotate", "libvirthosts", "--all", fleet.ManagerAnnotation+"-")
	w.AwaitHost("a", "Connected")
	w.Await("new", scene.Made)
}

func TestAClaimNeedsNoPersonIfItIsIdleOrOnACopy(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.HostsRole)
	w.AddHost("idle", w.host.URI)
	idle := w.Start("--leader-elect-resource-name=idle")
	w.AwaitHost("idle", "Connected")
	idle.Kill()
	w.AddHost("restored", w.addHost().URI, func(h *v1beta1.LibvirtHost) {
		metav1.SetMetaDataAnnotation(&h.ObjectMeta, fleet.ManagerAnnotation,
			`{"lease":"old/cluster","kinds":["Machine"],"host":"old-uid"}`)
	})
	w.Start()
	for _, name := range []string{"one", "two"} {
		w.Create(name, rig.AnyHost(rig.HaltImage))
	}
	check.Equal(t, scene.Spread(w.AwaitSome(2, scene.Made), v1beta1.HostLabel), map[string]int{"idle": 1, "restored": 1})
}
