// Package quota tells how many more Machines a namespace's ResourceQuotas allow.
package quota

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// The counts that one more Machine of each API adds to.
var (
	MachineAPI = []corev1.ResourceName{"count/machines.machine.openshift.io"}
	ClusterAPI = []corev1.ResourceName{
		"count/machines.cluster.x-k8s.io",
		"count/libvirtmachines.infrastructure.cluster.x-k8s.io",
		"count/kubeadmconfigs.bootstrap.cluster.x-k8s.io",
	}
)

// Limit is one count of one ResourceQuota.
type Limit struct {
	Quota      string
	Count      corev1.ResourceName
	Used, Hard int64
}

// Left returns how many more the limit allows.
func (l Limit) Left() int { return int(max(l.Hard-l.Used, 0)) }

func (l Limit) String() string {
	return fmt.Sprintf("ResourceQuota %s limits %s to %d, of which %d are used", l.Quota, l.Count, l.Hard, l.Used)
}

// Tightest returns the limit on some counts that allows the fewest more, or nil if there is none.
func Tightest(ctx context.Context, from client.Reader, namespace string, counts []corev1.ResourceName) (*Limit, error) {
	quotas := &corev1.ResourceQuotaList{}
	if err := from.List(ctx, quotas, client.InNamespace(namespace)); err != nil {
		return nil, err
	}
	var tightest *Limit
	for _, q := range quotas.Items {
		for _, count := range counts {
			hard, isLimited := q.Status.Hard[count]
			used := q.Status.Used[count]
			limit := Limit{Quota: q.Name, Count: count, Used: used.Value(), Hard: hard.Value()}
			if isLimited && (tightest == nil || limit.Left() < tightest.Left()) {
				tightest = &limit
			}
		}
	}
	return tightest, nil
}
