package check

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// checkCluster looks for a LibvirtCluster's hosts, and for an address that its control plane could have.
func (c Checker) checkCluster(ctx context.Context, m *manifest.Manifest, it manifest.Item) []Finding {
	spec := it.Cluster.Spec
	it.Spec = &v1beta1.LibvirtMachineProviderConfig{HostSelector: clusterapi.Narrow(spec.HostSelector, nil)}
	targets, err := c.targetsOf(ctx, m, it)
	findings := []Finding{connectionFinding("host", err)}
	applied, _ := kube.Find[v1alpha1.LibvirtCluster](ctx, c, it.Namespace, it.Cluster.Name)
	switch pool := spec.ControlPlaneAddress.AddressFromPool; {
	case err != nil, spec.ControlPlaneEndpoint.Host != "", applied != nil && applied.Spec.ControlPlaneEndpoint.Host != "":
		return findings
	case pool != nil:
		it.Spec.NetworkInterfaces = []v1beta1.NetworkInterface{
			{AddressesFromPools: []machinev1.AddressesFromPool{machinev1.AddressesFromPool(*pool)}},
		}
		return append(findings, c.checkIPAM(ctx, it)...)
	default:
		return append(findings, newFinding("endpoint", c.findEndpoint(ctx, m, it, targets)))
	}
}

// findEndpoint chooses an address as the manager would, and reserves it only in the plan.
func (c Checker) findEndpoint(
	ctx context.Context, m *manifest.Manifest, cluster manifest.Item, targets []target.Host,
) error {
	spec := cluster.Cluster.Spec
	chooser := endpoint.Chooser{Others: c.plan.uses, Claim: func(netip.Addr) bool { return true }}
	network := clusterapi.EndpointNetwork(spec)
	var first error
	for _, t := range targets {
		session, err := c.Dialer.Connect(ctx, m, t)
		if err == nil {
			var domains []hypervisor.Domain
			domains, err = session.Cache.AllDomains(ctx)
			chooser.Domains = append(chooser.Domains, domains...)
		}
		if err == nil && network != "" {
			_, err = chooser.OnHost(ctx, session.Client, network)
			if err == nil {
				return nil
			}
		}
		if err != nil {
			first = cmp.Or(first, fmt.Errorf("on %s, %w", t, err))
		}
	}
	if network != "" {
		return first
	}
	var nics []v1beta1.NetworkInterface
	for _, it := range m.Items {
		if it.Spec != nil {
			nics = append(nics, it.Spec.NetworkInterfaces...)
		}
	}
	ip, err := chooser.InRange(string(spec.ControlPlaneAddress.AddressRange), nics)
	if err != nil {
		return err
	}
	c.plan.addEndpoint(cluster, ip)
	if spec.LoadBalancer.Size == 0 {
		return nil
	}
	spec.ControlPlaneEndpoint.Host = ip.String()
	request := clusterapi.BlockRequestOf(spec, nics)
	request.Claim = func(address.Block) bool { return true }
	block, err := chooser.Block(request)
	c.plan.uses = append(c.plan.uses, block.Uses(cluster.Label, cluster.Label)...)
	return err
}
