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
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/target"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// checkCluster looks for a LibvirtCluster's hosts. It chooses the cluster's addresses as the manager would, and
// reserves them only in the plan.
func (c Checker) checkCluster(ctx context.Context, m *manifest.Manifest, it manifest.Item) []Finding {
	spec := it.Cluster.Spec
	it.Spec = &v1beta1.LibvirtMachineProviderConfig{HostSelector: clusterapi.Narrow(spec.HostSelector, nil)}
	targets, err := c.targetsOf(ctx, m, it)
	findings := []Finding{connectionFinding("host", err)}
	if err != nil {
		return findings
	}
	controlPlane := m.ControlPlaneOf(it)
	spec.ControlPlaneEndpoint.Host = cmp.Or(spec.ControlPlaneEndpoint.Host, controlPlane.EndpointHost)
	if applied, _ := kube.Find[v1alpha1.LibvirtCluster](ctx, c, it.Namespace, it.Cluster.Name); applied != nil {
		spec.ControlPlaneEndpoint.Host = cmp.Or(spec.ControlPlaneEndpoint.Host, applied.Endpoint().Host)
		spec.LoadBalancer.Block = cmp.Or(spec.LoadBalancer.Block, applied.Spec.LoadBalancer.Block)
	}
	choice := &clusterChoice{Checker: c, files: m, item: it, spec: spec, targets: targets}
	findings = append(findings, choice.checkEndpoint(ctx, controlPlane)...)
	if clusterapi.LacksBlock(spec) && !AnyFailed(findings) {
		findings = append(findings, newFinding("services", choice.chooseBlock(ctx)))
	}
	return findings
}

// clusterChoice chooses one LibvirtCluster's addresses.
type clusterChoice struct {
	Checker
	files   *manifest.Manifest
	item    manifest.Item
	targets []target.Host
	// spec has the addresses that are known so far.
	spec v1alpha1.LibvirtClusterSpec
}

func (c *clusterChoice) checkEndpoint(ctx context.Context, controlPlane manifest.ControlPlane) []Finding {
	source := c.spec.ControlPlaneAddress
	refusal := controlPlane.Shape.WhyNotAllocate(controlPlane.Ref, c.spec)
	switch {
	case c.spec.ControlPlaneEndpoint.Host != "":
		return nil
	case controlPlane.Shape == clusterapi.Hosted:
		return []Finding{unchecked("endpoint", "%s %q supplies it", controlPlane.Ref.Kind, controlPlane.Ref.Name)}
	case refusal != nil:
		return []Finding{newFinding("endpoint", refusal)}
	case source.AddressFromPool != nil:
		pools := []machinev1.AddressesFromPool{machinev1.AddressesFromPool(*source.AddressFromPool)}
		c.item.Spec.NetworkInterfaces = []v1beta1.NetworkInterface{{AddressesFromPools: pools}}
		return c.checkIPAM(ctx, c.item)
	case source.AddressRange != "":
		return []Finding{newFinding("endpoint", c.chooseInRange(ctx))}
	default:
		return []Finding{newFinding("endpoint", c.chooseInNetwork(ctx))}
	}
}

func (c *clusterChoice) chooseInRange(ctx context.Context) error {
	ip, err := c.newChooser(ctx).InRange(string(c.spec.ControlPlaneAddress.AddressRange), c.nics())
	if err != nil {
		return err
	}
	c.spec.ControlPlaneEndpoint.Host = ip.String()
	c.plan.addEndpoint(c.item, ip)
	return nil
}

// chooseInNetwork returns the first host's error if none has a free address.
func (c *clusterChoice) chooseInNetwork(ctx context.Context) (first error) {
	chooser := c.newChooser(ctx)
	for _, t := range c.targets {
		session, err := c.Dialer.Connect(ctx, c.files, t)
		if err == nil {
			_, err = chooser.OnHost(ctx, session.Client, clusterapi.EndpointNetwork(c.spec))
		}
		if err == nil {
			return nil
		}
		first = cmp.Or(first, fmt.Errorf("on %s, %w", t, err))
	}
	return first
}

func (c *clusterChoice) chooseBlock(ctx context.Context) error {
	request := clusterapi.BlockRequestOf(c.spec, c.nics())
	request.Claim = func(address.Block) bool { return true }
	block, err := c.newChooser(ctx).Block(request)
	c.plan.uses = append(c.plan.uses, block.Uses(c.item.Label, c.item.Label)...)
	return err
}

// newChooser reads all of the namespace's hosts, and leaves out those that do not answer.
func (c *clusterChoice) newChooser(ctx context.Context) endpoint.Chooser {
	chooser := endpoint.Chooser{Others: c.plan.uses, Claim: func(netip.Addr) bool { return true }}
	// The check of the hosts has reported a list that cannot be read.
	hosts, _ := c.hostsOf(ctx, c.files, c.item.Namespace)
	var targets []target.Host
	for _, host := range hosts {
		chooser.Hosts = append(chooser.Hosts, *host)
		targets = append(targets, target.Host{Object: host})
	}
	if len(targets) == 0 {
		targets = c.targets
	}
	for _, t := range targets {
		session, err := c.Dialer.Connect(ctx, c.files, t)
		if err != nil {
			continue
		}
		domains, _ := session.Cache.AllDomains(ctx)
		networks, _ := endpoint.NetworksOf(ctx, session.Client, c.nics())
		chooser.Domains = append(chooser.Domains, domains...)
		chooser.Networks = append(chooser.Networks, networks...)
	}
	return chooser
}

// nics returns those of the files' templates and Machines in the cluster's namespace.
func (c *clusterChoice) nics() (nics []v1beta1.NetworkInterface) {
	for _, it := range c.files.Items {
		if it.Spec != nil && it.Namespace == c.item.Namespace {
			nics = append(nics, it.Spec.Interfaces()...)
		}
	}
	return nics
}
