// Package take takes the samples of a release. `make samples` copies it into the release's source and runs it there,
// so the programs, the manifests and the rig are all the release's own.
//
// Each test brings about one scene on real libvirt hosts and a real API server, ends the manager, and saves what is
// left.
package take

import (
	"context"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// namespace is a name that occurs nowhere else, so that it can be replaced wherever it appears.
const namespace = "sampled-namespace"

var (
	out = flag.String("out", "", "the directory to write the samples into")
	dir string
)

func TestMain(m *testing.M) {
	flag.Parse()
	os.Exit(rig.Main(func(ctx context.Context, temp string) error {
		dir = temp
		if *out == "" {
			return errors.New("-out is missing: use make samples")
		}
		if err := rig.UseOwnNetwork(ctx); err != nil {
			return err
		}
		return scene.RunTests(ctx, m)
	}))
}

// world is a scene with an API server and hosts of its own.
type world struct {
	*scene.Scene
	name  string
	hosts map[string]*rig.Host
	// placeholders are pairs of a text that differs in each run, and what stands for it in the samples.
	placeholders []string
}

func startCluster(t *testing.T, name string) *rig.Cluster {
	t.Helper()
	cluster, err := rig.StartCluster(t.Context(), filepath.Join(dir, name))
	check.NoError(t, err)
	t.Cleanup(cluster.Stop)
	return cluster
}

func newWorld(t *testing.T, name string) *world {
	t.Helper()
	return worldIn(t, startCluster(t, name), name, namespace)
}

func worldIn(t *testing.T, cluster *rig.Cluster, name, namespace string) *world {
	t.Helper()
	check.NoError(t, cluster.AddNamespace(t.Context(), namespace, rig.Account, rig.HostsRole, rig.StandaloneRole))
	w := &world{Scene: scene.In(t, cluster, namespace), name: name, hosts: map[string]*rig.Host{}}
	w.replace(namespace, "${NAMESPACE}")
	w.replace(w.Kubectl("", "get", "namespace", "kube-system", "-o", "jsonpath={.metadata.uid}"), "${CLUSTER_UID}")
	// No holder may be dropped while the samples are taken.
	w.Options.Args = []string{"--standalone", "--holder-timeout=1h"}
	return w
}

func (w *world) replace(text, placeholder string) {
	w.placeholders = append(w.placeholders, text, placeholder)
}

// startHost starts a host that the samples know by a name. It creates no LibvirtHost.
func (w *world) startHost(name string) *rig.Host {
	w.T.Helper()
	id := uuid.NewString()
	host, err := rig.StartHost(w.Ctx, filepath.Join(dir, w.name+"-"+name), rig.HostOptions{UUID: id})
	check.NoError(w.T, err)
	w.T.Cleanup(host.Stop)
	w.hosts[name] = host
	w.replace(id, "${UUID:"+name+"}")
	w.replace(host.Socket(), "${SOCKET:"+name+"}")
	w.replace(host.PoolDir(), "/pools/"+rig.Lab)
	w.shell(host, "ip link add name br0 up type bridge")
	return host
}

// addPool gives hosts a pool on one directory, and returns that.
func (w *world) addPool(name string, hosts ...*rig.Host) string {
	w.T.Helper()
	path := filepath.Join(hosts[0].Dir, name)
	for _, host := range hosts {
		check.NoError(w.T, host.AddPool(w.Ctx, name, path))
	}
	w.replace(path, "/pools/"+name)
	return path
}

func (w *world) virsh(host *rig.Host, args ...string) string {
	w.T.Helper()
	text, err := host.Virsh(w.Ctx, args...)
	check.NoError(w.T, err)
	return text
}

func (w *world) shell(host *rig.Host, script string, args ...string) {
	w.T.Helper()
	_, err := host.Shell(w.Ctx, script, args...)
	check.NoError(w.T, err)
}

func (w *world) plugin() surface.Program {
	return surface.Program{Path: rig.Path("bin", "kubectl-libvirt"), Env: []string{"KUBECONFIG=" + w.Cluster.Kubeconfig}}
}

// command runs a command of the plugin that must succeed.
func (w *world) command(line string) {
	w.T.Helper()
	result := w.plugin().Run(w.T, "", append(strings.Fields(line), "-n", w.Namespace)...)
	check.True(w.T, result.Code == 0, "%s: %+v", line, result)
}

// awaitText waits until the YAML of some objects holds a text.
func (w *world) awaitText(objects, text string) {
	w.T.Helper()
	w.Until(func() error {
		got, err := w.Cluster.Kubectl(w.Ctx, "", "get", objects, "-n", w.Namespace, "-o", "yaml")
		if err == nil && !strings.Contains(got, text) {
			return errors.New(text + " is not in:\n" + got)
		}
		return err
	})
}

// awaitDomain waits until a domain's XML holds a text.
func (w *world) awaitDomain(host *rig.Host, name, text string) {
	w.T.Helper()
	w.Eventually("domain "+name+" lacks "+text, func() bool {
		return strings.Contains(w.virsh(host, "dumpxml", name), text)
	})
}
