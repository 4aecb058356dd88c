package libvirthost

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/teardown"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

var (
	hostKey     = fleet.Key{Namespace: "ns", Name: "a"}
	errNotFound = apierrors.NewNotFound(corev1.Resource("objects"), "a")
)

// api stores one LibvirtHost, and has an empty Secret unless secretErr is set.
type api struct {
	client.Client
	host                 *v1beta1.LibvirtHost
	secretErr, updateErr error
	writes               int
}

func (a *api) Get(_ context.Context, _ client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	host, isHost := into.(*v1beta1.LibvirtHost)
	if !isHost {
		return a.secretErr
	}
	if a.host == nil {
		return errNotFound
	}
	a.host.DeepCopyInto(host)
	return nil
}

func (a *api) Patch(_ context.Context, obj client.Object, _ client.Patch, _ ...client.PatchOption) error {
	a.writes++
	a.host.Finalizers, a.host.Annotations = obj.GetFinalizers(), obj.GetAnnotations()
	return nil
}

func (a *api) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	if a.host != nil {
		into.(*v1beta1.LibvirtHostList).Items = []v1beta1.LibvirtHost{*a.host.DeepCopy()}
	}
	return nil
}

func (a *api) Status() client.SubResourceWriter { return statusWriter{api: a} }

type statusWriter struct {
	client.SubResourceWriter
	api *api
}

func (w statusWriter) Update(_ context.Context, obj client.Object, _ ...client.SubResourceUpdateOption) error {
	if w.api.updateErr == nil {
		w.api.writes++
		w.api.host.Status = obj.(*v1beta1.LibvirtHost).Status
	}
	return w.api.updateErr
}

type fixture struct {
	*api
	t          *testing.T
	remote     *fake.Host
	fleet      *fleet.Fleet
	synced     bool
	controller reconcile.Reconciler
}

func withHost(t *testing.T, test func(*testing.T, *fixture)) {
	synctest.Test(t, func(t *testing.T) {
		f := &fixture{t: t, remote: fake.New(), fleet: fleet.New(), synced: true, api: &api{host: &v1beta1.LibvirtHost{
			ObjectMeta: metav1.ObjectMeta{Namespace: hostKey.Namespace, Name: hostKey.Name, ResourceVersion: "1", Generation: 3},
			Spec:       v1beta1.LibvirtHostSpec{URI: "qemu+ssh://a/system", CredentialsSecret: "key"},
		}}}
		pool := hosts.NewPool(f.remote.Connect, func(hosts.Key) {})
		go pool.Run(t.Context())
		f.fleet.Hosts = f.api
		options := Options{Fleet: f.fleet, Pool: pool, Synced: func() bool { return f.synced }}
		f.controller = New(f.api, options, func(fleet.Key, time.Duration) {})
		test(t, f)
	})
}

func (f *fixture) reconcile() (reconcile.Result, error) {
	return f.controller.Reconcile(f.t.Context(), reconcile.Request{NamespacedName: hostKey})
}

// settle reconciles twice, since the first pass may only start to connect.
func (f *fixture) settle() {
	f.t.Helper()
	for range 2 {
		_, err := f.reconcile()
		check.NoError(f.t, err)
		time.Sleep(10 * time.Second)
	}
}

func (f *fixture) expectReady(status metav1.ConditionStatus, reason string) {
	f.t.Helper()
	f.settle()
	got := meta.FindStatusCondition(f.host.Status.Conditions, v1beta1.HostReady)
	check.True(f.t, got != nil && got.Status == status && got.Reason == reason && got.ObservedGeneration == 3,
		"got %+v, want %s and %s", got, status, reason)
}

func (f *fixture) addMachine() {
	spec := &v1beta1.LibvirtMachineProviderConfig{DomainVcpu: 2, DomainMemory: 3072}
	f.fleet.Assign(fleet.Demand{UID: "m", Namespace: hostKey.Namespace, Spec: spec}, hostKey.Name, "m")
}

func TestOnlyTheNetworkDriverIsOptional(t *testing.T) {
	withHost(t, func(t *testing.T, f *fixture) {
		fail := func(op string, err error) {
			f.remote.Intercept(func(ctx context.Context, call hypervisor.Call, run func(context.Context) error) error {
				if call.Op == op {
					return err
				}
				return run(ctx)
			})
		}
		fail("AllNetworks", hypervisor.ErrNoNetworkDriver)
		f.expectReady(metav1.ConditionTrue, "Connected")
		check.Equal(t, []int{len(f.host.Status.Pools), len(f.host.Status.Networks)}, []int{1, 0})
		fail("AllPools", hypervisor.ErrNoStorageDriver)
		f.expectReady(metav1.ConditionFalse, string(problem.PoolUnavailable))
	})
}

func TestTheStatusDescribesTheHostAndIsThenLeftAlone(t *testing.T) {
	withHost(t, func(t *testing.T, f *fixture) {
		f.remote.AddPool("fast", "logical")
		f.addMachine()
		f.expectReady(metav1.ConditionTrue, "Connected")
		s := f.host.Status
		check.Equal(t, []string{s.Architecture, s.LibvirtVersion, s.QEMUVersion}, []string{"x86_64", "9.0.0", "7.2.0"})
		var sizes []string
		for _, list := range []corev1.ResourceList{s.Capacity, s.Allocatable, s.Allocated, s.Free} {
			sizes = append(sizes, list.Cpu().String()+" "+list.Memory().String())
		}
		check.Equal(t, sizes, []string{"64 256Gi", "256 255Gi", "2 3Gi", "254 252Gi"})
		check.Equal(t, s.Machines, 1)
		whole, none := kube.Mebibytes(1<<40), kube.Mebibytes(0)
		check.Equal(t, s.Pools, []v1beta1.HostPool{
			{Name: "fast", Type: "logical", Active: true, Capacity: whole, Available: whole, Promised: none},
			{Name: "lab", Type: "dir", Active: true, Capacity: whole, Available: whole, Promised: none},
		})
		check.Equal(t, s.Networks, []v1beta1.HostNetwork{
			{Name: "lab", UUID: "uuid-of-lab", Active: true, Forward: "nat", Subnets: []string{"192.168.126.0/24"}},
		})

		f.writes = 0
		f.settle()
		check.Equal(t, f.writes, 0)
	})
}

func TestReadySaysWhatIsWrong(t *testing.T) {
	for reason, change := range map[string]func(*fixture){
		"HostUnreachable": func(f *fixture) { f.remote.SetDown(true) },
		"InvalidSpec":     func(f *fixture) { f.host.Spec.URI = "a" },
		"SecretMissing":   func(f *fixture) { f.secretErr = errNotFound },
		"Retrying": func(f *fixture) {
			f.secretErr = apierrors.NewForbidden(corev1.Resource("secrets"), "key", errors.New("no role"))
		},
		"Degraded": func(f *fixture) {
			for range 3 {
				f.fleet.CreateFailed(hostKey, errors.New("stale file handle"))
			}
		},
	} {
		t.Run(reason, func(t *testing.T) {
			withHost(t, func(t *testing.T, f *fixture) {
				f.host.Spec.Unschedulable = true
				f.expectReady(metav1.ConditionTrue, "Cordoned")
				uuid := f.host.Status.HypervisorUUID
				change(f)
				f.expectReady(metav1.ConditionFalse, reason)
				check.Equal(t, f.host.Status.Capacity.Cpu().Value(), 64)
				check.True(t, uuid != "" && f.host.Status.HypervisorUUID == uuid, "the UUID %q was not kept", uuid)
			})
		})
	}
}

func TestMachinesKeepTheirConnectionWhenTheSecretGoes(t *testing.T) {
	withHost(t, func(t *testing.T, f *fixture) {
		f.addMachine()
		f.settle()
		f.secretErr = errors.New("the API server is down")
		_, err := f.reconcile()
		check.ErrorIs(t, err, f.secretErr)

		f.secretErr = errNotFound
		f.expectReady(metav1.ConditionFalse, "SecretMissing")
		link, err := f.fleet.Connection(t.Context(), hostKey)
		check.NoError(t, err)
		_, err = link.Host.Session()
		check.NoError(t, err)

		// The old connection must not stand in for another host.
		f.host.Spec.URI = "qemu+ssh://b/system"
		f.settle()
		_, err = f.fleet.Connection(t.Context(), hostKey)
		check.Equal(t, problem.ReasonOf(err), problem.HostUnreachable)
		check.Equal(t, f.remote.Connections(), 0)
	})
}

func TestADeleteWaitsForTheLastMachine(t *testing.T) {
	withHost(t, func(t *testing.T, f *fixture) {
		held := []string{"libvirtproviderconfig.openshift.io/machines"}
		f.settle()
		// Until the Machines are synced, a host that looks empty may not be.
		f.host.DeletionTimestamp, f.synced = ptr.To(metav1.Now()), false
		f.settle()
		check.Equal(t, f.host.Finalizers, held)

		f.addMachine()
		f.synced = true
		f.expectReady(metav1.ConditionTrue, "Deleting")
		check.Equal(t, f.host.Finalizers, held)

		f.fleet.Release("m")
		f.host.Annotations = map[string]string{teardown.SecretAnnotation: "key"}
		f.settle()
		check.Equal(t, f.host.Finalizers, held)

		f.host.Annotations = nil
		f.settle()
		check.Equal(t, f.host.Finalizers, nil)

		check.Equal(t, f.remote.Connections(), 1)
		f.host = nil
		f.settle()
		check.Equal(t, f.remote.Connections(), 0)
	})
}

func TestAConflictIsRetriedSoonAndIsNoError(t *testing.T) {
	withHost(t, func(t *testing.T, f *fixture) {
		f.updateErr = apierrors.NewConflict(corev1.Resource("objects"), "a", errors.New("it has changed"))
		f.settle()
		result, err := f.reconcile()
		check.True(t, err == nil && result.RequeueAfter > 0 && result.RequeueAfter < time.Second, "got %v and %v", result, err)
	})
}
