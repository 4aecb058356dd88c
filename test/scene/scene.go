// Package scene gives a test a namespace, a manager, and helpers that wait for Machines to reach a state.
package scene

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// Scene is one test's part of a cluster. Its methods end the test on any error.
type Scene struct {
	T         *testing.T
	Ctx       context.Context
	Cluster   *rig.Cluster
	Namespace string
	// Manager is the one started last, and Options is how the next one starts.
	Manager *rig.Manager
	Options rig.ManagerOptions

	managers []*rig.Manager
	after    []func()
}

var count atomic.Int32

// New makes the namespace. When the test ends, its Machines are deleted and must go.
func New(t *testing.T, cluster *rig.Cluster) *Scene {
	t.Helper()
	namespace := fmt.Sprint("test-", count.Add(1))
	check.NoError(t, cluster.AddNamespace(t.Context(), namespace, rig.Account))
	t.Cleanup(func() { removeHosts(t, cluster, namespace) })
	t.Cleanup(func() { removeLeases(t, cluster, namespace) })
	s := In(t, cluster, namespace)
	t.Cleanup(s.clear)
	return s
}

var noFinalizers = client.RawPatch(types.MergePatchType, []byte(`{"metadata":{"finalizers":null}}`))

// removeHosts lets later tests use the hypervisors of a namespace whose managers have stopped.
func removeHosts(t *testing.T, cluster *rig.Cluster, namespace string) {
	ctx, hosts := context.Background(), &v1beta1.LibvirtHostList{}
	err := cluster.Client.List(ctx, hosts, client.InNamespace(namespace))
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) {
		return
	}
	check.NoError(t, err)
	for _, host := range hosts.Items {
		check.NoError(t, client.IgnoreNotFound(cluster.Client.Patch(ctx, &host, noFinalizers)))
		check.NoError(t, client.IgnoreNotFound(cluster.Client.Delete(ctx, &host)))
	}
}

// removeLeases keeps a killed manager from seeming to run during later tests.
func removeLeases(t *testing.T, cluster *rig.Cluster, namespace string) {
	ctx, leases := context.Background(), &coordinationv1.LeaseList{}
	check.NoError(t, cluster.Client.List(ctx, leases, client.InNamespace(namespace)))
	for _, lease := range leases.Items {
		check.NoError(t, client.IgnoreNotFound(cluster.Client.Patch(ctx, &lease, noFinalizers)))
		check.NoError(t, client.IgnoreNotFound(cluster.Client.Delete(ctx, &lease)))
	}
}

// In uses a namespace that exists. When the test ends, only its managers are stopped.
func In(t *testing.T, cluster *rig.Cluster, namespace string) *Scene {
	s := &Scene{T: t, Ctx: context.Background(), Cluster: cluster, Namespace: namespace}
	t.Cleanup(s.stopManagers)
	return s
}

// AfterMachines runs a clean-up once the Machines are gone, last added first.
func (s *Scene) AfterMachines(cleanUp func()) { s.after = append(s.after, cleanUp) }

func (s *Scene) clear() {
	if len(s.Machines()) > 0 && !slices.ContainsFunc(s.managers, func(m *rig.Manager) bool { return !m.Ended() }) {
		s.Start()
	}
	check.NoError(s.T, s.Cluster.Client.DeleteAllOf(s.Ctx, &machinev1.MachineSet{}, client.InNamespace(s.Namespace)))
	s.DeleteAll()
	for _, cleanUp := range slices.Backward(s.after) {
		cleanUp()
	}
}

func (s *Scene) stopManagers() {
	for _, m := range s.managers {
		m.Kill()
		text := m.Log()
		if err := CheckLog(text); err != nil {
			s.T.Error(err)
		}
		if lines := strings.Split(text, "\n"); s.T.Failed() {
			s.T.Logf("the end of the manager's log:\n%s", strings.Join(lines[max(len(lines)-60, 0):], "\n"))
		}
	}
}

// CheckLog fails if a manager has crashed, or has lacked a permission.
func CheckLog(text string) error {
	for _, bad := range []string{"is forbidden: User", "panic", "DATA RACE", "SIGSEGV", "SIGABRT"} {
		if at := strings.Index(text, bad); at >= 0 {
			return fmt.Errorf("the manager's log says:\n%s", text[max(at-300, 0):min(at+2000, len(text))])
		}
	}
	return nil
}

// Start starts a manager for the namespace.
func (s *Scene) Start(args ...string) *rig.Manager {
	s.T.Helper()
	options := s.Options
	options.Args = slices.Concat(options.Args, args)
	m, err := s.Cluster.StartManager(s.Ctx, s.Namespace, options)
	check.NoError(s.T, err)
	s.Manager, s.managers = m, append(s.managers, m)
	return m
}

// Grant gives the manager more of the roles in config/ than the one that plain Machines need.
func (s *Scene) Grant(roles ...string) {
	s.T.Helper()
	check.NoError(s.T, s.Cluster.Grant(s.Ctx, s.Namespace, roles...))
}

// StartStandalone starts a manager as config/standalone does.
func (s *Scene) StartStandalone(args ...string) {
	s.T.Helper()
	s.Grant(rig.HostsRole, rig.StandaloneRole)
	s.Options.Args = append(s.Options.Args, "--standalone")
	s.Start(args...)
}

// BehindRelay makes later managers reach the API server through a relay that the test can cut.
func (s *Scene) BehindRelay() *rig.Relay {
	s.T.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check.NoError(s.T, err)
	relay := s.Cluster.Relay(listener)
	s.AfterMachines(func() { check.NoError(s.T, relay.Close()) })
	kubeconfig := filepath.Join(s.T.TempDir(), "kubeconfig")
	check.NoError(s.T,
		s.Cluster.WriteKubeconfig(s.Ctx, kubeconfig, "https://"+relay.Addr().String(), rig.HomeNamespace, rig.Account))
	s.Options.Args = []string{"--kubeconfig=" + kubeconfig}
	return relay
}

// Until waits for a check to pass.
func (s *Scene) Until(passes func() error) {
	s.T.Helper()
	check.NoError(s.T, rig.Until(s.Ctx, passes))
}

// Eventually waits for something to be true.
func (s *Scene) Eventually(what string, holds func() bool) {
	s.T.Helper()
	s.Until(func() error {
		if !holds() {
			return errors.New(what)
		}
		return nil
	})
}

// Add creates an object.
func (s *Scene) Add(obj client.Object) {
	s.T.Helper()
	check.NoError(s.T, s.Cluster.Client.Create(s.Ctx, obj))
}

// Secret creates a Secret with user data.
func (s *Scene) Secret(name, data string) {
	s.T.Helper()
	s.Add(rig.UserData(s.Namespace, name, data))
}

// Kubectl runs kubectl in the namespace.
func (s *Scene) Kubectl(stdin string, args ...string) string {
	s.T.Helper()
	out, err := s.Cluster.Kubectl(s.Ctx, stdin, append([]string{"-n", s.Namespace}, args...)...)
	check.NoError(s.T, err)
	return out
}

// Metric sums the last manager's samples of a metric. It waits for the series, and fails if that never appears.
func (s *Scene) Metric(name string, having ...string) (value float64) {
	s.T.Helper()
	s.Until(func() (err error) {
		value, err = s.Manager.Metric(s.Ctx, name, having...)
		return err
	})
	return value
}

// Count is Metric for a counter that may not have had its first event.
func (s *Scene) Count(name string, having ...string) float64 {
	s.T.Helper()
	value, err := s.Manager.Count(s.Ctx, name, having...)
	check.NoError(s.T, err)
	return value
}

// AwaitOrphanSearches waits until the manager has had time to find an orphan, and to delete it if it was going to.
func (s *Scene) AwaitOrphanSearches() {
	s.T.Helper()
	// The first may have begun already, the second finds it, and the third sees its grace period end.
	s.awaitIncrease(3, "mapi_libvirt_orphan_searches_total")
}

// AwaitRolloutPolls waits until a rollout that is held up has looked twice more whether it can go on.
func (s *Scene) AwaitRolloutPolls() {
	s.T.Helper()
	s.awaitIncrease(2, "controller_runtime_reconcile_total", `controller="machineset-rollout"`, `result="requeue_after"`)
}

func (s *Scene) awaitIncrease(by float64, name string, having ...string) {
	s.T.Helper()
	want := s.Metric(name, having...) + by
	s.Eventually(name+" does not increase", func() bool { return s.Metric(name, having...) >= want })
}

// Writes counts the last manager's writes to the API server.
func (s *Scene) Writes() float64 {
	s.T.Helper()
	value, err := s.Manager.Writes(s.Ctx)
	check.NoError(s.T, err)
	return value
}

// Settle waits until the last manager has stopped reconciling and writing.
func (s *Scene) Settle() {
	s.T.Helper()
	activity := func() float64 {
		value, err := s.Manager.Activity(s.Ctx)
		check.NoError(s.T, err)
		return value
	}
	s.Eventually("the manager is never at rest", func() bool {
		before := activity()
		time.Sleep(700 * time.Millisecond)
		return activity() == before
	})
}

// Run starts a cluster with the IPAM CRDs, and runs the tests on it.
func Run(ctx context.Context, m *testing.M, dir string, cluster **rig.Cluster) (err error) {
	*cluster, err = rig.StartCluster(ctx, dir)
	if err != nil {
		return err
	}
	defer (*cluster).Stop()
	if err := (*cluster).InstallIPAM(ctx); err != nil {
		return err
	}
	return RunTests(ctx, m)
}

// RunTests returns early if ctx ends, so that the caller can clean up.
func RunTests(ctx context.Context, m *testing.M) error {
	code := make(chan int, 1)
	go func() { code <- m.Run() }()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case c := <-code:
		if c != 0 {
			return errors.New("some tests failed")
		}
		return nil
	}
}
