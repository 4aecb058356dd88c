package drain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// surplusValue is that of our delete-machine annotation on a replacement that is no longer needed.
const surplusValue = "libvirt-drain-withdrawn"

// isMarked reports whether a drain has asked Cluster API to replace a Machine.
func (m member) isMarked() bool {
	return m.isDetached() || m.looksOutdated() || m.Annotations[clusterv1.DeleteMachineAnnotation] == deleteValue
}

// withdrawAll undoes what was written to the Machines that are not on a draining or retired server any more, because
// the host was uncordoned or deleted, or the VM was migrated.
func (p hostPlan) withdrawAll(ctx context.Context, c client.Client) error {
	plan, err := p.withClusterAPI(ctx)
	if err != nil {
		return err
	}
	var errs []error
	for _, m := range plan.members {
		if m.vm != nil && !m.isDeleting() && p.WatchFilter.Allows(m.vm) {
			errs = append(errs, plan.withdrawIfStaying(ctx, c, m), p.withdrawEvacuation(ctx, c, m.vm, m.host))
		}
	}
	machines := &machinev1.MachineList{}
	errs = append(errs, p.list(ctx, machines))
	for i := range machines.Items {
		m := &machines.Items[i]
		errs = append(errs, p.withdrawEvacuation(ctx, c, m, func() ownership.Host { return machine.HostOf(m) }))
		if m.DeletionTimestamp == nil && keepsVM(m) && !p.hosts.Retired.Have(m.Namespace, machine.HostOf(m)) {
			errs = append(errs, dropKeepVM(ctx, c, m))
		}
	}
	return errors.Join(errs...)
}

func keepsVM(m metav1.Object) bool { return ownership.DecisionsOf(m).KeepVM }

func dropKeepVM(ctx context.Context, c client.Client, m client.Object) error {
	_, err := edit(ctx, c, m, func(m client.Object) { delete(m.GetAnnotations(), ownership.KeepVMAnnotation) })
	return err
}

func (p clusterPlan) withdrawIfStaying(ctx context.Context, c client.Client, m member) error {
	if keepsVM(m.vm) && !p.hosts.Retired.Have(m.Namespace, m.host()) {
		return dropKeepVM(ctx, c, m.vm)
	}
	if !m.isMarked() || p.hosts.Draining.Have(m.Namespace, m.host()) {
		return nil
	}
	o, err := p.ownersOf(ctx, m)
	if err != nil {
		return err
	}
	return withdraw(ctx, c, m, o)
}

// withdraw takes back the request to replace a Machine. If its replacement exists already, that is the one to go.
func withdraw(ctx context.Context, c client.Client, m member, o owners) error {
	if err := discardReplacement(ctx, c, m, o); err != nil {
		return err
	}
	_, err := edit(ctx, c, m.vm, func(vm *v1alpha1.LibvirtMachine) {
		if m.looksOutdated() {
			vm.Annotations[clusterv1.TemplateClonedFromNameAnnotation] = strings.TrimPrefix(m.clonedFrom(), outdatedPrefix)
		}
	})
	if err != nil {
		return err
	}
	_, err = edit(ctx, c, m.Machine, func(next *clusterv1.Machine) {
		if m.isDetached() {
			metav1.SetMetaDataLabel(&next.ObjectMeta, clusterv1.MachineDeploymentUniqueLabel, m.Annotations[detachedAnnotation])
			delete(next.Annotations, detachedAnnotation)
		}
		if m.Annotations[clusterv1.DeleteMachineAnnotation] == deleteValue {
			delete(next.Annotations, clusterv1.DeleteMachineAnnotation)
		}
	})
	return err
}

// discardReplacement annotates the newest Machine for deletion, if its owner will have too many once m stays.
// Cluster API would otherwise choose any Machine, on any host.
func discardReplacement(ctx context.Context, c client.Client, m member, o owners) error {
	owner := cmp.Or(o.set, o.group)
	if owner == nil || (!m.isDetached() && !m.looksOutdated()) {
		return nil
	}
	all, err := readCluster(ctx, c, m)
	if err == nil {
		err = checkAllVMsHaveMachines(ctx, c, m, all)
	}
	if err != nil {
		return err
	}
	others := slices.DeleteFunc(all, func(other member) bool {
		isLeaving := other.isDeleting() || other.isDetached() ||
			other.Annotations[clusterv1.DeleteMachineAnnotation] == surplusValue
		return other.UID == m.UID || isLeaving || !metav1.IsControlledBy(other, owner)
	})
	if len(others) == 0 || len(others) < replicasOf(owner) {
		return nil
	}
	newest := slices.MaxFunc(others, func(a, b member) int {
		return a.CreationTimestamp.Compare(b.CreationTimestamp.Time)
	})
	return newest.deleteFirst(ctx, c, surplusValue)
}

// pairedWithin is how long a new LibvirtMachine may lack its Machine, which Cluster API creates last.
const pairedWithin = time.Minute

// checkAllVMsHaveMachines fails while a replacement in m's cluster may exist that cannot be annotated yet.
func checkAllVMsHaveMachines(ctx context.Context, c client.Reader, m member, all []member) error {
	vms, err := clusterapi.MachinesOf(ctx, c, m.Namespace, m.Spec.ClusterName)
	for _, vm := range vms {
		hasMachine := slices.ContainsFunc(all, func(other member) bool {
			return other.Spec.InfrastructureRef.Name == vm.Name
		})
		if !hasMachine && time.Since(vm.CreationTimestamp.Time) < pairedWithin {
			return fmt.Errorf("LibvirtMachine %s has no Machine yet", vm.Name)
		}
	}
	return err
}
