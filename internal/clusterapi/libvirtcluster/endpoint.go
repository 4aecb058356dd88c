package libvirtcluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"slices"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/dhcp"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ensureEndpoint gives the LibvirtCluster an endpoint if it has none, and keeps a reservation in place.
func (s *scope) ensureEndpoint(ctx context.Context, hosts []v1beta1.LibvirtHost, cp controlPlane) error {
	if s.object.Endpoint().Host == "" {
		next, err := s.findEndpoint(ctx, hosts, cp)
		if err != nil {
			return err
		}
		if err := s.storeEndpoint(ctx, next); err != nil {
			return err
		}
	}
	if reservation := endpoint.ReservationOf(s.object); reservation.Host != "" {
		return s.reserve(ctx, reservation)
	}
	return nil
}

// findEndpoint takes the Cluster's endpoint or the control plane's, and only allocates one if neither has any.
func (s *scope) findEndpoint(
	ctx context.Context, hosts []v1beta1.LibvirtHost, cp controlPlane,
) (v1alpha1.Endpoint, error) {
	ownPort := s.object.Spec.ControlPlaneEndpoint.Port
	if given := s.cluster.Spec.ControlPlaneEndpoint; given.Host != "" {
		return v1alpha1.Endpoint{Host: given.Host, Port: cmp.Or(given.Port, ownPort)}, nil
	}
	if cp.endpoint.Host != "" {
		return cp.endpoint, nil
	}
	if err := cp.shape.WhyNotAllocate(s.cluster.Spec.ControlPlaneRef, s.object.Spec); err != nil {
		return v1alpha1.Endpoint{}, err
	}
	ip, err := s.allocate(ctx, hosts, cp)
	if err != nil {
		return v1alpha1.Endpoint{}, err
	}
	return v1alpha1.Endpoint{Host: ip.String(), Port: ownPort}, nil
}

func (s *scope) allocate(ctx context.Context, hosts []v1beta1.LibvirtHost, cp controlPlane) (netip.Addr, error) {
	switch source := s.object.Spec.ControlPlaneAddress; {
	case source.AddressFromPool != nil:
		owner := clusterapi.ClaimOwner(v1alpha1.ClusterKind, s.object)
		// A claim of this name that has no owner was kept for another cluster, which still has its address.
		owner.OwnedOnly = true
		static, err := s.claimEndpoint(ctx, owner)
		if err != nil {
			return netip.Addr{}, err
		}
		return static.Addresses[0].Addr(), nil
	case source.AddressRange != "":
		return s.allocateInRange(ctx, string(source.AddressRange))
	default:
		return s.allocateInNetwork(ctx, hosts, cp, clusterapi.EndpointNetwork(s.object.Spec))
	}
}

func (s *scope) allocateInRange(ctx context.Context, addresses string) (netip.Addr, error) {
	nics, err := s.knownNICs(ctx)
	if err != nil {
		return netip.Addr{}, err
	}
	chooser, err := s.newRangeChooser(ctx, nics)
	if err != nil {
		return netip.Addr{}, err
	}
	ip, err := chooser.InRange(addresses, nics)
	if err != nil {
		return ip, err
	}
	return ip, s.confirmChoice(ctx, endpoint.CandidateAnnotation, ip.String(), ip)
}

// confirmChoice shows other managers a choice in an annotation before it looks at theirs, so of two that race, at least
// one gives way.
func (s *scope) confirmChoice(ctx context.Context, annotation, choice string, ips ...netip.Addr) error {
	if err := s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		metav1.SetMetaDataAnnotation(&c.ObjectMeta, annotation, choice)
	}); err != nil {
		return err
	}
	uses, err := s.Engine.SurveyAddresses(ctx)
	if err != nil {
		return err
	}
	book := address.Book{}
	book.Add(uses...)
	isTaken := func(ip netip.Addr) bool {
		return !book.IsFree(address.Use{IP: ip, Scope: address.AsEndpoint, Owner: string(s.object.UID)})
	}
	if !slices.ContainsFunc(ips, isTaken) {
		return nil
	}
	if err := s.change(ctx, func(c *v1alpha1.LibvirtCluster) { delete(c.Annotations, annotation) }); err != nil {
		return err
	}
	return problem.New(problem.WaitingForAddress, "another manager chose %s at the same moment, so the choice is made again", choice)
}

// claimedAsNIC returns the pool, if there is one, in the form that package ipam takes.
func (s *scope) claimedAsNIC() (nic v1beta1.NetworkInterface) {
	if pool := s.object.Spec.ControlPlaneAddress.AddressFromPool; pool != nil {
		nic.AddressesFromPools = []machinev1.AddressesFromPool{machinev1.AddressesFromPool(*pool)}
	}
	return nic
}

// allocateInNetwork records a reservation and then makes it, or goes on with the one that an earlier reconcile
// recorded.
func (s *scope) allocateInNetwork(
	ctx context.Context, hosts []v1beta1.LibvirtHost, cp controlPlane, network string,
) (netip.Addr, error) {
	reservation := endpoint.ReservationOf(s.object)
	if reservation.Host == "" {
		var err error
		reservation, err = s.chooseReservation(ctx, hosts, cp, network)
		if err != nil {
			return netip.Addr{}, err
		}
		if err := s.change(ctx, func(c *v1alpha1.LibvirtCluster) { reservation.SetOn(&c.ObjectMeta) }); err != nil {
			return netip.Addr{}, err
		}
	}
	err := s.reserve(ctx, reservation)
	if reason := problem.ReasonOf(err); reason == problem.AddressUnavailable || reason == problem.NetworkUnavailable {
		// Nobody has been told of this address yet, so the next reconcile may choose another.
		if releaseErr := s.releaseReservation(ctx); releaseErr != nil {
			return netip.Addr{}, releaseErr
		}
		err = cmp.Or(s.change(ctx, func(c *v1alpha1.LibvirtCluster) { delete(c.Annotations, endpoint.Annotation) }), err)
	}
	return dhcp.HostOf(reservation.Reservation).IP, err
}

// chooseReservation takes the host with the most free memory, of those that have the network and fit the control plane.
func (s *scope) chooseReservation(
	ctx context.Context, hosts []v1beta1.LibvirtHost, cp controlPlane, name string,
) (endpoint.Reservation, error) {
	chooser, err := s.newChooser(ctx)
	if err != nil {
		return endpoint.Reservation{}, err
	}
	if slices.ContainsFunc(hosts, func(h v1beta1.LibvirtHost) bool { return len(h.Status.Conditions) == 0 }) {
		return endpoint.Reservation{}, fleet.ErrNotYet
	}
	hosts = slices.DeleteFunc(slices.Clone(hosts), func(h v1beta1.LibvirtHost) bool { return !cp.fits(&h) })
	slices.SortFunc(hosts, func(a, b v1beta1.LibvirtHost) int {
		return cmp.Or(b.Status.Free.Memory().Cmp(*a.Status.Free.Memory()), byName(a, b))
	})
	var first error
	for _, host := range hosts {
		ip, err := s.chooseOn(ctx, host.Name, name, chooser)
		if err == nil {
			return endpoint.NewReservation(host.Name, name, ip), nil
		}
		first = cmp.Or(first, fmt.Errorf("on host %s, %w", host.Name, err))
	}
	return endpoint.Reservation{}, cmp.Or(first,
		problem.Of(problem.NoHostFits, "none of the cluster's hosts can take a control plane Machine").
			Fix("test the manifest with kubectl libvirt check"))
}

func byName(a, b v1beta1.LibvirtHost) int { return cmp.Compare(a.Name, b.Name) }

func (s *scope) chooseOn(ctx context.Context, host, name string, chooser endpoint.Chooser) (netip.Addr, error) {
	key := fleet.Key{Namespace: s.object.Namespace, Name: host}
	// If the host cannot be reached, session says why.
	link, _ := s.Fleet.Connection(ctx, key)
	if link.Idle {
		return netip.Addr{}, fleet.ErrNotYet
	}
	if link.Other != nil {
		return netip.Addr{}, problem.New(problem.NoHostFits, "%w", &fleet.OtherManagerError{Host: key, Other: *link.Other})
	}
	session, err := s.session(ctx, host)
	if err != nil {
		return netip.Addr{}, err
	}
	return chooser.OnHost(ctx, session.Client, name)
}

func (s *scope) session(ctx context.Context, host string) (*hosts.Session, error) {
	link, err := s.Fleet.Connection(ctx, fleet.Key{Namespace: s.object.Namespace, Name: host})
	if err != nil {
		return nil, err
	}
	session, err := link.Host.Session()
	if errors.Is(err, hosts.ErrConnecting) {
		return nil, fleet.ErrNotYet
	}
	return session, err
}

func (s *scope) reserve(ctx context.Context, reservation endpoint.Reservation) error {
	session, err := s.session(ctx, reservation.Host)
	if err != nil {
		return err
	}
	return reservation.Ensure(ctx, session.Client, session.Cache)
}

func (s *scope) releaseReservation(ctx context.Context) error {
	reservation := endpoint.ReservationOf(s.object)
	if reservation.Host == "" {
		return nil
	}
	session, err := s.session(ctx, reservation.Host)
	if err != nil {
		return err
	}
	keptFor, err := reservation.Release(ctx, session.Client)
	if keptFor != "" {
		s.warn(engine.ReasonLeftBehind, "The DHCP entry for %s on network %q of host %s is kept, because it is the endpoint of domain %q",
			reservation.IP, reservation.Network, reservation.Host, keptFor)
	}
	return err
}

// releaseEndpoint keeps an address that a VM still has as its endpoint, which happens if a copy of the cluster holds
// that VM.
func (s *scope) releaseEndpoint(ctx context.Context) error {
	if err := s.releaseReservation(ctx); err != nil {
		return err
	}
	owner, inUse := clusterapi.ClaimOwner(v1alpha1.ClusterKind, s.object), false
	// A claim with no owner is only this cluster's if it has lost its owner in a restore.
	owner.OwnedOnly = s.object.Spec.ControlPlaneAddress.AddressFromPool == nil || s.object.Endpoint().Host == ""
	if !owner.OwnedOnly {
		chooser, err := s.newChooser(ctx)
		if err != nil {
			return err
		}
		inUse = endpoint.UserOf(s.object.Endpoint().Host, chooser.Domains) != ""
	}
	// The claim is looked for even if the spec no longer names a pool, since its finalizer would keep it for ever.
	kept, err := ipam.Release(ctx, s.Server, owner, []string{ipam.Name(owner, 0, 0)}, nil, inUse)
	for _, name := range kept {
		s.warn(engine.ReasonLeftBehind, "%s", ipam.KeptMessage(name))
	}
	return err
}
