// Package liveness tells from leader election leases whether a manager is running. A manager writes nothing
// else while it is at rest, so the status of a Machine or a LibvirtHost does not show that.
package liveness

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// WatchedNamespaceLabel on a lease holds its manager's --namespace, which is empty for all namespaces.
const WatchedNamespaceLabel = v1beta1.Group + "/watched-namespace"

// VersionLabel on a lease holds the version of the manager that last held it.
const VersionLabel = v1beta1.Group + "/version"

// API is the label of a lease that says whether its manager serves an API.
type API string

// The APIs. AnyAPI is for the objects that both have.
const (
	MachineAPI API = v1beta1.Group + "/serves-machine-api"
	ClusterAPI API = v1beta1.Group + "/serves-cluster-api"
	AnyAPI     API = ""
)

// VersionLabelValue returns a version without the characters that a label cannot hold.
func VersionLabelValue(version string) string {
	value := regexp.MustCompile(`[^A-Za-z0-9.-]+`).ReplaceAllString(version, "_")
	return strings.Trim(value[:min(len(value), validation.LabelValueMaxLength)], "_.-")
}

// State is whether a manager is running.
type State string

// The states. Unknown is the answer for a manager that runs without leader election. Unwatched means that managers
// run, all for other namespaces or for the other API.
const (
	Running   State = "Running"
	Stopped   State = "Stopped"
	Unknown   State = "Unknown"
	Unwatched State = "Unwatched"
)

// IsAbsent reports whether it is known that no manager acts.
func (s State) IsAbsent() bool { return s == Stopped || s == Unwatched }

// Leases are those of the managers.
type Leases []coordinationv1.Lease

// List returns the leases of all namespaces, or those of one if the caller may read no more.
func List(ctx context.Context, from client.Reader, namespace string) (Leases, error) {
	list := &coordinationv1.LeaseList{}
	err := from.List(ctx, list, client.HasLabels{WatchedNamespaceLabel})
	if apierrors.IsForbidden(err) && namespace != "" {
		err = from.List(ctx, list, client.HasLabels{WatchedNamespaceLabel}, client.InNamespace(namespace))
	}
	return list.Items, err
}

// Held returns the leases of the managers that run.
func (leases Leases) Held(now time.Time) Leases {
	return slices.DeleteFunc(slices.Clone(leases), func(lease coordinationv1.Lease) bool { return !IsHeld(&lease, now) })
}

// Serves reports whether a lease's manager may serve an API. An earlier release's lease does not say.
func Serves(lease *coordinationv1.Lease, api API) bool { return lease.Labels[string(api)] != "false" }

// Of returns the state of a namespace's manager for an API and, if it has stopped, when it last renewed its lease.
// lastWrite is the latest time at which such a manager is known to have written a status there, or zero.
func (leases Leases) Of(namespace string, api API, lastWrite, now time.Time) (_ State, lastSeen time.Time) {
	var lastExpiry time.Time
	for _, lease := range leases {
		spec := lease.Spec
		watched := lease.Labels[WatchedNamespaceLabel]
		if (watched != "" && watched != namespace) || !Serves(&lease, api) || spec.RenewTime == nil {
			continue
		}
		if IsHeld(&lease, now) {
			return Running, time.Time{}
		}
		expiry := expiryOf(&lease)
		if expiry.After(lastExpiry) {
			lastExpiry, lastSeen = expiry, spec.RenewTime.Time
		}
	}
	if lastExpiry.IsZero() && lastWrite.IsZero() && len(leases.Held(now)) > 0 {
		return Unwatched, time.Time{}
	}
	// A write after the lease's end came from a manager that holds no lease.
	if lastExpiry.IsZero() || lastWrite.After(lastExpiry) {
		return Unknown, time.Time{}
	}
	return Stopped, lastSeen
}

// IsHeld reports whether a lease has a holder, who has renewed it in time.
func IsHeld(lease *coordinationv1.Lease, now time.Time) bool {
	return ptr.Deref(lease.Spec.HolderIdentity, "") != "" && lease.Spec.RenewTime != nil && now.Before(expiryOf(lease))
}

func expiryOf(lease *coordinationv1.Lease) time.Time {
	return lease.Spec.RenewTime.Add(time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0)) * time.Second)
}
