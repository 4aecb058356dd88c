//go:build slow

package e2e

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// installer installs and uninstalls as docs/how-to/installing.md says.
type installer struct {
	*world
	manifest string
}

func (i installer) run(args ...string) (string, error) {
	return i.Cluster.Kubectl(i.Ctx, "", args...)
}

func (i installer) install() {
	i.T.Helper()
	check.NoError(i.T, i.Cluster.Install(i.Ctx, "-f", i.manifest))
	i.startAsDeployed()
}

// uninstall ends the manager at once, as if its pod were gone before anything else. It expects an error with
// the texts, if there are any.
func (i installer) uninstall(texts []string, args ...string) {
	i.T.Helper()
	i.Manager.Stop()
	_, err := i.run(append([]string{"delete", "-f", i.manifest}, args...)...)
	if len(texts) > 0 {
		check.ErrorSays(i.T, err, texts...)
	} else {
		check.NoError(i.T, err)
	}
	check.Equal(i.T, i.Kubectl("", "get", "deployments", "-o", "name"), "")
}

// expectRunning also shows that the guests were never restarted, which would change their IDs.
func (i installer) expectRunning(domains string) {
	i.T.Helper()
	check.Equal(i.T, i.virsh("list"), domains)
	check.Equal(i.T, i.Kubectl("", "get", "namespace", i.Namespace, "-o", "jsonpath={.status.phase}"), "Active")
	check.Equal(i.T, i.Kubectl("", "get", "machines,machinesets,libvirthosts,crds",
		"-o", "jsonpath={.items[*].metadata.deletionTimestamp}"), "")
	check.Equal(i.T, len(i.Machines()), 3)
}

func (i installer) awaitVerified() {
	i.T.Helper()
	i.Eventually("the manager has not found the VMs", func() bool {
		page, err := i.Manager.Get(i.Ctx, "/statusz")
		return err == nil && strings.Contains(page, `"machinesVerified":3`)
	})
}

func TestSlowInstallUninstallAndReinstall(t *testing.T) {
	i := installer{newKubeadmWorld(t), filepath.Join(buildDist(t), "install.yaml")}
	i.install()
	i.AddHost("one", i.host.URI())
	i.Add(rig.MachineSet(i.Namespace, "workers", 3, rig.AnyHost(rig.HaltImage)))
	i.AwaitSome(3, scene.Made)
	domains := i.virsh("list")

	// Keeping the VMs.
	i.uninstall(nil, "--selector", "!libvirtproviderconfig.openshift.io/keep")
	i.expectRunning(domains)
	i.install()
	i.awaitVerified()

	// The obvious command, and the same again after its errors.
	for range 2 {
		i.uninstall([]string{`namespaces "machine-api" is forbidden`, `"machines.machine.openshift.io" is forbidden`,
			"their VMs and data are untouched"})
		i.expectRunning(domains)
		// The API server takes a moment to notice a changed policy.
		time.Sleep(3 * time.Second)
	}
	i.install()
	i.awaitVerified()
	i.expectRunning(domains)

	// Removing the VMs. The host must then be as it was.
	i.Kubectl("", "delete", "machinesets,machines", "--all")
	i.Kubectl("", "delete", "libvirthosts", "--all")
	i.Until(func() error {
		_, err := i.run("delete", "namespace", i.Namespace, "--dry-run=server")
		return err
	})
	i.uninstall(nil, "--ignore-not-found")
	left, err := i.run("get",
		"namespaces,crds,clusterroles,clusterrolebindings,validatingadmissionpolicies,validatingadmissionpolicybindings",
		"-o", "name")
	check.NoError(t, err)
	check.Lacks(t, left, "machine", "libvirt")

	i.install()
	i.Create("again", i.halt())
	i.Await("again", scene.Made)
	i.DeleteAll()
}

func TestSlowHelmKeepsTheVMs(t *testing.T) {
	w := newKubeadmWorld(t)
	helm := func(args ...string) {
		runTool(t, "helm", append(args, "--kubeconfig", w.Cluster.Kubeconfig, "--namespace", w.Namespace)...)
	}
	install := func() {
		helm("upgrade", "--install", "--create-namespace", "libvirt", chartDir)
		w.Kubectl("", "wait", "--for=condition=Established", "crd", "--all")
		check.NoError(t,
			w.Cluster.WriteKubeconfig(w.Ctx, w.Cluster.ManagerKubeconfig, w.Cluster.Config.Host, w.Namespace, rig.Account))
		w.startAsDeployed()
	}
	install()
	w.Create("kept", w.halt())
	w.Await("kept", scene.Made)
	for _, kept := range []string{"namespace/" + w.Namespace, "crd/machines.machine.openshift.io"} {
		w.Eventually(kept+" is not protected", func() bool {
			_, err := w.Cluster.Kubectl(w.Ctx, "", "delete", kept, "--dry-run=server")
			return err != nil && strings.Contains(err.Error(), "it is kept because")
		})
	}
	w.Kubectl("", "create", "namespace", "unrelated")
	w.Kubectl("", "delete", "namespace", "unrelated", "--dry-run=server")
	w.Manager.Stop()
	helm("uninstall", "libvirt")
	check.Equal(t, w.virsh("domstate", "kept"), "running")
	install()
	w.Delete("kept")
}

func TestSlowHelmTakesOverAManifestAndMakesRoomForASecondRelease(t *testing.T) {
	i := installer{newKubeadmWorld(t), filepath.Join(buildDist(t), "install-joining.yaml")}
	helm := func(namespace string, args ...string) {
		runTool(t, "helm", append(args, "--kubeconfig", i.Cluster.Kubeconfig, "--namespace", namespace)...)
	}
	const joining = "--set=bootstrapTokens=true,approveKubeletServing=true"
	i.install()
	i.Create("kept", i.halt())
	i.Await("kept", scene.Made)
	helm(i.Namespace, "install", "libvirt", chartDir, "--take-ownership", "--force-conflicts", joining)
	check.Equal(t, i.Kubectl("", "get", "crd/machines.machine.openshift.io", "-o",
		`jsonpath={.metadata.annotations.meta\.helm\.sh/release-name}`), "libvirt")

	second := []string{
		"upgrade", "--install", "--create-namespace", "second", chartDir, joining,
		"--set=podDisruptionBudget=true,imageCABundle=" + rig.NewCA().Cert,
		`--set-json=affinity={"nodeAffinity":{}}`,
	}
	helm("team", second...)
	helm("team", second...)
	isAllowed := func(namespace string) bool {
		_, err := i.run("-n", namespace, "--as=system:serviceaccount:"+namespace+":"+rig.Account, "get", "machines,nodes")
		return err == nil
	}
	i.Eventually("the second manager lacks its rights", func() bool { return isAllowed("team") })
	deployed, err := i.run("-n", "team", "get", "deployments,poddisruptionbudgets,configmaps", "-o", "yaml")
	check.NoError(t, err)
	check.Contains(t, deployed, "SSL_CERT_DIR", "BEGIN CERTIFICATE", "nodeAffinity", "kind: PodDisruptionBudget")

	helm("team", "uninstall", "second")
	check.True(t, isAllowed(i.Namespace), "the first manager has lost its rights")
	check.Equal(t, i.virsh("domstate", "kept"), "running")
	i.Delete("kept")
}
