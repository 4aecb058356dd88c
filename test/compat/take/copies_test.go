package take

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// TestCopies leaves a VM that has been migrated, and two that a Machine of another cluster holds too.
func TestCopies(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "copies")
	a, b := w.startHost("a"), w.startHost("b")
	w.shell(a, `cp "$1/halt" "$2"`, a.PoolDir(), w.addPool("shared", a, b))
	w.Start()
	w.AddHost("a", a.URI())
	w.AddHost("b", b.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = true })
	w.AwaitHost("b", "Cordoned")
	migrated := rig.AnyHost(rig.HaltImage)
	migrated.Volume.PoolName = "shared"
	w.Create("migrated", migrated)
	w.Await("migrated", scene.On("a"))
	check.NoError(t, a.Migrate(w.Ctx, "migrated", b, "--persistent"))
	w.Await("migrated", scene.On("b"))
	w.awaitDomain(b, "migrated", `migrated="true"`)

	original := newWorld(t, "copies-original")
	original.Start()
	original.Create("answered", rig.Spec(a.URI(), rig.HaltImage))
	original.Create("unanswered", rig.Spec(a.URI(), rig.HaltImage))
	original.AwaitSome(2, scene.Made)
	w.Restore(original.Get("answered"))
	w.Await("answered", scene.Made)
	w.awaitDomain(a, "answered", "<holder")
	original.Settle()
	original.Manager.Kill()
	w.Restore(original.Get("unanswered"))
	w.awaitDomain(a, "unanswered", "asked=")
	w.Settle()

	w.Manager.Kill()
	w.save()
	w.saveCommands("", "status -o json", "explain unanswered -o json")
}
