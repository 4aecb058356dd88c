package ipam

import (
	"net/netip"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/memapi"
)

const firstClaim = "m-claim-0-0"

var machine = OwnerOf(&machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "m", UID: "now"}})

func serve(t *testing.T, version string) client.Client {
	t.Helper()
	served := schema.GroupVersion{Group: group, Version: version}
	server := memapi.New(uuid.NewUUID,
		memapi.Resource{GroupVersionKind: served.WithKind(claimKind), Plural: "ipaddressclaims"},
		memapi.Resource{GroupVersionKind: served.WithKind(addressKind), Plural: "ipaddresses"})
	c, err := client.New(&rest.Config{Host: "http://api.invalid", Transport: server, QPS: -1}, client.Options{})
	check.NoError(t, err)
	return c
}

func nicFrom(pools ...string) (nic v1beta1.NetworkInterface) {
	for _, name := range pools {
		pool := machinev1.AddressesFromPool{Resource: "Pool", Name: name}
		nic.AddressesFromPools = append(nic.AddressesFromPools, pool)
	}
	return nic
}

func mustGet(t *testing.T, c client.Client, name string) *unstructured.Unstructured {
	t.Helper()
	claim, err := get(t.Context(), c, claimKind, "ns", name)
	check.NoError(t, err)
	return claim
}

// answer plays the IPAM provider.
func answer(t *testing.T, c client.Client, name, address, gateway string) {
	t.Helper()
	bound, _ := get(t.Context(), c, addressKind, "ns", name)
	bound.Object["spec"] = map[string]any{"address": address, "prefix": int64(24), "gateway": gateway}
	check.NoError(t, c.Create(t.Context(), bound))
	claim := mustGet(t, c, name)
	claim.Object["status"] = map[string]any{"addressRef": map[string]any{"name": name}}
	check.NoError(t, c.Status().Update(t.Context(), claim))
}

// withClaim returns a server with an answered claim on the pool "pool", which has the given owners.
func withClaim(t *testing.T, owners []metav1.OwnerReference) client.Client {
	t.Helper()
	c := serve(t, "v1beta2")
	claim, err := ensureClaim(t.Context(), c, machine, firstClaim, nicFrom("pool").AddressesFromPools[0])
	check.NoError(t, err)
	claim.SetOwnerReferences(owners)
	check.NoError(t, c.Update(t.Context(), claim))
	answer(t, c, firstClaim, "192.0.2.10", "")
	return c
}

func ownedBy(apiGroup, name string) []metav1.OwnerReference {
	kind := schema.GroupVersionKind{Group: apiGroup, Version: "v1beta1", Kind: "Machine"}
	return []metav1.OwnerReference{*metav1.NewControllerRef(&metav1.ObjectMeta{Name: name, UID: "earlier"}, kind)}
}

func TestAllPoolsAreAskedAtOnceInTheVersionThatIsServed(t *testing.T) {
	for _, version := range versions {
		c, nic := serve(t, version), nicFrom("one", "two")
		nic.Gateway = "192.0.2.254"
		_, err := Claim(t.Context(), c, machine, 0, nic)
		check.Equal(t, problem.ReasonOf(err), problem.WaitingForAddress)
		answer(t, c, firstClaim, "192.0.2.10", "192.0.2.1")
		answer(t, c, "m-claim-0-1", "2001:db8::10", "2001:db8::1")
		static, err := Claim(t.Context(), c, machine, 0, nic)
		check.NoError(t, err)
		check.Equal(t, static, bootdata.Static{
			Addresses: []netip.Prefix{netip.MustParsePrefix("192.0.2.10/24"), netip.MustParsePrefix("2001:db8::10/24")},
			Gateways:  []netip.Addr{netip.MustParseAddr("192.0.2.254"), netip.MustParseAddr("2001:db8::1")},
		})
	}
}

func TestWithoutTheCRDsAClaimWaitsAndAReleaseEnds(t *testing.T) {
	c := serve(t, "v1alpha1")
	_, err := Claim(t.Context(), c, machine, 0, nicFrom("pool"))
	check.ErrorSays(t, err, "IPAM CRDs")
	_, err = Release(t.Context(), c, machine, []string{firstClaim}, nil, false)
	check.NoError(t, err)
}

func TestClaimsOfOthersAreNeitherUsedNorReleased(t *testing.T) {
	for name, tc := range map[string]struct {
		owners          []metav1.OwnerReference
		ownedOnly, ours bool
	}{
		"its own from before a restore": {ownedBy(machinev1.GroupName, "m"), true, true},
		"another Machine's":             {ownedBy(machinev1.GroupName, "other"), false, false},
		"a namesake's of another API":   {ownedBy("cluster.x-k8s.io", "m"), false, false},
		"one that has lost its owner":   {nil, false, true},
		"one that was kept for another": {nil, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			m := machine
			m.OwnedOnly = tc.ownedOnly
			_, err := Claim(t.Context(), withClaim(t, tc.owners), m, 0, nicFrom("pool"))
			check.True(t, (err == nil) == tc.ours, "the claim's error is %v", err)

			c := withClaim(t, tc.owners)
			_, err = Release(t.Context(), c, m, []string{firstClaim}, nil, false)
			check.NoError(t, err)
			claim, err := get(t.Context(), c, claimKind, "ns", firstClaim)
			check.Equal(t, apierrors.IsNotFound(err), tc.ours)
			check.Equal(t, claim.GetDeletionTimestamp(), nil)
		})
	}
}

func TestAClaimWithoutAnOwnerIsReleasedOnlyIfItHasTheSpecsPool(t *testing.T) {
	for pool, released := range map[string]bool{"pool": true, "other": false} {
		c := withClaim(t, nil)
		spec := &v1beta1.LibvirtMachineProviderConfig{}
		spec.NetworkInterfaces = []v1beta1.NetworkInterface{nicFrom(pool)}
		_, err := Release(t.Context(), c, machine, nil, spec, false)
		check.NoError(t, err)
		_, err = get(t.Context(), c, claimKind, "ns", firstClaim)
		check.Equal(t, apierrors.IsNotFound(err), released)
	}
}

func TestAClaimThatIsStillUsedOutlastsItsMachine(t *testing.T) {
	c := withClaim(t, ownedBy(machinev1.GroupName, "m"))
	kept, err := Release(t.Context(), c, machine, []string{firstClaim, "missing"}, nil, true)
	check.NoError(t, err)
	check.Equal(t, kept, []string{firstClaim})
	claim := mustGet(t, c, firstClaim)
	check.Equal(t, claim.GetOwnerReferences(), nil)
	check.Equal(t, claim.GetFinalizers(), nil)
}

func TestAClaimThatSomeoneDeletesBeforeTheVMExistsIsMadeAgain(t *testing.T) {
	c := withClaim(t, ownedBy(machinev1.GroupName, "m"))
	old := mustGet(t, c, firstClaim)
	check.NoError(t, c.Delete(t.Context(), old))
	for _, want := range []string{"is made again", "waiting for Pool"} {
		_, err := Claim(t.Context(), c, machine, 0, nicFrom("pool"))
		check.ErrorSays(t, err, want)
	}
	check.True(t, mustGet(t, c, firstClaim).GetUID() != old.GetUID(), "the old claim is still there")
}

func TestAnAnswerThatNoGuestCouldUse(t *testing.T) {
	for ip, bits := range map[string]int64{"192.0.2.7": 0, "0.0.0.0": 24, "fe80::7": 64, "192.0.2.8": 33, "": 24} {
		bound := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"address": ip, "prefix": bits}}}
		check.ErrorSays(t, addAddress(&bootdata.Static{}, bound), "no valid address and prefix")
	}
}
