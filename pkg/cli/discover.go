package cli

import (
	"cmp"
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/render"
)

// discoverSpec inspects a host, and returns a spec that works there.
func (s *initOptions) discoverSpec(ctx context.Context, session *hosts.Session, host *v1beta1.LibvirtHost) (*v1beta1.LibvirtMachineProviderConfig, error) {
	info, err := session.View.Host(ctx)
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
	if spec.Volume, err = s.volume(ctx, session); err != nil {
		return nil, err
	}
	networks, err := session.Client.AllNetworks(ctx)
	if err != nil {
		return nil, err
	}
	networks = slices.DeleteFunc(networks, func(n hypervisor.Network) bool {
		return !n.Active || (s.network != "" && n.Name != s.network) || (s.network == "" && !n.HasDHCP())
	})
	if len(networks) == 0 {
		return nil, problem.Of(problem.NetworkUnavailable, "the host has no such network running").
			Fix("start one with virsh net-start, or name it with --network")
	}
	network := slices.MinFunc(networks, func(a, b hypervisor.Network) int { return defaultFirst(a.Name, b.Name) })
	nic := v1beta1.NetworkInterface{Network: network.Name}
	if i := slices.IndexFunc(network.Subnets, func(n hypervisor.Subnet) bool { return n.DHCP && n.Gateway.Addr().Is4() }); i >= 0 {
		nic.Addresses = []string{network.Subnets[i].Gateway.Masked().String()}
	}
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{nic}
	return spec, render.Check(spec, info, render.Auto)
}

func defaultFirst(a, b string) int {
	return cmp.Compare(strings.TrimPrefix(a, "default"), strings.TrimPrefix(b, "default"))
}
