package machinenode

import (
	"context"
	"errors"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
)

const conflictRetry = 100 * time.Millisecond

type initializer struct {
	client.Client
	recorder   record.EventRecorder
	standalone bool
}

// AddInitializer adds the controller that gives Nodes their providerID and labels, and corrects wrong links. standalone
// says that the nodelink controller runs in this manager, and calls InitializeLinked.
func AddInitializer(mgr ctrlmanager.Manager, recorder record.EventRecorder, standalone bool) error {
	r := initializer{mgr.GetClient(), recorder, standalone}
	hasVM := predicate.NewPredicateFuncs(func(obj client.Object) bool { return domainOf(obj.(*machinev1.Machine)) != "" })
	return errors.Join(
		addIndexes(mgr.GetFieldIndexer()),
		ctrl.NewControllerManagedBy(mgr).Named("node-provider-id").
			For(&machinev1.Machine{}, ctrlbuilder.WithPredicates(hasVM)).
			Watches(&corev1.Node{}, handler.EnqueueRequestsFromMapFunc(r.machinesOf)).
			Complete(r),
	)
}

// machinesOf returns the Machines that a Node names, and those that are linked to it.
func (r initializer) machinesOf(ctx context.Context, obj client.Object) (requests []reconcile.Request) {
	// The cache only fails as the manager stops.
	named, _ := MachinesNamedBy(ctx, r, obj.(*corev1.Node))
	linked := &machinev1.MachineList{}
	_ = r.List(ctx, linked, client.MatchingFields{nodeIndex: obj.GetName()}, client.UnsafeDisableDeepCopy)
	for _, m := range append(named, linked.Items...) {
		requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&m)})
	}
	return requests
}

func (r initializer) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	m := &machinev1.Machine{}
	if err := r.Get(ctx, request.NamespacedName, m, client.UnsafeDisableDeepCopy); err != nil || domainOf(m) == "" {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	err := r.sync(ctx, m)
	if apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: conflictRetry}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(err)
}

func (r initializer) sync(ctx context.Context, m *machinev1.Machine) error {
	own, err := NodeOf(ctx, r, m)
	if err != nil {
		return err
	}
	if m.Status.NodeRef != nil && (own == nil || own.Name != m.Status.NodeRef.Name) {
		// A write to the Machine brings it back here.
		return r.correctLink(ctx, m, own)
	}
	switch {
	case own == nil:
		return nil
	case isEnding(m):
		return r.syncTaint(ctx, m, own)
	default:
		return r.initialize(ctx, m, own)
	}
}

// correctLink points a Machine that is linked to another Node at its own, which may be nil. Such links come from
// earlier releases, and from machine-api-operator's nodelink controller, which goes by IP address.
func (r initializer) correctLink(ctx context.Context, m *machinev1.Machine, own *corev1.Node) error {
	linked := &corev1.Node{}
	err := r.Get(ctx, client.ObjectKey{Name: m.Status.NodeRef.Name}, linked)
	switch {
	case apierrors.IsNotFound(err) && own == nil:
		// A link to a Node that is gone is what tells a health check so.
		return nil
	case apierrors.IsNotFound(err):
		return r.link(ctx, m, own)
	case err != nil:
		return err
	}
	// A nodelink controller in another process would put the annotation back at once.
	key, _ := linkedMachine(linked)
	if r.standalone && key == client.ObjectKeyFromObject(m) {
		base := linked.DeepCopy()
		delete(linked.Annotations, linkAnnotation)
		if err := r.patch(ctx, linked, base); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	if err := r.link(ctx, m, own); err != nil {
		return err
	}
	if !Owns(m, linked) {
		r.recorder.Eventf(m, corev1.EventTypeWarning, "NodeUnlinked",
			"Removed the link to Node %s, whose providerID and systemUUID do not show that it runs in this Machine's VM", linked.Name)
	}
	return nil
}

func (r initializer) syncTaint(ctx context.Context, m *machinev1.Machine, n *corev1.Node) error {
	machine, base := plain(m), n.DeepCopy()
	machine.OutOfService = machine.OutOfService && !isBack(m, n)
	if !machine.SyncTaint(n) {
		return nil
	}
	return r.patch(ctx, n, base)
}

func (r initializer) initialize(ctx context.Context, m *machinev1.Machine, n *corev1.Node) error {
	_, linked := linkedMachine(n)
	machine, base := plain(m), n.DeepCopy()
	if r.standalone && !linked && n.Spec.ProviderID == machine.ProviderID {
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
	// The Node has a providerID of its own, as with k3s. A nodelink controller in another process could only find it by
	// an IP address, and the Machine may have none.
	return r.link(ctx, m, n)
}

// link stores a Machine's nodeRef. With a nil Node, it removes it.
func (r initializer) link(ctx context.Context, m *machinev1.Machine, n *corev1.Node) error {
	next := m.DeepCopy()
	next.Status.NodeRef = referenceTo(n)
	return r.Status().Patch(ctx, next, kube.LockedPatch(m))
}

// patch uses a lock, which protects a label that someone has just set, and the taints, which a patch replaces as a
// whole.
func (r initializer) patch(ctx context.Context, n, base *corev1.Node) error {
	return r.Patch(ctx, n, kube.LockedPatch(base))
}

// InitializeLinked initializes a Node that the nodelink controller is about to write. That saves a write
// for each Node, and a conflict between the two.
func InitializeLinked(ctx context.Context, cache client.Reader, n *corev1.Node) {
	m := &machinev1.Machine{}
	key, linked := linkedMachine(n)
	if linked && cache.Get(ctx, key, m, client.UnsafeDisableDeepCopy) == nil && !isEnding(m) {
		plain(m).Initialize(n)
	}
}
