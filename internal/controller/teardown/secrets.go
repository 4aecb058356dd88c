package teardown

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// SecretAnnotation on a LibvirtHost names the Secret that is kept for it. The
// manager may not list Secrets, so this is how it finds its finalizer again
// after the spec has changed. A host must not go while it has the annotation.
const SecretAnnotation = v1beta1.Group + "/kept-secret"

// hostSecret holds names of Secrets, or "".
type hostSecret struct{ needed, recorded string }

func (r *reconciler) secretsOf(ctx context.Context, hosts []v1beta1.LibvirtHost) (map[string]hostSecret, error) {
	secrets := map[string]hostSecret{}
	for i := range hosts {
		host := &hosts[i]
		secret := hostSecret{recorded: host.Annotations[SecretAnnotation]}
		if host.Spec.CredentialsSecret != "" {
			if used, err := r.isUsed(ctx, r.cache, host.Namespace, host.Name); err != nil {
				return nil, err
			} else if used {
				secret.needed = host.Spec.CredentialsSecret
			}
		}
		secrets[host.Name] = secret
	}
	return secrets, nil
}

// syncSecrets writes the host's annotation before it adds a Secret's finalizer, and removes the finalizer
// before the annotation. So a manager that stops at any point can find its finalizers again.
func (r *reconciler) syncSecrets(
	ctx context.Context,
	namespace string,
	hosts []v1beta1.LibvirtHost,
	secrets map[string]hostSecret,
	terminating terminatingFunc,
) error {
	needed, recorded := sets.New[string](), sets.New[string]()
	for _, secret := range secrets {
		needed.Insert(secret.needed)
	}
	var errs []error
	for i := range hosts {
		secret := secrets[hosts[i].Name]
		var err error
		if secret.recorded != "" && !needed.Has(secret.recorded) {
			err = r.syncSecret(ctx, namespace, secret.recorded, false, terminating)
		}
		if err == nil && secret.recorded != secret.needed {
			err = r.record(ctx, &hosts[i], secret.needed)
		}
		if err == nil && secret.needed != "" {
			recorded.Insert(secret.needed)
		}
		errs = append(errs, client.IgnoreNotFound(err))
	}
	for name := range recorded {
		errs = append(errs, r.syncSecret(ctx, namespace, name, true, terminating))
	}
	return errors.Join(errs...)
}

func (r *reconciler) record(ctx context.Context, cached *v1beta1.LibvirtHost, secret string) error {
	host := cached.DeepCopy()
	if secret == "" {
		delete(host.Annotations, SecretAnnotation)
	} else {
		metav1.SetMetaDataAnnotation(&host.ObjectMeta, SecretAnnotation, secret)
	}
	return r.server.Patch(ctx, host, kube.LockedPatch(cached))
}

func (r *reconciler) syncSecret(
	ctx context.Context, namespace, name string, needed bool, terminating terminatingFunc,
) error {
	// No Secret can have such a name, and the client would refuse to ask for it.
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return nil
	}
	secret := &corev1.Secret{}
	if found, err := r.get(ctx, namespace, name, secret); !found {
		return err
	}
	// Whoever deletes only the Secret is likely to create it again, and must not be held up.
	rotating, err := deletedAlone(secret, terminating)
	if err != nil {
		return err
	}
	return r.setFinalizer(ctx, secret, needed && !rotating)
}
