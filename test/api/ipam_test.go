package api

import (
	"fmt"
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

var pooledNIC = v1beta1.NetworkInterface{Bridge: "br0", AddressesFromPools: scene.FromPool, Nameservers: []string{"192.0.2.53"}}

// One client lives through the installation of the CRDs and two upgrades, as a manager would.
func TestIPAMUsesTheBestServedVersion(t *testing.T) {
	c := ownCluster(t)
	config, err := clientcmd.BuildConfigFromFlags("", c.ManagerKubeconfig)
	check.NoError(t, err)
	manager, err := client.New(config, client.Options{Scheme: runtime.NewScheme()})
	check.NoError(t, err)

	early := pooledMachine("early")
	_, err = ipam.Claim(t.Context(), manager, ipam.OwnerOf(early), 0, pooledNIC)
	check.ErrorSays(t, err, "needs Cluster API's IPAM CRDs")
	_, err = ipam.Release(t.Context(), manager, ipam.OwnerOf(early),
		ipam.Names(ipam.OwnerOf(early), 0, pooledNIC), nil, false)
	check.NoError(t, err)

	for _, served := range [][]string{{"v1beta1"}, {"v1beta1", "v1beta2"}, {"v1beta2"}} {
		t.Run(strings.Join(served, "+"), func(t *testing.T) {
			check.NoError(t, c.ServeIPAM(t.Context(), served...))
			w := ipamWorld{t, c, manager, "ipam.cluster.x-k8s.io/" + served[len(served)-1]}
			w.awaitDiscovery()
			w.checkALife()
			w.checkOthersClaimsStay()
		})
	}
}

func pooledMachine(name string) *machinev1.Machine {
	return &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Namespace: rig.HomeNamespace, Name: name, UID: "first"}}
}

type ipamWorld struct {
	t       *testing.T
	cluster *rig.Cluster
	manager client.Client
	// apiVersion is the one that the manager should use.
	apiVersion string
}

func (w ipamWorld) awaitDiscovery() {
	check.NoError(w.t, rig.Until(w.t.Context(), func() error {
		out, err := w.cluster.Kubectl(w.t.Context(), "", "get", "--raw", "/apis/"+w.apiVersion)
		if err == nil && (!strings.Contains(out, `"ipaddresses"`) || !strings.Contains(out, `"ipaddressclaims"`)) {
			return fmt.Errorf("a kind is missing from %s", out)
		}
		return err
	}))
}

func (w ipamWorld) claim(name string) (*unstructured.Unstructured, error) {
	claim := &unstructured.Unstructured{Object: map[string]any{"apiVersion": w.apiVersion, "kind": "IPAddressClaim"}}
	return claim, w.cluster.Client.Get(w.t.Context(), client.ObjectKey{Namespace: rig.HomeNamespace, Name: name}, claim)
}

func (w ipamWorld) mustClaim(name string) *unstructured.Unstructured {
	w.t.Helper()
	claim, err := w.claim(name)
	check.NoError(w.t, err)
	return claim
}

// checkALife follows a claim from its creation, through a restore of its Machine, to its release.
func (w ipamWorld) checkALife() {
	const name = "a-claim-1-0"
	t, ctx, m := w.t, w.t.Context(), pooledMachine("a")
	_, err := ipam.Claim(ctx, w.manager, ipam.OwnerOf(m), 1, pooledNIC)
	check.ErrorSays(t, err, `waiting for InClusterIPPool "lan" to answer IPAddressClaim "a-claim-1-0"`)
	claim := w.mustClaim(name)
	check.Equal(t, claim.GetManagedFields()[0].APIVersion, w.apiVersion)
	check.Equal(t, claim.GetFinalizers(), []string{machinev1.IPClaimProtectionFinalizer})
	check.True(t, metav1.IsControlledBy(claim, m), "the Machine does not own its claim")
	pool := map[string]any{"apiGroup": "ipam.cluster.x-k8s.io", "kind": "InClusterIPPool", "name": "lan"}
	check.Equal[any](t, claim.Object["spec"], map[string]any{"poolRef": pool})

	address := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": w.apiVersion, "kind": "IPAddress", "metadata": map[string]any{"namespace": m.Namespace, "generateName": "lan-"},
		"spec": map[string]any{
			"address": "192.0.2.9", "prefix": int64(24), "gateway": "192.0.2.1", "poolRef": pool, "claimRef": map[string]any{"name": name},
		},
	}}
	check.NoError(t, w.cluster.Client.Create(ctx, address))
	claim.Object["status"] = map[string]any{"addressRef": map[string]any{"name": address.GetName()}}
	check.NoError(t, w.cluster.Client.Update(ctx, claim))

	kept, err := ipam.Release(ctx, w.manager, ipam.OwnerOf(m), []string{name, "missing"}, nil, true)
	check.NoError(t, err)
	check.Equal(t, kept, []string{name})
	claim = w.mustClaim(name)
	check.True(t, len(claim.GetOwnerReferences())+len(claim.GetFinalizers()) == 0, "the claim is still attached: %v", claim)

	m.UID = "restored"
	static, err := ipam.Claim(ctx, w.manager, ipam.OwnerOf(m), 1, pooledNIC)
	check.NoError(t, err)
	check.Equal(t, fmt.Sprint(static.Addresses, static.Gateways, static.Nameservers), "[192.0.2.9/24] [192.0.2.1] [192.0.2.53]")
	check.True(t, metav1.IsControlledBy(w.mustClaim(name), m), "the claim is not adopted")

	// This claim still has its finalizer.
	_, err = ipam.Claim(ctx, w.manager, ipam.OwnerOf(m), 0, pooledNIC)
	check.ErrorSays(t, err, "waiting")
	spec := &v1beta1.LibvirtMachineProviderConfig{NetworkInterfaces: []v1beta1.NetworkInterface{pooledNIC, pooledNIC}}
	kept, err = ipam.Release(ctx, w.manager, ipam.OwnerOf(m), nil, spec, false)
	check.NoError(t, err)
	check.Equal(t, kept, nil)
	for _, gone := range []string{"a-claim-0-0", name} {
		_, err = w.claim(gone)
		check.ErrorSays(t, err, "not found")
	}
}

func (w ipamWorld) checkOthersClaimsStay() {
	const name = "b-claim-0-0"
	t, ctx, m := w.t, w.t.Context(), pooledMachine("b")
	claim := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": w.apiVersion, "kind": "IPAddressClaim", "metadata": map[string]any{"namespace": m.Namespace, "name": name},
		"spec": map[string]any{"poolRef": map[string]any{
			"apiGroup": "ipam.cluster.x-k8s.io", "kind": "InClusterIPPool", "name": "other",
		}},
	}}
	check.NoError(t, w.cluster.Client.Create(ctx, claim))
	_, err := ipam.Release(ctx, w.manager, ipam.OwnerOf(m), nil,
		&v1beta1.LibvirtMachineProviderConfig{NetworkInterfaces: []v1beta1.NetworkInterface{pooledNIC}}, false)
	check.NoError(t, err)

	claim = w.mustClaim(name)
	claim.SetOwnerReferences([]metav1.OwnerReference{{
		APIVersion: "cluster.x-k8s.io/v1beta2", Kind: "Machine", Name: m.Name, UID: "theirs", Controller: new(true),
	}})
	check.NoError(t, w.cluster.Client.Update(ctx, claim))
	_, err = ipam.Claim(ctx, w.manager, ipam.OwnerOf(m), 0, pooledNIC)
	check.ErrorSays(t, err, "was not made for this Machine")
	_, err = ipam.Release(ctx, w.manager, ipam.OwnerOf(m), []string{name}, nil, false)
	check.NoError(t, err)
	check.NoError(t, w.cluster.Client.Delete(ctx, w.mustClaim(name)))
}
