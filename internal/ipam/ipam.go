// Package ipam claims and releases a Machine's addresses through Cluster API's IPAddressClaims.
//
// It uses v1beta2 where the cluster serves it, and v1beta1 elsewhere. The fields that it needs are the same
// in both, so it handles unstructured objects, and the client's scheme needs neither version.
package ipam

import (
	"context"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	group       = "ipam.cluster.x-k8s.io"
	claimKind   = "IPAddressClaim"
	addressKind = "IPAddress"
)

// versions are in order of preference.
var versions = []string{"v1beta2", "v1beta1"}

// Owner is the object that the claims are for.
type Owner struct {
	Kind            schema.GroupVersionKind
	Namespace, Name string
	UID             types.UID
	// Cluster names the owner's Cluster, which tells an IPAM provider when to pause. It is empty for the Machine API.
	Cluster string
	// WatchFilter is the owner's label of that name, without which a provider that has the filter ignores the claim.
	WatchFilter string
	// OwnedOnly leaves a claim alone that has no owner. Otherwise it is taken for one that was restored from a backup.
	OwnedOnly bool
}

// OwnerOf returns a Machine of the Machine API as an Owner.
func OwnerOf(m *machinev1.Machine) Owner {
	return Owner{Kind: machinev1.GroupVersion.WithKind("Machine"), Namespace: m.Namespace, Name: m.Name, UID: m.UID}
}

// Names returns the IPAddressClaims of one NIC, one for each pool, named as the vSphere provider names them.
func Names(m Owner, nicIndex int, nic v1beta1.NetworkInterface) (names []string) {
	for poolIndex := range nic.AddressesFromPools {
		names = append(names, Name(m, nicIndex, poolIndex))
	}
	return names
}

// WithNames returns a recorded list of claims with those of one NIC added.
func WithNames(recorded []string, m Owner, nicIndex int, nic v1beta1.NetworkInterface) []string {
	return sets.List(sets.New(recorded...).Insert(Names(m, nicIndex, nic)...))
}

// Name returns one of Names.
func Name(m Owner, nicIndex, poolIndex int) string {
	return address.ClaimName(m.Name, nicIndex, poolIndex)
}

// get reads an object in the best version that is served. That is decided on each call, because the CRDs may be
// installed or upgraded while we run. An object that is not found comes back empty, ready to be created.
func get(
	ctx context.Context, c client.Client, kind, namespace, name string,
) (obj *unstructured.Unstructured, err error) {
	for _, version := range versions {
		obj = &unstructured.Unstructured{}
		obj.SetGroupVersionKind(schema.GroupVersionKind{Group: group, Version: version, Kind: kind})
		obj.SetNamespace(namespace)
		obj.SetName(name)
		err = c.Get(ctx, client.ObjectKeyFromObject(obj), obj)
		if !meta.IsNoMatchError(err) {
			break
		}
	}
	return obj, err
}

// stringAt returns a field, or "" if it is not set.
func stringAt(obj *unstructured.Unstructured, path ...string) string {
	value, _, _ := unstructured.NestedString(obj.Object, path...)
	return value
}

// isClaimOf goes by name, since a Machine that is restored from a backup has a new UID.
func isClaimOf(claim *unstructured.Unstructured, m Owner) bool {
	owner := metav1.GetControllerOfNoCopy(claim)
	return owner != nil && owner.Kind == m.Kind.Kind && owner.Name == m.Name &&
		strings.HasPrefix(owner.APIVersion, m.Kind.Group+"/")
}
