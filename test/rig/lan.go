package rig

import (
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
)

// The LAN that joins the bridge br0 of several hosts. Its gateway is this process's own network namespace.
const (
	LANGateway = "192.0.2.1"
	lanBridge  = "lan"
)

// UseOwnNetwork sets up the new network namespace that this process was started in, as by unshare --net. Cluster API's
// webhooks listen on every interface, so they must not run in the machine's own.
func UseOwnNetwork(ctx context.Context) error {
	interfaces, err := net.Interfaces()
	if err != nil {
		return err
	}
	if slices.ContainsFunc(interfaces, func(i net.Interface) bool { return i.Flags&net.FlagUp != 0 }) {
		return errors.New("this needs a network namespace of its own: use the Makefile's targets, which make one")
	}
	return ip(ctx, "link set lo up")
}

// ServeLocally makes every address of a subnet this namespace's own, so that a server can listen at an allocated
// endpoint.
func ServeLocally(ctx context.Context, subnet string) error {
	return ip(ctx, "route add local "+subnet+" dev lo")
}

// StartLAN gives each host the bridge br0, and joins them to each other and to this namespace.
func StartLAN(ctx context.Context, hosts ...*Host) error {
	err := ip(ctx, "link add name "+lanBridge+" up type bridge", "address add "+LANGateway+"/24 dev "+lanBridge)
	for i, host := range hosts {
		if err == nil {
			err = ip(ctx, fmt.Sprintf("link add name port%d up master %s type veth peer name uplink netns %d", i, lanBridge, host.init.PID()))
		}
		if err == nil {
			_, err = host.Shell(ctx, "ip link add name br0 up type bridge && ip link set uplink up master br0")
		}
	}
	return err
}

// StopLAN undoes StartLAN for that many hosts, so that it can be called again.
func StopLAN(ctx context.Context, hosts int) error {
	for i := range hosts {
		// The kernel may have removed it with its host.
		_ = ip(ctx, fmt.Sprint("link delete port", i))
	}
	return ip(ctx, "link delete "+lanBridge)
}

// StartDNS answers on the LAN for these names, with their addresses, and for no other name.
func StartDNS(dir string, addresses map[string]string) (*Process, error) {
	args := []string{
		"--no-daemon", "--conf-file=/dev/null", "--no-resolv", "--no-hosts", "--address=/#/",
		"--bind-interfaces", "--listen-address=" + LANGateway,
	}
	for name, address := range addresses {
		args = append(args, "--host-record="+name+","+address)
	}
	return startProcess(filepath.Join(dir, "dnsmasq.log"), nil, "dnsmasq", args...)
}

func ip(ctx context.Context, commands ...string) error {
	_, err := Output(ctx, strings.Join(commands, "\n")+"\n", "ip", "-batch", "-")
	return err
}
