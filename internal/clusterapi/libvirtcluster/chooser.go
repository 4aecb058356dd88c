package libvirtcluster

import (
	"context"
	"errors"
	"net/netip"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// newChooser reads the domains of the namespace's hosts. Of one that does not answer, it takes those that were last
// seen.
func (s *scope) newChooser(ctx context.Context) (endpoint.Chooser, error) {
	hosts, err := fleet.Matching(ctx, s, s.object.Namespace, &metav1.LabelSelector{})
	if err != nil {
		return endpoint.Chooser{}, err
	}
	known, err := s.peersOf(ctx, hosts)
	if err != nil {
		return endpoint.Chooser{}, err
	}
	chooser := endpoint.Chooser{
		Cluster: string(s.object.UID),
		Hosts:   hosts,
		Claim:   func(ip netip.Addr) bool { return s.Engine.ClaimEndpoint(s.object.UID, ip) },
	}
	listDomains := func(ctx context.Context, _ peers.Host, conn peers.Conn) ([]hypervisor.Domain, error) {
		return conn.Cache.AllDomains(ctx)
	}
	for _, answer := range peers.Ask(ctx, known, "", listDomains) {
		if answer.Err != nil {
			answer.Value = answer.LastSeen.Domains()
		}
		chooser.Domains = append(chooser.Domains, answer.Value...)
	}
	return chooser, nil
}

// newRangeChooser also knows the libvirt networks of some NICs, and the addresses that objects have recorded.
func (s *scope) newRangeChooser(ctx context.Context, nics []v1beta1.NetworkInterface) (endpoint.Chooser, error) {
	chooser, err := s.newChooser(ctx)
	if err != nil {
		return chooser, err
	}
	chooser.Networks, err = s.readNetworks(ctx, chooser.Hosts, nics)
	if err != nil {
		return chooser, err
	}
	chooser.Others, err = s.Engine.SurveyAddresses(ctx)
	return chooser, err
}

func (s *scope) peersOf(ctx context.Context, hosts []v1beta1.LibvirtHost) (known []peers.Host, _ error) {
	for i := range hosts {
		link, err := s.Fleet.Connection(ctx, client.ObjectKeyFromObject(&hosts[i]))
		if errors.Is(err, fleet.ErrNotYet) {
			return nil, err
		} else if err == nil {
			known = append(known, link.Host.Peer())
		}
	}
	return known, nil
}

// readNetworks returns the libvirt networks that NICs name, from each host that answers and has them.
func (s *scope) readNetworks(
	ctx context.Context, hosts []v1beta1.LibvirtHost, nics []v1beta1.NetworkInterface,
) (networks []hypervisor.Network, _ error) {
	known, err := s.peersOf(ctx, hosts)
	if err != nil {
		return nil, err
	}
	read := func(ctx context.Context, _ peers.Host, conn peers.Conn) ([]hypervisor.Network, error) {
		return endpoint.NetworksOf(ctx, conn.Client, nics)
	}
	for _, answer := range peers.Ask(ctx, known, "", read) {
		if answer.Err != nil && !answer.Silent() {
			return nil, answer.Err
		}
		networks = append(networks, answer.Value...)
	}
	return networks, nil
}

// knownNICs returns those of the namespace's templates and of the cluster's Machines. Any of them may name a gateway or
// a name server of the cluster's network.
func (s *scope) knownNICs(ctx context.Context) (nics []v1beta1.NetworkInterface, _ error) {
	templates := &v1alpha1.LibvirtMachineTemplateList{}
	if err := s.List(ctx, templates, client.InNamespace(s.object.Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	for i := range templates.Items {
		spec := clusterapi.DecodeSpec(templates.Items[i].Spec.Template.Spec, clusterapi.TemplateSpecPath)
		nics = append(nics, spec.Config.Interfaces()...)
	}
	machines, err := clusterapi.MachinesOf(ctx, s, s.object.Namespace, s.cluster.Name)
	for i := range machines {
		spec := clusterapi.DecodeSpec(machines[i].Spec.VMSpec, clusterapi.MachineSpecPath)
		nics = append(nics, spec.Config.Interfaces()...)
	}
	return nics, err
}
