package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/openshift/machine-api-operator/pkg/util/conditions"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/prefetch"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAPrefetchedImageIsOnEachHostBeforeTheFirstMachine(t *testing.T) {
	second, cordoned := newHost(t, rig.HostOptions{}), newHost(t, rig.HostOptions{})
	expectUnchanged(t, second)
	expectUnchanged(t, cordoned)
	w := newIdleWorld(t, lab)
	w.StartStandalone()
	w.AddHost("a", lab.URI())
	w.AddHost("b", second.URI())
	w.AddHost("c", cordoned.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = true })
	server := w.ServeImage(w.packed("halt.qcow2", "xz"))
	w.Add(rig.MachineSet(w.Namespace, "workers", 0, w.fromImage(server, rig.AnyHost(""))))
	w.AwaitHost("a", "Connected")
	w.AwaitHost("b", "Connected")
	w.Settle()
	check.Equal(t, server.Downloads.Load(), 0)

	says := func(text string) {
		w.Until(func() error {
			if c := conditions.Get(w.MachineSet("workers"), prefetch.Condition); c == nil || !strings.Contains(c.Reason+": "+c.Message, text) {
				return fmt.Errorf("the condition is %+v", c)
			}
			return nil
		})
	}
	// Taking the annotation off cancels the imports, which leave nothing.
	server.Stall.Store(true)
	w.Kubectl("", "annotate", "machineset/workers", prefetch.Annotation+"=true")
	says("Importing: 0 of 2 hosts have the image " + server.Image.SHA256[:12])
	w.Eventually("both imports have not begun", func() bool {
		return w.Metric("mapi_libvirt_image_imports_running") == 2 && server.Downloads.Load() > 0
	})
	w.Kubectl("", "annotate", "machineset/workers", prefetch.Annotation+"-")
	w.Eventually("an import goes on", func() bool { return w.Metric("mapi_libvirt_image_imports_running") == 0 })
	check.Equal(t, server.Downloads.Load(), 1)
	check.Equal(t, w.inventory("mapi-image"), nil)

	server.Stall.Store(false)
	w.Kubectl("", "annotate", "machineset/workers", prefetch.Annotation+"=true")
	says("Prefetched: 2 of 2 hosts")
	check.Contains(t, w.prune(0, "images"), "kept for a prefetch")
	downloads := server.Downloads.Load()
	w.Scale("workers", 2)
	check.Equal(t, scene.Spread(w.AwaitSome(2, scene.Made), v1beta1.HostLabel), map[string]int{"a": 1, "b": 1})
	check.Equal(t, server.Downloads.Load(), downloads)

	w.Kubectl("", "annotate", "machineset/workers", prefetch.Annotation+"-")
	w.Scale("workers", 0)
	w.AwaitSome(0, scene.Any)
	w.Eventually("the condition stays", func() bool { return conditions.Get(w.MachineSet("workers"), prefetch.Condition) == nil })
	w.prune(0, "images")
}
