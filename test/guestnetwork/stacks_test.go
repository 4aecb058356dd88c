package guestnetwork

// stack is one way in which a guest's network files become a network.
type stack struct {
	name     string
	ignition bool
	// These are scripts. dns prints lines as in resolv.conf, and isOnline is what the guest's boot waits for.
	start, dns, isOnline string
}

const (
	// A veth device has no permanent MAC.
	startNetworkd = `
		for file in /{etc,run}/systemd/network/*.network; do
			[ ! -e "$file" ] || sed -i s/PermanentMACAddress/MACAddress/ "$file"
		done
		install -d -o systemd-network -g systemd-network /run/systemd/netif
		/lib/systemd/systemd-networkd >/run/networkd.log 2>&1 &`
	networkdDNS      = `sed -n 's/^DNS=/nameserver /p; s/^DOMAINS=/search /p' /run/systemd/netif/state 2>/dev/null || true`
	networkdIsOnline = "/lib/systemd/systemd-networkd-wait-online --timeout=5"

	startBus = `
		[ -s /etc/machine-id ] || dbus-uuidgen >/etc/machine-id
		mkdir -p /run/dbus
		dbus-daemon --system --fork >/run/dbus.log 2>&1`
	startNetworkManager = `
		printf '[main]\nplugins=keyfile\nauth-polkit=false\n' >/etc/NetworkManager/NetworkManager.conf
		NetworkManager --debug >/run/NetworkManager.log 2>&1 &`
	networkManagerDNS      = "cat /run/NetworkManager/resolv.conf 2>/dev/null || true"
	networkManagerIsOnline = "nm-online --wait-for-startup --timeout=5"

	// Flatcar has a file like this for every NIC that has no other.
	dhcpByDefault = `
		printf '[Match]\nName=eth*\n[Network]\nDHCP=yes\n[DHCP]\nUseMTU=true\n' >/etc/systemd/network/zz-default.network`
	// cloud-init hands netplan its config unchanged.
	runNetplan = `
		mkdir -p /etc/netplan
		(umask 077; echo "network: $(cat /network-config)" >/etc/netplan/50-cloud-init.yaml)
		/usr/libexec/netplan/generate`
	preferNetworkManager = `
		mkdir -p /etc/netplan
		(umask 077; echo 'network: {renderer: NetworkManager}' >/etc/netplan/00-renderer.yaml)`
	runCloudInit = `
		echo "network: $(cat /network-config)" >/network.yaml
		convert() { cloud-init devel net-convert -p /network.yaml -k yaml -D rhel -O "$1" -d "$2"; }
		convert network-manager /
		# These two are only run to see that they do not crash.
		convert sysconfig /run/sysconfig
		convert eni /run/eni`
)

var (
	// As on Flatcar.
	ignitionNetworkd = stack{
		"ignition-networkd", true, startBus + dhcpByDefault + startNetworkd, networkdDNS, networkdIsOnline,
	}
	// As on CoreOS.
	ignitionNetworkManager = stack{
		"ignition-NetworkManager", true, startBus + startNetworkManager, networkManagerDNS, networkManagerIsOnline,
	}
	// As on Ubuntu and Debian.
	netplanNetworkd = stack{
		"netplan-networkd", false, startBus + runNetplan + startNetworkd, networkdDNS, networkdIsOnline,
	}
	netplanNetworkManager = stack{
		"netplan-NetworkManager", false, startBus + preferNetworkManager + runNetplan + startNetworkManager,
		networkManagerDNS, networkManagerIsOnline,
	}
	// As on Fedora, which has no netplan.
	cloudInitNetworkManager = stack{
		"cloud-init-NetworkManager", false, startBus + runCloudInit + startNetworkManager,
		networkManagerDNS, networkManagerIsOnline,
	}

	allStacks = []stack{
		ignitionNetworkd, ignitionNetworkManager, netplanNetworkd, netplanNetworkManager, cloudInitNetworkManager,
	}
)

// What some stacks cannot be told through cloud-init's network config.
const (
	// This cloud-init puts all routes into the family of the first address.
	mixesFamilies = "bookworm/cloud-init-"
	// They ignore accept-ra, and the metric of a router's route.
	ignoreAcceptRA = "(netplan|cloud-init)-NetworkManager"
	// It drops the metric and the search domains of a NIC that uses DHCP.
	dropsDHCPSettings = "cloud-init-"
)
