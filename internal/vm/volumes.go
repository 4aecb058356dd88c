package vm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/deadline"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/storage"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type plannedVolume struct {
	hypervisor.VolumeSpec
	content []byte
	// A root disk has one of these as its base.
	copyOf, overlayOn *hypervisor.Volume
}

func (p plannedVolume) ref() v1beta1.VolumeReference {
	return v1beta1.VolumeReference{Pool: p.Pool, Name: p.Name}
}

// lookUp finds a volume by its name in a pool, or by its key or path.
func (v *VM) lookUp(ctx context.Context, pool, id string) (hypervisor.Volume, error) {
	if !strings.Contains(id, "/") {
		if volume, err := v.Client.Volume(ctx, pool, id); !isNotFound(err) {
			return volume, err
		}
	}
	return v.Client.VolumeByKey(ctx, id)
}

// lookUpOrRefresh also finds a file that was copied into the pool by hand.
func (v *VM) lookUpOrRefresh(ctx context.Context, pool, id string) (hypervisor.Volume, error) {
	volume, err := v.lookUp(ctx, pool, id)
	// A busy pool cannot be refreshed. The volume then counts as missing until the next attempt.
	if isNotFound(err) && v.Client.RefreshPool(ctx, pool) == nil {
		return v.lookUp(ctx, pool, id)
	}
	return volume, err
}

func volumeClash(volume plannedVolume) error {
	return problem.Of(problem.NameClash, "volume %q in pool %q was not made for this Machine, so it is left alone", volume.Name, volume.Pool).
		Fix("remove it, or use another name")
}

// addVolumes creates volumes in order, and returns how many we may have created. A failed call counts,
// because it may still have taken effect.
func (v *VM) addVolumes(ctx context.Context, volumes []plannedVolume) (int, error) {
	for i, volume := range volumes {
		err := v.addVolume(ctx, volume)
		if errors.Is(err, hypervisor.ErrExists) {
			return i, volumeClash(volume)
		}
		if errors.Is(err, hypervisor.ErrNoSpace) {
			return i + 1, storage.PoolFull(volume.Pool)
		}
		if isDenied(err) && volume.copyOf == nil && volume.Backing.Path == "" {
			return i + 1, poolDenied(volume.Pool, err)
		}
		if err != nil {
			return i + 1, fmt.Errorf("make volume %q: %w", volume.Name, err)
		}
	}
	return len(volumes), nil
}

func (v *VM) addVolume(ctx context.Context, volume plannedVolume) error {
	if volume.copyOf != nil {
		// A copy waits its turn behind others, and then has a timeout of its own.
		defer deadline.Pause(ctx)()
		return v.Client.CopyVolume(ctx, volume.VolumeSpec, *volume.copyOf)
	}
	content := volume.content
	if err := v.Client.CreateVolume(ctx, volume.VolumeSpec); err != nil || len(content) == 0 {
		return err
	}
	// A block device is larger than requested, and Ignition reads all of it. Pad with spaces, which JSON
	// allows.
	if volume.Block {
		created, err := v.Client.Volume(ctx, volume.Pool, volume.Name)
		if err != nil {
			return err
		}
		content = append(slices.Clip(content), bytes.Repeat([]byte(" "), max(int(created.Capacity)-len(content), 0))...)
	}
	return v.Client.Upload(ctx, volume.Pool, volume.Name, 0, content)
}
