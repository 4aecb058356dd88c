package machinenode

import (
	"context"
	"errors"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	certificatesv1 "k8s.io/api/certificates/v1"
	"k8s.io/client-go/tools/record"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	ctrlmanager "sigs.k8s.io/controller-runtime/pkg/manager"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node"
)

const nodeIndex = "linkedNode"

// AddApprover adds the controller that approves kubelets' serving certificates.
func AddApprover(mgr ctrlmanager.Manager, recorder record.EventRecorder, identities *node.Identities) error {
	approver := &node.Approver{Client: mgr.GetClient(), Recorder: recorder, Identities: identities}
	approver.MachinesOf = func(ctx context.Context, nodeName string) (linked []client.Object, _ error) {
		machines := &machinev1.MachineList{}
		err := mgr.GetClient().List(ctx, machines, client.MatchingFields{nodeIndex: nodeName})
		for i := range machines.Items {
			if m := &machines.Items[i]; domainOf(m) != "" && !isEnding(m) {
				linked = append(linked, m)
			}
		}
		return linked, err
	}
	return errors.Join(
		mgr.GetFieldIndexer().IndexField(context.Background(), &machinev1.Machine{}, nodeIndex, func(obj client.Object) []string {
			return []string{nodeNameOf(obj.(*machinev1.Machine))}
		}),
		ctrl.NewControllerManagedBy(mgr).Named("kubelet-serving-approver").For(&certificatesv1.CertificateSigningRequest{}).Complete(approver),
	)
}
