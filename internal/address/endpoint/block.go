package endpoint

import (
	"net/netip"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/iprange"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// BlockCandidateAnnotation is to a block of addresses for Services what CandidateAnnotation is to an endpoint.
const BlockCandidateAnnotation = v1beta1.Group + "/load-balancer-candidate"

// BlockRequest asks for consecutive addresses.
type BlockRequest struct {
	Range iprange.Range
	Size  int
	// Avoid holds addresses that are taken, although nothing records them.
	Avoid sets.Set[netip.Addr]
	// Excluded holds those that the NICs of the cluster's Machines exclude.
	Excluded iprange.Set
	// Claim holds a block in this process, unless anything else has one of its addresses.
	Claim func(address.Block) bool
}

// Block returns the lowest free block of a range.
func (c Chooser) Block(request BlockRequest) (address.Block, error) {
	var run address.Block
	isFree, tried := c.isFree(), 0
	for ip := range request.Range.All() {
		tried++
		if tried > maxCandidates {
			break
		}
		if request.Avoid.Has(ip) || request.Excluded.Has(ip) || !isFree(ip) {
			run = nil
			continue
		}
		run = append(run, ip)
		if len(run) < request.Size {
			continue
		}
		if request.Claim(run) {
			return run, nil
		}
		run = run[1:]
	}
	return nil, problem.Of(problem.AddressUnavailable, "no %d consecutive addresses are free from %s to %s",
		request.Size, request.Range.First, request.Range.Last).
		Fix("lower loadBalancer.size, or give loadBalancer an addressRange of its own")
}
