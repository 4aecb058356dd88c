package drain

import (
	"context"
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// podsLeaveWithin is how long a retired host's Nodes keep the out-of-service taint before they are removed. Kubernetes
// looks for the pods of such Nodes every 20 seconds. Once a Node is gone, detaching its volumes takes six minutes.
const podsLeaveWithin = 30 * time.Second

const (
	retireAction = "deleted without a drain"
	noQuorum     = "its control plane has no majority on other hosts: bring the host back, or restore etcd from a backup"
	nodeIsReady  = "it waits, because its Node is still Ready, so its guest may run"
)

// release lets a Machine's or a LibvirtMachine's deletion end without its host, once its pods have had time to leave.
func release(machine *metav1.ObjectMeta, hasNode bool) {
	if hasNode {
		node.SetOutOfService(machine, true)
	}
	if time.Since(node.OutOfServiceSince(machine)) > podsLeaveWithin {
		metav1.SetMetaDataAnnotation(machine, v1beta1.ReleaseAnnotation, "true")
	}
}

// keepVM saves a Machine's or a LibvirtMachine's protected disks, in case its host returns before it has gone.
func keepVM(machine *metav1.ObjectMeta, protected replacement.DataDisks) {
	if len(protected) > 0 {
		metav1.SetMetaDataAnnotation(machine, ownership.KeepVMAnnotation, string(machine.UID))
	}
}

func (p hostPlan) retireMachine(m *machinev1.Machine, set *machinev1.MachineSet) Step {
	step, protected := Step{Action: retireAction}, replacement.DataDisksOf(m).Protected(m)
	if set == nil {
		step.Action += ", and not replaced"
	} else {
		protected = protected.Protected(set)
	}
	hooks := m.Spec.LifecycleHooks.PreTerminate
	if len(hooks) > 0 {
		step.Waits = fmt.Sprintf("it waits for the preTerminate hook %s of %s", hooks[0].Name, hooks[0].Owner)
	}
	step.run = func(ctx context.Context, c client.Client) error {
		if m.DeletionTimestamp != nil {
			return skipDrain(ctx, c, m)
		}
		marked, err := edit(ctx, c, m, func(m *machinev1.Machine) { keepVM(&m.ObjectMeta, protected) })
		if err != nil {
			return err
		}
		return remove(ctx, c, marked)
	}
	return step
}

// skipDrain takes one step towards the end of a deletion. Each write would cause a conflict for the next.
func skipDrain(ctx context.Context, c client.Client, m *machinev1.Machine) error {
	isExcluded := metav1.HasAnnotation(m.ObjectMeta, maomachine.ExcludeNodeDrainingAnnotation)
	if isExcluded && !conditions.IsTrue(m, machinev1.MachineDrained) {
		// The drain controller would set this too, but it has one worker, and each blocked drain holds that for 20 seconds.
		next := m.DeepCopy()
		conditions.MarkTrue(next, machinev1.MachineDrained)
		return c.Status().Patch(ctx, next, kube.LockedPatch(m))
	}
	_, err := edit(ctx, c, m, func(m *machinev1.Machine) {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, maomachine.ExcludeNodeDrainingAnnotation, "true")
		// Its replacement must not wait until it has gone.
		delete(m.Annotations, replacement.MethodAnnotation)
		release(&m.ObjectMeta, m.Status.NodeRef != nil)
	})
	return err
}

func (p clusterPlan) retire(m member, owners owners) Step {
	if m.isControlPlane() && !m.isDeleting() && !p.keepsQuorum(p.controlPlaneOf(m)) {
		return left(noQuorum)
	}
	if meta.IsStatusConditionTrue(m.Status.Conditions, clusterv1.MachineNodeReadyCondition) {
		return Step{Action: retireAction, Waits: nodeIsReady}
	}
	run := func(ctx context.Context, c client.Client) error {
		if m.isDeleting() {
			return m.skipDrain(ctx, c)
		}
		_, err := edit(ctx, c, m.vm, func(vm *v1alpha1.LibvirtMachine) { keepVM(&vm.ObjectMeta, m.protectedDisks(owners)) })
		if err != nil {
			return err
		}
		return remove(ctx, c, m.Machine)
	}
	return Step{Action: retireAction, Waits: m.deletionWait(), run: run}
}

func (m member) skipDrain(ctx context.Context, c client.Client) error {
	_, err := edit(ctx, c, m.vm, func(vm *v1alpha1.LibvirtMachine) {
		release(&vm.ObjectMeta, m.Status.NodeRef.IsDefined())
	})
	if err != nil {
		return err
	}
	_, err = edit(ctx, c, m.Machine, func(m *clusterv1.Machine) {
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.ExcludeNodeDrainingAnnotation, "true")
		metav1.SetMetaDataAnnotation(&m.ObjectMeta, clusterv1.ExcludeWaitForNodeVolumeDetachAnnotation, "true")
	})
	return err
}

// voter is a member of a control plane.
type voter struct {
	namespace string
	host      ownership.Host
	deleting  bool
}

// keepsQuorum reports whether most of a control plane's members stay, on servers that are not retired. Otherwise no
// member can be replaced, and the dead host's disks may be all that is left of the cluster.
func (p hostPlan) keepsQuorum(members []voter) bool {
	staying := 0
	for _, m := range members {
		if !m.deleting && !p.hosts.Retired.Have(m.namespace, m.host) {
			staying++
		}
	}
	return 2*staying > len(members)
}

func hostsOf(members []voter) (names []string) {
	for _, m := range members {
		names = append(names, m.host.Name)
	}
	return names
}
