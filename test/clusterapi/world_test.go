package clusterapi

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/semaphore"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// world is one test's namespace in a management cluster.
type world struct {
	*scene.Scene
	management *rig.Management
}

var count atomic.Int32

func uniqueName(prefix string) string { return fmt.Sprint(prefix, "-", count.Add(1)) }

// shortTests bounds how many of them run at once. The long tests mostly wait for Cluster API, so they all start first.
var shortTests = semaphore.NewWeighted(2)

func takeTurn(t *testing.T) {
	t.Helper()
	t.Parallel()
	check.NoError(t, shortTests.Acquire(t.Context(), 1))
	t.Cleanup(func() { shortTests.Release(1) })
}

func newWorld(t *testing.T) *world {
	t.Helper()
	takeTurn(t)
	return aloneWorld(t)
}

func aloneWorld(t *testing.T) *world {
	t.Helper()
	w := worldIn(t, alone, uniqueName("test"))
	w.Manager = manager
	return w
}

// worldIn makes a namespace, and shows its objects if the test fails.
func worldIn(t *testing.T, management *rig.Management, namespace string, roles ...string) *world {
	t.Helper()
	check.NoError(t, management.AddNamespace(t.Context(), namespace, roles...))
	w := &world{scene.In(t, management.Cluster, namespace), management}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(w.Kubectl("", "get", "cluster-api,libvirthosts,events", "-o", "wide"),
				w.Kubectl("", "get", "clusters,machines.cluster.x-k8s.io", "-o",
					`jsonpath={range .items[*].status.conditions[?(@.message)]}{"\n"}{.type}={.status} {.message}{end}`))
		}
		// Its hosts have been stopped, and no orphan of another test is removed while a host is silent.
		w.Kubectl("", "delete", "libvirthosts", "--all", "--wait=false")
	})
	return w
}

// besideWorld starts no manager.
func besideWorld(t *testing.T, namespace string) *world {
	t.Helper()
	w := worldIn(t, beside, namespace, rig.Account, rig.HostsRole, rig.StandaloneRole, rig.ClusterAPIRole)
	w.Options.Args = append([]string{"--standalone", "--cluster-api"}, harsh...)
	return w
}

// newHost starts a host with the bridge br0 and the network "default", which has no address outside its DHCP range,
// as libvirt ships it. When the test ends, the host must be as it began, apart from imported images.
func newHost(t *testing.T) *rig.Host {
	t.Helper()
	options := rig.HostOptions{UUID: uuid.NewString()}
	host, err := rig.StartHost(t.Context(), filepath.Join(dir, uniqueName("host")), options)
	check.NoError(t, err)
	t.Cleanup(host.Stop)
	network := rig.NAT("default", 122)
	network.IPs[0].DHCP.Ranges[0].Start = "192.168.122.2"
	_, err = host.Shell(t.Context(), "ip link add name br0 up type bridge")
	check.NoError(t, cmp.Or(err, host.AddNetwork(t.Context(), network)))
	before, err := host.Inventory(t.Context())
	check.NoError(t, err)
	t.Cleanup(func() {
		if !t.Failed() {
			_, err := rig.Output(context.Background(), "", rig.Path("bin", "kubectl-libvirt"), "--kubeconfig="+alone.Kubeconfig,
				"images", "--prune", "--skip-other-namespaces", "--uri", host.URI())
			check.NoError(t, cmp.Or(err, host.Differences(context.Background(), before)))
		}
	})
	return host
}

// addHosts gives the world new hosts, as LibvirtHosts of these names.
func (w *world) addHosts(names ...string) map[string]*rig.Host {
	w.T.Helper()
	hosts := map[string]*rig.Host{}
	for _, name := range names {
		hosts[name] = newHost(w.T)
		w.AddHost(name, hosts[name].URI())
	}
	return hosts
}

func (w *world) virsh(host *rig.Host, args ...string) string {
	w.T.Helper()
	out, err := host.Virsh(w.Ctx, args...)
	check.NoError(w.T, err)
	return out
}

// plugin runs kubectl-libvirt, and expects an exit code.
func (w *world) plugin(code int, stdin string, args ...string) string {
	w.T.Helper()
	cmd := exec.CommandContext(w.T.Context(), rig.Path("bin", "kubectl-libvirt"),
		append([]string{"-n", w.Namespace}, args...)...)
	cmd.Env, cmd.Stdin = []string{"KUBECONFIG=" + w.Cluster.Kubeconfig, "HOME=" + w.T.TempDir()}, strings.NewReader(stdin)
	out, _ := cmd.CombinedOutput()
	check.True(w.T, cmd.ProcessState.ExitCode() == code, "%v ended with %d:\n%s", args, cmd.ProcessState.ExitCode(), out)
	w.T.Logf("kubectl libvirt %s\n%s", strings.Join(args, " "), out)
	return string(out)
}

// until is Until at a rate that leaves the processor to the controllers, since several tests wait at once.
func (w *world) until(passes func() error) {
	w.T.Helper()
	w.Until(func() error {
		err := passes()
		if err != nil {
			time.Sleep(250 * time.Millisecond)
		}
		return err
	})
}

// await waits until a JSONPath of an object gives a text.
func (w *world) await(object, path, want string) {
	w.T.Helper()
	w.until(func() error {
		got, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "get", object, "-o", "jsonpath="+path)
		if err == nil && got != want {
			time.Sleep(500 * time.Millisecond)
			return fmt.Errorf("%s has %q at %s, not %q", object, got, path, want)
		}
		return err
	})
}

func (w *world) patch(object, patch string) {
	w.T.Helper()
	w.Kubectl("", "patch", object, "--type=merge", "-p", patch)
}

// goal is a state that a test waits for.
type goal func(*v1alpha1.LibvirtMachine) bool

func says(kind string, status metav1.ConditionStatus, reason string) goal {
	return func(m *v1alpha1.LibvirtMachine) bool {
		c := meta.FindStatusCondition(m.Status.Conditions, kind)
		return c != nil && c.Status == status && c.Reason == reason
	}
}

var isReady = says("Ready", metav1.ConditionTrue, "Ready")

func waits(reason problem.Reason) goal { return says("Ready", metav1.ConditionFalse, string(reason)) }

func (w *world) vms() []v1alpha1.LibvirtMachine {
	w.T.Helper()
	list := &v1alpha1.LibvirtMachineList{}
	check.NoError(w.T, w.Cluster.Client.List(w.Ctx, list, client.InNamespace(w.Namespace)))
	return list.Items
}

// awaitVM waits for a LibvirtMachine whose name starts with a prefix to meet a goal.
func (w *world) awaitVM(prefix string, meets goal) (found *v1alpha1.LibvirtMachine) {
	w.T.Helper()
	w.until(func() error {
		err := fmt.Errorf("there is no LibvirtMachine %s*", prefix)
		for _, m := range w.vms() {
			if !strings.HasPrefix(m.Name, prefix) {
				continue
			}
			found = &m
			if meets(found) {
				return nil
			}
			err = fmt.Errorf("%s has not met the goal: %+v", m.Name, m.Status)
		}
		return err
	})
	return found
}

// deleteCluster also waits for everything that the Cluster owned.
func (w *world) deleteCluster(name string) {
	w.T.Helper()
	w.Kubectl("", "delete", "cluster", name, "--timeout=170s")
	check.Lacks(w.T, w.Kubectl("", "get", "libvirtclusters,libvirtmachines,ipaddressclaims",
		"-l", clusterv1.ClusterNameLabel+"="+name), name)
}

// bootData returns a VM's NoCloud ISO or Ignition config, in which its files can be found as text.
func (w *world) bootData(host *rig.Host, volume string) string {
	w.T.Helper()
	data, err := os.ReadFile(filepath.Join(host.PoolDir(), volume))
	check.NoError(w.T, err)
	return string(data)
}

func ipOf(m *v1alpha1.LibvirtMachine) string {
	if len(m.Status.Addresses) == 0 || m.Status.Addresses[0].Type != corev1.NodeInternalIP {
		return ""
	}
	return m.Status.Addresses[0].Address
}

// addCluster creates a Cluster with no control plane, whose Machines need no bootstrap provider.
func (w *world) addCluster(name string, spec v1alpha1.LibvirtClusterSpec, changes ...func(*metav1.ObjectMeta)) {
	w.T.Helper()
	infrastructure := &v1alpha1.LibvirtCluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name}, Spec: spec,
	}
	for _, change := range changes {
		change(&infrastructure.ObjectMeta)
	}
	w.Add(infrastructure)
	w.Add(&clusterv1.Cluster{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name},
		Spec:       clusterv1.ClusterSpec{InfrastructureRef: refTo(v1alpha1.ClusterKind, name)},
	})
}

func refTo(kind, name string) clusterv1.ContractVersionedObjectReference {
	return clusterv1.ContractVersionedObjectReference{APIGroup: v1alpha1.GroupVersion.Group, Kind: kind, Name: name}
}

func onNetwork(name string) v1alpha1.LibvirtClusterSpec {
	return v1alpha1.LibvirtClusterSpec{ControlPlaneAddress: v1alpha1.AddressSource{Network: name}}
}

func givenEndpoint(host string) v1alpha1.LibvirtClusterSpec {
	return v1alpha1.LibvirtClusterSpec{ControlPlaneEndpoint: v1alpha1.Endpoint{Host: host}}
}

// addBootstrapData creates a bootstrap Secret, with no format if that is empty.
func (w *world) addBootstrapData(name, format, value string) {
	w.T.Helper()
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name}, StringData: map[string]string{"value": value},
	}
	if format != "" {
		secret.StringData["format"] = format
	}
	w.Add(secret)
}

// addMachine creates a Machine with a small VM that uses no CPU.
func (w *world) addMachine(
	cluster, name, secret string, changes ...func(*v1alpha1.LibvirtMachine, *clusterv1.Machine),
) {
	w.T.Helper()
	vm := &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name}}
	vm.Spec.VMSpec = v1alpha1.VMSpec{
		DomainMemory: 128, DomainVcpu: 1, Volume: v1alpha1.Volume{PoolName: rig.Lab, BaseVolumeID: rig.HaltImage},
	}
	m := &clusterv1.Machine{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: name},
		Spec: clusterv1.MachineSpec{
			ClusterName:       cluster,
			Version:           "v1.34.3",
			Bootstrap:         clusterv1.Bootstrap{DataSecretName: &secret},
			InfrastructureRef: refTo(v1alpha1.MachineKind, name),
		},
	}
	for _, change := range changes {
		change(vm, m)
	}
	w.Add(vm)
	w.Add(m)
}

func withNIC(nic v1alpha1.NetworkInterface) func(*v1alpha1.LibvirtMachine, *clusterv1.Machine) {
	return func(vm *v1alpha1.LibvirtMachine, _ *clusterv1.Machine) {
		vm.Spec.NetworkInterfaces = []v1alpha1.NetworkInterface{nic}
	}
}
