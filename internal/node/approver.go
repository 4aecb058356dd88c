package node

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
)

const (
	// A kubelet asks as soon as it has registered, which may be before its Node is linked.
	linkTime = 5 * time.Second

	minRetry = 250 * time.Millisecond
	maxRetry = 30 * time.Second
)

// Approver approves the serving certificates of Machines' kubelets. It never denies a request, since
// another approver or an administrator may know better.
type Approver struct {
	Client client.Client
	// Server asks the API server itself, for what the manager does not cache.
	Server     client.Reader
	Recorder   record.EventRecorder
	Identities *Identities
	// Cluster returns the Nodes and the Machines. The Approver does not change them.
	Cluster func(context.Context) (Cluster, error)
	// APIServerHosts returns the names and addresses at which the API server is known to be reached.
	APIServerHosts func(context.Context) ([]string, error)

	// InAnotherCluster is whether the requests are in another cluster than the Machines and the Recorder.
	InAnotherCluster bool

	// reported holds the last event's message for each pending request.
	reported sync.Map
}

// Reconcile handles one CertificateSigningRequest.
func (a *Approver) Reconcile(ctx context.Context, key reconcile.Request) (reconcile.Result, error) {
	csr := &certificatesv1.CertificateSigningRequest{}
	if err := a.Client.Get(ctx, key.NamespacedName, csr); err != nil {
		a.reported.Delete(key.Name)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return a.Review(ctx, csr)
}

// Review is Reconcile for a request that has been read already.
func (a *Approver) Review(
	ctx context.Context, csr *certificatesv1.CertificateSigningRequest,
) (reconcile.Result, error) {
	if csr.Spec.SignerName != certificatesv1.KubeletServingSignerName || len(csr.Status.Conditions) > 0 {
		a.reported.Delete(csr.Name)
		return reconcile.Result{}, nil
	}
	nodeName, refusal := requester(csr)
	var owners []Member
	if refusal == nil {
		cluster, err := a.Cluster(ctx)
		if err != nil {
			return reconcile.Result{}, err
		}
		owners = cluster.ownersOf(nodeName)
		refusal = a.check(ctx, cluster, nodeName, owners, csr)
	}
	if refusal == nil {
		return a.approve(ctx, csr, owners[0].Object)
	}
	age := time.Since(csr.CreationTimestamp.Time)
	tooEarly := nodeName != "" && len(owners) == 0 && age.Abs() < linkTime
	if !tooEarly {
		a.report(csr, owners, refusal)
	}
	// The Node or a lease may yet come, and another Node with the same address may go.
	return reconcile.Result{RequeueAfter: min(max(age/4, minRetry), maxRetry)}, nil
}

// check returns why a request may not be approved. All that it asks for must be the Machine's, and nothing else's.
func (a *Approver) check(
	ctx context.Context, cluster Cluster, nodeName string, owners []Member, csr *certificatesv1.CertificateSigningRequest,
) error {
	if len(owners) != 1 {
		return fmt.Errorf("%d of this manager's Machines are linked to Node %.100q", len(owners), nodeName)
	}
	identity, known := a.Identities.Get(owners[0].Object.GetUID())
	if !known {
		return errors.New("the manager has yet to see the Machine's VM on its host")
	}
	request, err := identity.check(nodeName, csr)
	if err != nil {
		return err
	}
	others, err := a.claimsOfOthers(ctx, cluster, owners[0])
	if err != nil {
		return fmt.Errorf("the manager cannot tell what else has its names and addresses: %w", err)
	}
	return others.check(request)
}

func (a *Approver) report(csr *certificatesv1.CertificateSigningRequest, owners []Member, refusal error) {
	message := fmt.Sprintf("Certificate request %s is left pending, because %v", csr.Name, refusal)
	last, _ := a.reported.Swap(csr.Name, message)
	if last == message {
		return
	}
	for _, owner := range owners {
		a.Recorder.Event(owner.Object, corev1.EventTypeWarning, "CertificateNotApproved", message)
	}
	if !a.InAnotherCluster {
		a.Recorder.Event(csr, corev1.EventTypeWarning, "CertificateNotApproved", message)
	}
}

func (a *Approver) approve(
	ctx context.Context, csr *certificatesv1.CertificateSigningRequest, machine client.Object,
) (reconcile.Result, error) {
	csr.Status.Conditions = []certificatesv1.CertificateSigningRequestCondition{{
		Type: certificatesv1.CertificateApproved, Status: corev1.ConditionTrue, Reason: "MatchesMachine",
		Message: fmt.Sprintf("Its names and addresses are those of Machine %s", client.ObjectKeyFromObject(machine)),
	}}
	switch err := a.Client.SubResource("approval").Update(ctx, csr); {
	case apierrors.IsConflict(err):
		return reconcile.Result{RequeueAfter: minRetry}, nil
	case err != nil:
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	a.Recorder.Eventf(machine, corev1.EventTypeNormal, "CertificateApproved",
		"Approved the kubelet's serving certificate request %s", csr.Name)
	return reconcile.Result{}, nil
}
