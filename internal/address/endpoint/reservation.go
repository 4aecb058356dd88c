// Package endpoint chooses a cluster's control plane address, and reserves it in a libvirt network.
package endpoint

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"net/netip"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Annotation on a LibvirtCluster holds its Reservation as JSON. It is in the metadata because a move drops the status.
const Annotation = v1beta1.Group + "/endpoint-reservation"

// Reservation is a DHCP entry that no guest matches, and so keeps the DHCP server from handing an address out. Its
// MAC is random, and is stored before the entry is added. That proves the entry to be ours. The JSON names are a stored
// format.
type Reservation struct {
	// Cluster is the LibvirtCluster's name, so that a manifest copied under another name finds nothing.
	Cluster string `json:"cluster"`
	// Host is a LibvirtHost's name. It is empty in the zero Reservation.
	Host string `json:"host"`
	v1beta1.Reservation
}

// NewReservation returns one with a MAC of its own.
func NewReservation(host, network string, ip netip.Addr) Reservation {
	// The first byte makes it a locally administered unicast address.
	mac := net.HardwareAddr{0x52, 0, 0, 0, 0, 0}
	// It never fails.
	_, _ = rand.Read(mac[1:])
	return Reservation{Host: host, Reservation: v1beta1.Reservation{Network: network, IP: ip.String(), MAC: mac.String()}}
}

// ReservationOf returns a LibvirtCluster's reservation, or the zero one.
func ReservationOf(obj metav1.Object) Reservation {
	var r Reservation
	text := obj.GetAnnotations()[Annotation]
	if text == "" || json.Unmarshal([]byte(text), &r) != nil || r.Cluster != obj.GetName() ||
		r.MAC == "" || !dhcp.HostOf(r.Reservation).IP.Is4() {
		return Reservation{}
	}
	return r
}

// SetOn writes the annotation.
func (r Reservation) SetOn(obj *metav1.ObjectMeta) {
	r.Cluster = obj.Name
	// Strings always encode.
	text, _ := json.Marshal(r)
	metav1.SetMetaDataAnnotation(obj, Annotation, string(text))
}

// Ensure adds the entry to those of the network's definitions that lack it.
// If the entry cannot work, as when someone else has taken the address, the problem is AddressUnavailable.
func (r Reservation) Ensure(ctx context.Context, c hypervisor.Client, cache vm.HostReader) error {
	entry := dhcp.HostOf(r.Reservation)
	cached, err := cache.Network(ctx, r.Network)
	if err != nil {
		return ifMissing(r.Network, err)
	}
	if missing, obstacle := dhcp.MissingScope(cached, entry); missing == (hypervisor.Scope{}) && obstacle == nil {
		return nil
	}
	network, err := c.Network(ctx, r.Network)
	if err != nil {
		return ifMissing(r.Network, err)
	}
	missing, obstacle := dhcp.MissingScope(network, entry)
	for _, change := range dhcp.ChangesOf(network, entry, missing) {
		if err := c.AddDHCPHost(ctx, change); err != nil {
			return fmt.Errorf("reserve %s: %w", r.IP, err)
		}
	}
	if obstacle != nil {
		return problem.Of(problem.AddressUnavailable, "%s", problem.CauseOf(obstacle)).
			Fix("undo that, since it is the cluster's control plane address")
	}
	return nil
}

// Release removes the entry, unless a VM on the host still has the address as its endpoint. Then a copy of the
// cluster is alive, and Release returns that VM's name.
func (r Reservation) Release(ctx context.Context, c hypervisor.Client) (keptFor string, _ error) {
	domains, err := c.AllDomains(ctx)
	keptFor = UserOf(r.IP, domains)
	if err != nil || keptFor != "" {
		return keptFor, err
	}
	return "", dhcp.Remove(ctx, c, r.Reservation)
}

// UserOf returns the name of a domain whose cluster has this endpoint, or "".
func UserOf(address string, domains []hypervisor.Domain) string {
	for _, domain := range domains {
		if meta, _ := ownership.MetadataOf(domain); meta != nil && address != "" && meta.Endpoint == address {
			return domain.Name
		}
	}
	return ""
}
