package nodeplugin

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	mountutils "k8s.io/mount-utils"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/csi"
)

const (
	directoryMode = 0o750
	fileMode      = 0o640
)

func (s *service) NodeStageVolume(
	ctx context.Context, r *csipb.NodeStageVolumeRequest,
) (*csipb.NodeStageVolumeResponse, error) {
	staging, capability := r.GetStagingTargetPath(), r.GetVolumeCapability()
	if err := cmp.Or(csi.Require("volume_id", r.GetVolumeId()), csi.Require("staging_target_path", staging),
		csi.CheckCapabilities(capability)); err != nil {
		return nil, err
	}
	device, err := s.disks.await(ctx, r.GetVolumeId())
	if err != nil || capability.GetBlock() != nil {
		return &csipb.NodeStageVolumeResponse{}, err
	}
	if err := os.MkdirAll(staging, directoryMode); err != nil {
		return nil, err
	}
	isStaged, err := s.isMounted(staging, device)
	if err == nil && !isStaged {
		err = s.formatAndMount(device, staging, capability)
	}
	return &csipb.NodeStageVolumeResponse{}, err
}

func (s *service) formatAndMount(device, staging string, capability *csipb.VolumeCapability) error {
	wanted := csi.FileSystemOf(capability)
	found, err := s.mounter.GetDiskFormat(device)
	if err != nil {
		return err
	}
	// Mount options may hold secrets, so they are passed as sensitive ones.
	options := capability.GetMount().GetMountFlags()
	switch found {
	case wanted:
		// FormatAndMount would ask blkid again, and take a read error for a blank disk. The kernel replays the journal.
		return s.mounter.MountSensitive(device, staging, wanted, nil, options)
	case "":
		if err := checkBlank(device); err != nil {
			return err
		}
		return s.mounter.FormatAndMountSensitive(device, staging, wanted, nil, options)
	default:
		return grpcstatus.Errorf(codes.FailedPrecondition, "the volume holds %s, not %s: correct the PersistentVolume's fsType", found, wanted)
	}
}

// isMounted reports whether a device is mounted at a path. It fails if something else is.
func (s *service) isMounted(target, device string) (bool, error) {
	isMountPoint, err := s.mounter.IsMountPoint(target)
	if err != nil || !isMountPoint {
		return false, err
	}
	isOurs, err := isOn(target, device)
	if err == nil && !isOurs {
		return false, grpcstatus.Errorf(codes.AlreadyExists, "something other than %s is mounted at %s", device, target)
	}
	return isOurs, err
}

func (s *service) NodeUnstageVolume(
	_ context.Context, r *csipb.NodeUnstageVolumeRequest,
) (*csipb.NodeUnstageVolumeResponse, error) {
	staging := r.GetStagingTargetPath()
	if err := cmp.Or(csi.Require("volume_id", r.GetVolumeId()), csi.Require("staging_target_path", staging)); err != nil {
		return nil, err
	}
	// The directory is the kubelet's to remove.
	isMountPoint, err := s.mounter.IsMountPoint(staging)
	if isMountPoint || mountutils.IsCorruptedMnt(err) {
		err = s.mounter.Unmount(staging)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	// Success tells the manager that it may pull the disk out.
	device, err := s.disks.find(r.GetVolumeId())
	if grpcstatus.Code(err) == codes.NotFound {
		return &csipb.NodeUnstageVolumeResponse{}, nil
	}
	if err != nil {
		return nil, err
	}
	return &csipb.NodeUnstageVolumeResponse{}, checkUnused(device)
}

func (s *service) NodePublishVolume(
	_ context.Context, r *csipb.NodePublishVolumeRequest,
) (*csipb.NodePublishVolumeResponse, error) {
	target, capability := r.GetTargetPath(), r.GetVolumeCapability()
	if err := cmp.Or(csi.Require("volume_id", r.GetVolumeId()), csi.Require("target_path", target),
		csi.CheckCapabilities(capability), csi.Require("staging_target_path", r.GetStagingTargetPath())); err != nil {
		return nil, err
	}
	device, err := s.disks.find(r.GetVolumeId())
	if err != nil {
		return nil, err
	}
	source := device
	if capability.GetBlock() != nil {
		err = createFile(target)
	} else {
		source = r.GetStagingTargetPath()
		err = s.prepareDirectory(target, source, device)
	}
	if err != nil {
		return nil, err
	}
	isPublished, err := s.isMounted(target, device)
	if err != nil || isPublished {
		return &csipb.NodePublishVolumeResponse{}, err
	}
	options := []string{"bind"}
	mode := capability.GetAccessMode().GetMode()
	if r.GetReadonly() || mode == csipb.VolumeCapability_AccessMode_SINGLE_NODE_READER_ONLY {
		options = append(options, "ro")
	}
	return &csipb.NodePublishVolumeResponse{}, s.mounter.Mount(source, target, "", options)
}

// prepareDirectory fails unless the volume is staged, since the pod would otherwise write to the Node's own disk.
func (s *service) prepareDirectory(target, staging, device string) error {
	isStaged, err := isOn(staging, device)
	if err != nil || !isStaged {
		return grpcstatus.Errorf(codes.FailedPrecondition, "the volume is not mounted at %s", staging)
	}
	return os.MkdirAll(target, directoryMode)
}

// createFile leaves one that exists unopened, since it may be the device.
func createFile(name string) error {
	file, err := os.OpenFile(name, os.O_CREATE|os.O_EXCL, fileMode)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

func (s *service) NodeUnpublishVolume(
	_ context.Context, r *csipb.NodeUnpublishVolumeRequest,
) (*csipb.NodeUnpublishVolumeResponse, error) {
	if err := cmp.Or(csi.Require("volume_id", r.GetVolumeId()), csi.Require("target_path", r.GetTargetPath())); err != nil {
		return nil, err
	}
	return &csipb.NodeUnpublishVolumeResponse{}, mountutils.CleanupMountPoint(r.GetTargetPath(), s.mounter, true)
}
