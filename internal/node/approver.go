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
	Client     client.Client
	Recorder   record.EventRecorder
	Identities *Identities
	// MachinesOf returns the Machines that are linked to a Node and have a VM.
	MachinesOf func(ctx context.Context, nodeName string) ([]client.Object, error)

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
func (a *Approver) Review(ctx context.Context, csr *certificatesv1.CertificateSigningRequest) (_ reconcile.Result, err error) {
	if csr.Spec.SignerName != certificatesv1.KubeletServingSignerName || len(csr.Status.Conditions) > 0 {
		a.reported.Delete(csr.Name)
		return reconcile.Result{}, nil
	}
	var machines []client.Object
	nodeName, refusal := requester(csr)
	if refusal == nil {
		if machines, err = a.MachinesOf(ctx, nodeName); err != nil {
			return reconcile.Result{}, err
		}
		refusal = a.check(nodeName, machines, csr)
	}
	if refusal == nil {
		return a.approve(ctx, csr, machines[0])
	}
	age := time.Since(csr.CreationTimestamp.Time)
	if tooEarly := nodeName != "" && len(machines) == 0 && age.Abs() < linkTime; !tooEarly {
		a.report(csr, machines, refusal)
	}
	// The link, or a lease, may yet come.
	return reconcile.Result{RequeueAfter: min(max(age/4, minRetry), maxRetry)}, nil
}

func (a *Approver) check(nodeName string, machines []client.Object, csr *certificatesv1.CertificateSigningRequest) error {
	if len(machines) != 1 {
		return fmt.Errorf("%d of this manager's Machines are linked to Node %.100q", len(machines), nodeName)
	}
	identity, known := a.Identities.Get(machines[0].GetUID())
	if !known {
		return errors.New("the manager has yet to see the Machine's VM on its host")
	}
	return identity.check(nodeName, csr)
}

func (a *Approver) report(csr *certificatesv1.CertificateSigningRequest, machines []client.Object, refusal error) {
	message := fmt.Sprintf("Certificate request %s is left pending, because %v", csr.Name, refusal)
	if last, _ := a.reported.Swap(csr.Name, message); last != message {
		if !a.InAnotherCluster {
			machines = append(machines, csr)
		}
		for _, object := range machines {
			a.Recorder.Event(object, corev1.EventTypeWarning, "CertificateNotApproved", message)
		}
	}
}

func (a *Approver) approve(ctx context.Context, csr *certificatesv1.CertificateSigningRequest, machine client.Object) (reconcile.Result, error) {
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
	a.Recorder.Eventf(machine, corev1.EventTypeNormal, "CertificateApproved", "Approved the kubelet's serving certificate request %s", csr.Name)
	return reconcile.Result{}, nil
}
