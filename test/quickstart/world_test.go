// Package quickstart runs the commands of the manual's pages as a user would type them, with real kubelets.
// docs/reference/support.md says what stands in for what.
package quickstart

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

var hold = flag.Duration("hold", 0, "After a failure, keep everything running for this long.")

var hostNames = []string{"hypervisor", "hypervisor2", "hypervisor3"}

func TestMain(m *testing.M) {
	rig.Patience = 10 * time.Minute
	if err := rig.UseOwnNetwork(context.Background()); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
	os.Exit(m.Run())
}

// server is a hypervisor on the LAN.
type server struct {
	*rig.Twins
	// before is its inventory at the start.
	before []string
}

// world is a user's computer with a clone of this repository, three servers, and what stands in for the internet.
type world struct {
	t                *testing.T
	began            time.Time
	dir, clone, home string
	ca               *rig.Certificate
	servers          map[string]server
	kind             *rig.NativeNode
}

func newWorld(t *testing.T) *world {
	dir, err := rig.TempDir()
	check.NoError(t, err)
	t.Cleanup(func() { check.NoError(t, os.RemoveAll(dir)) })
	w := &world{
		t: t, began: time.Now(), dir: dir, clone: filepath.Join(dir, "clone"), home: filepath.Join(dir, "home"),
		ca: rig.NewCA(), servers: map[string]server{},
	}
	key := rig.NewSSHKey()
	w.setUpComputer(key)
	addresses := w.startServers(key)
	for _, name := range w.startInternet() {
		addresses[name] = rig.LANGateway
	}
	dns, err := rig.StartDNS(dir, addresses)
	check.NoError(t, err)
	t.Cleanup(dns.Kill)
	t.Cleanup(w.deleteKindCluster)
	w.startTwins()
	t.Cleanup(w.explainFailure)
	return w
}

// setUpComputer writes what the user has. Nothing that the commands write reaches the real clone or Go's cache.
func (w *world) setUpComputer(key rig.SSHKey) {
	w.overlay(rig.Path(), w.clone)
	w.overlay(os.Getenv("GOCACHE"), filepath.Join(w.dir, "go-cache"))
	tools := []string{
		rig.Path("test", "quickstart", "testdata"), rig.Path("bin", "kubernetes"), rig.Path("bin", "tools", "cluster-api"),
	}
	variables := []string{
		"HOME=" + w.home, "PATH=" + strings.Join(append(tools, os.Getenv("PATH")), ":"),
		"GOCACHE=" + filepath.Join(w.dir, "go-cache"), "GOPROXY=https://modules.example",
		"SSL_CERT_FILE=" + filepath.Join(w.dir, "ca.crt"), "CLUSTERCTL_DISABLE_VERSIONCHECK=true",
	}
	check.NoError(w.t, rig.WriteFiles(w.dir, map[string]string{
		variablesFile: "export '" + strings.Join(variables, "' '") + "'\n",
		"ca.crt":      w.ca.Cert, "resolv.conf": "nameserver " + rig.LANGateway + "\n",
		"clone/id_ed25519": key.Private, "home/.ssh/id_ed25519.pub": key.Public,
	}))
	w.mount("/etc/resolv.conf", "--bind", filepath.Join(w.dir, "resolv.conf"))
}

func (w *world) overlay(original, copied string) {
	for _, dir := range []string{copied, copied + ".upper", copied + ".work"} {
		check.NoError(w.t, os.Mkdir(dir, 0o755))
	}
	w.mount(copied, "-t", "overlay", "-o", fmt.Sprintf("lowerdir=%s,upperdir=%s.upper,workdir=%[2]s.work", original, copied), "overlay")
}

func (w *world) mount(target string, args ...string) {
	_, err := rig.Output(w.t.Context(), "", "mount", append(args, target)...)
	check.NoError(w.t, err)
	w.t.Cleanup(func() {
		_, err := rig.Output(context.Background(), "", "umount", "--lazy", target)
		check.NoError(w.t, err)
	})
}

// startServers returns the address of each server's name.
func (w *world) startServers(key rig.SSHKey) map[string]string {
	ctx := w.t.Context()
	var hosts []*rig.Host
	for i, name := range hostNames {
		host, err := rig.StartHost(ctx, filepath.Join(w.dir, name), rig.HostOptions{
			Unprivileged: true, UUID: fmt.Sprint("7a1b0c52-3c1e-4b7d-9f40-00000000000", i),
		})
		check.NoError(w.t, err)
		w.t.Cleanup(host.Stop)
		check.NoError(w.t, host.StartSSH(ctx, 22, rig.NewSSHKey(), key, ""))
		before, err := host.Inventory(ctx)
		check.NoError(w.t, err)
		w.servers[name] = server{&rig.Twins{Host: host, CA: w.ca}, before}
		hosts = append(hosts, host)
	}
	check.NoError(w.t, rig.StartLAN(ctx, hosts...))
	w.t.Cleanup(func() { check.NoError(w.t, rig.StopLAN(context.Background(), len(hosts))) })
	addresses := map[string]string{}
	for i, name := range hostNames {
		address := fmt.Sprint("192.0.2.", 11+i)
		_, err := hosts[i].Shell(ctx, `ip address add "$1/24" dev br0`, address)
		check.NoError(w.t, err)
		addresses[name+".example"] = address
	}
	return addresses
}

func (w *world) startTwins() {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, s := range w.servers {
		running.Go(func() {
			wait.UntilWithContext(ctx, func(ctx context.Context) {
				// A domain may stop just as its twin starts. The next round then sets that right.
				if err := s.Sync(ctx); err != nil {
					w.t.Log(err)
				}
			}, 300*time.Millisecond)
			if err := s.Stop(); err != nil {
				w.t.Error(err)
			}
		})
	}
	w.t.Cleanup(func() {
		cancel()
		running.Wait()
	})
}

func (w *world) logf(format string, args ...any) {
	w.t.Helper()
	w.t.Logf("%4.0fs %s", time.Since(w.began).Seconds(), fmt.Sprintf(format, args...))
}

// await runs a command until it prints exactly what is wanted.
func (w *world) await(command, want string) {
	w.t.Helper()
	w.eventually(func() error {
		got, err := w.shell(w.t.Context(), command)
		if err != nil || got != want {
			return errors.Join(err, fmt.Errorf("%s\nprints:\n%s\nand not:\n%s", command, got, want))
		}
		return nil
	})
}

// eventually is rig.Until for what takes minutes, and leaves the processor to the Nodes.
func (w *world) eventually(passes func() error) {
	w.t.Helper()
	var last error
	hasPassed := func(context.Context) (bool, error) {
		last = passes()
		return last == nil, nil
	}
	_ = wait.PollUntilContextTimeout(w.t.Context(), 3*time.Second, 2*rig.Patience, true, hasPassed)
	check.NoError(w.t, last)
}

// checkServersAreClean compares the servers that still run with their state at the start.
func (w *world) checkServersAreClean(except string) {
	w.t.Helper()
	for name, s := range w.servers {
		if name != except {
			check.NoError(w.t, s.Host.Differences(w.t.Context(), s.before))
		}
	}
}

func (w *world) explainFailure() {
	if !w.t.Failed() {
		return
	}
	ctx := context.Background()
	if w.kind != nil {
		w.t.Logf("kind:\n%s", w.kind.Diagnosis(ctx))
	}
	for _, s := range w.servers {
		w.t.Log(s.Diagnosis(ctx))
	}
	state, _ := w.shell(ctx, `set +e; kubectl get --request-timeout=10s pods -A -o wide; kubectl libvirt status -A
		kubectl get --request-timeout=10s --kubeconfig lab.kubeconfig nodes,pods -A -o wide`)
	w.t.Log(state)
	time.Sleep(*hold)
}
