package ipam

import (
	"context"
	"fmt"
	"maps"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Release deletes a Machine's claims: the recorded ones and, unless spec is nil, those that it names.
// Claims that belong to something else are left alone.
//
// If the VM still uses the addresses, Release only detaches the claims, so that they outlast the Machine.
// It returns their names as kept, also beside an error.
func Release(
	ctx context.Context,
	c client.Client,
	m Owner,
	recorded []string,
	spec *v1beta1.LibvirtMachineProviderConfig,
	stillUsed bool,
) (kept []string, err error) {
	pools := poolsByClaim(m, recorded, spec)
	for _, name := range slices.Sorted(maps.Keys(pools)) {
		claim, err := get(ctx, c, claimKind, m.Namespace, name)
		if err == nil && (isClaimOf(claim, m) || (!m.OwnedOnly && isRestoredClaim(claim, pools[name]))) {
			if stillUsed {
				kept = append(kept, name)
				err = detachClaim(ctx, c, claim)
			} else {
				err = deleteClaim(ctx, c, claim)
			}
		}
		if client.IgnoreNotFound(err) != nil && !meta.IsNoMatchError(err) {
			return kept, fmt.Errorf("release IPAddressClaim %q: %w", name, err)
		}
	}
	return kept, nil
}

// poolsByClaim has a nil pool for a recorded claim that the spec does not name.
func poolsByClaim(
	m Owner, recorded []string, spec *v1beta1.LibvirtMachineProviderConfig,
) map[string]*machinev1.AddressesFromPool {
	pools := map[string]*machinev1.AddressesFromPool{}
	for _, name := range recorded {
		pools[name] = nil
	}
	if spec != nil {
		for i, nic := range spec.Interfaces() {
			for j, name := range Names(m, i, nic) {
				pools[name] = &nic.AddressesFromPools[j]
			}
		}
	}
	return pools
}

// isRestoredClaim recognises a claim of the right name that has lost its owner, as a restore from a backup makes it.
func isRestoredClaim(claim *unstructured.Unstructured, pool *machinev1.AddressesFromPool) bool {
	return len(claim.GetOwnerReferences()) == 0 &&
		(pool == nil || (stringAt(claim, "spec", "poolRef", "name") == pool.Name && stringAt(claim, "spec", "poolRef", "kind") == pool.Resource))
}

func detachClaim(ctx context.Context, c client.Client, claim *unstructured.Unstructured) error {
	if !controllerutil.RemoveFinalizer(claim, machinev1.IPClaimProtectionFinalizer) &&
		len(claim.GetOwnerReferences()) == 0 {
		return nil
	}
	// The garbage collector would delete it with its owner.
	claim.SetOwnerReferences(nil)
	return c.Update(ctx, claim)
}

func deleteClaim(ctx context.Context, c client.Client, claim *unstructured.Unstructured) error {
	if controllerutil.RemoveFinalizer(claim, machinev1.IPClaimProtectionFinalizer) {
		if err := c.Update(ctx, claim); err != nil {
			return err
		}
	}
	return c.Delete(ctx, claim)
}

// KeptMessage tells the user of a claim that Release has kept.
func KeptMessage(claim string) string {
	return fmt.Sprintf("IPAddressClaim %q is kept, because the VM still has its address: delete it once the VM is gone", claim)
}
