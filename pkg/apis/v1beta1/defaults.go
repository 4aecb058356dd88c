package v1beta1

import (
	"net/netip"
	"time"
)

// UserDataKey is the key of the user data in its Secret.
const UserDataKey = "userData"

// defaultVolumeSize is the archived provider's, to the byte.
const defaultVolumeSize = 17706254336

// BootKind says how a guest gets its configuration.
type BootKind int

// The kinds of boot data.
const (
	BootNone BootKind = iota
	BootIgnition
	BootSharedIgnition
	BootCloudInit
)

// isOwn reports whether the guest gets boot data of its own, which the provider can add to.
func (k BootKind) isOwn() bool { return k == BootIgnition || k == BootCloudInit }

// Boot returns the one source of boot data that counts, and its Secret if it has one.
func (c *LibvirtMachineProviderConfig) Boot() (kind BootKind, secret string) {
	switch {
	case c.Ignition != nil && c.Ignition.UserDataSecret != "":
		return BootIgnition, c.Ignition.UserDataSecret
	case c.IgnKey != "":
		return BootSharedIgnition, ""
	case c.CloudInit != nil:
		return BootCloudInit, c.CloudInit.UserDataSecret
	default:
		return BootNone, ""
	}
}

// GracePeriod returns how long a deleted guest has to power off.
func (c *LibvirtMachineProviderConfig) GracePeriod() time.Duration {
	if c.ShutdownGracePeriod == nil {
		return 0
	}
	return min(c.ShutdownGracePeriod.Duration, maxGracePeriod)
}

// Size returns the size that was asked for, in bytes.
func (v *Volume) Size() uint64 {
	if v.VolumeSize == nil || v.VolumeSize.Sign() <= 0 {
		return defaultVolumeSize
	}
	return uint64(v.VolumeSize.Value())
}

// ParseAddress reads a CIDR, or a bare IP as the prefix that holds only it.
func ParseAddress(s string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(s); err == nil && addr.Zone() == "" {
		return netip.PrefixFrom(addr.Unmap(), addr.Unmap().BitLen()), nil
	}
	prefix, err := netip.ParsePrefix(s)
	return prefix.Masked(), err
}

// KubernetesArch turns libvirt's name for an architecture into Kubernetes's, and keeps any other.
func KubernetesArch(arch string) string {
	switch arch {
	case "x86_64":
		return "amd64"
	case "aarch64":
		return "arm64"
	default:
		return arch
	}
}
