package vm

import (
	"slices"
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata/hostname"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// hostname returns the name for a new guest.
func (v *VM) hostname() string { return hostname.For(v.Owner.Name, v.Spec) }

// hasOwnBootData reports whether the guest gets boot data that we can add to.
func (v *VM) hasOwnBootData() bool {
	kind, _ := v.Spec.Boot()
	return kind == v1beta1.BootIgnition || kind == v1beta1.BootCloudInit
}

// planHostname records a changed name, if the boot data or a DHCP entry gives it to the guest. A VM without
// that record, such as one from an earlier release, goes by its Machine's name.
func (v *VM) planHostname(p *plan) {
	named := slices.ContainsFunc(p.meta.Reservations, func(r v1beta1.Reservation) bool { return r.Name != "" })
	if name := v.hostname(); name != v.Owner.Name && (named || v.hasOwnBootData()) {
		p.meta.Hostname = name
	}
}

// warnOfSameName finds a clash that libvirt does not: dnsmasq ignores letter case, and all that follows a dot.
func (p *plan) warnOfSameName(c address.Picker, name string) {
	for _, entry := range c.Network.Entries {
		label, _, _ := strings.Cut(entry.Name, ".")
		if name != "" && entry.Name != name && strings.EqualFold(label, name) && c.OthersHaveMAC(entry.MAC) {
			p.warn("the DHCP entry %q of network %q gives another guest the host name %q too: use another name", entry.Name, c.Network.Name, name)
		}
	}
}
