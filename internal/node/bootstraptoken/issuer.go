// Package bootstraptoken gives each Machine a short-lived token with which its guest joins the cluster.
//
// The token's Secret in kube-system is the only record. It names its Machine, so the next manager finds it
// after a crash. If no manager comes, it expires.
package bootstraptoken

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	bootstrapapi "k8s.io/cluster-bootstrap/token/api"
	bootstraputil "k8s.io/cluster-bootstrap/token/util"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The Secret's labels and annotations are a stored format. A name can be too long for a label.
const (
	namespaceLabel = v1beta1.Group + "/machine-namespace"
	uidLabel       = v1beta1.Group + "/machine-uid"
	nameAnnotation = v1beta1.Group + "/machine-name"
	// issuedAnnotation is only on a token that has been issued again.
	issuedAnnotation = v1beta1.Group + "/issued-at"
)

// These are defined in the Kubernetes documentation, "Authenticating with Bootstrap Tokens".
const (
	idLength     = 6
	secretLength = 16

	// A cluster grants rights to only one of these groups. The policy in config/secrets-policy allows no others.
	groups = "system:bootstrappers:kubeadm:default-node-token,system:bootstrappers:k3s:default-node-token"
)

// idAttempts bounds the search for an ID that no other token has.
const idAttempts = 4

const listTimeout = 30 * time.Second

// Owner is the Machine that a token is for.
type Owner struct {
	Namespace, Name string
	UID             types.UID
}

// Issuer creates, extends and deletes tokens.
type Issuer struct {
	// Client must not cache, or it would hold every Secret in kube-system.
	Client client.Client
	// Core is a client for the core API group.
	Core rest.Interface
	// TTL is how long a token outlives its last extension.
	TTL time.Duration
	// JoinTimeout is how long a token is extended after its VM has been created. It must not be less than TTL.
	JoinTimeout time.Duration
	// APIServer is the host and port that guests connect to. If it is empty, the cluster is asked.
	APIServer string

	// noTokens is true if the last sweep found none, and none has been issued since.
	noTokens atomic.Bool
}

// Join returns what a Machine's guest needs to join. It creates the token only if the Machine has none.
func (i *Issuer) Join(ctx context.Context, owner Owner, withToken bool) (bootdata.Join, error) {
	cluster, err := i.discover(ctx)
	join := bootdata.Join{APIServer: cluster.apiServer, CACertHash: cluster.kubeadmHash}
	if err == nil && withToken {
		join.BootstrapToken, err = i.tokenOf(ctx, owner)
		join.K3sToken = "K10" + cluster.k3sHash + "::" + join.BootstrapToken
	}
	if apierrors.IsForbidden(err) {
		err = problem.Of(problem.UserDataInvalid, "the manager may not issue bootstrap tokens (%w)", err).
			Fix("install it with the kustomize component bootstrap-tokens")
	}
	return join, err
}

// tokenOf derives the token's public ID from the UID, so that two attempts cannot leave two tokens.
func (i *Issuer) tokenOf(ctx context.Context, owner Owner) (string, error) {
	// Even a create that fails may have been stored.
	defer i.noTokens.Store(false)
	for attempt := range idAttempts {
		sum := sha256.Sum256(fmt.Append(nil, owner.UID, attempt))
		id := strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
		secret := i.newSecret(owner, id)
		err := i.Client.Create(ctx, secret)
		if err == nil {
			return tokenIn(secret), nil
		}
		if !apierrors.IsAlreadyExists(err) {
			return "", fmt.Errorf("create a bootstrap token: %w", err)
		}
		own, err := i.list(ctx, namespaceLabel+","+uidLabel+"="+string(owner.UID))
		if err != nil {
			return "", err
		}
		if len(own) > 0 {
			return tokenIn(&own[0]), i.reissue(ctx, &own[0])
		}
	}
	return "", errors.New("other bootstrap tokens have every ID that this Machine's could have")
}

func tokenIn(secret *corev1.Secret) string {
	return bootstraputil.TokenFromIDAndSecret(
		string(secret.Data[bootstrapapi.BootstrapTokenIDKey]), string(secret.Data[bootstrapapi.BootstrapTokenSecretKey]))
}

// reissue starts a token's life again, for a VM whose creation is being repeated. It writes nothing while the token is
// young.
func (i *Issuer) reissue(ctx context.Context, secret *corev1.Secret) error {
	if time.Since(issuedAt(secret)) < i.TTL/3 {
		return nil
	}
	metav1.SetMetaDataAnnotation(&secret.ObjectMeta, issuedAnnotation, formatTime(time.Now()))
	if secret.Data == nil {
		return errors.New("the Machine's bootstrap token has been emptied")
	}
	secret.Data[bootstrapapi.BootstrapTokenExpirationKey] = []byte(formatTime(time.Now().Add(i.TTL)))
	return i.Client.Update(ctx, secret)
}

func (i *Issuer) newSecret(owner Owner, id string) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: metav1.NamespaceSystem, Name: bootstraputil.BootstrapTokenSecretName(id),
			Labels:      map[string]string{namespaceLabel: owner.Namespace, uidLabel: string(owner.UID)},
			Annotations: map[string]string{nameAnnotation: owner.Name},
		},
		Type: corev1.SecretTypeBootstrapToken,
		Data: map[string][]byte{
			bootstrapapi.BootstrapTokenIDKey:               []byte(id),
			bootstrapapi.BootstrapTokenSecretKey:           []byte(strings.ToLower(rand.Text()[:secretLength])),
			bootstrapapi.BootstrapTokenExpirationKey:       []byte(formatTime(time.Now().Add(i.TTL))),
			bootstrapapi.BootstrapTokenDescriptionKey:      fmt.Appendf(nil, "Joins Machine %s/%s", owner.Namespace, owner.Name),
			bootstrapapi.BootstrapTokenUsageAuthentication: []byte("true"),
			bootstrapapi.BootstrapTokenUsageSigningKey:     []byte("true"),
			bootstrapapi.BootstrapTokenExtraGroupsKey:      []byte(groups),
		},
	}
}

func ownerOf(secret *corev1.Secret) Owner {
	return Owner{
		Namespace: secret.Labels[namespaceLabel],
		Name:      secret.Annotations[nameAnnotation],
		UID:       types.UID(secret.Labels[uidLabel]),
	}
}

// issuedAt returns when a token was last put into a VM's boot data.
func issuedAt(secret *corev1.Secret) time.Time {
	issued, err := time.Parse(time.RFC3339, secret.Annotations[issuedAnnotation])
	if err != nil {
		return secret.CreationTimestamp.Time
	}
	return issued
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// list returns the tokens that match a label selector.
//
// Permission to get, list or patch Secrets in kube-system would let the manager read all of them, and admission
// policies do not apply to reads. They do apply to a deletion, and a dry run of one returns what it would delete.
func (i *Issuer) list(ctx context.Context, selector string) ([]corev1.Secret, error) {
	secrets := &corev1.SecretList{}
	err := i.Core.Delete().Namespace(metav1.NamespaceSystem).Resource("secrets").
		Param("labelSelector", selector).
		Param("fieldSelector", "type="+string(corev1.SecretTypeBootstrapToken)).
		Body(&metav1.DeleteOptions{DryRun: []string{metav1.DryRunAll}}).
		Timeout(listTimeout).Do(ctx).Into(secrets)
	if err != nil {
		return nil, fmt.Errorf("list the bootstrap tokens: %w", err)
	}
	return secrets.Items, nil
}
