package check

import (
	"context"
	"net/netip"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine/addressrecords"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/manifest"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/standby"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// plan is what the cluster has, and what the objects that have been checked so far would add to it.
type plan struct {
	cluster Cluster
	// namespaces holds those that have been read.
	namespaces map[string]*namespace
	addresses  *engine.DryRunAddresses
	// uses holds the addresses on the LAN that the objects of the cluster and the files' LibvirtClusters have.
	uses []address.Use
	// placed holds the new Machines by hypervisor, which several LibvirtHosts and URIs may lead to.
	placed map[hypervisorID][]placement.Need
}

// hypervisorID has the host name too, since cloned servers share a UUID.
type hypervisorID struct{ uuid, hostname string }

func idOf(facts hypervisor.Host) hypervisorID { return hypervisorID{facts.UUID, facts.Hostname} }

// namespace is a plan's part for one namespace.
type namespace struct {
	machines []machine.View
	// reported holds the APIs whose manager has had its finding.
	reported sets.Set[liveness.API]
	// created counts the new Machines of each API.
	created map[liveness.API]int
}

func newPlan(ctx context.Context, cluster Cluster, m *manifest.Manifest) *plan {
	p := &plan{
		cluster: cluster, namespaces: map[string]*namespace{}, addresses: engine.NewDryRunAddresses(),
		placed: map[hypervisorID][]placement.Need{},
	}
	// Whatever may not be read here, the domains on each host still show.
	p.uses, _ = addressrecords.NewReader(cluster, addressrecords.Options{}).Read(ctx)
	for _, it := range m.Items {
		if it.Cluster == nil {
			continue
		}
		// A name gives the zero address, which is in no range.
		ip, _ := netip.ParseAddr(it.Cluster.Spec.ControlPlaneEndpoint.Host)
		p.addEndpoint(it, ip)
	}
	return p
}

func (p *plan) addEndpoint(cluster manifest.Item, ip netip.Addr) {
	name := cluster.Namespace + "/" + cluster.Name()
	p.uses = append(p.uses, address.Use{IP: ip, Scope: address.AsEndpoint, Owner: name, Holder: name})
}

func (p *plan) in(ctx context.Context, name string) *namespace {
	known := p.namespaces[name]
	if known != nil {
		return known
	}
	// Machines that cannot be read count as missing.
	machines, _ := p.cluster.Machines(ctx, name)
	for _, m := range machines {
		existing := engine.Machine{Key: engine.Key{Namespace: m.Namespace, Name: m.Name}, UID: m.UID, Spec: m.Spec}
		existing.Resources, existing.StaticIPs = m.Resources, machine.StaticIPsOf(m.Object)
		p.addresses.Add(existing)
	}
	p.namespaces[name] = &namespace{
		machines: machines, reported: sets.New[liveness.API](), created: map[liveness.API]int{},
	}
	return p.namespaces[name]
}

// demand counts the Machines that applying an item would add.
type demand struct {
	// toCreate have no object yet, and toPlace no VM.
	toCreate, toPlace int
}

func (c Checker) demandOf(ctx context.Context, it manifest.Item) demand {
	d := demand{toCreate: it.Replicas, toPlace: it.Replicas}
	for _, m := range c.plan.in(ctx, it.Namespace).machines {
		if m.Deleting || !isReplicaOf(it, m) {
			continue
		}
		d.toCreate--
		// A Machine has its share of a host from before its VM is complete.
		if m.Provisioned || m.Resources != nil {
			d.toPlace--
		}
	}
	return demand{toCreate: max(d.toCreate, 0), toPlace: min(max(d.toPlace, 0), manifest.MaxReplicas)}
}

// isReplicaOf also counts the Machines that a rollout is going to replace by the item's.
func isReplicaOf(it manifest.Item, m machine.View) bool {
	if m.ClusterAPI != (apiOf(it) == liveness.ClusterAPI) {
		return false
	}
	switch it.Kind() {
	case "MachineSet":
		set, _ := replacement.SetOf(m.Object)
		return set == it.Name() || standby.SetOf(m.Object) == it.Name()
	case v1alpha1.MachineTemplateKind:
		isMember := func(group manifest.Group) bool { return m.Labels[group.Label] == group.Name }
		isClone := m.Annotations[clusterv1.TemplateClonedFromNameAnnotation] == it.Name()
		return isClone || slices.ContainsFunc(it.Groups, isMember)
	default:
		return m.Name == it.Name()
	}
}

func apiOf(it manifest.Item) liveness.API {
	switch {
	case it.Host != nil:
		return liveness.AnyAPI
	case it.Cluster != nil, it.Kind() == v1alpha1.MachineKind, it.Kind() == v1alpha1.MachineTemplateKind:
		return liveness.ClusterAPI
	default:
		return liveness.MachineAPI
	}
}
