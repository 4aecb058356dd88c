package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) saveManifests(files map[string]string) string {
	w.T.Helper()
	dir := w.T.TempDir()
	for name, text := range files {
		check.NoError(w.T, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func onBridge(name string, ranges ...string) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.AnyHost(rig.HaltImage)
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress, spec.CloudInit = "", "", &v1beta1.CloudInit{}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{{Bridge: name, AddressRanges: ranges}}
	return spec
}

func (w *world) addBridge(name string) {
	w.T.Helper()
	w.shell(`ip link add name "$1" type bridge`, name)
	w.AfterMachines(func() { w.shell(`ip link del "$1"`, name) })
}

// limitMachines also does the quota controller's part.
func (w *world) limitMachines(hard, used int) {
	w.T.Helper()
	const count = "count/machines.machine.openshift.io"
	w.Kubectl("", "create", "quota", "few", fmt.Sprintf("--hard=%s=%d", count, hard))
	w.Kubectl("", "patch", "quota/few", "--subresource=status", "--type=merge", "-p",
		fmt.Sprintf(`{"status":{"hard":{%q:"%d"},"used":{%[1]q:"%[3]d"}}}`, count, hard, used))
}

func TestCheckJudgesAllFilesTogether(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.addBridge("br7")
	w.AddHost("a", lab.URI(), func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(3)) })
	checkBoth := func(code int, spec *v1beta1.LibvirtMachineProviderConfig, first, second int32) string {
		dir := w.saveManifests(map[string]string{
			"a.json": w.manifestOf(first, spec), "b.yaml": strings.ReplaceAll(w.manifestOf(second, spec), "workers", "others"),
		})
		w.plugin(0, "", "check", "-f", dir+"/b.yaml")
		out := w.plugin(code, "", "check", "-f", dir+"/a.json", "-f", dir+"/b.yaml")
		// A file that is named twice adds no Machine.
		check.Contains(t, w.plugin(code, "", "check", "-f", dir, "-f", dir+"/b.yaml"), "more than once")
		return singleSpaced(out)
	}
	check.Contains(t, checkBoth(0, onBridge("br7"), 2, 1), "MachineSet/workers", "MachineSet/others")
	check.Contains(t, checkBoth(1, onBridge("br7"), 2, 2), "FAILED placement 1 of 2 can be placed beside", "at maxMachines")
	check.Contains(t, checkBoth(1, onBridge("br7", "192.0.2.10-192.0.2.11/24"), 1, 2), "FAILED addresses 1 of 2 are free")
	w.limitMachines(2, 0)
	check.Contains(t, checkBoth(1, onBridge("br7"), 1, 2), "FAILED quota ResourceQuota few", "the files add 3")
}

func TestThePluginNamesWhatIsInTheWay(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.addBridge("br7")
	w.StartStandalone("--leader-elect")
	w.AddHost("a", lab.URI())
	w.AwaitHost("a", "Connected")
	for _, part := range []func(){w.unwatchedNamespace, w.misspeltBridge, w.guestWithAStaticAddress, w.setThatIsHeldUp} {
		part()
	}
}

func (w *world) unwatchedNamespace() {
	other := &world{scene.New(w.T, cluster), lab}
	manifest := other.manifestOf(1, other.halt())
	want := "o manager watches namespace " + other.Namespace + ", only " + w.Namespace
	check.Contains(w.T, other.check(1, manifest), "FAILED manager n"+want)
	check.Contains(w.T, w.check(0, w.manifestOf(1, w.halt())), "ok manager")
	other.Kubectl(manifest, "apply", "-f", "-")
	other.Create("unseen", other.halt())
	for _, out := range []string{
		other.statusLines(), other.plugin(1, "", "explain", "unseen"), other.plugin(1, "", "rollout", "status", "workers", "--watch=false"),
	} {
		check.Contains(w.T, out, want)
		check.Lacks(w.T, out, "--leader-elect")
	}
	other.Delete("unseen")
}

func (w *world) misspeltBridge() {
	w.Create("typo", onBridge("br9"))
	w.Await("typo", scene.Waits(problem.NoHostFits, `the host has no network interface "br9"`))
	out := w.plugin(1, "", "explain", "typo")
	check.Contains(w.T, out, "Fix:   Create that interface, or correct its name in the spec\n")
	check.Lacks(w.T, out, "ask for less")
	w.Delete("typo")
}

func (w *world) guestWithAStaticAddress() {
	spec := onBridge("br7", "192.0.2.10/24")
	w.Create("static", spec)
	w.Await("static", scene.Addressed)
	w.setStartTime("static", time.Now())
	out := singleSpaced(w.plugin(1, "", "explain", "static"))
	check.Contains(w.T, out, "address done 192.0.2.10", "node stopped", "has written nothing to its console yet")
	check.Lacks(w.T, out, "no address")

	w.addReadyNode("static")
	spec.TPM = true
	w.ChangeSpec("static", spec)
	w.Await("static", scene.Says(v1beta1.InstanceUpToDate, problem.Drifted))
	check.Contains(w.T, w.statusLines(), " Drifted\n")
	check.Contains(w.T, w.plugin(1, "", "explain", "static"), "Cause: the VM is not what the spec asks for", "Fix:   Replace the Machine")
	w.Delete("static")
}

func (w *world) setThatIsHeldUp() {
	w.StartKubelets()
	manifest := w.manifestOf(1, onBridge("br7", "192.0.2.20/24"))
	w.Kubectl(manifest, "apply", "-f", "-")
	name := w.AwaitSome(1, scene.HasNode)[0].Name
	check.Contains(w.T, w.check(0, manifest), "ok placement", "warning addresses no Machine is missing")

	w.AddHost("full", newHost(w.T, rig.HostOptions{}).URI(),
		func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(0)) })
	w.AwaitHost("full", "Connected")
	check.Contains(w.T, w.plugin(0, "", "host", "drain", "a", "--dry-run"), "no room on another host (0/1 hosts fit: 1 at maxMachines")
	w.ChangeHost("full", func(s *v1beta1.LibvirtHostSpec) { s.MaxMachines = nil })
	check.Lacks(w.T, w.plugin(0, "", "host", "drain", "a", "--dry-run"), "no room")
	w.Kubectl("", "delete", "libvirthost/full")

	w.limitMachines(1, 1)
	w.Eventually("the quota does not hold", func() bool {
		return w.Cluster.Client.Create(w.Ctx, rig.Machine(w.Namespace, "probe", w.halt()), client.DryRunAll) != nil
	})
	w.Scale("workers", 2)
	w.Until(func() error { return w.RolloutSays("workers", "False Refused") })
	check.Contains(w.T, w.plugin(1, "", "rollout", "status", "workers"), "workers: Refused", "exceeded quota: few")
	check.Contains(w.T, w.statusLines(), "MachineSet workers is held up", "exceeded quota: few")
	w.Scale("workers", 1)
	w.Until(func() error { return w.RolloutSays("workers", "True") })

	w.ChangeTemplate("workers", `{"domainVcpu":2}`)
	check.Contains(w.T, w.plugin(0, "", "explain", name), "Cause: it differs from the template of MachineSet workers")

	// No controller gives this budget a status, so it allows no eviction.
	w.Kubectl("", "create", "poddisruptionbudget", "keep-db", "--selector=run=db", "--min-available=1")
	w.Kubectl("", "run", "db", "--image=localhost/none")
	w.Kubectl("", "wait", "pod/db", "--for=condition=Ready", "--timeout=2m")
	w.Scale("workers", 0)
	w.Await(name, scene.InPhase(machinev1.PhaseDeleting))
	w.ChangeHost("a", func(s *v1beta1.LibvirtHostSpec) { s.Drain = true })
	want := fmt.Sprintf("PodDisruptionBudget %s/keep-db does not allow the eviction of pod %[1]s/db", w.Namespace)
	w.Until(func() error { return w.DrainSays("a", want) })
	check.Contains(w.T, w.plugin(1, "", "explain", name), want)
	check.Contains(w.T, w.statusLines(), want)
	w.Kubectl("", "delete", "pod/db", "--force")
}
