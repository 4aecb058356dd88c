package nodeplugin

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"golang.org/x/sys/unix"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	mountutils "k8s.io/mount-utils"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

// service is CSI's node service.
type service struct {
	csipb.UnimplementedNodeServer
	node    string
	mounter *mountutils.SafeFormatAndMount
	disks   disks
}

func (s *service) NodeGetInfo(context.Context, *csipb.NodeGetInfoRequest) (*csipb.NodeGetInfoResponse, error) {
	return &csipb.NodeGetInfoResponse{
		NodeId:             s.node,
		MaxVolumesPerNode:  volumeid.MaxPerNode,
		AccessibleTopology: &csipb.Topology{Segments: map[string]string{volumeid.NodeLabel: "true"}},
	}, nil
}

func (s *service) NodeGetCapabilities(
	context.Context, *csipb.NodeGetCapabilitiesRequest,
) (*csipb.NodeGetCapabilitiesResponse, error) {
	response := &csipb.NodeGetCapabilitiesResponse{}
	for _, kind := range []csipb.NodeServiceCapability_RPC_Type{
		csipb.NodeServiceCapability_RPC_STAGE_UNSTAGE_VOLUME,
		csipb.NodeServiceCapability_RPC_GET_VOLUME_STATS,
		csipb.NodeServiceCapability_RPC_EXPAND_VOLUME,
	} {
		response.Capabilities = append(response.Capabilities, &csipb.NodeServiceCapability{
			Type: &csipb.NodeServiceCapability_Rpc{Rpc: &csipb.NodeServiceCapability_RPC{Type: kind}},
		})
	}
	return response, nil
}

// deviceAt returns a volume's device, or a NotFound error unless the volume is mounted at a path.
func (s *service) deviceAt(handle, volumePath string) (string, error) {
	if err := cmp.Or(csi.Require("volume_id", handle), csi.Require("volume_path", volumePath)); err != nil {
		return "", err
	}
	device, err := s.disks.find(handle)
	if err != nil {
		return "", err
	}
	isThere, err := isOn(volumePath, device)
	if errors.Is(err, fs.ErrNotExist) || (err == nil && !isThere) {
		return "", grpcstatus.Errorf(codes.NotFound, "the volume is not mounted at %s", volumePath)
	}
	return device, err
}

func isDirectory(file string) bool {
	info, err := os.Stat(file)
	return err == nil && info.IsDir()
}

func (s *service) NodeGetVolumeStats(
	_ context.Context, r *csipb.NodeGetVolumeStatsRequest,
) (*csipb.NodeGetVolumeStatsResponse, error) {
	device, err := s.deviceAt(r.GetVolumeId(), r.GetVolumePath())
	if err != nil {
		return nil, err
	}
	if !isDirectory(r.GetVolumePath()) {
		size, err := sizeOf(device)
		usage := &csipb.VolumeUsage{Unit: csipb.VolumeUsage_BYTES, Total: size}
		return &csipb.NodeGetVolumeStatsResponse{Usage: []*csipb.VolumeUsage{usage}}, err
	}
	var stat unix.Statfs_t
	if err := unix.Statfs(r.GetVolumePath(), &stat); err != nil {
		return nil, err
	}
	bytesIn := func(blocks uint64) int64 { return int64(blocks * uint64(stat.Bsize)) }
	return &csipb.NodeGetVolumeStatsResponse{Usage: []*csipb.VolumeUsage{{
		Unit:  csipb.VolumeUsage_BYTES,
		Total: bytesIn(stat.Blocks), Available: bytesIn(stat.Bavail), Used: bytesIn(stat.Blocks - stat.Bfree),
	}, {
		Unit:  csipb.VolumeUsage_INODES,
		Total: int64(stat.Files), Available: int64(stat.Ffree), Used: int64(stat.Files - stat.Ffree),
	}}}, nil
}

func (s *service) NodeExpandVolume(
	_ context.Context, r *csipb.NodeExpandVolumeRequest,
) (*csipb.NodeExpandVolumeResponse, error) {
	// For a raw block volume, the kubelet names a path that is not a mount of ours.
	isBlock := r.GetVolumeCapability().GetBlock() != nil
	device, err := s.deviceAt(r.GetVolumeId(), r.GetVolumePath())
	if isBlock && grpcstatus.Code(err) == codes.NotFound {
		device, err = s.disks.find(r.GetVolumeId())
	}
	if err != nil {
		return nil, err
	}
	size, err := sizeOf(device)
	if err != nil {
		return nil, err
	}
	if size < r.GetCapacityRange().GetRequiredBytes() {
		return nil, grpcstatus.Errorf(codes.Unavailable, "%s still has %d bytes", device, size)
	}
	if !isBlock && isDirectory(r.GetVolumePath()) {
		// The pod's own mount may be read-only.
		err = s.growFileSystem(device, cmp.Or(r.GetStagingTargetPath(), r.GetVolumePath()))
	}
	return &csipb.NodeExpandVolumeResponse{CapacityBytes: size}, err
}

func (s *service) growFileSystem(device, mountPoint string) error {
	_, err := mountutils.NewResizeFs(s.mounter.Exec).Resize(device, mountPoint)
	return err
}
