package check

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// Distribution is a family of Linux distributions that are set up alike.
type Distribution int

// The distributions that there are commands for.
const (
	UnknownDistribution Distribution = iota
	Debian
	Fedora
)

var distributionIDs = regexp.MustCompile(`(?m)^ID(?:_LIKE)?=.*\b(debian|ubuntu|fedora|rhel)\b`)

// DistributionOf reads the text of /etc/os-release.
func DistributionOf(osRelease string) Distribution {
	switch match := distributionIDs.FindStringSubmatch(osRelease); {
	case match == nil:
		return UnknownDistribution
	case match[1] == "debian", match[1] == "ubuntu":
		return Debian
	default:
		return Fedora
	}
}

// install returns the command that installs packages, or one for each family if the host's is not known.
func (d Distribution) install(onDebian, onFedora string) string {
	debian, fedora := "apt-get install "+onDebian, "dnf install "+onFedora
	switch d {
	case Debian:
		return debian
	case Fedora:
		return fedora
	default:
		return debian + "   # Debian or Ubuntu\n" + fedora + "   # Fedora or RHEL"
	}
}

// LibvirtCommands installs libvirt, and lets a user connect to it. user is a URI's, which needs no quotes.
func (d Distribution) LibvirtCommands(user string) string {
	commands := d.install("libvirt-daemon-system libvirt-clients qemu-kvm qemu-utils dnsmasq-base",
		"qemu-kvm libvirt && systemctl enable --now virt{qemu,storage,network,interface}d.socket")
	if user == "" || user == "root" {
		return commands
	}
	return commands + "\nusermod --append --groups libvirt " + user
}

const (
	poolCommands = `virsh pool-define-as default dir --target /var/lib/libvirt/images
virsh pool-start default --build
virsh pool-autostart default`
	bridgeCommands = `# From the server's console, with its own interface in place of eno1:
nmcli connection add type bridge ifname br0 con-name br0 bridge.stp no
nmcli connection add type ethernet ifname eno1 con-name br0-uplink master br0
nmcli connection up br0-uplink`
	debianBridgeCommands = `# From the server's console, with its own interface in place of eno1:
netplan set ethernets.eno1.dhcp4=false
netplan set 'bridges.br0={interfaces: [eno1], dhcp4: true, parameters: {stp: false}}'
netplan apply`
)

// UsualBridge is the name in most guides, ours included.
const UsualBridge = "br0"

// NewHost checks that a host has what the quick starts need. It also returns the commands that would supply the rest.
func NewHost(ctx context.Context, session *hosts.Session, d Distribution) (findings []Finding, commands []string) {
	findings = describeHost(ctx, session.Cache, &v1beta1.LibvirtMachineProviderConfig{})
	lacks := func(check, message, command string) {
		findings, commands = append(findings, warning(check, "%s", message)), append(commands, command)
	}
	host, hostErr := session.Cache.Host(ctx)
	pools, err := session.Client.AllPools(ctx)
	if err = cmp.Or(hostErr, err); err != nil {
		return append(findings, newFinding("host", err)), nil
	}
	if len(host.MachineTypes) == 0 {
		lacks("qemu", "the host has no QEMU for its architecture", d.install("qemu-kvm qemu-utils", "qemu-kvm"))
	}
	if !slices.ContainsFunc(pools, func(p hypervisor.Pool) bool { return p.Active && p.HoldsFiles() }) {
		lacks("pool", "no directory pool is running", poolCommands)
	}
	switch err := session.Client.LookUpInterface(ctx, UsualBridge); {
	case errors.Is(err, hypervisor.ErrNotFound) && d == Debian:
		lacks("bridge", noBridge, debianBridgeCommands)
	case errors.Is(err, hypervisor.ErrNotFound):
		lacks("bridge", noBridge, bridgeCommands)
	case err != nil:
		findings = append(findings, unchecked("bridge", "%v", err))
	}
	return findings, commands
}

const noBridge = "there is no bridge br0, and guests on several hosts need a bridge on the LAN"

// Connection reports the result of connecting to a host.
func Connection(err error) Finding { return connectionFinding("connection", err) }
