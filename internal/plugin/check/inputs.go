package check

import (
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/hostname"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/userdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/image"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// checkUserData builds the boot data too, which finds a bad placeholder or Ignition config.
func checkUserData(ctx context.Context, m *manifest.Manifest, it manifest.Item) (findings []Finding) {
	data, err := machineapi.ReadUserData(ctx, m, client.ObjectKey{Namespace: it.Namespace, Name: it.Secret})
	// An error with no reason is the API server's, and says nothing about the Secret.
	if problem.ReasonOf(err) == problem.Transient {
		return []Finding{unchecked("secret", "%v", err)}
	} else if err != nil {
		return []Finding{newFinding("secret", err)}
	}
	var joins bool
	guest := bootdata.Guest{Hostname: it.Machine, Join: func(bool) (bootdata.Join, error) {
		joins = true
		return bootdata.Join{}, nil
	}}
	for _, nic := range it.Spec.Interfaces() {
		some := netip.MustParsePrefix("192.0.2.1/24")
		guest.NICs = append(guest.NICs, bootdata.NIC{
			Reserved: slices.Repeat([]netip.Addr{some.Addr()}, len(nic.Addresses)),
			Static: bootdata.Static{
				Addresses: slices.Repeat([]netip.Prefix{some}, len(nic.AddressRanges)+len(nic.AddressesFromPools)),
			},
		})
	}
	for _, text := range append(userdata.Warnings(it.Spec, data), hostname.Warnings(it.Machine, it.Spec, data)...) {
		findings = append(findings, warning("secret", "%s", text))
	}
	_, err = bootdata.Build(it.Spec, guest, data)
	if err != nil || len(findings) == 0 {
		findings = append(findings, newFinding("secret", err))
	}
	if joins {
		findings = append(findings, unchecked("token", "the user data needs a manager that runs with --bootstrap-tokens"))
	}
	return findings
}

// checkIPAM looks for each pool of addressesFromPools.
func (c Checker) checkIPAM(ctx context.Context, it manifest.Item) (findings []Finding) {
	for _, nic := range it.Spec.Interfaces() {
		for _, pool := range nic.AddressesFromPools {
			switch err := c.findIPAMPool(ctx, it.Namespace, pool); {
			case meta.IsNoMatchError(err):
				findings = append(findings,
					newFinding("ipam", fmt.Errorf("the cluster has no kind %s in the group %s: install the IPAM provider, or correct addressesFromPools",
						pool.Resource, pool.Group)))
			case apierrors.IsNotFound(err):
				// The file may hold it, among the kinds that are not read.
				findings = append(findings, warning("ipam", "%s %q does not exist yet, and Machines wait until it does", pool.Resource, pool.Name))
			case err != nil:
				findings = append(findings, unchecked("ipam", "%v", err))
			default:
				findings = append(findings,
					unchecked("ipam", "%s %q exists, but only its provider knows whether it has free addresses", pool.Resource, pool.Name))
			}
		}
	}
	return findings
}

func (c Checker) findIPAMPool(ctx context.Context, namespace string, pool machinev1.AddressesFromPool) error {
	mapping, err := c.RESTMapping(schema.GroupKind{Group: pool.Group, Kind: pool.Resource})
	if err != nil {
		return err
	}
	object := &unstructured.Unstructured{}
	object.SetGroupVersionKind(mapping.GroupVersionKind)
	return c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: pool.Name}, object)
}

// checkImageURL fetches the start of an image that a host would have to import.
func checkImageURL(ctx context.Context, source v1beta1.Image) []Finding {
	switch err := image.Probe(ctx, source); {
	case errors.Is(err, image.ErrUnreachable):
		return []Finding{unchecked("image", "%v (the manager may reach a server that this computer cannot)", err)}
	case err != nil:
		return []Finding{newFinding("image", err)}
	default:
		return []Finding{newFinding("image", nil), unchecked("checksum", "it takes the whole image, which only the manager downloads")}
	}
}
