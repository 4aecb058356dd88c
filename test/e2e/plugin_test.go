package e2e

import (
	"cmp"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func (w *world) pluginCommand(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.T.Context(), rig.Path("bin", "kubectl-libvirt"),
		append([]string{"-n", w.Namespace}, args...)...)
	cmd.Env = []string{"KUBECONFIG=" + w.Cluster.Kubeconfig, "HOME=" + w.T.TempDir()}
	return cmd
}

// plugin runs kubectl-libvirt, and expects an exit code.
func (w *world) plugin(code int, stdin string, args ...string) string {
	w.T.Helper()
	cmd := w.pluginCommand(args...)
	cmd.Stdin = strings.NewReader(stdin)
	out, _ := cmd.CombinedOutput()
	check.True(w.T, cmd.ProcessState.ExitCode() == code, "%v ended with %d:\n%s", args, cmd.ProcessState.ExitCode(), out)
	w.T.Logf("kubectl libvirt %s\n%s", strings.Join(args, " "), out)
	return string(out)
}

// stream starts the plugin, and returns its input and what it has printed so far.
func (w *world) stream(args ...string) (*exec.Cmd, io.Writer, func() string) {
	w.T.Helper()
	out, err := os.Create(filepath.Join(w.T.TempDir(), "out"))
	check.NoError(w.T, err)
	defer out.Close()
	cmd := w.pluginCommand(args...)
	cmd.Stdout, cmd.Stderr = out, out
	in, err := cmd.StdinPipe()
	check.NoError(w.T, cmp.Or(err, cmd.Start()))
	return cmd, in, func() string {
		text, err := os.ReadFile(out.Name())
		check.NoError(w.T, err)
		return string(text)
	}
}

// setStartTime changes since when a Machine says that its guest has been running.
func (w *world) setStartTime(name string, at time.Time) {
	w.T.Helper()
	// The manager could write back the time that it has cached.
	w.Settle()
	w.Until(func() error {
		m := w.Get(name)
		for i, c := range m.Status.Conditions {
			if c.Type == v1beta1.InstanceRunning {
				m.Status.Conditions[i].LastTransitionTime = metav1.NewTime(at)
			}
		}
		return w.Cluster.Client.Status().Update(w.Ctx, m)
	})
}

// addReadyNode registers a Node for a Machine, and waits until the two are linked.
func (w *world) addReadyNode(name string) {
	w.T.Helper()
	w.Add(rig.ReadyNode(w.Get(name)))
	w.Await(name, func(m *machinev1.Machine) bool { return m.Status.NodeRef != nil })
}

func TestExplainNamesTheTrueCause(t *testing.T) {
	w := newIdleWorld(t, lab)
	w.StartStandalone()
	check.NoError(t, w.host.Define(w.Ctx, "net-define", rig.NAT("stopped", 129)))
	w.AfterMachines(func() { w.virsh("net-undefine", "stopped") })
	w.AddHost("lab", lab.URI())
	noSecret, noNetwork, tooLarge := w.halt(), w.halt(), rig.AnyHost(rig.HaltImage)
	noSecret.Ignition = &v1beta1.Ignition{UserDataSecret: "ign"}
	noNetwork.NetworkInterfaceName = "stopped"
	tooLarge.DomainMemory = 1 << 30
	cases := map[string]struct {
		spec *v1beta1.LibvirtMachineProviderConfig
		goal scene.Goal
		want []string
	}{
		"no-secret":  {noSecret, scene.Waits(problem.SecretMissing), []string{`Cause: Secret "ign" is not in`, "Fix:   Create it"}},
		"no-network": {noNetwork, scene.Waits(problem.NetworkUnavailable), []string{`Cause: network "stopped" is stopped`, "virsh net-start"}},
		"dead-host": {
			rig.Spec(lab.URI()+"-gone", rig.HaltImage), scene.Waits(problem.HostUnreachable),
			[]string{"placed    stopped", "Cause: cannot reach host"},
		},
		"too-large": {tooLarge, scene.Waits(problem.NoHostFits), []string{"placed    stopped", "Cause: 0/1 hosts fit: 1 short of memory"}},
		"no-boot":   {w.halt(), scene.Made, []string{"started   done", "address   stopped", "has no address yet", "Fix:   Wait."}},
		"no-node": {
			w.guest(), scene.Addressed,
			[]string{"address   done", "node      stopped", "no kubelet has registered", "Created: ", "The guest is up."},
		},
	}
	for name, tc := range cases {
		w.Create(name, tc.spec)
	}
	for name, tc := range cases {
		w.Await(name, tc.goal)
		if name == "no-boot" {
			w.setStartTime(name, time.Now())
		}
		check.Contains(t, w.plugin(1, "", "explain", name), tc.want...)
	}
	check.Lacks(t, w.plugin(1, "", "explain", "no-boot"), "bootable")
	w.setStartTime("no-boot", time.Now().Add(-time.Hour))
	check.Contains(t, w.plugin(1, "", "explain", "no-boot", "-o", "json"), `"reason": "NotBooted"`, "has probably not booted")
	check.Contains(t, w.plugin(0, "", "status"), "lab    Connected", "no-secret ", "SecretMissing", rig.IP(w.Get("no-node")))
	check.Contains(t, w.plugin(0, "", "__complete", "explain", "too"), "too-large")
	w.plugin(2, "", "explain")
	w.plugin(3, "", "explain", "nobody")

	w.addReadyNode("no-node")
	w.Await("no-node", scene.InPhase(machinev1.PhaseRunning))
	check.Contains(t, w.plugin(0, "", "explain", "no-node"), "All is well")
}

func TestLogsConsoleAndWatch(t *testing.T) {
	w := newWorld(t)
	watch, _, watched := w.stream("status", "--watch", "-o", "wide")
	w.Secret("script", "#!/bin/sh\nprintf 'first \\033]0;title\\007\\033[31mwords\\033[6n\\n'\nsh </dev/console &\n")
	spec := w.guest()
	spec.CloudInit = &v1beta1.CloudInit{UserDataSecret: "script"}
	w.Create("a", spec)
	w.Await("a", scene.Made)
	follow, _, followed := w.stream("logs", "-f", "a")
	m := w.Await("a", scene.Addressed)
	logs := w.plugin(0, "", "logs", "a")
	check.Contains(t, logs, "first words\n")
	check.Lacks(t, logs, "\x1b", "\x00")

	console, keys, screen := w.stream("console", "a")
	w.Until(func() error {
		_, err := io.WriteString(keys, "echo $((6 * 7))-apples\n")
		if !strings.Contains(screen(), "42-apples") {
			return errors.Join(errors.New(screen()), err)
		}
		return err
	})
	_, err := keys.Write([]byte{0x1d})
	check.NoError(t, cmp.Or(err, console.Wait()))

	w.Eventually("-f has stopped", func() bool { return strings.Contains(followed(), "42-apples") })
	w.Eventually("--watch has stopped", func() bool { return strings.Contains(watched(), rig.IP(m)) })
	check.NoError(t, cmp.Or(watch.Process.Signal(os.Interrupt), watch.Wait()))
	w.Delete("a")
	check.NoError(t, follow.Wait())
}

func TestInitCheckAndRender(t *testing.T) {
	w := newIdleWorld(t, lab)
	manifest := w.plugin(0, "", "init", lab.URI(), "--base", rig.HaltImage)
	check.Contains(t, w.plugin(0, "", "init", lab.URI()), "baseVolumeID: guest")
	check.Contains(t, w.plugin(0, manifest, "check", "-f", "-"), "ok       connection", "ok       base", "ok       addresses")
	check.Contains(t, w.plugin(0, manifest, "render", "-f", "-"),
		"<name>workers-xxxxx</name>", lab.PoolDir()+"/workers-xxxxx_cloud-init")

	broken := strings.NewReplacer("baseVolumeID: halt", "baseVolumeID: none", "cloudInit: {}", "cloudInit: {userDataSecret: none}",
		rig.LabCIDR, "192.168.126.8/30", "replicas: 1", "replicas: 5", "poolName: lab", "poolName: lab\n            volumeSize: 100Ti").
		Replace(manifest)
	check.Contains(t, w.plugin(1, broken, "check", "-f", "-"), "FAILED   secret",
		"FAILED   base", "ok       network", "FAILED   addresses  4 of 5 are free")
	w.plugin(0, broken, "check", "--offline", "-f", "-")
	check.Contains(t, w.plugin(1, strings.Replace(manifest, "poolName: lab", "poolName: none", 1), "check", "-f", "-"), "FAILED   pool")
	check.Contains(t, w.plugin(1, strings.Replace(manifest, "cloudInit: {}", "ignKey: none", 1), "check", "-f", "-"), "FAILED   ignKey")

	w.Kubectl(manifest, "apply", "-f", "-")
	w.StartStandalone()
	w.AwaitSome(1, scene.Made)
}

func TestPruneOrphansAndImages(t *testing.T) {
	w := newWorld(t)
	spec := w.fromImage(w.ServeImage(w.packed("halt.qcow2", "gzip")), w.halt())
	w.Create("lost", spec)
	w.Create("kept", w.halt())
	w.AwaitSome(2, scene.Made)
	w.Manager.Kill()
	w.Abandon("lost")
	before := w.inventory("")

	check.Lacks(t, w.prune(0, "images"), "removed")
	listed := w.prune(0, "orphans", "--dry-run")
	check.Contains(t, listed, "lost", "would be removed")
	check.Lacks(t, listed, "kept")
	check.Equal(t, w.inventory(""), before)
	check.Contains(t, w.prune(0, "orphans", "-o", "yaml"), "action: removed")
	check.Contains(t, w.prune(0, "images", "--dry-run"), "would be removed")
	check.Equal(t, len(w.inventory("file pool/mapi-image")), 2)
	// Another host that shares the pool makes an overlay, which this libvirt has not seen.
	marker := filepath.Join(w.host.PoolDir(), "mapi-image-"+spec.Volume.Image.SHA256)
	w.shell(`qemu-img create -q -f qcow2 -F qcow2 -b "$1" "$2/unseen"`, marker, w.host.PoolDir())
	check.Contains(t, w.prune(3, "images"), "in use")
	w.virsh("vol-delete", "--pool", rig.Lab, "unseen")
	w.prune(0, "images")
	check.Equal(t, w.inventory("domain "), []string{"domain kept"})
}

func TestThePluginWorksWithoutLibvirt(t *testing.T) {
	w := newIdleWorld(t, lab)
	out, err := rig.Output(w.Ctx, "", "unshare", "--mount", "sh", "-ec", `
		for library in /usr/lib/*/libvirt.so.0; do mount --bind /dev/null "$(realpath "$library")"; done
		"$0" --kubeconfig "$1" --cache-dir "$4" status
		"$0" check --offline -f "$2"
		"$0" --kubeconfig "$1" init "$3" 2>&1 || echo "code $?"`,
		rig.Path("bin", "kubectl-libvirt"), cluster.Kubeconfig, rig.Path("config", "samples", "machine.yaml"), lab.URI(), t.TempDir())
	check.NoError(t, err)
	check.Contains(t, out, "There are no libvirt Machines", "ok       manifest", "libvirt0", "code 3")
}
