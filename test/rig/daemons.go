package rig

import "slices"

// Daemon is one of libvirt's daemons.
type Daemon string

// The daemons. RHEL and Fedora have only the modular ones, which `make test-hosts` builds.
const (
	libvirtd       Daemon = "libvirtd"
	Virtqemud      Daemon = "virtqemud"
	Virtnetworkd   Daemon = "virtnetworkd"
	Virtstoraged   Daemon = "virtstoraged"
	Virtinterfaced Daemon = "virtinterfaced"
	Virtproxyd     Daemon = "virtproxyd"
)

func (d Daemon) program() string {
	if d == libvirtd {
		return string(d)
	}
	return Path("bin", "guest", "_modular", string(d))
}

// probe returns a virsh command that needs the daemon.
func (d Daemon) probe() string {
	switch d {
	case Virtnetworkd:
		return "net-list"
	case Virtstoraged:
		return "pool-list"
	case Virtinterfaced:
		return "iface-list"
	default:
		return "capabilities"
	}
}

func (h *Host) daemons() []Daemon {
	if len(h.modular) == 0 {
		return []Daemon{libvirtd}
	}
	return h.modular
}

// front returns the daemon that clients connect to.
func (h *Host) front() Daemon {
	for _, daemon := range []Daemon{Virtproxyd, Virtqemud} {
		if slices.Contains(h.modular, daemon) {
			return daemon
		}
	}
	return libvirtd
}
