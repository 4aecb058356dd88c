package csi

import (
	"cmp"

	csipb "github.com/container-storage-interface/spec/lib/go/csi"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
)

// The file systems that a volume can have.
const (
	Ext4 = "ext4"
	XFS  = "xfs"
)

// FileSystemOf returns the one that a capability asks for, or "" for a raw block device.
func FileSystemOf(capability *csipb.VolumeCapability) string {
	if capability.GetMount() == nil {
		return ""
	}
	return cmp.Or(capability.GetMount().GetFsType(), Ext4)
}

// Invalid returns the error for a bad argument.
func Invalid(format string, args ...any) error {
	return grpcstatus.Errorf(codes.InvalidArgument, format, args...)
}

// Require returns an error if an argument is empty.
func Require(field, value string) error {
	if value == "" {
		return Invalid("%s is missing", field)
	}
	return nil
}

// CheckCapabilities returns an error unless there is one, and the driver supports them all.
func CheckCapabilities(capabilities ...*csipb.VolumeCapability) error {
	if len(capabilities) == 0 {
		return Invalid("the volume's capabilities are missing")
	}
	for _, capability := range capabilities {
		mode, fileSystem := capability.GetAccessMode().GetMode(), FileSystemOf(capability)
		switch {
		case capability.GetAccessType() == nil:
			return Invalid("the volume's capability is missing")
		case mode != csipb.VolumeCapability_AccessMode_SINGLE_NODE_WRITER &&
			mode != csipb.VolumeCapability_AccessMode_SINGLE_NODE_READER_ONLY:
			return Invalid("a volume is for one Node at a time: use the access mode ReadWriteOnce or ReadWriteOncePod")
		case fileSystem != "" && fileSystem != Ext4 && fileSystem != XFS:
			return Invalid("the file system %q is not supported: set csi.storage.k8s.io/fstype to %s or %s", fileSystem, Ext4, XFS)
		}
	}
	return nil
}
