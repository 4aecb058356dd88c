package rig

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	ipamv1 "sigs.k8s.io/cluster-api/api/ipam/v1beta1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// InstallIPAM adds CRDs that stand in for Cluster API's, and check no field. They serve v1beta1.
func (c *Cluster) InstallIPAM(ctx context.Context) error { return c.ServeIPAM(ctx, "v1beta1") }

// ServeIPAM adds or changes those CRDs, so that they serve the given ones of v1beta1 and v1beta2.
func (c *Cluster) ServeIPAM(ctx context.Context, served ...string) error {
	var versions []string
	for i, name := range []string{"v1beta1", "v1beta2"} {
		versions = append(versions, fmt.Sprintf(`{name: %s, served: %t, storage: %t,
			schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}`,
			name, slices.Contains(served, name), i == 0))
	}
	for kind, plural := range map[string]string{"IPAddressClaim": "ipaddressclaims", "IPAddress": "ipaddresses"} {
		crd := fmt.Sprintf(
			`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[2]s.ipam.cluster.x-k8s.io},
			spec: {group: ipam.cluster.x-k8s.io, scope: Namespaced, names: {kind: %[1]s, plural: %[2]s}, versions: [%[3]s]}}`,
			kind, plural, strings.Join(versions, ", "))
		if _, err := c.Kubectl(ctx, "---\n"+strings.Join(strings.Fields(crd), " "), "apply", "-f", "-"); err != nil {
			return err
		}
	}
	_, err := c.Kubectl(ctx, "", "wait", "--for=condition=Established", "crd", "--all")
	return err
}

// AnswerClaim does an IPAM provider's part, once the claim is there.
func (c *Cluster) AnswerClaim(ctx context.Context, key client.ObjectKey, address netip.Prefix, gateway string) error {
	claim := &ipamv1.IPAddressClaim{}
	if err := Until(ctx, func() error { return c.Client.Get(ctx, key, claim) }); err != nil {
		return err
	}
	claim.Status.AddressRef.Name = key.Name
	return cmp.Or(c.Client.Create(ctx, &ipamv1.IPAddress{
		ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name},
		Spec:       ipamv1.IPAddressSpec{Address: address.Addr().String(), Prefix: address.Bits(), Gateway: gateway},
	}), c.Client.Update(ctx, claim))
}
