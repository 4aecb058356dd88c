package machine

import (
	"maps"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestLabelsFollowTheVM(t *testing.T) {
	keys := LabelKeys{InstanceType: "type", Zone: "zone", Region: "region"}
	on := func(name string, hostLabels labels.Set) engine.Status {
		status := engine.Status{
			State: engine.Provisioned, HostName: name, VM: vm.Observation{Domain: hypervisor.Domain{VCPUs: 2, MemoryMiB: 64}},
		}
		if name != "" {
			status.Host = &v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: hostLabels}}
		}
		return status
	}
	const size, host = "2cpu-64mib", v1beta1.HostLabel
	onA := labels.Set{"type": size, host: "a", "zone": "one", "region": "lab"}
	for name, c := range map[string]struct {
		before labels.Set
		status engine.Status
		after  labels.Set
	}{
		"placed": {nil, on("a", labels.Set{corev1.LabelTopologyZone: "one", corev1.LabelTopologyRegion: "lab"}), onA},
		"to another zone": {
			onA, on("b", labels.Set{corev1.LabelTopologyZone: "two"}), labels.Set{"type": size, host: "b", "zone": "two"},
		},
		"to a host with no zone": {onA, on("b", nil), labels.Set{"type": size, host: "b"}},
		"to a plain uri":         {onA, on("", nil), labels.Set{"type": size}},
		"to an unknown host": {
			onA, engine.Status{State: engine.Waiting, Problem: problem.New(problem.LocationUnknown, "")},
			labels.Set{"type": size},
		},
		"its host is down":          {onA, engine.Status{State: engine.Waiting, Problem: problem.New(problem.HostUnreachable, "")}, onA},
		"a user's zone with an uri": {labels.Set{"zone": "mine"}, on("", nil), labels.Set{"type": size, "zone": "mine"}},
	} {
		t.Run(name, func(t *testing.T) {
			obj := &metav1.ObjectMeta{Labels: maps.Clone(c.before)}
			UpdateMetadata(obj, keys, c.status)
			check.Equal(t, labels.Set(obj.Labels), c.after)
		})
	}
}

func TestAConfirmedHostNeedsANewConfirmationOnceItsVMHasBeenSeen(t *testing.T) {
	obj := &metav1.ObjectMeta{Annotations: map[string]string{v1beta1.SameHostAnnotation: "true"}}
	UpdateMetadata(obj, LabelKeys{}, engine.Status{State: engine.Pending})
	check.Equal(t, len(obj.Annotations), 1)
	UpdateMetadata(obj, LabelKeys{}, engine.Status{State: engine.Provisioned})
	check.Equal(t, len(obj.Annotations), 0)
}
