package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/scaffold"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// discoverSpec inspects a host, and returns a spec that works there.
func (s *initOptions) discoverSpec(
	ctx context.Context, session *hosts.Session, host *v1beta1.LibvirtHost,
) (*v1beta1.LibvirtMachineProviderConfig, error) {
	info, err := session.Cache.Host(ctx)
	if err != nil {
		return nil, err
	}
	_, memory := host.Spec.Allocatable(info.CPUs, info.MemoryMiB)
	spec := &v1beta1.LibvirtMachineProviderConfig{
		TypeMeta:     metav1.TypeMeta{APIVersion: v1beta1.GroupVersion.String(), Kind: v1beta1.ConfigKind},
		HostSelector: &metav1.LabelSelector{}, Architecture: v1beta1.KubernetesArch(info.Arch),
		DomainMemory: min(2048, memory/2), DomainVcpu: min(2, info.CPUs),
		CloudInit: &v1beta1.CloudInit{},
	}
	if err := s.completeImage(ctx, spec.Architecture); err != nil {
		return nil, err
	}
	spec.Volume, err = s.volume(ctx, session)
	if err != nil {
		return nil, err
	}
	nic, err := s.networkInterface(ctx, session)
	if err != nil {
		return nil, err
	}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{nic}
	return spec, render.Check(spec, info, render.Auto)
}

func (s *initOptions) completeImage(ctx context.Context, architecture string) error {
	if s.makesNodes() && s.image.URL == "" && s.base == "" {
		s.image.URL = scaffold.ImageURL(architecture)
		if s.image.URL == "" {
			return fmt.Errorf("there is no default image for %s: give --image-url or --base", architecture)
		}
	}
	if s.image.URL == "" || s.image.Checksum() != "" {
		return nil
	}
	found, err := scaffold.Look(ctx, s.image.URL, s.imageSums)
	if err != nil {
		return fmt.Errorf("%w: give --image-url together with --image-sums, --image-sha256 or --image-sha512", err)
	}
	s.image, s.imageListedAs = found.Image, found.ListedAs
	return nil
}

// networkInterface prefers, for a worker, a network on which the control plane can reach it.
func (s *initOptions) networkInterface(ctx context.Context, session *hosts.Session) (v1beta1.NetworkInterface, error) {
	nic := s.nic
	if s.makesNodes() && s.network+nic.Bridge == "" && session.Client.LookUpInterface(ctx, check.UsualBridge) == nil {
		nic.Bridge = check.UsualBridge
	}
	if nic.Bridge != "" {
		// Some hosts cannot say which interfaces they have.
		if errors.Is(session.Client.LookUpInterface(ctx, nic.Bridge), hypervisor.ErrNotFound) {
			return nic, problem.Of(problem.NetworkUnavailable, "the host has no bridge %q", nic.Bridge).Fix("create it, or correct --bridge")
		}
		return nic, nil
	}
	network, err := s.chooseNetwork(ctx, session)
	nic.Network = network.Name
	i := slices.IndexFunc(network.Subnets, func(n hypervisor.Subnet) bool { return n.DHCP && n.Gateway.Addr().Is4() })
	if i >= 0 && len(nic.AddressRanges) == 0 {
		nic.Addresses = []string{network.Subnets[i].Gateway.Masked().String()}
	}
	return nic, err
}

func (s *initOptions) chooseNetwork(ctx context.Context, session *hosts.Session) (hypervisor.Network, error) {
	networks, err := session.Client.AllNetworks(ctx)
	if err != nil {
		return hypervisor.Network{}, err
	}
	preferred := func(n hypervisor.Network) bool {
		return s.makesNodes() &&
			(n.Forward == hypervisor.ForwardBridge || (n.Forward == hypervisor.ForwardRoute && n.HasDHCP()))
	}
	networks = slices.DeleteFunc(networks, func(n hypervisor.Network) bool {
		return !n.Active || (s.network != "" && n.Name != s.network) || (s.network == "" && !n.HasDHCP() && !preferred(n))
	})
	if len(networks) == 0 {
		return hypervisor.Network{}, problem.Of(problem.NetworkUnavailable, "the host has no such network running").
			Fix("start one with virsh net-start, name it with --network, or give --bridge")
	}
	slices.SortFunc(networks, func(a, b hypervisor.Network) int { return defaultFirst(a.Name, b.Name) })
	return networks[max(slices.IndexFunc(networks, preferred), 0)], nil
}

func defaultFirst(a, b string) int {
	return cmp.Compare(strings.TrimPrefix(a, "default"), strings.TrimPrefix(b, "default"))
}
