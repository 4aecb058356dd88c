package machineset

import (
	"maps"
	"slices"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/autoscaler"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func gpuSet() *machinev1.MachineSet {
	set := validSet(`"hostSelector":{},"architecture":"amd64","pciDevices":[{"name":"l4"}],` +
		`"volume":{"poolName":"p","baseVolumeID":"b","volumeSize":"40Gi"}`)
	set.Spec.Template.Labels = map[string]string{"only": "on-the-machine"}
	set.Spec.Template.Spec.Labels = map[string]string{"pool": "db", "node-role.kubernetes.io/db": "", corev1.LabelArchStable: "amd64"}
	set.Spec.Template.Spec.Taints = []corev1.Taint{
		{Key: "dedicated", Value: "db", Effect: corev1.TaintEffectNoSchedule}, {Key: "dedicated", Effect: corev1.TaintEffectNoExecute},
	}
	return set
}

func makePlain(set *machinev1.MachineSet) {
	set.Spec = validSet(`"hostSelector":{},"architecture":"amd64"`).Spec
}

// published reconciles a set, checks that doing so again changes nothing, and returns the annotations that users may
// set.
func published(t *testing.T, set *machinev1.MachineSet) map[string]string {
	t.Helper()
	a := &api{
		hosts: []v1beta1.LibvirtHost{
			{Spec: v1beta1.LibvirtHostSpec{PCIDevices: []v1beta1.PCIDevice{{Name: "l4", GPU: true}}}},
		},
	}
	for range 2 {
		a.patches = 0
		_, err := a.capacityReconciler(nil).Reconcile(t.Context(), set)
		check.NoError(t, err)
	}
	check.Equal(t, a.patches, 0)
	got := maps.Clone(set.Annotations)
	check.Contains(t, got[autoscaler.LabelsKey], instanceType+",")
	got[autoscaler.LabelsKey] = strings.Replace(got[autoscaler.LabelsKey], instanceType+",", "", 1)
	maps.DeleteFunc(got, func(key, _ string) bool {
		return !slices.Contains([]string{
			autoscaler.GPUTypeKey, autoscaler.DiskKey, autoscaler.LabelsKey, autoscaler.TaintsKey,
		}, key)
	})
	return got
}

func TestTheAnnotationsFollowTheTemplate(t *testing.T) {
	set := gpuSet()
	check.Equal(t, published(t, set), map[string]string{
		"capacity.cluster-autoscaler.kubernetes.io/gpu-type":       "nvidia.com/gpu",
		"capacity.cluster-autoscaler.kubernetes.io/ephemeral-disk": "40Gi",
		"capacity.cluster-autoscaler.kubernetes.io/labels":         "node-role.kubernetes.io/db=,pool=db,kubernetes.io/arch=amd64",
		"capacity.cluster-autoscaler.kubernetes.io/taints":         "dedicated=db:NoSchedule,dedicated:NoExecute",
	})
	set.Spec.Template.Spec.Labels = map[string]string{"pool": "web", "bad": "a,b"}
	check.Equal(t, published(t, set)[autoscaler.LabelsKey], "pool=web,kubernetes.io/arch=amd64")
	makePlain(set)
	check.Equal(t, published(t, set), map[string]string{autoscaler.DiskKey: "16886Mi", autoscaler.LabelsKey: "kubernetes.io/arch=amd64"})
}

func TestUsersValuesAreKept(t *testing.T) {
	users := map[string]string{
		autoscaler.GPUTypeKey: "amd.com/gpu", autoscaler.DiskKey: "35Gi",
		autoscaler.LabelsKey: "tier=1, pool=mine", autoscaler.TaintsKey: "dedicated=mine:NoSchedule",
	}
	fromTheStart, later := gpuSet(), gpuSet()
	fromTheStart.Annotations = map[string]string{}
	published(t, later)
	for _, set := range []*machinev1.MachineSet{fromTheStart, later} {
		maps.Copy(set.Annotations, users)
		check.Equal(t, published(t, set), map[string]string{
			autoscaler.GPUTypeKey: "amd.com/gpu", autoscaler.DiskKey: "35Gi",
			autoscaler.LabelsKey: "tier=1,pool=mine,node-role.kubernetes.io/db=,kubernetes.io/arch=amd64",
			autoscaler.TaintsKey: "dedicated=mine:NoSchedule,dedicated:NoExecute",
		})
		makePlain(set)
		check.Equal(t, published(t, set), map[string]string{
			autoscaler.GPUTypeKey: "amd.com/gpu",
			autoscaler.DiskKey:    "35Gi",
			autoscaler.LabelsKey:  "tier=1,pool=mine,kubernetes.io/arch=amd64",
			autoscaler.TaintsKey:  "dedicated=mine:NoSchedule",
		})
	}
}

func TestADRADriverNeedsNoGPUType(t *testing.T) {
	set := gpuSet()
	published(t, set)
	set.Annotations[autoscaler.DRADriverKey] = "gpu.nvidia.com"
	check.Equal(t, published(t, set)[autoscaler.GPUTypeKey], "")
}
