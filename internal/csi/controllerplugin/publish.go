package controllerplugin

import (
	"cmp"
	"context"
	"errors"
	"slices"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

var publishRefusals = refusals{
	problem.VolumeInUse: codes.FailedPrecondition, problem.QuotaExceeded: codes.ResourceExhausted,
}

func errNoVM(node string) error {
	return grpcstatus.Errorf(codes.NotFound, "Node %q is not the VM of one of the cluster's Machines", node)
}

// nodeNamed returns a Node and its domain's UUID. Either may be missing.
func (s *Service) nodeNamed(ctx context.Context, name string) (_ *corev1.Node, domainUUID string, _ error) {
	if len(validation.IsDNS1123Subdomain(name)) > 0 {
		return nil, "", nil
	}
	node, err := kube.Find[corev1.Node](ctx, s.Served, "", name)
	if node == nil {
		return nil, "", fromAPI(err)
	}
	return node, v1beta1.DomainUUID(node.Spec.ProviderID), nil
}

// ControllerPublishVolume implements CSI.
func (s *Service) ControllerPublishVolume(
	ctx context.Context, r *csipb.ControllerPublishVolumeRequest,
) (*csipb.ControllerPublishVolumeResponse, error) {
	if err := cmp.Or(csi.Require("volume_id", r.GetVolumeId()), csi.Require("node_id", r.GetNodeId()),
		csi.CheckCapabilities(r.GetVolumeCapability())); err != nil {
		return nil, err
	}
	_, uuid, err := s.nodeNamed(ctx, r.GetNodeId())
	if err != nil || uuid == "" {
		return nil, cmp.Or(err, errNoVM(r.GetNodeId()))
	}
	wanted := v1beta1.VolumeAttachment{Node: r.GetNodeId(), DomainUUID: uuid, Goal: v1beta1.Attach}
	if err := s.endAdoptedAttachment(ctx, r.GetVolumeId(), uuid); err != nil {
		return nil, err
	}
	v, err := s.change(ctx, r.GetVolumeId(), func(v *v1beta1.LibvirtVolume) error {
		if other := v.Spec.Attachment; other != nil && other.DomainUUID != uuid {
			return grpcstatus.Errorf(codes.FailedPrecondition, "the volume is attached to the VM %s of Node %q", other.DomainUUID, other.Node)
		}
		v.Spec.Attachment = new(wanted)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &csipb.ControllerPublishVolumeResponse{}, s.await(ctx, v, func(now *v1beta1.LibvirtVolume) (bool, error) {
		switch {
		case now == nil:
			return true, errNoVolume
		case now.Spec.Attachment == nil:
			return true, errNoVM(wanted.Node)
		case *now.Spec.Attachment != wanted:
			return true, grpcstatus.Error(codes.Aborted, "something else has been asked of the volume")
		}
		ready := conditionOf(now, v1beta1.VolumeReady)
		if ready.Status == metav1.ConditionTrue {
			return true, nil
		}
		return false, publishRefusals.errorOf(ready)
	})
}

// endAdoptedAttachment takes a volume from a VM that had it before a restore. Kubernetes does not know of that, and
// would never unpublish it.
func (s *Service) endAdoptedAttachment(ctx context.Context, handle, nextDomain string) error {
	v, err := s.get(ctx, handle)
	if err != nil {
		return err
	}
	if other := v.Spec.Attachment; other != nil && other.Adopted && other.DomainUUID != nextDomain {
		_, err = s.ControllerUnpublishVolume(ctx, &csipb.ControllerUnpublishVolumeRequest{VolumeId: handle})
	}
	return err
}

// ControllerUnpublishVolume implements CSI.
func (s *Service) ControllerUnpublishVolume(
	ctx context.Context, r *csipb.ControllerUnpublishVolumeRequest,
) (*csipb.ControllerUnpublishVolumeResponse, error) {
	var request *v1beta1.VolumeAttachment
	v, err := s.change(ctx, r.GetVolumeId(), func(v *v1beta1.LibvirtVolume) (err error) {
		request, err = s.detachRequest(ctx, v, r.GetNodeId())
		v.Spec.Attachment = cmp.Or(request, v.Spec.Attachment)
		return err
	})
	if errors.Is(err, errNoVolume) || (err == nil && request == nil) {
		return &csipb.ControllerUnpublishVolumeResponse{}, nil
	}
	if err != nil {
		return nil, err
	}
	uuid := request.DomainUUID
	return &csipb.ControllerUnpublishVolumeResponse{}, s.await(ctx, v, func(now *v1beta1.LibvirtVolume) (bool, error) {
		if now == nil || now.Spec.Attachment == nil || now.Spec.Attachment.DomainUUID != uuid {
			return true, nil
		}
		return false, refusals{}.errorOf(conditionOf(now, v1beta1.VolumeReady))
	})
}

// detachRequest returns what to ask of the manager, or nil if a Node does not have the volume. No name means any Node.
func (s *Service) detachRequest(
	ctx context.Context, v *v1beta1.LibvirtVolume, nodeName string,
) (*v1beta1.VolumeAttachment, error) {
	if v.Spec.Record.CheckedBy != v.UID {
		return nil, grpcstatus.Error(codes.Unavailable, "it is not known yet which VM has the volume: "+whyWaiting(v))
	}
	if v.Spec.Attachment == nil {
		return nil, nil
	}
	request := *v.Spec.Attachment
	nodeName = cmp.Or(nodeName, request.Node)
	node, uuid, err := s.nodeNamed(ctx, nodeName)
	if err != nil || (nodeName != request.Node && uuid != request.DomainUUID) {
		return nil, err
	}
	// Kubernetes also unpublishes when it has given up on a Node, whose guest may go on writing.
	request.Goal = v1beta1.DetachOnceOff
	inUse := corev1.UniqueVolumeName(volumeid.NodeStatusPrefix + v.Name)
	if uuid == request.DomainUUID && !slices.Contains(node.Status.VolumesInUse, inUse) {
		request.Goal = v1beta1.Detach
	}
	return &request, nil
}
