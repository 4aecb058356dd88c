package ipam

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/netip"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/klog/v2"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Claim claims the addresses of a validated NIC, and returns them with its gateways and name servers.
// Until every pool has answered, the error is a problem.WaitingForAddress.
// Record the NIC's Names first, so that Release finds the claims even if the spec changes.
func Claim(
	ctx context.Context, c client.Client, m Owner, nicIndex int, nic v1beta1.NetworkInterface,
) (bootdata.Static, error) {
	static := address.NICOf(nic).Static
	// One claim that waits must not keep the others from being made.
	var first error
	for i, name := range Names(m, nicIndex, nic) {
		bound, err := boundAddress(ctx, c, m, name, nic.AddressesFromPools[i])
		if err == nil {
			err = addAddress(&static, bound)
		}
		first = cmp.Or(first, err)
	}
	return static, first
}

// boundAddress makes sure that a claim exists, and returns the IPAddress that answers it.
func boundAddress(
	ctx context.Context, c client.Client, m Owner, name string, pool machinev1.AddressesFromPool,
) (*unstructured.Unstructured, error) {
	claim, err := ensureClaim(ctx, c, m, name, pool)
	switch {
	case meta.IsNoMatchError(err):
		return nil, problem.Of(problem.WaitingForAddress, "addressesFromPools needs Cluster API's IPAM CRDs and an IPAM provider").
			Fix("install them")
	case err != nil:
		return nil, err
	case !isClaimOf(claim, m):
		return nil, problem.Of(problem.WaitingForAddress, "IPAddressClaim %q was not made for this %s", name, m.Kind.Kind).
			Fix("remove it, or use another name")
	}
	// No guest has run with the address yet, so a claim that someone deletes may go. The next call makes a new one.
	if claim.GetDeletionTimestamp() != nil && controllerutil.RemoveFinalizer(claim, machinev1.IPClaimProtectionFinalizer) {
		if err := c.Update(ctx, claim); client.IgnoreNotFound(err) != nil {
			return nil, fmt.Errorf("let go of IPAddressClaim %q: %w", name, err)
		}
		return nil, problem.New(problem.WaitingForAddress, "IPAddressClaim %q was deleted, and is made again", name)
	}
	addressName := stringAt(claim, "status", "addressRef", "name")
	if claim.GetDeletionTimestamp() != nil || addressName == "" {
		return nil, problem.New(problem.WaitingForAddress, "waiting for %s %q to answer IPAddressClaim %q", pool.Resource, pool.Name, name)
	}
	bound, err := get(ctx, c, addressKind, m.Namespace, addressName)
	if err != nil {
		return nil, fmt.Errorf("read the IPAddress of claim %q: %w", name, err)
	}
	return bound, nil
}

// ensureClaim creates a claim that is missing, and adopts one that has no owner, as after a restore from a backup.
func ensureClaim(
	ctx context.Context, c client.Client, m Owner, name string, pool machinev1.AddressesFromPool,
) (*unstructured.Unstructured, error) {
	owners := []metav1.OwnerReference{*metav1.NewControllerRef(&metav1.ObjectMeta{Name: m.Name, UID: m.UID}, m.Kind)}
	claim, err := get(ctx, c, claimKind, m.Namespace, name)
	switch {
	case apierrors.IsNotFound(err):
		klog.InfoS("Creating an IPAddressClaim", "claim", klog.KObj(claim))
		claim.SetOwnerReferences(owners)
		claim.SetFinalizers([]string{machinev1.IPClaimProtectionFinalizer})
		spec := map[string]any{"poolRef": map[string]any{"apiGroup": pool.Group, "kind": pool.Resource, "name": pool.Name}}
		claim.Object["spec"] = spec
		if m.Cluster != "" {
			spec["clusterName"] = m.Cluster
			labels := map[string]string{clusterv1.ClusterNameLabel: m.Cluster, clusterv1.WatchLabel: m.WatchFilter}
			maps.DeleteFunc(labels, func(_, value string) bool { return value == "" })
			claim.SetLabels(labels)
		}
		if err := c.Create(ctx, claim); err != nil {
			return nil, fmt.Errorf("create IPAddressClaim %q: %w", name, err)
		}
	case err != nil:
		return nil, fmt.Errorf("read IPAddressClaim %q: %w", name, err)
	case len(claim.GetOwnerReferences()) == 0 && !m.OwnedOnly:
		klog.InfoS("Adopting an IPAddressClaim that has no owner", "claim", klog.KObj(claim))
		claim.SetOwnerReferences(owners)
		// A failure need not hold the Machine up: Release also recognises a claim that has no owner.
		if err := c.Update(ctx, claim); err != nil {
			klog.ErrorS(err, "Cannot adopt an IPAddressClaim", "claim", klog.KObj(claim))
		}
	}
	return claim, nil
}

// addAddress adds an IPAddress, and its gateway unless there is one of that family already.
func addAddress(static *bootdata.Static, bound *unstructured.Unstructured) error {
	bits, _, _ := unstructured.NestedInt64(bound.Object, "spec", "prefix")
	prefix, err := netip.ParsePrefix(fmt.Sprint(stringAt(bound, "spec", "address"), "/", bits))
	// With a length of 0, the guest would look for the whole world on its own link.
	if err != nil || bits == 0 || !prefix.Addr().IsGlobalUnicast() || prefix.Addr().Is4In6() {
		return problem.Of(problem.WaitingForAddress, "IPAddress %q has no valid address and prefix", bound.GetName()).Fix("correct its pool")
	}
	static.Addresses = append(static.Addresses, prefix)
	gateway, err := netip.ParseAddr(stringAt(bound, "spec", "gateway"))
	isOfFamily := func(other netip.Addr) bool { return other.Is4() == gateway.Is4() }
	if err == nil && !gateway.IsUnspecified() && !slices.ContainsFunc(static.Gateways, isOfFamily) {
		static.Gateways = append(static.Gateways, gateway.WithZone(""))
	}
	return nil
}
