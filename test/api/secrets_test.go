package api

import (
	"fmt"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const (
	deniedByPolicy = "the manager may only write its own bootstrap tokens"
	deniedByRole   = "is forbidden: User"
)

// asManager returns a client with the rights of the manager's ServiceAccount in a namespace.
func asManager(t *testing.T, c *rig.Cluster, namespace string) client.Client {
	t.Helper()
	config := rest.CopyConfig(c.Config)
	config.Impersonate.UserName = "system:serviceaccount:" + namespace + ":" + rig.Account
	manager, err := client.New(config, client.Options{})
	check.NoError(t, err)
	return manager
}

func secretIn(namespace, name string) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}, Data: map[string][]byte{"key": []byte("value")},
	}
}

func managersToken(id string) *corev1.Secret {
	secret := secretIn(metav1.NamespaceSystem, "bootstrap-token-"+id)
	secret.Type = corev1.SecretTypeBootstrapToken
	secret.Labels = map[string]string{v1beta1.Group + "/machine-namespace": "a"}
	secret.Data = map[string][]byte{
		"expiration": []byte("2001-01-01T00:00:00Z"),
		"auth-extra-groups": []byte(
			"system:bootstrappers:kubeadm:default-node-token,system:bootstrappers:k3s:default-node-token"),
	}
	return secret
}

func dryPatch(t *testing.T, manager client.Client, obj client.Object, patch string) error {
	return manager.Patch(t.Context(), obj.DeepCopyObject().(client.Object),
		client.RawPatch(types.MergePatchType, []byte(patch)), client.DryRunAll)
}

// awaitDenial waits for the API server to load the roles and the policy.
func awaitDenial(t *testing.T, policy string, request func() error) {
	t.Helper()
	check.NoError(t, rig.Until(t.Context(), func() error {
		err := request()
		if !apierrors.IsForbidden(err) || !strings.Contains(err.Error(), policy) {
			return fmt.Errorf("the answer is not a denial by %s: %w", policy, err)
		}
		return nil
	}))
}

func TestTheShippedAccountsCanWriteOnlyTheirOwnPartOfSecrets(t *testing.T) {
	c := ownCluster(t)
	check.NoError(t, c.AllowJoining(t.Context()))
	t.Run("joining", func(t *testing.T) {
		checkTokenRights(t, c)
		checkCredentialRights(t, c, rig.HomeNamespace, rig.Account+"-secrets")
		binding := &rbacv1.RoleBinding{ObjectMeta: metav1.ObjectMeta{Namespace: rig.HomeNamespace, Name: rig.HostsRole}}
		manager := asManager(t, c, rig.HomeNamespace)
		check.NoError(t, dryPatch(t, manager, binding, `{"metadata":{"finalizers":["`+v1beta1.Group+`/in-use"]}}`))
		check.ErrorSays(t, dryPatch(t, manager, binding, `{"subjects":[{"kind":"User","name":"other"}]}`), "whom a RoleBinding is for")
	})
	t.Run("clusterctl", func(t *testing.T) {
		kubectl(t, c, "delete", "-k", rig.Path("config", "secrets-policy"))
		for document := range strings.SplitSeq(kubectl(t, c, "kustomize", rig.Path("config", "clusterctl")), "\n---\n") {
			_, rest, _ := strings.Cut("\n"+document, "\nkind: ")
			kind, _, _ := strings.Cut(rest, "\n")
			if kind == "Namespace" || strings.HasPrefix(kind, "ClusterRole") || strings.HasPrefix(kind, "ValidatingAdmissionPolicy") {
				_, err := c.Kubectl(t.Context(), document, "apply", "--server-side", "-f", "-")
				check.NoError(t, err)
			}
		}
		checkCredentialRights(t, c, rig.ProviderNamespace, rig.Account+"-cluster-api-secrets")
		manager := asManager(t, c, rig.ProviderNamespace)
		for _, secret := range []*corev1.Secret{secretIn(metav1.NamespaceSystem, "for-clusterctl"), managersToken("cccccc")} {
			check.NoError(t, c.Client.Create(t.Context(), secret))
			for _, patch := range []string{
				`{"stringData":{"key":"other"}}`, `{"metadata":{"labels":{"clusterctl.cluster.x-k8s.io/move":""}}}`,
			} {
				check.ErrorSays(t, dryPatch(t, manager, secret, patch), deniedByPolicy)
			}
		}
	})
}

func checkTokenRights(t *testing.T, c *rig.Cluster) {
	ctx, manager := t.Context(), asManager(t, c, rig.HomeNamespace)
	awaitDenial(t, deniedByPolicy, func() error {
		return manager.Create(ctx, secretIn(metav1.NamespaceSystem, "new"), client.DryRunAll)
	})
	for what, change := range map[string]func(*corev1.Secret){
		"a service account's token": func(s *corev1.Secret) {
			s.Type = corev1.SecretTypeServiceAccountToken
			s.Annotations = map[string]string{corev1.ServiceAccountNameKey: "default"}
		},
		"another group":  func(s *corev1.Secret) { s.Data["auth-extra-groups"] = []byte("system:bootstrappers:other") },
		"no expiration":  func(s *corev1.Secret) { delete(s.Data, "expiration") },
		"an empty one":   func(s *corev1.Secret) { s.Data["expiration"] = []byte{} },
		"no label":       func(s *corev1.Secret) { s.Labels = nil },
		"any other name": func(s *corev1.Secret) { s.Name = "other" },
	} {
		secret := managersToken("aaaaaa")
		change(secret)
		check.True(t, apierrors.IsForbidden(manager.Create(ctx, secret, client.DryRunAll)), "it may create a Secret with %s", what)
	}
	own := managersToken("aaaaaa")
	check.NoError(t, manager.Create(ctx, own))
	own.Data["expiration"] = []byte("2002-01-01T00:00:00Z")
	check.NoError(t, manager.Update(ctx, own))
	check.NoError(t, manager.Delete(ctx, own))

	administrators := managersToken("bbbbbb")
	administrators.Labels = nil
	for _, theirs := range []*corev1.Secret{secretIn(metav1.NamespaceSystem, "theirs"), administrators} {
		check.NoError(t, c.Client.Create(ctx, theirs))
		check.ErrorSays(t, manager.Get(ctx, client.ObjectKeyFromObject(theirs), &corev1.Secret{}), deniedByRole)
		check.ErrorSays(t, dryPatch(t, manager, theirs, "{}"), deniedByRole)
		check.ErrorSays(t, manager.Delete(ctx, theirs, client.DryRunAll), deniedByPolicy)
		theirs.Labels = own.Labels
		check.ErrorSays(t, manager.Update(ctx, theirs, client.DryRunAll), deniedByPolicy)
	}
	inSystem := client.InNamespace(metav1.NamespaceSystem)
	check.ErrorSays(t, manager.List(ctx, &corev1.SecretList{}, inSystem), deniedByRole)
	check.ErrorSays(t, manager.DeleteAllOf(ctx, &corev1.Secret{}, inSystem, client.DryRunAll), deniedByPolicy)
}

// checkCredentialRights tries a Secret in the manager's own namespace.
func checkCredentialRights(t *testing.T, c *rig.Cluster, namespace, policy string) {
	manager, secret := asManager(t, c, namespace), secretIn(namespace, "credentials")
	secret.Labels, secret.Finalizers = map[string]string{"theirs": "a"}, []string{"example.com/theirs"}
	bare := secretIn(namespace, "bare")
	check.NoError(t, c.Client.Create(t.Context(), secret))
	check.NoError(t, c.Client.Create(t.Context(), bare))
	awaitDenial(t, policy, func() error { return dryPatch(t, manager, secret, `{"stringData":{"key":"other"}}`) })
	for _, metadata := range []string{
		`{"labels":{"theirs":null}}`, `{"labels":{"theirs":"b"}}`, `{"labels":{"new":""}}`,
		`{"annotations":{"new":""}}`, `{"finalizers":null}`,
		`{"ownerReferences":[{"apiVersion":"v1","kind":"Pod","name":"none","uid":"1"}]}`,
	} {
		check.ErrorSays(t, dryPatch(t, manager, secret, `{"metadata":`+metadata+`}`), deniedByPolicy)
	}
	const ours = `{"metadata":{"labels":{"clusterctl.cluster.x-k8s.io/move":""},"finalizers":[%s"` + v1beta1.Group + `/in-use"]}}`
	check.NoError(t, dryPatch(t, manager, secret, fmt.Sprintf(ours, `"example.com/theirs",`)))
	check.NoError(t, dryPatch(t, manager, bare, fmt.Sprintf(ours, "")))
}
