package api

import (
	"strings"
	"testing"

	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// runPlugin runs the plugin in this process, without a terminal, and expects an exit code. Its input says yes.
func (w *world) runPlugin(code int, args ...string) string {
	w.T.Helper()
	var out strings.Builder
	streams := genericiooptions.IOStreams{In: strings.NewReader("y\n"), Out: &out, ErrOut: &out}
	args = append(args, "--kubeconfig="+w.Cluster.Kubeconfig, "--cache-dir="+w.T.TempDir(), "--namespace="+w.Namespace)
	got := plugin.Run(w.Ctx, args, streams, sim.Connect, nil)
	check.True(w.T, got == code, "%v ended with %d:\n%s", args, got, out.String())
	return out.String()
}

// pruneOrphans leaves out the hosts of the other tests.
func (w *world) pruneOrphans(code int, args ...string) string {
	w.T.Helper()
	return w.runPlugin(code, append([]string{"orphans", "--prune", "--skip-other-namespaces"}, args...)...)
}

func TestAReleasedMachineIsListedUntilAPersonRemovesIt(t *testing.T) {
	w := newWorld(t)
	w.Create("lost", w.spec())
	uid := string(w.Await("lost", scene.Made).UID)
	w.host.SetDown(true)
	w.BeginDelete("lost")
	w.Await("lost", scene.Says(v1beta1.InstanceDeleted, problem.HostUnreachable))
	w.Annotate("lost", v1beta1.ReleaseAnnotation, "true")
	w.Delete("lost")

	// Nothing but the record names the host now.
	check.Contains(t, w.runPlugin(0, "orphans"), "Leftovers", "lab/lost_console", "its Machine was released")
	check.Contains(t, w.pruneOrphans(3, "--yes"), "may still run the VM")

	w.host.SetDown(false)
	check.Contains(t, w.pruneOrphans(3), "Running", "would be removed", "no terminal", "--yes")
	check.Contains(t, w.pruneOrphans(0, "--yes", "--dry-run"), "would be removed")
	check.Contains(t, w.pruneOrphans(2, "--yes", ""), "DOMAIN is empty")
	check.Contains(t, w.pruneOrphans(2, "--yes", "--force"), "--force is for one orphan")
	domain, err := w.host.Domain(w.Ctx, uid)
	check.True(t, err == nil && domain.Active(), "the guest is %s: %v", domain.State, err)

	check.Contains(t, w.pruneOrphans(0, "--yes", "-o", "json"), `"action": "removed"`)
	check.Lacks(t, w.Kubectl("", "get", "configmaps"), "libvirt-leftovers")
}

func TestADiskThatWasKeptIsListedUntilItIsUnused(t *testing.T) {
	w := newWorld(t)
	w.Create("base", w.spec())
	w.Await("base", scene.Made)
	overlay := hypervisor.VolumeSpec{
		Pool: rig.Lab, Name: "theirs", Format: hypervisor.QCOW2, Backing: hypervisor.Backing{Path: "/pools/lab/base"},
	}
	check.NoError(t, w.host.CreateVolume(w.Ctx, overlay))
	w.Delete("base")
	check.Contains(t, w.pruneOrphans(0, "--yes"), "Leftovers", "left [lab/base]", "kept")

	check.NoError(t, w.host.DeleteVolume(w.Ctx, rig.Lab, overlay.Name))
	check.Contains(t, w.pruneOrphans(0, "--yes"), "removed")
	check.Lacks(t, w.runPlugin(0, "orphans"), "base")
}

func TestTheManagerKeepsAnOrphanWhileAHostCannotBeAsked(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.HostsRole)
	w.Start()
	w.Create("lost", w.spec())
	w.Create("stays", w.spec())
	w.AwaitSome(2, scene.Made)
	w.Manager.Kill()
	w.Abandon("lost")
	w.AddHost("unreadable", "qemu+ssh://virt@127.0.0.1:1/system", func(h *v1beta1.LibvirtHost) { h.Spec.CredentialsSecret = "missing" })

	w.Start(deleteOrphans...)
	w.Eventually("it does not say what is missing", func() bool { return strings.Contains(w.Manager.Log(), "host unreadable: Secret") })
	check.Contains(t, strings.Join(w.host.Inventory(), "\n"), "domain lost")
	w.Kubectl("", "delete", "libvirthost", "unreadable")
	w.Eventually("the orphan stays", func() bool { return strings.Contains(w.Manager.Log(), "Removed the orphan") })
}

func TestStartAsksEveryHostOfTheNamespace(t *testing.T) {
	w := newIdleWorld(t)
	w.Grant(rig.HostsRole)
	w.Start()
	w.Create("off", w.spec())
	w.Await("off", scene.Made)
	w.AddHost("other", w.addHost().URI)
	w.AwaitHost("other", "Connected")
	w.runPlugin(0, "stop", "off", "--force")
	w.Manager.Kill()
	w.ChangeHost("other", func(spec *v1beta1.LibvirtHostSpec) {
		spec.URI, spec.CredentialsSecret = "qemu+ssh://virt@127.0.0.1:1/system", "missing"
	})
	check.Contains(t, w.runPlugin(3, "start", "off"), "not started", `host other: Secret "missing"`)
	check.Contains(t, w.runPlugin(0, "start", "off", "--skip-host=other"), "started")
}
