package teardown

import (
	"context"
	"slices"

	rbacv1 "k8s.io/api/rbac/v1"
)

// mainBinding grants the permission to patch all of the bindings.
const mainBinding = "machine-api-provider-libvirt"

// bindingNames are those in config/. The main one is released last.
var bindingNames = []string{mainBinding + "-standalone", mainBinding + "-cluster-api", mainBinding + "-hosts", mainBinding}

// syncBindings keeps the manager's permissions in its namespace by putting a finalizer on its
// RoleBindings. A RoleBinding stays in effect while it is terminating.
func (r *reconciler) syncBindings(ctx context.Context, needed bool, terminating terminatingFunc) error {
	// A manager of all namespaces has its rights from ClusterRoleBindings.
	if r.Namespace == "" {
		return nil
	}
	var bindings []*rbacv1.RoleBinding
	revoked := map[string]bool{}
	for _, name := range bindingNames {
		binding := &rbacv1.RoleBinding{}
		found, err := r.get(ctx, r.Namespace, name, binding)
		if found {
			bindings = append(bindings, binding)
			revoked[name], err = deletedAlone(binding, terminating)
		}
		if err != nil {
			return err
		}
	}
	for _, binding := range bindings {
		// Without the main binding, the others could never be released.
		keep := needed && !revoked[binding.Name] && !revoked[mainBinding] && outlivesNamespace(binding)
		if err := r.setFinalizer(ctx, binding, keep); err != nil {
			return err
		}
	}
	return nil
}

// outlivesNamespace is false for a manager whose ServiceAccount goes with the
// namespace: it would not be there to remove the finalizer.
func outlivesNamespace(binding *rbacv1.RoleBinding) bool {
	return slices.ContainsFunc(binding.Subjects, func(s rbacv1.Subject) bool {
		return s.Kind != rbacv1.ServiceAccountKind || (s.Namespace != "" && s.Namespace != binding.Namespace)
	})
}
