package manager

import (
	"context"
	"fmt"
	"strconv"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/version"
)

// A lease without these labels counts as serving the Machine API alone.
const (
	machineAPILabel = string(liveness.MachineAPI)
	clusterAPILabel = string(liveness.ClusterAPI)
)

// rivalCheckInterval is how often a leader looks for a rival.
const rivalCheckInterval = 5 * time.Second

// scope is what the holder of a lease acts on.
type scope struct {
	// leaseNamespace is where the lease is, and watched is the manager's --namespace.
	leaseNamespace, watched string
	machineAPI, clusterAPI  bool
}

func scopeOf(lease *coordinationv1.Lease) scope {
	return scope{
		leaseNamespace: lease.Namespace, watched: lease.Labels[liveness.WatchedNamespaceLabel],
		machineAPI: lease.Labels[machineAPILabel] != "false", clusterAPI: lease.Labels[clusterAPILabel] == "true",
	}
}

func (s scope) labels() map[string]string {
	return map[string]string{
		liveness.WatchedNamespaceLabel: s.watched,
		liveness.VersionLabel:          liveness.VersionLabelValue(version.String()),
		machineAPILabel:                strconv.FormatBool(s.machineAPI),
		clusterAPILabel:                strconv.FormatBool(s.clusterAPI),
	}
}

// overlaps reports whether two managers would act on the same objects under different leases.
func (s scope) overlaps(other scope) bool {
	sameNamespace := s.watched == "" || other.watched == "" || s.watched == other.watched
	sameAPI := (s.machineAPI && other.machineAPI) || (s.clusterAPI && other.clusterAPI)
	return s.leaseNamespace != other.leaseNamespace && sameNamespace && sameAPI
}

// rivals finds the managers that act on our objects under a lease of the same name in another namespace. One that is
// started by hand beside an installed one is such a manager. The shipped roles do not allow listing leases, so it is
// the one started by hand that gives way. Only the election's goroutine uses it.
type rivals struct {
	leases coordinationclient.LeasesGetter
	name   string
	own    scope

	forbidden bool
	lastClear time.Time
}

// rivalError names the lease of a manager that this one gives way to.
type rivalError struct{ lease client.ObjectKey }

func (e rivalError) Error() string {
	return fmt.Sprintf("another manager serves the same objects under the lease %s: stop one of them, or give both the same "+
		"--leader-elect-resource-namespace", e.lease)
}

// check returns a rivalError if there is a rival, or another error if that cannot be told.
func (r *rivals) check(ctx context.Context, leading bool) error {
	if r.forbidden || (leading && time.Since(r.lastClear) < rivalCheckInterval) {
		return nil
	}
	list, err := r.leases.Leases(metav1.NamespaceAll).
		List(ctx, metav1.ListOptions{LabelSelector: liveness.WatchedNamespaceLabel})
	if apierrors.IsForbidden(err) {
		r.forbidden = true
		return nil
	}
	if err != nil {
		return fmt.Errorf("look for other managers' leases: %w", err)
	}
	for i := range list.Items {
		lease := &list.Items[i]
		if lease.Name == r.name && liveness.IsHeld(lease, time.Now()) && r.own.overlaps(scopeOf(lease)) {
			return rivalError{client.ObjectKeyFromObject(lease)}
		}
	}
	r.lastClear = time.Now()
	return nil
}
