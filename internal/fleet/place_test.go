package fleet

import (
	"context"
	"testing"
	"testing/synctest"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestPlacementWaitsForAHostThatConnectsUnlessItWasDown(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool := hosts.NewPool(
			func(ctx context.Context, _ hypervisor.Endpoint, _ func(hypervisor.Event)) (hypervisor.Client, error) {
				<-ctx.Done()
				return nil, ctx.Err()
			}, func(hosts.Key) {})
		go pool.Run(t.Context())
		object := &v1beta1.LibvirtHost{}
		e := &entry{Connection: Connection{Object: object, Host: pool.Host(hypervisor.Endpoint{URI: "qemu:///system"})}}
		_, err := e.unavailable(object)
		check.ErrorIs(t, err, ErrNotYet)

		object.Status.Conditions = []metav1.Condition{{Type: v1beta1.HostReady, Reason: string(problem.HostUnreachable)}}
		why, err := e.unavailable(object)
		check.NoError(t, err)
		check.Equal(t, why, "unreachable")

		// Someone has corrected it since.
		object.Generation++
		_, err = e.unavailable(object)
		check.ErrorIs(t, err, ErrNotYet)
	})
}
