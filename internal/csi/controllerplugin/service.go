package controllerplugin

import (
	"context"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Service is CSI's controller service for one cluster. Whoever administers that cluster controls every argument.
type Service struct {
	csipb.UnimplementedControllerServer
	// Volumes reaches the manager's cluster, and Served the one that has the claims. Neither may cache.
	Volumes client.WithWatch
	Served  client.Client
	// Cluster is empty for the Machine API.
	Namespace, Cluster string
}

// ControllerGetCapabilities implements CSI.
func (s *Service) ControllerGetCapabilities(
	context.Context, *csipb.ControllerGetCapabilitiesRequest,
) (*csipb.ControllerGetCapabilitiesResponse, error) {
	response := &csipb.ControllerGetCapabilitiesResponse{}
	for _, kind := range []csipb.ControllerServiceCapability_RPC_Type{
		csipb.ControllerServiceCapability_RPC_CREATE_DELETE_VOLUME,
		csipb.ControllerServiceCapability_RPC_PUBLISH_UNPUBLISH_VOLUME,
		csipb.ControllerServiceCapability_RPC_EXPAND_VOLUME,
	} {
		response.Capabilities = append(response.Capabilities, &csipb.ControllerServiceCapability{
			Type: &csipb.ControllerServiceCapability_Rpc{Rpc: &csipb.ControllerServiceCapability_RPC{Type: kind}},
		})
	}
	return response, nil
}

// ValidateVolumeCapabilities implements CSI.
func (s *Service) ValidateVolumeCapabilities(
	ctx context.Context, r *csipb.ValidateVolumeCapabilitiesRequest,
) (*csipb.ValidateVolumeCapabilitiesResponse, error) {
	unsupported := csi.CheckCapabilities(r.GetVolumeCapabilities()...)
	if len(r.GetVolumeCapabilities()) == 0 {
		return nil, unsupported
	}
	if _, err := s.get(ctx, r.GetVolumeId()); err != nil {
		return nil, err
	}
	if unsupported != nil {
		return &csipb.ValidateVolumeCapabilitiesResponse{Message: grpcstatus.Convert(unsupported).Message()}, nil
	}
	return &csipb.ValidateVolumeCapabilitiesResponse{
		Confirmed: &csipb.ValidateVolumeCapabilitiesResponse_Confirmed{VolumeCapabilities: r.GetVolumeCapabilities()},
	}, nil
}

var errNoVolume = grpcstatus.Error(codes.NotFound, "the cluster has no such volume")

// get returns one of the cluster's volumes. Another cluster's is not found, as if it did not exist.
func (s *Service) get(ctx context.Context, handle string) (*v1beta1.LibvirtVolume, error) {
	if err := csi.Require("volume_id", handle); err != nil {
		return nil, err
	}
	if !volumeid.IsHandle(handle) {
		return nil, errNoVolume
	}
	v := &v1beta1.LibvirtVolume{}
	err := s.Volumes.Get(ctx, client.ObjectKey{Namespace: s.Namespace, Name: handle}, v)
	if apierrors.IsNotFound(err) || (err == nil && !v.BelongsTo(s.Cluster)) {
		return nil, errNoVolume
	}
	return v, fromAPI(err)
}

// change reads a volume, lets a function edit it, and stores that with an optimistic lock.
func (s *Service) change(
	ctx context.Context, handle string, edit func(*v1beta1.LibvirtVolume) error,
) (v *v1beta1.LibvirtVolume, _ error) {
	err := retry.RetryOnConflict(retry.DefaultRetry, func() (err error) {
		v, err = s.get(ctx, handle)
		if err != nil {
			return err
		}
		before := v.DeepCopy()
		if err := edit(v); err != nil || equality.Semantic.DeepEqual(before, v) {
			return err
		}
		return s.Volumes.Patch(ctx, v, kube.LockedPatch(before))
	})
	return v, fromAPI(err)
}

// fromAPI makes an API server's error one that the sidecars retry. They take any code but a few for proof that nothing
// has happened.
func fromAPI(err error) error {
	if _, hasCode := grpcstatus.FromError(err); hasCode {
		return err
	}
	if apierrors.IsInvalid(err) {
		return csi.Invalid("%v", err)
	}
	return grpcstatus.Error(codes.Unavailable, err.Error())
}
