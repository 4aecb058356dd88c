package hypervisor

import (
	"slices"

	"libvirt.org/go/libvirtxml"
)

// PrivateVNC returns a screen that listens on a unix socket in the domain's own directory. Only root and QEMU's user
// can enter that. Others reach the screen through libvirt, if libvirt lets them in.
func PrivateVNC() libvirtxml.DomainGraphic {
	return libvirtxml.DomainGraphic{VNC: &libvirtxml.DomainGraphicVNC{
		Listeners: []libvirtxml.DomainGraphicListener{{Socket: &libvirtxml.DomainGraphicListenerSocket{}}},
	}}
}

// OpenVNC returns a domain's VNC screen if it is as earlier releases and the archived provider defined it: on any free
// port of the loopback address, with no password. It returns nil for any other, which an administrator has chosen.
func OpenVNC(devices *libvirtxml.DomainDeviceList) *libvirtxml.DomainGraphicVNC {
	if devices == nil || len(devices.Graphics) != 1 {
		return nil
	}
	vnc := devices.Graphics[0].VNC
	if vnc == nil || vnc.AutoPort != "yes" || vnc.Passwd != "" || vnc.WebSocket != 0 || !isDefaultAddress(vnc.Listen) {
		return nil
	}
	isChosen := func(l libvirtxml.DomainGraphicListener) bool {
		return l.Address == nil || !isDefaultAddress(l.Address.Address)
	}
	if slices.ContainsFunc(vnc.Listeners, isChosen) {
		return nil
	}
	return vnc
}

func isDefaultAddress(address string) bool { return address == "" || address == "127.0.0.1" }
