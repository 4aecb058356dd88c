package api

import (
	"fmt"
	"os"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

func TestASetOfZeroDescribesItsNodes(t *testing.T) {
	w := newFleetWorld(t)
	w.AddHost("a", w.host.URI, func(h *v1beta1.LibvirtHost) {
		h.Spec.PCIDevices = []v1beta1.PCIDevice{{Name: "l4", GPU: true, Addresses: []string{"0000:c1:00.0"}}}
	})
	w.AwaitHost("a", "Connected")
	spec := rig.AnyHost(rig.HaltImage)
	spec.Architecture = "amd64"
	spec.PCIDevices = []v1beta1.PCIDeviceRequest{{Name: "l4"}}
	spec.Volume.VolumeSize = new(resource.MustParse("40Gi"))
	set := rig.MachineSet(w.Namespace, "db", 0, spec)
	set.Annotations = map[string]string{"capacity.cluster-autoscaler.kubernetes.io/labels": "tier=1"}
	set.Spec.Template.Spec.Labels = map[string]string{"pool": "db"}
	set.Spec.Template.Spec.Taints = []corev1.Taint{{Key: "dedicated", Value: "db", Effect: corev1.TaintEffectNoSchedule}}
	w.Add(set)
	await := func(want map[string]string) {
		w.Until(func() error {
			check.NoError(t, cluster.Client.Get(w.Ctx, client.ObjectKeyFromObject(set), set))
			for name, value := range want {
				if set.Annotations["capacity.cluster-autoscaler.kubernetes.io/"+name] != value {
					return fmt.Errorf("%s is not %q in %v", name, value, set.Annotations)
				}
			}
			return nil
		})
	}
	await(map[string]string{
		"gpu-count": "1", "gpu-type": "nvidia.com/gpu", "ephemeral-disk": "40Gi",
		"labels": "tier=1,node.kubernetes.io/instance-type=1cpu-16mib,pool=db,kubernetes.io/arch=amd64",
		"taints": "dedicated=db:NoSchedule",
	})

	base := set.DeepCopy()
	spec.PCIDevices = nil
	set.Spec.Template = rig.MachineSet(w.Namespace, "db", 0, spec).Spec.Template
	check.NoError(t, cluster.Client.Patch(w.Ctx, set, client.MergeFrom(base)))
	await(map[string]string{
		"gpu-count": "0", "gpu-type": "", "taints": "",
		"labels": "tier=1,node.kubernetes.io/instance-type=1cpu-16mib,kubernetes.io/arch=amd64",
	})
}

func TestTheAutoscalersAccountCanScaleASet(t *testing.T) {
	w := newFleetWorld(t)
	text, err := os.ReadFile(rig.Path("config", "autoscaler", "machine-api.yaml"))
	check.NoError(t, err)
	manifest := strings.NewReplacer("namespace: machine-api", "namespace: "+w.Namespace).Replace(string(text))
	w.Kubectl("", "label", "namespace", w.Namespace, "pod-security.kubernetes.io/warn=restricted")
	w.Kubectl(manifest, "apply", "--warnings-as-errors", "-f", "-")
	w.Add(rig.MachineSet(w.Namespace, "db", 0, rig.AnyHost(rig.HaltImage)))
	w.Until(func() error {
		_, err := cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "--as=system:serviceaccount:"+w.Namespace+":libvirt-autoscaler",
			"scale", "machineset.machine.openshift.io/db", "--replicas=0")
		return err
	})
}
