package drain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	maomachine "github.com/openshift/machine-api-operator/pkg/controller/machine"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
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
)

// release lets a Machine's or a LibvirtMachine's deletion end without its host, once its pods have had time to leave.
func (p hostPlan) release(machine *metav1.ObjectMeta, hasNode bool) {
	// On a host that answers, the VM is really deleted, and must not be declared dead before that.
	if hasNode && !meta.IsStatusConditionTrue(p.host.Status.Conditions, v1beta1.HostReady) {
		node.SetOutOfService(machine, true)
	}
	if time.Since(node.OutOfServiceSince(machine)) > podsLeaveWithin {
		metav1.SetMetaDataAnnotation(machine, v1beta1.ReleaseAnnotation, "true")
	}
}

func (p hostPlan) retireMachine(m *machinev1.Machine, hasSet bool) Step {
	step := Step{Machine: m.Name, Action: retireAction}
	if !hasSet {
		step.Action += ", and not replaced"
	}
	if hooks := m.Spec.LifecycleHooks.PreTerminate; len(hooks) > 0 {
		step.Waits = fmt.Sprintf("it waits for the preTerminate hook %s of %s", hooks[0].Name, hooks[0].Owner)
	}
	// Each write causes a conflict for the next, so there is one in each round.
	step.run = func(ctx context.Context, c client.Client) error {
		switch {
		case m.DeletionTimestamp == nil:
			return remove(ctx, c, m)
		case metav1.HasAnnotation(m.ObjectMeta, maomachine.ExcludeNodeDrainingAnnotation) && !conditions.IsTrue(m, machinev1.MachineDrained):
			// The drain controller would set this too, but it has one worker, and each blocked drain holds that for 20 seconds.
			next := m.DeepCopy()
			conditions.MarkTrue(next, machinev1.MachineDrained)
			return c.Status().Patch(ctx, next, client.MergeFromWithOptions(m, client.MergeFromWithOptimisticLock{}))
		default:
			return edit(ctx, c, m, func(m *machinev1.Machine) {
				metav1.SetMetaDataAnnotation(&m.ObjectMeta, maomachine.ExcludeNodeDrainingAnnotation, "true")
				// Its replacement must not wait until it has gone.
				delete(m.Annotations, replacement.MethodAnnotation)
				p.release(&m.ObjectMeta, m.Status.NodeRef != nil)
			})
		}
	}
	return step
}

// retireLibvirtMachine is given all of the namespace's LibvirtMachines.
func (p hostPlan) retireLibvirtMachine(m *v1alpha1.LibvirtMachine, owner *clusterv1.Machine, all []v1alpha1.LibvirtMachine) Step {
	var members []string
	for i := range all {
		if other := &all[i]; capi.IsControlPlane(other) && capi.ClusterNameOf(other) == capi.ClusterNameOf(m) && other.Spec.ProviderID != "" {
			members = append(members, hostOf(other))
		}
	}
	if capi.IsControlPlane(m) && owner.DeletionTimestamp == nil && !p.keepsQuorum(members) {
		return left(m.Name, noQuorum)
	}
	return Step{Machine: m.Name, Action: retireAction, Waits: deletionWait(owner), run: func(ctx context.Context, c client.Client) error {
		if owner.DeletionTimestamp == nil {
			return remove(ctx, c, owner)
		}
		return errors.Join(
			edit(ctx, c, m, func(m *v1alpha1.LibvirtMachine) { p.release(&m.ObjectMeta, owner.Status.NodeRef.IsDefined()) }),
			edit(ctx, c, owner, func(owner *clusterv1.Machine) {
				metav1.SetMetaDataAnnotation(&owner.ObjectMeta, clusterv1.ExcludeNodeDrainingAnnotation, "true")
				metav1.SetMetaDataAnnotation(&owner.ObjectMeta, clusterv1.ExcludeWaitForNodeVolumeDetachAnnotation, "true")
			}),
		)
	}}
}

// keepsQuorum is given the host of each member of a control plane, and reports whether most are not retired. Otherwise
// no member can be replaced, and the dead host's disks may be all that is left of the cluster.
func (p hostPlan) keepsQuorum(hosts []string) bool {
	alive := slices.DeleteFunc(slices.Clone(hosts), func(name string) bool {
		return slices.ContainsFunc(p.hosts, func(h v1beta1.LibvirtHost) bool { return h.Spec.Retired && h.Name == name })
	})
	return 2*len(alive) > len(hosts)
}
