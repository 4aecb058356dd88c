package libvirtcluster

import (
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func host(name, zone string) v1beta1.LibvirtHost {
	h := v1beta1.LibvirtHost{ObjectMeta: metav1.ObjectMeta{
		Name: name, Labels: map[string]string{corev1.LabelTopologyZone: zone},
	}}
	h.Spec.PCIDevices = []v1beta1.PCIDevice{{Name: "nic", Addresses: []string{"0000:01:00.0"}}}
	h.Status.Architecture = "x86_64"
	h.Status.Pools = []v1beta1.HostPool{{Name: "default", Active: true}}
	h.Status.Networks = []v1beta1.HostNetwork{{Name: "default", Active: true}}
	h.Status.Free = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("8"), corev1.ResourceMemory: resource.MustParse("8Gi")}
	return h
}

func offered(domains []clusterv1.FailureDomain) (names []string) {
	for _, domain := range domains {
		if *domain.ControlPlane {
			names = append(names, domain.Name)
		}
	}
	return names
}

func TestADomainWhereNoControlPlaneMachineFitsIsListedButNotOffered(t *testing.T) {
	spec := v1beta1.LibvirtMachineProviderConfig{
		DomainMemory: 4096,
		DomainVcpu:   2,
		Architecture: "amd64",
		TPM:          true,
		Volume:       &v1beta1.Volume{PoolName: "default"},
		PCIDevices:   []v1beta1.PCIDeviceRequest{{Name: "nic"}},
		HostSelector: &metav1.LabelSelector{
			MatchExpressions: []metav1.LabelSelectorRequirement{{
				Key: "workers-only", Operator: metav1.LabelSelectorOpDoesNotExist,
			}},
		},
	}
	for why, change := range map[string]func(*v1beta1.LibvirtHost){
		"cordoned":     func(h *v1beta1.LibvirtHost) { h.Spec.Unschedulable = true },
		"not selected": func(h *v1beta1.LibvirtHost) { h.Labels["workers-only"] = "" },
		"down": func(h *v1beta1.LibvirtHost) {
			h.Status.Conditions = []metav1.Condition{{Type: v1beta1.HostReady, Status: metav1.ConditionFalse}}
		},
		"full":         func(h *v1beta1.LibvirtHost) { h.Status.Free[corev1.ResourceMemory] = resource.MustParse("4095Mi") },
		"at its limit": func(h *v1beta1.LibvirtHost) { h.Spec.MaxMachines = new(int32(0)) },
		"no pool":      func(h *v1beta1.LibvirtHost) { h.Status.Pools[0].Active = false },
		"no network":   func(h *v1beta1.LibvirtHost) { h.Status.Networks = nil },
		"no TPM":       func(h *v1beta1.LibvirtHost) { h.Status.MissingFeatures = []string{"TPM"} },
		"no device":    func(h *v1beta1.LibvirtHost) { h.Spec.PCIDevices = nil },
		"Arm":          func(h *v1beta1.LibvirtHost) { h.Status.Architecture = "aarch64" },
	} {
		hosts := []v1beta1.LibvirtHost{host("a", ""), host("b", "rack")}
		change(&hosts[0])
		domains := failureDomains(hosts, controlPlane{spec: spec})
		check.True(t, len(domains) == 2 && slices.Equal(offered(domains), []string{"rack"}), "%s: %v are offered", why, offered(domains))
	}
}

// The control plane provider takes any offered domain with the fewest Machines, and placement a free host in it.
func TestControlPlaneMachinesNeverShareAHostWhileAnotherFits(t *testing.T) {
	check.FixSeed()
	rapid.Check(t, func(t *rapid.T) {
		var hosts []v1beta1.LibvirtHost
		for i, zone := range rapid.SliceOfN(rapid.SampledFrom([]string{"", "x", "y", "z"}), 1, 7).Draw(t, "zones") {
			hosts = append(hosts, host(fmt.Sprint("host-", i), zone))
		}
		cp, machines := controlPlane{}, map[string]int{}
		for range hosts {
			names := rapid.Permutation(offered(failureDomains(hosts, cp))).Draw(t, "ties")
			domain := slices.MinFunc(names, func(a, b string) int { return machines[a] - machines[b] })
			free := slices.IndexFunc(hosts, func(h v1beta1.LibvirtHost) bool {
				return fleet.FailureDomainOf(&h) == domain && !cp.isOn(&h)
			})
			check.True(t, free >= 0, "domain %s has no free host", domain)
			cp.occupied = append(cp.occupied, ownership.HostOf(&hosts[free]))
			machines[domain]++
		}
	})
}
