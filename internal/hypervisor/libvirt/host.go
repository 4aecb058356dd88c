package libvirt

import (
	"context"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/tunnel"
)

func (c *connection) Host(context.Context) (hypervisor.Host, error) {
	caps, err := c.conn.GetCapabilities()
	if err != nil {
		return hypervisor.Host{}, err
	}
	host, err := hypervisor.ParseCapabilities(caps)
	if err != nil {
		return host, err
	}
	host.RelaysMigrations = tunnel.HasOwnSSH(c.endpoint)
	host.Hostname, err = c.conn.GetHostname()
	if err != nil {
		return host, err
	}
	node, err := c.conn.GetNodeInfo()
	if err != nil {
		return host, err
	}
	host.CPUs, host.MemoryMiB = int64(node.Cpus), int64(node.Memory/1024)
	host.LibvirtVersion, err = c.conn.GetLibVersion()
	if err != nil {
		return host, err
	}
	if len(host.MachineTypes) == 0 {
		return host, nil
	}
	host.QEMUVersion, err = c.conn.GetVersion()
	if err != nil {
		return host, err
	}
	domainType := "qemu"
	if host.KVM {
		domainType = "kvm"
	}
	caps, err = c.conn.GetDomainCapabilities("", host.Arch, host.ModernMachine(), domainType, 0)
	if err != nil {
		return host, err
	}
	err = host.ParseDomainCapabilities(caps)
	return host, err
}
