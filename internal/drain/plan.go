// Package drain empties a LibvirtHost that is being drained or is retired, and reports on that in its condition Drained.
// The Machines of a MachineSet are replaced by internal/rollout, and those of Cluster API by Cluster API.
package drain

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/capi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/fleet"
)

// Condition is on a LibvirtHost while it has spec.drain or spec.retired.
const Condition = "Drained"

// The reasons of the Condition.
const (
	// Empty, Retired and Returned are true. Returned means that a retired host answers, and runs none of its old VMs.
	Empty    = "Empty"
	Retired  = "Retired"
	Returned = "Returned"
	// Draining and Blocked are false. Blocked means that nothing more will happen without the user.
	Draining = "Draining"
	Blocked  = "Blocked"
)

// Step is what becomes of one Machine.
type Step struct {
	Machine string
	// Action says that in words.
	Action string
	// Waits is what holds the step up, if that is known.
	Waits string
	// Blocked is whether it needs the user.
	Blocked bool

	// run makes the step's next writes. It is nil if others do all the work.
	run func(context.Context, client.Client) error
}

func left(machine, why string) Step {
	return Step{Machine: machine, Action: "left, because " + why, Blocked: true}
}

func (s Step) String() string {
	return strings.TrimSuffix(s.Machine+" is "+s.Action+": "+s.Waits, ": ")
}

// Planner works out the steps for a host. It changes nothing.
type Planner struct {
	// Cache may lag. Server is asked for the kinds that the manager does not watch.
	Cache, Server client.Reader
	// WatchFilter leaves the writes for other LibvirtMachines to their own manager.
	WatchFilter capi.WatchFilter
}

// hostPlan is one call of Plan.
type hostPlan struct {
	Planner
	host *v1beta1.LibvirtHost
	// hosts are all of the namespace's, with host as it was given.
	hosts []v1beta1.LibvirtHost
}

// Plan returns a step for each Machine on a host, by name.
func (p Planner) Plan(ctx context.Context, host *v1beta1.LibvirtHost) ([]Step, error) {
	others, err := fleet.Matching(ctx, p.Cache, host.Namespace, &metav1.LabelSelector{})
	if err != nil {
		return nil, err
	}
	plan := hostPlan{p, host, append(slices.DeleteFunc(others, func(h v1beta1.LibvirtHost) bool { return h.Name == host.Name }), *host)}
	steps, err := plan.machineAPI(ctx)
	more, moreErr := plan.clusterAPI(ctx)
	return slices.SortedFunc(slices.Values(append(steps, more...)), func(a, b Step) int { return cmp.Compare(a.Machine, b.Machine) }), cmp.Or(err, moreErr)
}

// list leaves the list empty if the cluster or the manager does without its kind.
func (p hostPlan) list(ctx context.Context, list client.ObjectList) error {
	err := p.Cache.List(ctx, list, client.InNamespace(p.host.Namespace), client.UnsafeDisableDeepCopy)
	if meta.IsNoMatchError(err) || runtime.IsNotRegisteredError(err) {
		return nil
	}
	return err
}

// edit patches what change does to a copy of an object's metadata, if anything.
func edit[T client.Object](ctx context.Context, c client.Client, obj T, change func(T)) error {
	next := obj.DeepCopyObject().(T)
	if change(next); maps.Equal(obj.GetAnnotations(), next.GetAnnotations()) {
		return nil
	}
	return c.Patch(ctx, next, client.MergeFromWithOptions(obj, client.MergeFromWithOptimisticLock{}))
}

// remove deletes this object, and never a later one of its name.
func remove(ctx context.Context, c client.Client, obj client.Object) error {
	if obj.GetDeletionTimestamp() != nil {
		return nil
	}
	return c.Delete(ctx, obj, client.Preconditions{UID: new(obj.GetUID())})
}
