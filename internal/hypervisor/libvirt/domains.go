package libvirt

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"slices"
	"strings"

	lv "libvirt.org/go/libvirt"
	"libvirt.org/go/libvirtxml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fence"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

const (
	// agentSeconds is how long libvirt waits for a guest's agent. By default it waits for ever.
	agentSeconds = 2
	// metadataPrefix is the XML namespace prefix of the ownership metadata.
	metadataPrefix = "mapi"
)

func (c *connection) withDomain(uuid string, use func(*lv.Domain) error) error {
	return c.domains.with(uuid, lv.ERR_NO_DOMAIN, c.conn.LookupDomainByUUIDString, use)
}

func (c *connection) Domain(_ context.Context, uuid string) (found hypervisor.Domain, err error) {
	err = c.withDomain(uuid, func(domain *lv.Domain) error {
		found, err = describe(domain, false)
		return err
	})
	return found, err
}

func (c *connection) DomainByName(_ context.Context, name string) (hypervisor.Domain, error) {
	domain, err := c.conn.LookupDomainByName(name)
	if err != nil {
		return hypervisor.Domain{}, err
	}
	defer free(domain)
	return describe(domain, false)
}

func (c *connection) AllDomains(context.Context) ([]hypervisor.Domain, error) {
	handles, err := c.conn.ListAllDomains(0)
	if err != nil {
		return nil, err
	}
	return describeAll(handles, func(domain *lv.Domain) (hypervisor.Domain, error) { return describe(domain, true) })
}

// describe also reads a running domain's persistent definition. That costs a round trip, so unless
// alwaysSaved is set it is skipped for domains with ownership metadata, which are read often.
func describe(domain *lv.Domain, alwaysSaved bool) (hypervisor.Domain, error) {
	def, err := definitionOf[libvirtxml.Domain](domain.GetXMLDesc, 0)
	if err != nil {
		return hypervisor.Domain{}, err
	}
	state, reason, err := domain.GetState()
	if err != nil {
		return hypervisor.Domain{}, err
	}
	found := hypervisor.DescribeDomain(def)
	found.State, found.Cause = cmp.Or(states[state], hypervisor.StateUnknown), causes[stateReason{state, reason}]
	if !found.Active() || (found.Metadata != "" && !alwaysSaved) {
		return found, nil
	}
	// One of our volumes may be attached to it from its next start.
	next, err := definitionOf[libvirtxml.Domain](domain.GetXMLDesc, lv.DOMAIN_XML_INACTIVE)
	if err != nil {
		return hypervisor.Domain{}, err
	}
	saved := hypervisor.DescribeDomain(next)
	for _, file := range saved.Private {
		if !slices.Contains(found.Private, file) {
			found.Private = append(found.Private, file)
		}
	}
	for _, disk := range slices.Concat(saved.Disks, saved.Media) {
		if !slices.Contains(found.Disks, disk) && !slices.Contains(found.Media, disk) {
			found.Media = append(found.Media, disk)
		}
	}
	return found, nil
}

func (c *connection) DefineDomain(ctx context.Context, def *libvirtxml.Domain) error {
	text, err := def.Marshal()
	if err != nil {
		return err
	}
	if err := fence.Recheck(ctx); err != nil {
		return err
	}
	domain, err := c.conn.DomainDefineXML(text)
	if err == nil {
		c.domains.keep(def.UUID, domain)
		free(domain)
	}
	return err
}

func (c *connection) SetMetadata(ctx context.Context, uuid, mark string) error {
	return c.withDomain(uuid, fenced(ctx, func(domain *lv.Domain) (err error) {
		// libvirt refuses "live" for a stopped domain and "config" for a transient one.
		scopes := []lv.DomainModificationImpact{lv.DOMAIN_AFFECT_LIVE | lv.DOMAIN_AFFECT_CONFIG, lv.DOMAIN_AFFECT_CURRENT}
		for _, scope := range scopes {
			err = domain.SetMetadata(lv.DOMAIN_METADATA_ELEMENT, mark, metadataPrefix, hypervisor.MetadataNamespace, scope)
			if !hasCode(err, lv.ERR_OPERATION_INVALID) {
				break
			}
		}
		return err
	}))
}

func (c *connection) Act(ctx context.Context, uuid string, action hypervisor.Action) error {
	return c.withDomain(uuid, fenced(ctx, func(domain *lv.Domain) error {
		switch action {
		case hypervisor.Start:
			return unlessActiveIs(true, domain, domain.Create())
		case hypervisor.StartPaused:
			return domain.CreateWithFlags(lv.DOMAIN_START_PAUSED)
		case hypervisor.Resume:
			return resume(domain)
		case hypervisor.Save:
			return domain.ManagedSave(0)
		case hypervisor.AbortMigration:
			return abortMigration(domain)
		case hypervisor.PowerOff:
			return unlessActiveIs(false, domain, domain.Destroy())
		case hypervisor.PressPower:
			// Use ACPI, because a guest agent could block the call.
			return unlessActiveIs(false, domain, domain.ShutdownFlags(lv.DOMAIN_SHUTDOWN_ACPI_POWER_BTN))
		case hypervisor.Reboot:
			return domain.Reboot(lv.DOMAIN_REBOOT_ACPI_POWER_BTN)
		case hypervisor.Reset:
			return domain.Reset(0)
		case hypervisor.EnableAutostart, hypervisor.DisableAutostart:
			err := domain.SetAutostart(action == hypervisor.EnableAutostart)
			// A transient domain, as a migration without --persistent leaves, has no autostart.
			if hasCode(err, lv.ERR_OPERATION_INVALID) {
				return nil
			}
			return err
		case hypervisor.RemoveConsoleLog:
			return c.removeConsoleLog(ctx, domain)
		case hypervisor.CloseVNCPort:
			return closeVNCPort(ctx, domain)
		case hypervisor.Undefine:
			defer c.domains.forget(uuid)
			// TPM state goes by default, and older hosts refuse the flag for it.
			return domain.UndefineFlags(lv.DOMAIN_UNDEFINE_MANAGED_SAVE | lv.DOMAIN_UNDEFINE_NVRAM |
				lv.DOMAIN_UNDEFINE_SNAPSHOTS_METADATA | lv.DOMAIN_UNDEFINE_CHECKPOINTS_METADATA)
		default:
			return fmt.Errorf("unknown action %q", action)
		}
	}))
}

// unlessActiveIs ignores an action's error if the domain is already in the wanted state.
func unlessActiveIs(want bool, domain *lv.Domain, err error) error {
	if hasCode(err, lv.ERR_OPERATION_INVALID) {
		if active, probeErr := domain.IsActive(); probeErr == nil && active == want {
			return nil
		}
	}
	return err
}

func (c *connection) GuestAddresses(
	_ context.Context, uuid string, source hypervisor.AddressSource,
) ([]hypervisor.GuestAddress, error) {
	var interfaces []lv.DomainInterface
	err := c.withDomain(uuid, func(domain *lv.Domain) (err error) {
		from := lv.DOMAIN_INTERFACE_ADDRESSES_SRC_ARP
		if source == hypervisor.FromAgent {
			from = lv.DOMAIN_INTERFACE_ADDRESSES_SRC_AGENT
			if err := domain.AgentSetResponseTimeout(agentSeconds, 0); err != nil {
				return err
			}
			// The timeout is the domain's, and would cut short an admin's calls, such as a file system freeze.
			// libvirt cannot say what it was before, so put the default back. If this fails, the next call does it.
			defer func() { _ = domain.AgentSetResponseTimeout(int(lv.DOMAIN_AGENT_RESPONSE_TIMEOUT_BLOCK), 0) }()
		}
		interfaces, err = domain.ListAllInterfaceAddresses(from)
		return err
	})
	var found []hypervisor.GuestAddress
	for _, iface := range interfaces {
		for _, addr := range iface.Addrs {
			if ip, err := netip.ParseAddr(addr.Addr); err == nil {
				found = append(found, hypervisor.GuestAddress{MAC: strings.ToLower(iface.Hwaddr), IP: ip.WithZone("")})
			}
		}
	}
	return found, err
}
