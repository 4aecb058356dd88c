package machineapi

import (
	"context"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// secretOf is an API server with one Secret. A real one would refuse the largest.
type secretOf struct {
	client.Reader
	size int
}

func (s secretOf) Get(_ context.Context, _ client.ObjectKey, obj client.Object, _ ...client.GetOption) error {
	obj.(*corev1.Secret).Data = map[string][]byte{v1beta1.UserDataKey: make([]byte, s.size)}
	return nil
}

func TestUserDataLimits(t *testing.T) {
	for size, want := range map[int]problem.Reason{
		0: problem.SecretMissing, 1 << 20: "", 1<<20 + 1: problem.UserDataInvalid,
	} {
		_, err := ReadUserData(t.Context(), secretOf{size: size}, client.ObjectKey{})
		check.Equal(t, problem.ReasonOf(err), want)
	}
}
