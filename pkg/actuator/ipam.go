package actuator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/ipam"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	ipamv1 "sigs.k8s.io/cluster-api/api/ipam/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// claimNames returns the IPAddressClaims of one NIC, named as the vSphere provider names them.
func claimNames(m *machinev1.Machine, index int, nic v1beta1.NetworkInterface) (names []string) {
	for pool := range nic.AddressesFromPools {
		names = append(names, ipam.GetIPAddressClaimName(m, index, pool))
	}
	return names
}

// isClaimOf goes by name, since a Machine that is restored from a backup has a new UID.
func isClaimOf(claim *ipamv1.IPAddressClaim, m *machinev1.Machine) bool {
	owner := metav1.GetControllerOfNoCopy(claim)
	return owner != nil && owner.Kind == "Machine" && owner.Name == m.Name && strings.HasPrefix(owner.APIVersion, machinev1.GroupName+"/")
}

// ClaimAddresses lists a NIC's IPAddressClaims in the status before it creates them, so that a delete finds them.
func (f *frontend) ClaimAddresses(ctx context.Context, plain engine.Machine, index int) (static bootdata.Static, _ error) {
	var machine *machinev1.Machine
	nic := plain.Spec.Interfaces()[index]
	err := f.retryOnConflict(ctx, plain.Key, func(m *machinev1.Machine, status *v1beta1.LibvirtMachineProviderStatus) error {
		if m.UID != plain.UID || m.DeletionTimestamp != nil {
			return errors.New("the Machine has been deleted")
		}
		machine = m
		status.AddressClaims = sets.List(sets.New(status.AddressClaims...).Insert(claimNames(m, index, nic)...))
		return f.patchStatus(ctx, m, status)
	})
	if err != nil {
		return static, err
	}
	if gateway, err := netip.ParseAddr(nic.Gateway); err == nil {
		static.Gateways = append(static.Gateways, gateway)
	}
	for _, server := range nic.Nameservers {
		static.Nameservers = append(static.Nameservers, netip.MustParseAddr(server))
	}
	// One claim that waits must not keep the others from being made.
	var waiting error
	for i, name := range claimNames(machine, index, nic) {
		waiting = cmp.Or(waiting, f.claim(ctx, machine, name, nic.AddressesFromPools[i], &static))
	}
	return static, waiting
}

func (f *frontend) claim(ctx context.Context, m *machinev1.Machine, name string, pool machinev1.AddressesFromPool, into *bootdata.Static) error {
	claim, err := ipam.EnsureIPAddressClaim(ctx, f.server, name, m, pool)
	switch {
	case meta.IsNoMatchError(err):
		return problem.Of(problem.WaitingForAddress, "addressesFromPools needs Cluster API's IPAM CRDs and an IPAM provider").
			Fix("install them")
	case err != nil:
		return err
	case !isClaimOf(claim, m):
		return problem.Of(problem.WaitingForAddress, "IPAddressClaim %q was not made for this Machine", name).
			Fix("remove it, or use another name")
	case claim.DeletionTimestamp != nil || claim.Status.AddressRef.Name == "":
		return problem.New(problem.WaitingForAddress, "waiting for %s %q to answer IPAddressClaim %q", pool.Resource, pool.Name, name)
	}
	bound := &ipamv1.IPAddress{}
	if err := f.server.Get(ctx, client.ObjectKey{Namespace: claim.Namespace, Name: claim.Status.AddressRef.Name}, bound); err != nil {
		return fmt.Errorf("read the IPAddress of claim %q: %w", name, err)
	}
	address, err := netip.ParsePrefix(fmt.Sprint(bound.Spec.Address, "/", bound.Spec.Prefix))
	if err != nil {
		return problem.Of(problem.WaitingForAddress, "IPAddress %q has no valid address and prefix", bound.Name).Fix("correct its pool")
	}
	into.Addresses = append(into.Addresses, address)
	gateway, err := netip.ParseAddr(bound.Spec.Gateway)
	if err == nil && !slices.ContainsFunc(into.Gateways, func(g netip.Addr) bool { return g.Is4() == gateway.Is4() }) {
		into.Gateways = append(into.Gateways, gateway.WithZone(""))
	}
	return nil
}

// releaseClaims gives the addresses back, once no VM can hold them. If the VM lives on under
// another copy of the Machine, it only detaches the claims, so that they outlast this one.
func (s *scope) releaseClaims(ctx context.Context, server client.Client, stillUsed bool) error {
	pools := map[string]*machinev1.AddressesFromPool{}
	for _, name := range s.status.AddressClaims {
		pools[name] = nil
	}
	// A restored Machine has lost that list. One that never got as far as a claim must not touch a namesake's.
	if location, _ := ownership.LocationOf(s.machine); v1beta1.IsMade(s.machine) || location.DomainUUID != "" || len(pools) > 0 {
		for i, nic := range s.plain.Spec.Interfaces() {
			for j, name := range claimNames(s.machine, i, nic) {
				pools[name] = &nic.AddressesFromPools[j]
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(pools)) {
		claim := &ipamv1.IPAddressClaim{}
		err := server.Get(ctx, client.ObjectKey{Namespace: s.plain.Namespace, Name: name}, claim)
		if err == nil && (isClaimOf(claim, s.machine) || isRestoredClaim(claim, pools[name])) {
			err = s.releaseClaim(ctx, server, claim, stillUsed)
		}
		if client.IgnoreNotFound(err) != nil && !meta.IsNoMatchError(err) {
			return fmt.Errorf("release IPAddressClaim %q: %w", name, err)
		}
	}
	return nil
}

// isRestoredClaim recognises a claim of the right name that has lost its owner, as a restore from a backup makes it.
func isRestoredClaim(claim *ipamv1.IPAddressClaim, pool *machinev1.AddressesFromPool) bool {
	ref := claim.Spec.PoolRef
	return len(claim.OwnerReferences) == 0 && (pool == nil || (ref.Name == pool.Name && ref.Kind == pool.Resource))
}

func (s *scope) releaseClaim(ctx context.Context, server client.Client, claim *ipamv1.IPAddressClaim, stillUsed bool) error {
	changed := controllerutil.RemoveFinalizer(claim, machinev1.IPClaimProtectionFinalizer)
	if stillUsed {
		// The garbage collector would delete it with its owner.
		changed, claim.OwnerReferences = changed || len(claim.OwnerReferences) > 0, nil
		s.warn(engine.ReasonLeftBehind, "IPAddressClaim %q is kept, because the VM still has its address: delete it once the VM is gone", claim.Name)
	}
	if changed {
		if err := server.Update(ctx, claim); err != nil {
			return err
		}
	}
	if stillUsed {
		return nil
	}
	return server.Delete(ctx, claim)
}
