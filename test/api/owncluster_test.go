package api

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// ownCluster starts an API server for a test that changes CRDs, which the other tests would notice.
func ownCluster(t *testing.T) *rig.Cluster {
	t.Helper()
	t.Parallel()
	home := filepath.Join(dir, t.Name())
	check.NoError(t, os.MkdirAll(home, 0o700))
	c, err := rig.StartCluster(t.Context(), home)
	check.NoError(t, err)
	t.Cleanup(c.Stop)
	return c
}

// kubectl runs in the manager's home namespace, and must succeed.
func kubectl(t *testing.T, c *rig.Cluster, args ...string) string {
	t.Helper()
	out, err := c.Kubectl(t.Context(), "", append([]string{"-n", rig.HomeNamespace}, args...)...)
	check.NoError(t, err)
	return out
}
