package libvirtcluster

import (
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// maxFailureDomains is Cluster API's limit.
const maxFailureDomains = 100

// failureDomains lists the hosts' zones, and the hosts that have none.
//
// A control plane provider takes the domain with the fewest of its Machines, knowing nothing of hosts, and that choice
// binds placement. So a domain is only offered to it if a Machine would fit there. And if its choice could put two
// Machines on one host while another host has none, only the domains with such a host are offered.
func failureDomains(hosts []v1beta1.LibvirtHost, cp controlPlane) (domains []clusterv1.FailureDomain) {
	all := sets.New[string]()
	fitting := sets.New[string]()
	withFreeHost := sets.New[string]()
	withMachine := sets.New[string]()
	for i := range hosts {
		host := &hosts[i]
		name := fleet.FailureDomainOf(host)
		all.Insert(name)
		if cp.isOn(host) {
			withMachine.Insert(name)
		}
		if cp.fits(host) {
			fitting.Insert(name)
			if !cp.isOn(host) {
				withFreeHost.Insert(name)
			}
		}
	}
	offered := fitting
	if withFreeHost.Len() > 0 && withMachine.IsSuperset(withFreeHost) {
		offered = withFreeHost
	}
	for _, name := range sets.List(all)[:min(all.Len(), maxFailureDomains)] {
		domains = append(domains, clusterv1.FailureDomain{Name: name, ControlPlane: new(offered.Has(name))})
	}
	return domains
}
