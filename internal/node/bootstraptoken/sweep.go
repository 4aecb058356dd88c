package bootstraptoken

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	bootstrapapi "k8s.io/cluster-bootstrap/token/api"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Progress is how far a token's Machine has come.
type Progress struct {
	// WaitsToJoin is false once the Machine has its Node, has failed, or is being deleted.
	WaitsToJoin bool
	// Created is when its VM was completed, or zero.
	Created time.Time
}

// ProgressFunc looks a token's Machine up.
type ProgressFunc func(context.Context, Owner) (Progress, error)

// SweepInterval is how often Sweep must run to keep the tokens alive.
func (i *Issuer) SweepInterval() time.Duration { return min(i.TTL/6, time.Minute) }

// Sweep extends or deletes each token of a namespace's Machines, or of every namespace's for "". It returns the
// Machines that still have one.
func (i *Issuer) Sweep(ctx context.Context, namespace string, progressOf ProgressFunc) (sets.Set[types.UID], error) {
	kept := sets.New[types.UID]()
	// This comes before the list, so that a token that is issued meanwhile undoes it.
	if i.noTokens.Swap(true) {
		return kept, nil
	}
	selector := namespaceLabel
	if namespace != "" {
		selector += "=" + namespace
	}
	secrets, err := i.list(ctx, selector)
	if err != nil || len(secrets) > 0 {
		i.noTokens.Store(false)
	}
	if err != nil {
		return nil, err
	}
	var errs []error
	for _, secret := range secrets {
		isKept, err := i.sweepOne(ctx, &secret, progressOf)
		if isKept || err != nil {
			kept.Insert(ownerOf(&secret).UID)
		}
		// The next sweep sees what has become of a Secret that was changed or deleted.
		if !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			errs = append(errs, err)
		}
	}
	return kept, errors.Join(errs...)
}

func (i *Issuer) sweepOne(ctx context.Context, secret *corev1.Secret, progressOf ProgressFunc) (kept bool, _ error) {
	progress, err := progressOf(ctx, ownerOf(secret))
	if err != nil {
		return false, err
	}
	start := issuedAt(secret)
	if progress.Created.After(start) {
		start = progress.Created
	}
	deadline := start.Add(i.JoinTimeout)
	if !progress.WaitsToJoin || len(secret.Data) == 0 || !time.Now().Before(deadline) {
		return false, i.Client.Delete(ctx, secret,
			client.Preconditions{UID: &secret.UID, ResourceVersion: &secret.ResourceVersion})
	}
	return true, i.extend(ctx, secret, deadline)
}

// extend moves a token's expiration on, once a third of its lifetime has passed. That also restores a token that
// expired while no manager ran, unless Kubernetes has deleted it.
func (i *Issuer) extend(ctx context.Context, secret *corev1.Secret, deadline time.Time) error {
	// An expiration that cannot be read counts as past.
	expires, _ := time.Parse(time.RFC3339, string(secret.Data[bootstrapapi.BootstrapTokenExpirationKey]))
	if time.Until(expires) > i.TTL*2/3 || expires.Equal(deadline) {
		return nil
	}
	next := time.Now().Add(i.TTL)
	if next.After(deadline) {
		next = deadline
	}
	secret.Data[bootstrapapi.BootstrapTokenExpirationKey] = []byte(formatTime(next))
	if err := i.Client.Update(ctx, secret); err != nil {
		return fmt.Errorf("extend a bootstrap token: %w", err)
	}
	return nil
}
