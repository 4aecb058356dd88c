package libvirt

import (
	"context"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// closeVNCPort replaces that one device in the saved definition. Defining the whole domain again could undo another
// manager's change to the metadata, or bring back a domain that has just been removed.
func closeVNCPort(ctx context.Context, domain *lv.Domain) error {
	// Only this flag shows a password.
	saved, err := definitionOf[libvirtxml.Domain](domain.GetXMLDesc, lv.DOMAIN_XML_INACTIVE|lv.DOMAIN_XML_SECURE)
	if err != nil {
		return err
	}
	open := hypervisor.OpenVNC(saved.Devices)
	if open == nil {
		return nil
	}
	private := hypervisor.PrivateVNC()
	private.VNC.Keymap = open.Keymap
	private.VNC.SharePolicy = open.SharePolicy
	private.VNC.PowerControl = open.PowerControl
	private.Audio = saved.Devices.Graphics[0].Audio
	text, err := private.Marshal()
	if err != nil {
		return err
	}
	if err := fence.Recheck(ctx); err != nil {
		return err
	}
	err = domain.UpdateDeviceFlags(text, lv.DOMAIN_DEVICE_MODIFY_CONFIG)
	// A transient domain has no saved definition, and no next start.
	if hasCode(err, lv.ERR_OPERATION_INVALID) {
		return nil
	}
	return err
}
