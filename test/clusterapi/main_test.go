// Package clusterapi tests the manager with Cluster API's real controllers, the real clusterctl, the shipped
// manifests and real libvirt hosts. No guest here runs Kubernetes: the tests play the part of kubeadm and the kubelet.
// Run it with `make test-cluster-api`.
package clusterapi

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var (
	dir        string
	clusterctl *rig.Clusterctl
	// alone has the provider as clusterctl installs it, and manager serves all of its namespaces.
	alone   *rig.Management
	manager *rig.Manager
	// beside also has the Machine API, and each test starts a manager for its own namespace there.
	beside *rig.Management
	// image is served for the whole run. Its guest uses no CPU.
	image *rig.ImageServer
)

// harsh deletes at once whatever the manager takes for an orphan, so every test also shows that it takes nothing else
// for one.
var harsh = []string{
	"--orphan-policy=delete", "--orphan-grace-period=1s", "--holder-timeout=3s", "--csi-image=" + csiImage,
}

const csiImage = "registry.example/provider:v1"

func TestMain(m *testing.M) {
	os.Exit(rig.Main(func(ctx context.Context, temp string) error { return runAll(ctx, m, temp) }))
}

func runAll(ctx context.Context, m *testing.M, temp string) error {
	dir = temp
	content, err := os.ReadFile(rig.Path("bin", "guest", "halt.qcow2"))
	if err = cmp.Or(err, rig.UseOwnNetwork(ctx)); err != nil {
		return err
	}
	image = rig.ServeImage(content)
	defer image.Close()
	clusterctl, err = rig.NewClusterctl(ctx, filepath.Join(dir, "clusterctl"))
	if err != nil {
		return err
	}
	alone, err = rig.StartManagement(ctx, filepath.Join(dir, "alone"))
	if err != nil {
		return err
	}
	defer alone.Stop()
	beside, err = rig.StartManagement(ctx, filepath.Join(dir, "beside"))
	if err != nil {
		return err
	}
	defer beside.Stop()
	if err := cmp.Or(beside.InstallBesideMachineAPI(ctx), rig.ServeLocally(ctx, "192.0.2.0/24"),
		rig.ServeLocally(ctx, "192.168.122.0/24")); err != nil {
		return err
	}
	// A busy machine must not cost the one manager its lease.
	manager, err = alone.StartProvider(ctx, clusterctl, append(harsh, "--leader-elect-lease-duration=90s")...)
	if err != nil {
		return err
	}
	defer manager.Kill()
	if err := scene.RunTests(ctx, m); err != nil {
		return fmt.Errorf("%w\nthe manager's log:\n%s", err, manager.Log())
	}
	return scene.CheckLog(manager.Log())
}
