package node

import (
	"context"
	"crypto/x509"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// servicesPerPage bounds the size of one answer from the API server.
const servicesPerPage = 500

// Cluster is the Nodes of a cluster, and those of its Machines that have a VM.
type Cluster struct {
	Nodes    []corev1.Node
	Machines []Member
}

// Member is one of a cluster's Machines.
type Member struct {
	Machine
	// Object is the Machine or the LibvirtMachine.
	Object client.Object
	// Addresses are those in its status, which include what the guest reports.
	Addresses []corev1.NodeAddress
	// ControlPlane is whether it runs an API server, and so may have that server's names and addresses.
	ControlPlane bool
}

// ownersOf returns the Machines whose Node has a name.
func (c Cluster) ownersOf(nodeName string) (owners []Member) {
	i := slices.IndexFunc(c.Nodes, func(n corev1.Node) bool { return n.Name == nodeName })
	if i < 0 {
		return nil
	}
	for _, m := range c.Machines {
		if m.Owns(&c.Nodes[i]) && m.NodeIn(c.Nodes).Name == nodeName {
			owners = append(owners, m)
		}
	}
	return owners
}

// claims lists names and addresses that are in use. A Machine's spec can ask for any address, and two hosts can lease
// the same one. So having been given an address does not prove that a certificate for it identifies only that Machine.
type claims []claim

// claim has either a name or a prefix.
type claim struct {
	name   string
	prefix netip.Prefix
	// holder says what has it, such as "Node a".
	holder string
}

// add takes names, addresses and CIDRs.
func (c *claims) add(holder string, texts ...string) {
	for _, text := range texts {
		ip, ipErr := netip.ParseAddr(text)
		prefix, prefixErr := netip.ParsePrefix(text)
		switch {
		case ipErr == nil:
			ip = ip.Unmap()
			*c = append(*c, claim{prefix: netip.PrefixFrom(ip, ip.BitLen()), holder: holder})
		case prefixErr == nil:
			*c = append(*c, claim{prefix: prefix, holder: holder})
		case text != "":
			*c = append(*c, claim{name: strings.TrimSuffix(text, "."), holder: holder})
		}
	}
}

func (c *claims) addAddresses(holder string, addresses []corev1.NodeAddress) {
	for _, address := range addresses {
		c.add(holder, address.Address)
	}
}

// check returns an error if a request asks for a name or an address that is claimed.
func (c *claims) check(request *x509.CertificateRequest) error {
	ips := addressesIn(request)
	for _, claim := range *c {
		if slices.ContainsFunc(request.DNSNames, func(name string) bool { return strings.EqualFold(name, claim.name) }) {
			return fmt.Errorf("it asks for the name %.100q, which also belongs to %s", claim.name, claim.holder)
		}
		i := slices.IndexFunc(ips, claim.prefix.Contains)
		if i >= 0 {
			return fmt.Errorf("it asks for the address %s, which also belongs to %s", ips[i], claim.holder)
		}
	}
	return nil
}

// claimsOfOthers returns the names and addresses of all that is in a cluster, other than one Machine and its Node.
func (a *Approver) claimsOfOthers(ctx context.Context, cluster Cluster, own Member) (claims, error) {
	var others claims
	others.addComputers(cluster, own)
	if err := others.addServices(ctx, a.Server); err != nil {
		return nil, err
	}
	if err := others.addServiceRanges(ctx, a.Server); err != nil {
		return nil, err
	}
	if own.ControlPlane {
		return others, nil
	}
	hosts, err := a.APIServerHosts(ctx)
	if err != nil {
		return nil, err
	}
	others.add("the API server", hosts...)
	err = others.addAPIServerEndpoints(ctx, a.Server)
	return others, err
}

func (c *claims) addComputers(cluster Cluster, own Member) {
	for i := range cluster.Nodes {
		n := &cluster.Nodes[i]
		if !own.Owns(n) {
			c.add("Node "+n.Name, n.Name)
			c.addAddresses("Node "+n.Name, n.Status.Addresses)
		}
	}
	for _, m := range cluster.Machines {
		if m.ProviderID != own.ProviderID {
			c.addAddresses("Machine "+m.Object.GetName(), m.Addresses)
		}
	}
}

func (c *claims) addServices(ctx context.Context, server client.Reader) error {
	next := ""
	for {
		page := &corev1.ServiceList{}
		if err := server.List(ctx, page, client.Limit(servicesPerPage), client.Continue(next)); err != nil {
			return err
		}
		for i := range page.Items {
			c.addService(&page.Items[i])
		}
		next = page.Continue
		if next == "" {
			return nil
		}
	}
}

func (c *claims) addService(service *corev1.Service) {
	holder := "Service " + service.Namespace + "/" + service.Name
	c.add(holder, service.Name+"."+service.Namespace)
	if service.Spec.ClusterIP != corev1.ClusterIPNone {
		c.add(holder, service.Spec.ClusterIPs...)
	}
	c.add(holder, service.Spec.ExternalIPs...)
	for _, ingress := range service.Status.LoadBalancer.Ingress {
		c.add(holder, ingress.IP, ingress.Hostname)
	}
}

// addServiceRanges adds the addresses that Services may get later. Kubernetes publishes them from 1.33 on.
func (c *claims) addServiceRanges(ctx context.Context, server client.Reader) error {
	ranges := &networkingv1.ServiceCIDRList{}
	err := server.List(ctx, ranges)
	if meta.IsNoMatchError(err) {
		return nil
	}
	for _, item := range ranges.Items {
		c.add("the range for Services", item.Spec.CIDRs...)
	}
	return client.IgnoreNotFound(err)
}

func (c *claims) addAPIServerEndpoints(ctx context.Context, server client.Reader) error {
	slice := &discoveryv1.EndpointSlice{}
	err := server.Get(ctx, client.ObjectKey{Namespace: metav1.NamespaceDefault, Name: "kubernetes"}, slice)
	for _, endpoint := range slice.Endpoints {
		c.add("the API server", endpoint.Addresses...)
	}
	return client.IgnoreNotFound(err)
}
