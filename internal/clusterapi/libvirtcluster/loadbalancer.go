package libvirtcluster

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address/endpoint"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/clusterapi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// ensureBlock reserves the addresses for the cluster's Services. They are stored in the spec, so they move with the
// LibvirtCluster, and are free once it and its VMs have gone.
func (s *scope) ensureBlock(ctx context.Context, cp controlPlane) error {
	spec := s.object.Spec
	if errs := clusterapi.ValidateLoadBalancer(spec, clusterapi.MachineSpecPath); len(errs) > 0 {
		return problem.New(problem.InvalidSpec, "%w", errs.ToAggregate())
	}
	if !clusterapi.LacksBlock(spec) {
		return nil
	}
	if cp.shape == clusterapi.Missing {
		return clusterapi.ErrAwaitsControlPlane
	}
	nics, err := s.knownNICs(ctx)
	if err != nil {
		return err
	}
	chooser, err := s.newRangeChooser(ctx, nics)
	if err != nil {
		return err
	}
	request := clusterapi.BlockRequestOf(spec, nics)
	request.Claim = func(block address.Block) bool { return s.Engine.ClaimBlock(s.object.UID, block) }
	block, err := chooser.Block(request)
	if err != nil {
		return err
	}
	if err := s.confirmChoice(ctx, endpoint.BlockCandidateAnnotation, block.String(), block...); err != nil {
		return err
	}
	return s.change(ctx, func(c *v1alpha1.LibvirtCluster) {
		c.Spec.LoadBalancer.Block = block.String()
		delete(c.Annotations, endpoint.BlockCandidateAnnotation)
	})
}
