package machineset

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// api lists LibvirtHosts, and counts patches.
type api struct {
	client.Client
	hosts   []v1beta1.LibvirtHost
	patches int
}

func (a *api) List(_ context.Context, into client.ObjectList, _ ...client.ListOption) error {
	into.(*v1beta1.LibvirtHostList).Items = a.hosts
	return nil
}

func (a *api) Patch(context.Context, client.Object, client.Patch, ...client.PatchOption) error {
	a.patches++
	return nil
}

func (a *api) capacityReconciler(pool *hosts.Pool) capacityReconciler {
	f := fleet.New()
	f.Hosts = a
	return capacityReconciler{Client: a, fleet: f, pool: pool}
}

func withSpec(raw string) *machinev1.MachineSet {
	set := &machinev1.MachineSet{}
	set.Spec.Template.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: []byte(raw)}
	return set
}

func validSet(fields string) *machinev1.MachineSet {
	return withSpec(`{"domainMemory":2048,"domainVcpu":4,"volume":{"poolName":"p","baseVolumeID":"b"},` + fields + "}")
}

const instanceType = "node.kubernetes.io/instance-type=4cpu-2048mib"

func TestAnnotationsAreWrittenOnceAndKeepTheUsersOwn(t *testing.T) {
	a := &api{
		hosts: []v1beta1.LibvirtHost{{Spec: v1beta1.LibvirtHostSpec{PCIDevices: []v1beta1.PCIDevice{{Name: "a100", GPU: true}, {Name: "nic"}}}}},
	}
	set := validSet(
		`"hostSelector":{},"architecture":"aarch64","pciDevices":[{"name":"a100","count":2},{"name":"nic"},{"name":"a100"}]`)
	set.Annotations = map[string]string{"note": "mine", autoscaler.LabelsKey: "role=gpu, kubernetes.io/arch=amd64,,tier=1"}
	for range 2 {
		_, err := a.capacityReconciler(nil).Reconcile(t.Context(), set)
		check.NoError(t, err)
		check.Equal(t, a.patches, 1)
	}
	check.Equal(t, set.Annotations, map[string]string{
		"note": "mine", autoscaler.LabelsKey: "role=gpu,tier=1," + instanceType + ",kubernetes.io/arch=arm64",
		"machine.openshift.io/vCPU": "4", "machine.openshift.io/memoryMb": "2048", "machine.openshift.io/GPU": "3",
		"capacity.cluster-autoscaler.kubernetes.io/cpu":            "4",
		"capacity.cluster-autoscaler.kubernetes.io/memory":         "2048Mi",
		"capacity.cluster-autoscaler.kubernetes.io/gpu-count":      "3",
		"capacity.cluster-autoscaler.kubernetes.io/gpu-type":       "nvidia.com/gpu",
		"capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk": "16886Mi",
		"libvirtproviderconfig.openshift.io/published-capacity": `{"gpuType":"nvidia.com/gpu","disk":"16886Mi",` +
			`"labels":["` + instanceType + `"]}`,
	})
}

func TestTheArchitectureIsSetOnlyIfTheHostsAgree(t *testing.T) {
	for second, want := range map[string]string{
		"x86_64": ",kubernetes.io/arch=amd64", "": ",kubernetes.io/arch=amd64", "aarch64": "",
	} {
		a, set := &api{hosts: make([]v1beta1.LibvirtHost, 2)}, validSet(`"hostSelector":{}`)
		a.hosts[0].Status.Architecture, a.hosts[1].Status.Architecture = "x86_64", second
		_, err := a.capacityReconciler(nil).Reconcile(t.Context(), set)
		check.NoError(t, err)
		check.Equal(t, set.Annotations[autoscaler.LabelsKey], instanceType+want)
	}
}

func TestTheArchitectureOfAURIFollowsOnceItsHostAnswers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		remote, set := fake.New(), validSet(`"uri":"qemu+ssh://a/system"`)
		remote.SetDown(true)
		pool := hosts.NewPool(remote.Connect, func(hosts.Key) {})
		go pool.Run(t.Context())
		r := new(api).capacityReconciler(pool)
		first, err := r.Reconcile(t.Context(), set)
		check.NoError(t, err)
		check.Equal(t, set.Annotations["machine.openshift.io/vCPU"], "4")
		check.Equal(t, set.Annotations[autoscaler.LabelsKey], instanceType)

		remote.SetDown(false)
		time.Sleep(time.Minute)
		second, err := r.Reconcile(t.Context(), set)
		check.NoError(t, err)
		check.Equal(t, set.Annotations[autoscaler.LabelsKey], instanceType+",kubernetes.io/arch=amd64")
		check.True(t, 0 < first.RequeueAfter && first.RequeueAfter < second.RequeueAfter, "it is requeued after %v, and then %v", first, second)
	})
}

func TestOtherSetsAreLeftAlone(t *testing.T) {
	deleted := validSet(`"hostSelector":{}`)
	deleted.DeletionTimestamp = ptr.To(metav1.Now())
	for _, set := range []*machinev1.MachineSet{
		{}, withSpec(`{"kind":"AWSMachineProviderConfig"}`), validSet(`"uri":"broken"`), deleted,
	} {
		a := &api{}
		result, err := a.capacityReconciler(nil).Reconcile(t.Context(), set)
		check.True(t, err == nil && result.IsZero() && a.patches == 0, "got %v and %v, with %d patches", result, err, a.patches)
	}
}

func TestTheZoneIsSetOnlyIfTheHostsAgree(t *testing.T) {
	for second, want := range map[string]string{"a": ",topology.kubernetes.io/zone=a", "b": "", "": ""} {
		a, set := &api{hosts: make([]v1beta1.LibvirtHost, 2)}, validSet(`"hostSelector":{}`)
		a.hosts[0].Labels = map[string]string{corev1.LabelTopologyZone: "a"}
		a.hosts[1].Labels = map[string]string{corev1.LabelTopologyZone: second}
		_, err := a.capacityReconciler(nil).Reconcile(t.Context(), set)
		check.NoError(t, err)
		check.Equal(t, set.Annotations[autoscaler.LabelsKey], instanceType+want)
	}
}
