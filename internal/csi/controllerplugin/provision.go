package controllerplugin

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// The parameters of a StorageClass.
	poolParameter     = "poolName"
	selectorParameter = "hostSelector"
	// The provisioner adds parameters with this prefix.
	sidecarPrefix = "csi.storage.k8s.io/"

	selectedNodeAnnotation = "volume.kubernetes.io/selected-node"
	// moveLabel has clusterctl move take the volume along. An owner would do that too, but would delete it with the
	// cluster.
	moveLabel = "clusterctl.cluster.x-k8s.io/move"

	defaultBytes = 1 << 30
	// minXFSBytes is the least that mkfs.xfs accepts.
	minXFSBytes = 300 << 20
)

var createRefusals = refusals{
	problem.InvalidSpec: codes.InvalidArgument, problem.NotAllowed: codes.InvalidArgument,
	problem.QuotaExceeded: codes.ResourceExhausted, problem.PoolFull: codes.ResourceExhausted,
	problem.PoolUnavailable: codes.ResourceExhausted, problem.NoHostFits: codes.ResourceExhausted,
}

// CreateVolume implements CSI.
func (s *Service) CreateVolume(ctx context.Context, r *csipb.CreateVolumeRequest) (*csipb.CreateVolumeResponse, error) {
	wanted, err := s.volumeFor(ctx, r)
	if err != nil {
		return nil, err
	}
	v, err := s.createOrGet(ctx, wanted, r.GetCapacityRange())
	if err != nil {
		return nil, err
	}
	err = s.await(ctx, v, func(now *v1beta1.LibvirtVolume) (bool, error) {
		if now == nil {
			return true, grpcstatus.Error(codes.Aborted, "the volume has just been deleted")
		}
		v = now
		if isComplete(v) && v.Status.Size != nil {
			return true, nil
		}
		return false, createRefusals.errorOf(conditionOf(v, v1beta1.VolumeReady))
	})
	if code := grpcstatus.Code(err); code == codes.InvalidArgument || code == codes.ResourceExhausted {
		err = s.withdraw(ctx, v, err)
	}
	if err != nil {
		return nil, err
	}
	return &csipb.CreateVolumeResponse{Volume: &csipb.Volume{
		VolumeId: v.Name, CapacityBytes: v.Spec.Record.GrantedBytes, AccessibleTopology: topologyOf(v),
	}}, nil
}

// isComplete reports whether a volume may have been handed out.
func isComplete(v *v1beta1.LibvirtVolume) bool {
	current := v.Spec.Record.Current
	return current != nil && (current.Marker != "" || current.Number > 1)
}

// withdraw deletes a volume that could not be created, since the provisioner takes a refusal to mean that there is
// none. It does not ask for data to be deleted, so the manager keeps a volume that has become complete.
func (s *Service) withdraw(ctx context.Context, v *v1beta1.LibvirtVolume, refusal error) error {
	if isComplete(v) {
		return grpcstatus.Error(codes.Unavailable, grpcstatus.Convert(refusal).Message())
	}
	err := s.Volumes.Delete(ctx, v, client.Preconditions{UID: &v.UID, ResourceVersion: &v.ResourceVersion})
	return cmp.Or(fromAPI(client.IgnoreNotFound(err)), refusal)
}

func (s *Service) createOrGet(
	ctx context.Context, wanted *v1beta1.LibvirtVolume, sizes *csipb.CapacityRange,
) (*v1beta1.LibvirtVolume, error) {
	if err := s.Volumes.Create(ctx, wanted); !apierrors.IsAlreadyExists(err) {
		return wanted, fromAPI(err)
	}
	v, err := s.get(ctx, wanted.Name)
	switch {
	case errors.Is(err, errNoVolume):
		return nil, grpcstatus.Error(codes.Aborted, "the name is that of a volume which has been deleted or retained")
	case err != nil:
		return nil, err
	case v.DeletionTimestamp != nil:
		return nil, grpcstatus.Error(codes.Aborted, "an earlier volume of this name is being deleted")
	case v.Spec.PoolName != wanted.Spec.PoolName || v.Spec.HostSelector != wanted.Spec.HostSelector ||
		v.Spec.Size.Cmp(wanted.Spec.Size) < 0 || exceedsLimit(v.Spec.Size.Value(), sizes):
		return nil, grpcstatus.Error(codes.AlreadyExists, "a volume of this name has another pool, host selector or size")
	default:
		return v, nil
	}
}

func (s *Service) volumeFor(ctx context.Context, r *csipb.CreateVolumeRequest) (*v1beta1.LibvirtVolume, error) {
	parameters := r.GetParameters()
	if err := cmp.Or(csi.Require("name", r.GetName()), csi.CheckCapabilities(r.GetVolumeCapabilities()...)); err != nil {
		return nil, err
	}
	if r.GetVolumeContentSource() != nil || len(r.GetMutableParameters()) > 0 {
		return nil, csi.Invalid("snapshots, clones and VolumeAttributesClasses are not supported: remove them from the claim")
	}
	spec, err := specOf(parameters)
	if err != nil {
		return nil, err
	}
	size, err := sizeFor(r.GetCapacityRange(), r.GetVolumeCapabilities()...)
	if err != nil {
		return nil, err
	}
	spec.Cluster, spec.Size = s.Cluster, *kube.Mebibytes(uint64(size))
	if name := parameters[sidecarPrefix+"pvc/name"]; name != "" {
		spec.Claim = parameters[sidecarPrefix+"pvc/namespace"] + "/" + name
		spec.PreferredHost = s.hostChosenFor(ctx, spec.Claim)
	}
	v := &v1beta1.LibvirtVolume{Spec: spec}
	v.Namespace, v.Name = s.Namespace, volumeid.Handle(s.Cluster, r.GetName())
	if s.Cluster != "" {
		v.Labels = map[string]string{moveLabel: ""}
	}
	return v, nil
}

// specOf reads a StorageClass's parameters.
func specOf(parameters map[string]string) (v1beta1.LibvirtVolumeSpec, error) {
	spec := v1beta1.LibvirtVolumeSpec{PoolName: parameters[poolParameter]}
	for _, key := range slices.Sorted(maps.Keys(parameters)) {
		if key != poolParameter && key != selectorParameter && !strings.HasPrefix(key, sidecarPrefix) {
			return spec, csi.Invalid("the StorageClass has the unknown parameter %q: write %s, %s or %sfstype",
				key, poolParameter, selectorParameter, sidecarPrefix)
		}
	}
	if spec.PoolName == "" {
		return spec, csi.Invalid("the StorageClass names no pool: give it the parameter %s", poolParameter)
	}
	selector, err := labels.Parse(parameters[selectorParameter])
	if err != nil {
		return spec, csi.Invalid(`the StorageClass's %s is not valid (%v): write it as for kubectl get -l, such as "disk=ssd"`,
			selectorParameter, err)
	}
	spec.HostSelector = selector.String()
	return spec, nil
}

func sizeFor(sizes *csipb.CapacityRange, capabilities ...*csipb.VolumeCapability) (int64, error) {
	if sizes.GetRequiredBytes() < 0 || sizes.GetLimitBytes() < 0 {
		return 0, csi.Invalid("a size must not be negative")
	}
	required := cmp.Or(sizes.GetRequiredBytes(), min(defaultBytes, cmp.Or(sizes.GetLimitBytes(), defaultBytes)))
	for _, capability := range capabilities {
		if csi.FileSystemOf(capability) == csi.XFS {
			required = max(required, minXFSBytes)
		}
	}
	size := v1beta1.VolumeBytes(required)
	if size < required || exceedsLimit(size, sizes) {
		return 0, grpcstatus.Errorf(codes.OutOfRange, "a volume has whole MiB, from %s (with XFS, %s) to %s: ask for such a size",
			kube.Mebibytes(v1beta1.MinVolumeBytes), kube.Mebibytes(minXFSBytes), kube.Mebibytes(v1beta1.MaxVolumeBytes))
	}
	return size, nil
}

func exceedsLimit(size int64, sizes *csipb.CapacityRange) bool {
	return sizes.GetLimitBytes() > 0 && size > sizes.GetLimitBytes()
}

// hostChosenFor returns the host of the Node that the scheduler has picked for a claim, or "". It only saves a copy.
func (s *Service) hostChosenFor(ctx context.Context, claimName string) string {
	claim, _ := s.claimNamed(ctx, claimName)
	if claim == nil {
		return ""
	}
	node, _ := kube.Find[corev1.Node](ctx, s.Served, "", claim.Annotations[selectedNodeAnnotation])
	if node == nil {
		return ""
	}
	return node.Labels[v1beta1.HostLabel]
}

// DeleteVolume implements CSI.
func (s *Service) DeleteVolume(ctx context.Context, r *csipb.DeleteVolumeRequest) (*csipb.DeleteVolumeResponse, error) {
	v, err := s.change(ctx, r.GetVolumeId(), func(v *v1beta1.LibvirtVolume) error {
		if v.Spec.Attachment != nil {
			return grpcstatus.Errorf(codes.FailedPrecondition, "the volume is attached to Node %q", v.Spec.Attachment.Node)
		}
		metav1.SetMetaDataAnnotation(&v.ObjectMeta, v1beta1.DeleteDataAnnotation, string(v.UID))
		return nil
	})
	if errors.Is(err, errNoVolume) {
		return &csipb.DeleteVolumeResponse{}, nil
	}
	if err != nil {
		return nil, err
	}
	if err := s.Volumes.Delete(ctx, v, client.Preconditions{UID: &v.UID}); client.IgnoreNotFound(err) != nil {
		return nil, fromAPI(err)
	}
	return &csipb.DeleteVolumeResponse{}, s.await(ctx, v, func(now *v1beta1.LibvirtVolume) (bool, error) {
		if now == nil || now.DeletionTimestamp == nil {
			return now == nil, nil
		}
		return false, refusals{problem.VolumeInUse: codes.FailedPrecondition}.errorOf(conditionOf(now, v1beta1.VolumeReady))
	})
}

var expandRefusals = refusals{
	problem.QuotaExceeded: codes.OutOfRange, problem.NotAllowed: codes.OutOfRange,
	problem.VolumeInUse: codes.FailedPrecondition,
}

// ControllerExpandVolume implements CSI.
func (s *Service) ControllerExpandVolume(
	ctx context.Context, r *csipb.ControllerExpandVolumeRequest,
) (*csipb.ControllerExpandVolumeResponse, error) {
	if r.GetCapacityRange().GetRequiredBytes() <= 0 {
		return nil, csi.Invalid("capacity_range is missing")
	}
	size, err := sizeFor(r.GetCapacityRange())
	if err != nil {
		return nil, err
	}
	v, err := s.change(ctx, r.GetVolumeId(), func(v *v1beta1.LibvirtVolume) error {
		// This takes back a larger size that was refused.
		v.Spec.Size = *kube.Mebibytes(uint64(max(size, v.Spec.Record.GrantedBytes)))
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = s.await(ctx, v, func(now *v1beta1.LibvirtVolume) (bool, error) {
		if now == nil {
			return true, errNoVolume
		}
		v = now
		if v.Status.Size != nil && v.Status.Size.Value() >= size {
			return true, nil
		}
		return false, cmp.Or(expandRefusals.errorOf(conditionOf(v, v1beta1.VolumeResized)),
			refusals{}.errorOf(conditionOf(v, v1beta1.VolumeReady)))
	})
	return &csipb.ControllerExpandVolumeResponse{
		CapacityBytes: max(size, v.Spec.Record.GrantedBytes), NodeExpansionRequired: true,
	}, err
}
