package libvirtcluster

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ipam"
)

// claimEndpoint asks the IPAM pool for the endpoint, and refuses an address that something else has.
func (s *scope) claimEndpoint(ctx context.Context, owner ipam.Owner) (bootdata.Static, error) {
	static, err := ipam.Claim(ctx, s.Server, owner, 0, s.claimedAsNIC())
	if err != nil {
		return static, err
	}
	uses, err := s.Engine.SurveyAddresses(ctx)
	if err != nil {
		return static, err
	}
	book := address.Book{}
	book.Add(uses...)
	ip := static.Addresses[0].Addr()
	why := book.WhyTaken(address.Use{IP: ip, Scope: address.AsEndpoint, Owner: string(s.object.UID)})
	if why == "" && !s.Engine.ClaimEndpoint(s.object.UID, ip) {
		why = "another cluster or a Machine has"
	}
	if why != "" {
		return static, address.BadAnswer(ipam.Name(owner, 0, 0), ip, why)
	}
	return static, nil
}
