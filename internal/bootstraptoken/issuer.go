// Package bootstraptoken gives each Machine a short-lived token with which its guest joins the cluster.
//
// The token's Secret in kube-system is the only record. It names its Machine, so the next manager finds it
// after a crash. If no manager comes, it expires.
package bootstraptoken

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// The Secret's labels and annotation are a stored format. A name can be too long for a label.
const (
	namespaceLabel = v1beta1.Group + "/machine-namespace"
	uidLabel       = v1beta1.Group + "/machine-uid"
	nameAnnotation = v1beta1.Group + "/machine-name"
)

// These are defined in the Kubernetes documentation, "Authenticating with Bootstrap Tokens".
const (
	namePrefix    = "bootstrap-token-"
	idKey         = "token-id"
	secretKey     = "token-secret"
	expirationKey = "expiration"
	idLength      = 6
	secretLength  = 16

	// A cluster grants rights to only one of these groups.
	groups = "system:bootstrappers:kubeadm:default-node-token,system:bootstrappers:k3s:default-node-token"
)

// idAttempts bounds the search for an ID that no other token has.
const idAttempts = 4

// Owner is the Machine that a token is for.
type Owner struct {
	Namespace, Name string
	UID             types.UID
}

// Issuer creates, extends and deletes tokens.
type Issuer struct {
	// Client must not cache, or it would hold every Secret in kube-system.
	Client client.Client
	// TTL is how long a token outlives its last extension.
	TTL time.Duration
	// APIServer is the host and port that guests connect to. If it is empty, the cluster is asked.
	APIServer string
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
	for attempt := range idAttempts {
		sum := sha256.Sum256(fmt.Append(nil, owner.UID, attempt))
		id := strings.ToLower(base32.StdEncoding.EncodeToString(sum[:])[:idLength])
		secret := i.newSecret(owner, id)
		err := i.Client.Create(ctx, secret)
		if apierrors.IsAlreadyExists(err) {
			secret = &corev1.Secret{}
			err = i.Client.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceSystem, Name: namePrefix + id}, secret)
		}
		if err != nil {
			return "", fmt.Errorf("create a bootstrap token: %w", err)
		}
		if ownerOf(secret).UID == owner.UID {
			return id + "." + string(secret.Data[secretKey]), i.extend(ctx, secret)
		}
	}
	return "", errors.New("other bootstrap tokens have every ID that this Machine's could have")
}

func (i *Issuer) newSecret(owner Owner, id string) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: metav1.NamespaceSystem, Name: namePrefix + id,
			Labels:      map[string]string{namespaceLabel: owner.Namespace, uidLabel: string(owner.UID)},
			Annotations: map[string]string{nameAnnotation: owner.Name},
		},
		Type: corev1.SecretTypeBootstrapToken,
		Data: map[string][]byte{
			idKey: []byte(id), secretKey: []byte(strings.ToLower(rand.Text()[:secretLength])), expirationKey: i.expiration(),
			"description":                    fmt.Appendf(nil, "Joins Machine %s/%s", owner.Namespace, owner.Name),
			"usage-bootstrap-authentication": []byte("true"),
			"usage-bootstrap-signing":        []byte("true"),
			"auth-extra-groups":              []byte(groups),
		},
	}
}

func ownerOf(secret *corev1.Secret) Owner {
	return Owner{Namespace: secret.Labels[namespaceLabel], Name: secret.Annotations[nameAnnotation], UID: types.UID(secret.Labels[uidLabel])}
}

func (i *Issuer) expiration() []byte {
	return time.Now().Add(i.TTL).UTC().AppendFormat(nil, time.RFC3339)
}

// extend keeps the token itself, which is already in the guest's boot data. It writes once a third of the
// lifetime has passed.
func (i *Issuer) extend(ctx context.Context, secret *corev1.Secret) error {
	if expires, _ := time.Parse(time.RFC3339, string(secret.Data[expirationKey])); time.Until(expires) > i.TTL*2/3 {
		return nil
	}
	base := secret.DeepCopy()
	secret.Data[expirationKey] = i.expiration()
	return i.Client.Patch(ctx, secret, client.MergeFrom(base))
}

// SweepInterval is how often Sweep must run to keep the tokens alive.
func (i *Issuer) SweepInterval() time.Duration { return min(i.TTL/6, time.Minute) }

// Needed reports whether a token's Machine still waits to join.
type Needed func(ctx context.Context, owner Owner, issued time.Time) (bool, error)

// Sweep extends or deletes each token of a namespace's Machines, or of every namespace's for "".
func (i *Issuer) Sweep(ctx context.Context, namespace string, needed Needed) error {
	secrets := &corev1.SecretList{}
	var ours client.ListOption = client.MatchingLabels{namespaceLabel: namespace}
	if namespace == "" {
		ours = client.HasLabels{namespaceLabel}
	}
	err := i.Client.List(ctx, secrets, client.InNamespace(metav1.NamespaceSystem), ours, client.MatchingFields{"type": string(corev1.SecretTypeBootstrapToken)})
	for _, secret := range secrets.Items {
		keep, sweepErr := needed(ctx, ownerOf(&secret), secret.CreationTimestamp.Time)
		if sweepErr == nil && keep && len(secret.Data) > 0 {
			sweepErr = i.extend(ctx, &secret)
		} else if sweepErr == nil {
			sweepErr = i.Client.Delete(ctx, &secret, client.Preconditions{UID: &secret.UID})
		}
		err = cmp.Or(err, client.IgnoreNotFound(sweepErr))
	}
	return err
}
