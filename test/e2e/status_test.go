package e2e

import (
	"regexp"
	"slices"
	"syscall"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// singleSpaced lets a test match the cells of a table, whatever the widths of its columns are.
func singleSpaced(text string) string { return regexp.MustCompile(` +`).ReplaceAllString(text, " ") }

func (w *world) statusLines(args ...string) string {
	w.T.Helper()
	return singleSpaced(w.plugin(0, "", append([]string{"status"}, args...)...))
}

func TestStatusTellsWhatIsKnownFromWhatIsStale(t *testing.T) {
	w := newIdleWorld(t, lab)
	link, err := lab.Relay()
	check.NoError(t, err)
	w.AfterMachines(func() { check.NoError(t, link.Close()) })
	w.StartStandalone("--leader-elect")
	w.AddHost("lab", link.URI())
	w.Add(rig.MachineSet(w.Namespace, "workers", 2, rig.AnyHost(rig.HaltImage)))
	machines := w.AwaitSome(2, scene.Made)
	joined, alone := machines[0].Name, machines[1].Name
	// The scale-down below must choose this one.
	w.Kubectl("", "annotate", "machine", joined, "machine.openshift.io/delete-machine=true")
	w.addReadyNode(joined)
	status := w.statusLines()
	check.Contains(t, status, "lab Connected - ", "workers 2 2 2 1 ",
		joined+" Running lab - "+joined+" Ready ", alone+" Running lab - - NoNode ")
	check.Lacks(t, status, "stale")
	described := w.Host("lab").Status
	check.Equal(t, described.SecurityDriver, "none")
	check.True(t, slices.Contains(described.MissingFeatures, "KVM") != described.KVM && !slices.Contains(described.MissingFeatures, "UEFI"),
		"it lacks %v", described.MissingFeatures)

	link.Refuse(true)
	w.AwaitHost("lab", string(problem.HostUnreachable))
	w.AwaitSome(2, scene.Says(v1beta1.InstanceRunning, problem.HostUnreachable))
	status = w.statusLines()
	check.Contains(t, status, "lab HostUnreachable ", "Mi (stale)", "workers 2 2 0 1 ",
		joined+" Unknown lab - "+joined+" Ready ", alone+" Unknown ")
	check.Lacks(t, status, "Running")

	// With no kubelet to stop it, this pod holds up the drain.
	w.Add(&corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "stuck"},
		Spec:       corev1.PodSpec{NodeName: joined, Containers: []corev1.Container{{Name: "a", Image: "a"}}},
	})
	w.Scale("workers", 1)
	w.Await(joined, scene.InPhase(machinev1.PhaseDeleting))
	link.Refuse(false)
	w.AwaitHost("lab", "Connected")
	w.Await(alone, scene.Made)
	w.Await(joined, scene.Says(v1beta1.HostReachable, problem.HostUnreachable))
	status = w.statusLines()
	check.Contains(t, status, joined+" Deleting lab ", " Draining\n")
	check.Lacks(t, status, string(problem.HostUnreachable))
	w.Kubectl("", "delete", "pod", "stuck", "--force")
	w.Delete(joined)

	w.Manager.Signal(syscall.SIGTERM)
	w.Manager.ExitCode()
	status = w.statusLines()
	check.Contains(t, status, "lab NoManager ", alone+" Running (stale) ", "No manager is running")
	check.Lacks(t, status, "Connected")
	check.Contains(t, w.statusLines("-o", "json"), `"ready": false`, `"stale": true`, `"manager": "Stopped"`)
	check.Contains(t, w.plugin(1, "", "explain", alone), "no manager is running")

	// No manager is there to remove the finalizer.
	w.Kubectl("", "patch", "lease/cluster-api-provider-libvirt-leader", "-p", `{"metadata":{"finalizers":null}}`)
	w.Kubectl("", "delete", "leases", "--all")
	check.Contains(t, w.statusLines(), "lab Connected (unconfirmed) ", "may be stale")
}
