// Package workload does for a workload cluster's Nodes what a cloud provider would: it sets their providerID and
// labels, and approves their serving certificates. It also gives MetalLB the cluster's addresses.
//
// It polls, so that a manager of many clusters holds no cache and no watch for each, and one that is down costs nothing
// else.
package workload

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"sync"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/transport"
	"k8s.io/utils/ptr"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	ctrl "sigs.k8s.io/controller-runtime"
	ctrlbuilder "sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// joiningPoll is the rate while a Machine has no Node yet, or its Node is younger than joinTime.
	joiningPoll = 2 * time.Second
	settledPoll = 30 * time.Second
	joinTime    = 2 * time.Minute
)

type reconciler struct {
	clusterapi.Options
	cache client.Client
	// wrap fences the writes. It may be nil.
	wrap transport.WrapperFunc
	// connections holds a *connection for each Cluster's key.
	connections sync.Map
}

// connection is used by one reconcile at a time.
type connection struct {
	kubeconfigSum [sha256.Size]byte
	approver      *node.Approver
	// lastError is the one that was last reported.
	lastError string
}

// Add adds the controller to a manager.
func Add(mgr ctrlmanager.Manager, options clusterapi.Options, wrap transport.WrapperFunc) error {
	return ctrl.NewControllerManagedBy(mgr).Named("workload-nodes").
		For(&clusterv1.Cluster{}, ctrlbuilder.WithPredicates(clusterapi.ClusterChanged)).
		Watches(&v1alpha1.LibvirtMachine{},
			handler.EnqueueRequestsFromMapFunc(func(_ context.Context, m client.Object) []reconcile.Request {
				return []reconcile.Request{
					{NamespacedName: client.ObjectKey{Namespace: m.GetNamespace(), Name: clusterapi.ClusterNameOf(m)}},
				}
			}), ctrlbuilder.WithPredicates(predicate.Or[client.Object](predicate.LabelChangedPredicate{},
				predicate.AnnotationChangedPredicate{}))).
		WithOptions(controller.Options{
			MaxConcurrentReconciles: options.Workers,
			ReconciliationTimeout:   time.Minute,
			RateLimiter:             kube.RetryLimiter(50*time.Millisecond, 10*time.Second),
		}).
		Complete(&reconciler{Options: options, cache: mgr.GetClient(), wrap: wrap})
}

func (r *reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	cluster, err := kube.Find[clusterv1.Cluster](ctx, r.cache, request.Namespace, request.Name)
	machines, listErr := clusterapi.MachinesOf(ctx, r.cache, request.Namespace, request.Name)
	machines = slices.DeleteFunc(machines, func(m v1alpha1.LibvirtMachine) bool {
		return m.Spec.ProviderID == "" || (m.DeletionTimestamp != nil && !plain(&m).OutOfService) ||
			!r.WatchFilter.Allows(&m) || clusterapi.IsPaused(cluster, &m)
	})
	err = cmp.Or(err, listErr)
	if err != nil || cluster == nil || cluster.DeletionTimestamp != nil || len(machines) == 0 {
		r.connections.Delete(request)
		return reconcile.Result{}, err
	}
	stored, _ := r.connections.LoadOrStore(request, &connection{})
	conn := stored.(*connection)
	joining, err := r.sync(ctx, conn, cluster, machines)
	switch {
	case err == nil:
		conn.lastError = ""
	case !apierrors.IsConflict(err) && ptr.Deref(cluster.Status.Initialization.ControlPlaneInitialized, false) &&
		conn.lastError == "":
		// Before the control plane is up, an error is what one would expect.
		conn.lastError = err.Error()
		kube.Emit(r.Recorder, cluster, problem.Event{
			Warning: true, Reason: "NodesNotUpdated", Message: "Cannot update the cluster's Nodes: " + conn.lastError,
		})
	}
	if joining || err != nil {
		return reconcile.Result{RequeueAfter: joiningPoll}, nil
	}
	return reconcile.Result{RequeueAfter: settledPoll}, nil
}

// sync reports whether a Node is still expected to register, or to ask for its certificate.
func (r *reconciler) sync(
	ctx context.Context, conn *connection, cluster *clusterv1.Cluster, machines []v1alpha1.LibvirtMachine,
) (joining bool, _ error) {
	if err := r.refresh(ctx, conn, cluster); err != nil {
		return false, err
	}
	remote, nodes := conn.approver.Client, &corev1.NodeList{}
	if err := remote.List(ctx, nodes); err != nil {
		return false, err
	}
	var errs []error
	members := make([]node.Member, len(machines))
	for i := range machines {
		m := &machines[i]
		machine := plain(m)
		n := machine.NodeIn(nodes.Items)
		members[i] = node.Member{
			Object: m, Machine: machine, Addresses: m.Status.Addresses, ControlPlane: clusterapi.IsControlPlane(m),
		}
		joining = joining || n == nil || time.Since(n.CreationTimestamp.Time) < joinTime
		if n == nil {
			continue
		}
		base := n.DeepCopy()
		if machine.Initialize(n) {
			// The lock protects a label that someone has just set, and the taints, which a patch replaces as a whole.
			errs = append(errs, client.IgnoreNotFound(remote.Patch(ctx, n, kube.LockedPatch(base))))
		}
	}
	conn.approver.Cluster = func(context.Context) (node.Cluster, error) {
		return node.Cluster{Nodes: nodes.Items, Machines: members}, nil
	}
	conn.approver.APIServerHosts = func(context.Context) ([]string, error) {
		return []string{cluster.Spec.ControlPlaneEndpoint.Host}, nil
	}
	errs = append(errs, approve(ctx, conn.approver), r.handBlockToMetalLB(ctx, remote, cluster))
	return joining, errors.Join(errs...)
}

// refresh connects again when the kubeconfig has changed, as it does when its certificate is renewed.
func (r *reconciler) refresh(ctx context.Context, conn *connection, cluster *clusterv1.Cluster) error {
	kubeconfig, err := ReadKubeconfig(ctx, r.Server, client.ObjectKeyFromObject(cluster))
	if err != nil {
		return err
	}
	sum := sha256.Sum256(kubeconfig)
	if sum == conn.kubeconfigSum {
		return nil
	}
	remote, err := Connect(kubeconfig, r.Server.Scheme(), r.wrap)
	if err == nil {
		conn.kubeconfigSum = sum
		conn.approver = &node.Approver{
			Client: remote, Server: remote, Recorder: r.Recorder, Identities: r.Identities, InAnotherCluster: true,
		}
	}
	return err
}

func approve(ctx context.Context, approver *node.Approver) error {
	requests := &certificatesv1.CertificateSigningRequestList{}
	errs := []error{
		approver.Client.List(ctx, requests,
			client.MatchingFields{"spec.signerName": certificatesv1.KubeletServingSignerName}),
	}
	for i := range requests.Items {
		_, err := approver.Review(ctx, &requests.Items[i])
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func plain(m *v1alpha1.LibvirtMachine) node.Machine {
	return node.Machine{
		ProviderID: m.Spec.ProviderID, Host: m.Labels[v1beta1.HostLabel],
		Zone:         m.Labels[corev1.LabelTopologyZone],
		Region:       m.Labels[corev1.LabelTopologyRegion],
		InstanceType: m.Labels[corev1.LabelInstanceTypeStable],
		OutOfService: !node.OutOfServiceSince(m).IsZero(),
	}
}
