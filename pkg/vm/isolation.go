package vm

import (
	"context"
	"regexp"
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/problem"
)

// checkMayRead refuses a base image or Ignition volume that is part of another namespace's
// Machine, since it holds that namespace's user data or disk.
func (v *VM) checkMayRead(ctx context.Context, volume hypervisor.Volume, reason problem.Reason, field string) error {
	owner, err := v.ownerOf(ctx, volume)
	if err != nil {
		return err
	}
	foreign := owner != nil && !v.sharesNamespace(owner)
	if owner == nil {
		foreign, err = v.hasConsoleLog(ctx, volume)
	}
	if foreign {
		return problem.Of(reason, "volume %q belongs to a Machine of another namespace or cluster", volume.Name).
			Fix("name another in %s", field)
	}
	return err
}

// ownerOf returns the metadata that lists a volume, on this host or on one that mounts its pool, or nil.
func (v *VM) ownerOf(ctx context.Context, volume hypervisor.Volume) (*Mark, error) {
	all, err := v.View.AllDomains(ctx)
	if err != nil {
		return nil, err
	}
	for _, domain := range all {
		if ref, meta := listedAs(domain, volume.Name); meta != nil {
			if same, err := isSameFile(ctx, v.Client, ref, volume); err != nil || same || ref.Pool == volume.Pool {
				return meta, err
			}
		}
	}
	// Skip the other hosts for a volume that does not look like a Machine's. Most base images do not.
	if volume.Backing.Path == "" && !ourSuffix.MatchString(volume.Name) {
		return nil, nil
	}
	hosts, err := v.peers(ctx)
	hosts = slices.DeleteFunc(hosts, func(h peers.Host) bool {
		return !slices.ContainsFunc(h.LastSeen.Domains(), func(d hypervisor.Domain) bool { return strings.HasPrefix(volume.Name, d.Name) })
	})
	for _, a := range peers.Ask(ctx, hosts, "", func(ctx context.Context, _ peers.Host, conn peers.Conn) (*Mark, error) {
		all, err := conn.Cache.AllDomains(ctx)
		for _, domain := range all {
			if ref, meta := listedAs(domain, volume.Name); meta != nil {
				if same, err := isSameFile(ctx, conn.Client, ref, volume); err != nil || same {
					return meta, err
				}
			}
		}
		return nil, err
	}) {
		if a.Err == nil && a.Value != nil {
			return a.Value, nil
		}
	}
	return nil, err
}

// rotated matches the number that virtlogd adds to the older parts of a console log.
var rotated = regexp.MustCompile(`(` + consoleSuffix + `)\.\d+$`)

// listedAs returns a domain's metadata if it lists a volume of this name, and nil otherwise.
func listedAs(domain hypervisor.Domain, name string) (v1beta1.VolumeReference, *Mark) {
	// A cheap text match avoids decoding the metadata of most domains.
	if domain.Mark == "" || (!strings.HasPrefix(name, domain.Name) && !strings.Contains(domain.Mark, `"`+name+`"`)) {
		return v1beta1.VolumeReference{}, nil
	}
	if meta, _ := MarkOf(domain); meta != nil {
		for _, ref := range meta.Volumes {
			if ref.Name == rotated.ReplaceAllString(name, "$1") {
				return v1beta1.VolumeReference{Pool: ref.Pool, Name: name}, meta
			}
		}
	}
	return v1beta1.VolumeReference{}, nil
}

// sharesNamespace reports whether a Machine of our own namespace holds the domain.
func (v *VM) sharesNamespace(meta *Mark) bool {
	return slices.ContainsFunc(meta.AllHolders(), func(h ownership.Holder) bool {
		return h.Namespace == v.Owner.Namespace && (h.Installation == v.Owner.Installation || h.Installation == "" || v.Owner.Installation == "")
	})
}

// isSameFile compares file attributes and not names, because two pools or two hosts may share a directory.
func isSameFile(ctx context.Context, c hypervisor.Client, ref v1beta1.VolumeReference, volume hypervisor.Volume) (bool, error) {
	listed, err := c.Volume(ctx, ref.Pool, ref.Name)
	return err == nil && listed.Stat == volume.Stat, ignoreNotFound(err)
}

// ourSuffix matches what this provider adds to a Machine's name to name a volume.
var ourSuffix = regexp.MustCompile(`(\.ignition|_cloud-init|_disk-[^_]+|` + consoleSuffix + `(\.\d+)?)$`)

// hasConsoleLog reports whether the volume has a Machine's console log beside it. That identifies a
// Machine's volume when its domain is on another host that mounts the same pool.
func (v *VM) hasConsoleLog(ctx context.Context, volume hypervisor.Volume) (bool, error) {
	machine := ourSuffix.ReplaceAllString(volume.Name, "")
	_, err := v.Client.Volume(ctx, volume.Pool, ConsoleVolume(machine))
	return err == nil, ignoreNotFound(err)
}
