package nodeplugin

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/sys/unix"
	"google.golang.org/grpc/codes"
	grpcstatus "google.golang.org/grpc/status"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/volumeid"
)

const (
	// appearWithin is how long the guest's kernel may take to notice a disk. It is slowest on a new controller.
	appearWithin = 10 * time.Second
	appearPoll   = 50 * time.Millisecond
	// blankBytes is how much of a disk must be zeros for it to be formatted. Every file system has metadata there.
	blankBytes = 4 << 20
)

// disks finds a volume's disk through sysfs, which needs no udev.
type disks struct{ sys, dev string }

// find returns the device that is the volume now, or a NotFound error.
func (d disks) find(handle string) (string, error) {
	// The pattern is valid.
	devices, _ := filepath.Glob(filepath.Join(d.sys, "block", "*", "device"))
	for _, device := range devices {
		if !isVolume(device, handle) {
			continue
		}
		// sysfs shows what the disk once said. Another volume may have taken its place unnoticed, or it may have grown.
		if err := os.WriteFile(filepath.Join(device, "rescan"), []byte("1"), 0); err != nil {
			return "", err
		}
		if isVolume(device, handle) {
			return filepath.Join(d.dev, filepath.Base(filepath.Dir(device))), nil
		}
	}
	return "", grpcstatus.Errorf(codes.NotFound, "this guest has no SCSI disk with the serial %s: if the volume is attached, "+
		"the guest's kernel may lack the module virtio_scsi", handle)
}

// isVolume takes a disk whose identity cannot be read for another one.
func isVolume(device, handle string) bool {
	wwid, _ := os.ReadFile(filepath.Join(device, "wwid"))
	serialPage, _ := os.ReadFile(filepath.Join(device, "vpd_pg80"))
	return strings.TrimSpace(string(wwid)) == "naa."+volumeid.WWN(handle) && bytes.Contains(serialPage, []byte(handle))
}

// await is find for a disk that has just been attached.
func (d disks) await(ctx context.Context, handle string) (device string, err error) {
	// On a timeout, err says what is missing.
	_ = wait.PollUntilContextTimeout(ctx, appearPoll, appearWithin, true, func(context.Context) (bool, error) {
		device, err = d.find(handle)
		if err == nil {
			_, err = sizeOf(device)
		}
		return err == nil, nil
	})
	return device, err
}

func sizeOf(device string) (int64, error) {
	file, err := os.Open(device)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return file.Seek(0, io.SeekEnd)
}

// checkBlank fails unless a disk starts with zeros, as a new volume does. blkid also finds nothing on a disk that it
// cannot read, and on a damaged file system.
func checkBlank(device string) error {
	file, err := os.Open(device)
	if err != nil {
		return err
	}
	defer file.Close()
	start := make([]byte, blankBytes)
	if _, err := io.ReadFull(file, start); err != nil {
		return fmt.Errorf("read %s: %w", device, err)
	}
	if !bytes.Equal(start, make([]byte, blankBytes)) {
		return grpcstatus.Errorf(codes.FailedPrecondition, "%s has data but no file system that can be recognised, so it is not formatted: "+
			"repair it with fsck on the Node or, if it has never been used, delete its claim", device)
	}
	return nil
}

// checkUnused fails if a disk is mounted in any namespace, or is part of another device.
func checkUnused(device string) error {
	file, err := os.OpenFile(device, os.O_RDONLY|os.O_EXCL, 0)
	if errors.Is(err, unix.EBUSY) {
		return grpcstatus.Errorf(codes.FailedPrecondition, "%s is still in use, so it stays attached: "+
			"restart any pod that mounts the Node's /var/lib/kubelet without mountPropagation", device)
	}
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}

// isOn reports whether a path is a device's node, or is in its file system.
func isOn(file, device string) (bool, error) {
	var ofFile, ofDevice unix.Stat_t
	if err := unix.Stat(file, &ofFile); err != nil {
		return false, err
	}
	if err := unix.Stat(device, &ofDevice); err != nil {
		return false, err
	}
	return ofFile.Dev == ofDevice.Rdev || ofFile.Rdev == ofDevice.Rdev, nil
}
