// Package compat checks today's code against samples of the releases: it must read all that any release stored, and
// keep all that the latest one offered. Run it with `make test-compat`.
package compat

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/manager"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// The test binary acts as the program that this variable names, with simulated hosts.
// That saves linking two more large binaries.
const programVariable = "COMPAT_PROGRAM"

var (
	dir            string
	today          struct{ manager, plugin surface.Program }
	machineAPIOnly *rig.Cluster
	bothAPIs       *rig.Cluster
)

func TestMain(m *testing.M) {
	switch os.Getenv(programVariable) {
	case "manager":
		os.Exit(manager.Main(sim.Connect))
	case "plugin":
		os.Exit(plugin.Main(sim.Connect, nil))
	}
	os.Exit(rig.Main(func(ctx context.Context, temp string) error { return runAll(ctx, m, temp) }))
}

func runAll(ctx context.Context, m *testing.M, temp string) error {
	dir = temp
	self, err := os.Executable()
	if err != nil {
		return err
	}
	today.manager = surface.Program{Path: self}.With(programVariable + "=manager")
	today.plugin = surface.Program{Path: self}.With(programVariable + "=plugin")

	bothAPIs, err = rig.StartCluster(ctx, filepath.Join(dir, "both-apis"))
	if err != nil {
		return err
	}
	defer bothAPIs.Stop()
	if err := bothAPIs.InstallClusterAPIKinds(ctx); err != nil {
		return err
	}
	return scene.Run(ctx, m, dir, &machineAPIOnly)
}

// glob returns the paths that match a pattern. There must be some.
func glob(t *testing.T, pattern ...string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(pattern...))
	check.NoError(t, err)
	check.True(t, len(paths) > 0, "there is no %s", filepath.Join(pattern...))
	return paths
}

// stem returns a file's name without its directory and its extension.
func stem(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

// lost returns an error that lists what a release had and today's code lacks. Additions pass.
func lost(released, today []string) error {
	if len(released) == 0 {
		return errors.New("the sample of the release is empty")
	}
	missing := sets.List(sets.New(released...).Delete(today...))
	if len(missing) > 0 {
		return fmt.Errorf("the release had these, and they are gone or changed:\n  %s", strings.Join(missing, "\n  "))
	}
	return nil
}
