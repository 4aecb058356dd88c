package machineapi

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/node/bootstraptoken"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// UserData asks the API server, so that no Secret is ever cached.
func (f *frontend) UserData(ctx context.Context, m engine.Machine) ([]byte, error) {
	_, name := m.Spec.Boot()
	if name == "" {
		return nil, nil
	}
	return ReadUserData(ctx, f.Server, types.NamespacedName{Namespace: m.Namespace, Name: name})
}

func (f *frontend) Join(ctx context.Context, m engine.Machine, withToken bool) (bootdata.Join, error) {
	if f.tokens == nil {
		return bootdata.Join{}, problem.Of(problem.UserDataInvalid,
			"the user data has a placeholder for joining the cluster, and the manager issues no bootstrap tokens").
			Fix("run the manager with --bootstrap-tokens")
	}
	return f.tokens.Join(ctx, bootstraptoken.Owner{Namespace: m.Namespace, Name: m.Name, UID: m.UID}, withToken)
}

// ReadUserData returns the user data in a Secret, or why a Machine has to wait for it.
func ReadUserData(ctx context.Context, from client.Reader, key types.NamespacedName) ([]byte, error) {
	secret := &corev1.Secret{}
	if err := from.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return nil, problem.Of(problem.SecretMissing, "Secret %q is not in namespace %q", key.Name, key.Namespace).
			Fix("create it with the key %s", v1beta1.UserDataKey)
	} else if err != nil {
		return nil, fmt.Errorf("read Secret %q: %w", key.Name, err)
	}
	switch data := secret.Data[v1beta1.UserDataKey]; {
	case len(data) == 0:
		return nil, problem.Of(problem.SecretMissing, "Secret %q has nothing under the key %s", key.Name, v1beta1.UserDataKey).
			Fix("put the user data there")
	case len(data) > v1beta1.MaxUserDataBytes:
		return nil, problem.Of(problem.UserDataInvalid, "the user data in Secret %q is over 1 MiB", key.Name).
			Fix("have the guest fetch the rest")
	default:
		return data, nil
	}
}
