package cli

import (
	"cmp"
	"context"
	"regexp"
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
		CloudInit: &v1beta1.CloudInit{UserDataSecret: s.userData},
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

// notABase matches installers, and the volumes that the provider makes.
var notABase = regexp.MustCompile(`\.(iso|ign|ignition)$|_(cloud-init|console|disk-|mapi-lock)|^mapi-image-`)

func (s *initOptions) volume(ctx context.Context, session *hosts.Session) (*v1beta1.Volume, error) {
	pools, poolErr := session.Client.AllPools(ctx)
	domains, err := session.View.AllDomains(ctx)
	if err = cmp.Or(poolErr, err); err != nil {
		return nil, err
	}
	slices.SortFunc(pools, func(a, b hypervisor.Pool) int { return defaultFirst(a.Name, b.Name) })
	for _, pool := range pools {
		if !pool.Active || !pool.HoldsFiles() || (s.pool != "" && pool.Name != s.pool) {
			continue
		}
		if s.image.URL != "" {
			return &v1beta1.Volume{PoolName: pool.Name, Image: &s.image}, nil
		}
		volumes, err := session.Client.AllVolumes(ctx, pool.Name)
		if err != nil {
			return nil, err
		}
		volumes = slices.DeleteFunc(volumes, func(v hypervisor.Volume) bool { return !s.isBase(v, domains) })
		if len(volumes) > 0 {
			largest := slices.MaxFunc(volumes, func(a, b hypervisor.Volume) int {
				return cmp.Or(cmp.Compare(a.Capacity, b.Capacity), cmp.Compare(b.Name, a.Name))
			})
			return &v1beta1.Volume{PoolName: pool.Name, BaseVolumeID: largest.Name}, nil
		}
	}
	return nil, problem.Of(problem.BaseUnavailable, "no running directory pool has such a base image").
		Fix("give --image-url and --image-sha256, or put one in a pool")
}

// isBase never picks a domain's own disk, which would change under its overlays.
func (s *initOptions) isBase(v hypervisor.Volume, domains []hypervisor.Domain) bool {
	if s.base != "" {
		return v.Name == s.base
	}
	written := slices.ContainsFunc(domains, func(d hypervisor.Domain) bool {
		return slices.ContainsFunc(d.Disks, func(disk hypervisor.Source) bool { return disk.Is(v) })
	})
	return !written && v.Backing.Path == "" && !notABase.MatchString(v.Name) && (v.Format == hypervisor.QCOW2 || v.Format == hypervisor.Raw)
}
