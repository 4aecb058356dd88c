package check

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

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
		return append(findings, newFinding("endpoint", c.findEndpoint(ctx, m, spec, targets)))
	}
}

// findEndpoint chooses an address as the manager would, and reserves nothing.
func (c Checker) findEndpoint(
	ctx context.Context, m *manifest.Manifest, spec v1alpha1.LibvirtClusterSpec, targets []target.Host,
) error {
	chooser, network := endpoint.Chooser{Claim: dryRunAllocator{}.Claim}, clusterapi.EndpointNetwork(spec)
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
	if err != nil || spec.LoadBalancer.Size == 0 {
		return err
	}
	spec.ControlPlaneEndpoint.Host = ip.String()
	request := clusterapi.BlockRequestOf(spec, nics)
	request.Claim = func(address.Block) bool { return true }
	_, err = chooser.Block(request)
	return err
}

// countClones counts the VMs that have been created from a LibvirtMachineTemplate. If they cannot be read, there are
// none.
func (c Checker) countClones(ctx context.Context, template manifest.Item) int {
	machines := &v1alpha1.LibvirtMachineList{}
	_ = c.List(ctx, machines, client.InNamespace(template.Namespace))
	return len(slices.DeleteFunc(machines.Items, func(m v1alpha1.LibvirtMachine) bool {
		return m.Spec.ProviderID == "" || m.Annotations[clusterv1.TemplateClonedFromNameAnnotation] != template.Name()
	}))
}
