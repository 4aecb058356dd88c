package teardown

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
)

const hostsBinding = mainBinding + "-hosts"

// cluster is an API server that logs patches, and the manager's cache.
type cluster struct {
	client.Client
	t                  *testing.T
	inUse, terminating bool
	// failing names an object that cannot be patched.
	failing string
	patches []string
}

func named(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: "ns", Name: name} }

func newCluster(t *testing.T, managerNamespace string) *cluster {
	t.Helper()
	scheme := runtime.NewScheme()
	check.NoError(t, errors.Join(corev1.AddToScheme(scheme), rbacv1.AddToScheme(scheme), v1beta1.AddToScheme(scheme),
		coordinationv1.AddToScheme(scheme), admissionv1.AddToScheme(scheme)))
	manager := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: managerNamespace}}
	objects := []client.Object{
		&v1beta1.LibvirtHost{ObjectMeta: named("host"), Spec: v1beta1.LibvirtHostSpec{CredentialsSecret: "key"}},
		&corev1.Secret{ObjectMeta: named("key")}, &coordinationv1.Lease{ObjectMeta: named("lease")},
		&rbacv1.RoleBinding{ObjectMeta: named(mainBinding), Subjects: manager},
		&rbacv1.RoleBinding{ObjectMeta: named(hostsBinding), Subjects: manager},
		&admissionv1.ValidatingAdmissionPolicy{ObjectMeta: metav1.ObjectMeta{Name: policyName}},
		&admissionv1.ValidatingAdmissionPolicyBinding{ObjectMeta: metav1.ObjectMeta{Name: policyName}},
	}
	var resources []memapi.Resource
	for _, obj := range objects {
		kinds, _, err := scheme.ObjectKinds(obj)
		check.NoError(t, err)
		plural, _ := meta.UnsafeGuessKindToResource(kinds[0])
		resources = append(resources, memapi.Resource{
			GroupVersionKind: kinds[0], Plural: plural.Resource, ClusterScoped: obj.GetNamespace() == "",
		})
	}
	config := &rest.Config{Host: "http://api.invalid", Transport: memapi.New(uuid.NewUUID, resources...), QPS: -1}
	config.ContentType = runtime.ContentTypeJSON
	api, err := client.New(config, client.Options{Scheme: scheme})
	check.NoError(t, err)
	for _, obj := range objects {
		check.NoError(t, api.Create(t.Context(), obj))
	}
	return &cluster{Client: api, t: t, inUse: true}
}

// List finds one LibvirtMachine in the useIndex while the cluster is in use.
func (c *cluster) List(ctx context.Context, list client.ObjectList, opts ...client.ListOption) error {
	if (&client.ListOptions{}).ApplyOptions(opts).FieldSelector == nil {
		return c.Client.List(ctx, list, opts...)
	}
	if machines, isMachines := list.(*v1alpha1.LibvirtMachineList); isMachines && c.inUse {
		machines.Items = make([]v1alpha1.LibvirtMachine, 1)
	}
	return nil
}

// Create answers the probe of the namespace.
func (c *cluster) Create(context.Context, client.Object, ...client.CreateOption) error {
	if !c.terminating {
		return nil
	}
	err := apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("terminating"))
	err.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
	return err
}

func (c *cluster) Patch(ctx context.Context, obj client.Object, patch client.Patch, _ ...client.PatchOption) error {
	if obj.GetName() == c.failing {
		return errors.New("the patch has failed")
	}
	name, verb := obj.GetName(), "release "
	if obj.GetNamespace() == "" {
		kind, _ := c.GroupVersionKindFor(obj)
		name = strings.TrimPrefix(kind.Kind, "ValidatingAdmission")
	}
	if len(obj.GetFinalizers()) > 0 || obj.GetAnnotations()[SecretAnnotation] != "" {
		verb = "keep "
	}
	c.patches = append(c.patches, verb+name)
	return c.Client.Patch(ctx, obj, patch)
}

func options(namespace string) Options {
	all := func(*v1beta1.LibvirtHost) bool { return true }
	return Options{Namespace: namespace, Hosts: true, ClusterAPI: true, Lease: "lease", Manages: all}
}

// patchesOf returns the patches of one reconcile, in order.
func (c *cluster) patchesOf(r reconcile.Reconciler) []string {
	c.t.Helper()
	c.patches = nil
	_, err := r.Reconcile(c.t.Context(), reconcile.Request{NamespacedName: client.ObjectKey{Namespace: "ns"}})
	check.True(c.t, (err != nil) == (c.failing != ""), "the error is %v", err)
	return c.patches
}

func (c *cluster) sync() []string {
	c.t.Helper()
	return c.patchesOf(&reconciler{Options: options("ns"), cache: c, server: c, applied: map[string]appliedNeeds{}})
}

func TestFinalizersComeAndGoInAnOrderThatCanBeResumed(t *testing.T) {
	c := newCluster(t, "manager")
	check.Equal(t, c.sync(), []string{
		"keep host", "keep key", "keep lease", "keep " + hostsBinding, "keep " + mainBinding,
	})
	check.Equal(t, c.sync(), nil)
	c.inUse = false
	check.Equal(t, c.sync(), []string{
		"release key", "release host", "release lease", "release " + hostsBinding, "release " + mainBinding,
	})
}

func TestTheBindingsStayUntilTheSecretIsReleased(t *testing.T) {
	c := newCluster(t, "manager")
	c.sync()
	c.inUse, c.failing = false, "key"
	check.Equal(t, c.sync(), []string{"release lease"})
}

func TestASecretIsNotKeptUntilItsHostNamesIt(t *testing.T) {
	c := newCluster(t, "manager")
	c.failing = "host"
	check.True(t, !slices.Contains(c.sync(), "keep key"), "the patches are %q", c.patches)
}

func TestAManagerThatGoesWithItsNamespaceKeepsNoBinding(t *testing.T) {
	check.Equal(t, newCluster(t, "ns").sync(), []string{"keep host", "keep key", "keep lease"})
}

func TestAnObjectIsHeldOnlyIfItIsDeletedWithItsNamespace(t *testing.T) {
	for _, tc := range []struct {
		deleted client.Object
		want    []string
	}{
		{&corev1.Secret{ObjectMeta: named("key")}, []string{"release key"}},
		{&coordinationv1.Lease{ObjectMeta: named("lease")}, []string{"release lease"}},
		{&rbacv1.RoleBinding{ObjectMeta: named(hostsBinding)}, []string{"release " + hostsBinding}},
		{
			&rbacv1.RoleBinding{ObjectMeta: named(mainBinding)},
			[]string{"release " + hostsBinding, "release " + mainBinding},
		},
	} {
		t.Run(tc.deleted.GetName(), func(t *testing.T) {
			c := newCluster(t, "manager")
			c.sync()
			check.NoError(t, c.Delete(t.Context(), tc.deleted))
			c.terminating = true
			check.Equal(t, c.sync(), nil)
			c.terminating = false
			check.Equal(t, c.sync(), tc.want)
		})
	}
}

func TestThePolicyIsHeldFirstAndReleasedLastByItsLastManager(t *testing.T) {
	c := newCluster(t, "manager")
	guardOf := func(namespace string) *guard { return &guard{Options: options(namespace), cache: c, server: c} }
	check.Equal(t, c.patchesOf(guardOf("one")), []string{"keep Policy", "keep PolicyBinding"})
	c.patchesOf(guardOf("two"))
	c.inUse = false
	check.Equal(t, c.patchesOf(guardOf("one")), []string{"keep PolicyBinding", "keep Policy"})
	check.Equal(t, c.patchesOf(guardOf("two")), []string{"release PolicyBinding", "release Policy"})
}
