package machinenode

import (
	"context"
	"errors"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// domainIndex finds Machines by their providerID, and Nodes by their systemUUID.
	domainIndex = "domainUUID"

	conflictRetry = 100 * time.Millisecond
)

type initializer struct {
	client.Client
	standalone bool
}

// AddInitializer adds the controller that gives Nodes their providerID and labels. standalone says that the
// nodelink controller runs in this manager, and calls InitializeLinked.
func AddInitializer(mgr ctrlmanager.Manager, standalone bool) error {
	// The cache has not started, so these do not wait.
	ctx, indexer := context.Background(), mgr.GetFieldIndexer()
	r := initializer{mgr.GetClient(), standalone}
	return errors.Join(
		indexer.IndexField(ctx, &machinev1.Machine{}, domainIndex, func(obj client.Object) []string { return []string{domainOf(obj.(*machinev1.Machine))} }),
		indexer.IndexField(ctx, &corev1.Node{}, domainIndex, func(obj client.Object) []string { return node.DomainUUIDs(obj.(*corev1.Node)) }),
		ctrl.NewControllerManagedBy(mgr).Named("node-provider-id").
			For(&machinev1.Machine{}, ctrlbuilder.WithPredicates(predicate.NewPredicateFuncs(func(obj client.Object) bool {
				return domainOf(obj.(*machinev1.Machine)) != ""
			}))).
			Watches(&corev1.Node{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf)).
			Complete(r),
	)
}

func (r initializer) machinesOf(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	n := obj.(*corev1.Node)
	// The link may name a Machine in a namespace that another manager serves.
	if key, linked := linkedMachine(n); linked && r.Get(ctx, key, &machinev1.Machine{}, client.UnsafeDisableDeepCopy) == nil {
		requests = append(requests, reconcile.Request{NamespacedName: key})
	}
	for _, uuid := range append(node.DomainUUIDs(n), v1beta1.DomainUUID(n.Spec.ProviderID)) {
		machines := &machinev1.MachineList{}
		if uuid != "" && r.List(ctx, machines, client.MatchingFields{domainIndex: uuid}, client.UnsafeDisableDeepCopy) == nil {
			for i := range machines.Items {
				requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&machines.Items[i])})
			}
		}
	}
	return requests
}

func (r initializer) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	m := &machinev1.Machine{}
	if err := r.Get(ctx, request.NamespacedName, m, client.UnsafeDisableDeepCopy); err != nil || domainOf(m) == "" {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	n, err := r.nodeOf(ctx, m)
	switch {
	case err != nil || n == nil:
	case isEnding(m):
		machine := plain(m)
		machine.OutOfService = machine.OutOfService && !isBack(m, n)
		if base := n.DeepCopy(); machine.SyncTaint(n) {
			err = r.patch(ctx, n, base)
		}
	default:
		err = r.initialize(ctx, m, n)
	}
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: conflictRetry}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(err)
}

// nodeOf returns the linked Node, or else the one with the VM's systemUUID, or nil.
func (r initializer) nodeOf(ctx context.Context, m *machinev1.Machine) (*corev1.Node, error) {
	if name := nodeNameOf(m); name != "" {
		n := &corev1.Node{}
		return n, r.Get(ctx, client.ObjectKey{Name: name}, n)
	}
	nodes := &corev1.NodeList{}
	if err := r.List(ctx, nodes, client.MatchingFields{domainIndex: domainOf(m)}); err != nil || len(nodes.Items) == 0 {
		return nil, err
	}
	// A guest whose name changed as it booted has two, of which the newer is in use.
	if i := slices.IndexFunc(nodes.Items, func(n corev1.Node) bool { return n.Spec.ProviderID == *m.Spec.ProviderID }); i >= 0 {
		return &nodes.Items[i], nil
	}
	return new(slices.MaxFunc(nodes.Items, func(a, b corev1.Node) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })), nil
}

func (r initializer) initialize(ctx context.Context, m *machinev1.Machine, n *corev1.Node) error {
	_, linked := linkedMachine(n)
	machine, base := plain(m), n.DeepCopy()
	if !machine.Owns(n) || (r.standalone && !linked && n.Spec.ProviderID == machine.ProviderID) {
		return nil
	}
	if machine.Initialize(n) {
		if err := r.patch(ctx, n, base); err != nil {
			return err
		}
	}
	if m.Status.NodeRef != nil || n.Spec.ProviderID == machine.ProviderID {
		return nil
	}
	// The Node has a providerID of its own, as with k3s. nodelink could only find it by an IP address, and the
	// Machine may have none.
	next := m.DeepCopy()
	next.Status.NodeRef = &corev1.ObjectReference{Kind: "Node", Name: n.Name, UID: n.UID}
	return r.Status().Patch(ctx, next, client.MergeFromWithOptions(m, client.MergeFromWithOptimisticLock{}))
}

// patch uses a lock, which protects a label that someone has just set, and the taints, which a patch replaces as a whole.
func (r initializer) patch(ctx context.Context, n, base *corev1.Node) error {
	return r.Patch(ctx, n, client.MergeFromWithOptions(base, client.MergeFromWithOptimisticLock{}))
}
