package scene

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ProlongOutage waits until a host is unreachable, and has its status say that it has been so for an hour.
func (s *Scene) ProlongOutage(name string) {
	s.T.Helper()
	s.Until(func() error {
		host := s.AwaitHost(name, string(problem.HostUnreachable))
		ready := meta.FindStatusCondition(host.Status.Conditions, v1beta1.HostReady)
		ready.LastTransitionTime = metav1.NewTime(time.Now().Add(-time.Hour))
		return s.Cluster.Client.Status().Update(s.Ctx, host)
	})
}
