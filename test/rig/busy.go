package rig

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"strconv"
	"strings"
	"time"

	"golang.org/x/crypto/ssh/knownhosts"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// JoinBridges gives two hosts the bridge br0, with a cable between them and the addresses 198.18.0.1 and .2. It
// touches no other network namespace.
func JoinBridges(ctx context.Context, a, b *Host) error {
	cable := fmt.Sprintf("link add name uplink type veth peer name uplink netns %d\n", b.init.PID())
	_, err := Output(ctx, cable, "nsenter", "--net", "--target", strconv.Itoa(a.init.PID()), "ip", "-batch", "-")
	for i, host := range []*Host{a, b} {
		if err == nil {
			_, err = host.Shell(ctx, `ip link show br0 || ip link add name br0 up type bridge
ip link set uplink up master br0
ip address add "198.18.0.$1/15" dev br0`, strconv.Itoa(i+1))
		}
	}
	return err
}

// SSHAccess is how a manager logs in to a host as an ordinary user.
type SSHAccess struct {
	*Relay
	URI         string
	Credentials hypervisor.Credentials
}

// OpenSSH starts a host's sshd, with more lines of configuration, and offers it on the loopback.
func (h *Host) OpenSSH(ctx context.Context, more string) (SSHAccess, error) {
	hostKey, userKey := NewSSHKey(), NewSSHKey()
	if err := h.StartSSH(ctx, 22, hostKey, userKey, more); err != nil {
		return SSHAccess{}, err
	}
	relay, err := h.Forward(22)
	if err != nil {
		return SSHAccess{}, err
	}
	address := relay.Addr().String()
	return SSHAccess{
		Relay: relay, URI: "qemu+ssh://" + SSHUser + "@" + address + "/system",
		Credentials: hypervisor.Credentials{
			SSHKey: userKey.Private, KnownHosts: knownhosts.Normalize(address) + " " + hostKey.Public,
		},
	}, nil
}

// Objects returns a LibvirtHost and its Secret to create.
func (a SSHAccess) Objects(namespace, name string) (*v1beta1.LibvirtHost, *corev1.Secret) {
	host := LibvirtHost(namespace, name, a.URI)
	host.Spec.CredentialsSecret = name + "-ssh"
	return host, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: host.Spec.CredentialsSecret},
		StringData: map[string]string{
			v1beta1.SSHKeyKey: a.Credentials.SSHKey, v1beta1.KnownHostsKey: a.Credentials.KnownHosts,
		},
	}
}

// BusyUserData gives a GuestImage on joined bridges an address that follows from its MAC, and echoes on port 7.
const BusyUserData = `#!/bin/sh
touch /no-dhcp
mac=$(cat /sys/class/net/eth0/address)
ip address add "198.19.$((0x$(echo "$mac" | cut -d : -f 5))).$((0x$(echo "$mac" | cut -d : -f 6)))/15" dev eth0
nc -ll -p 7 -e cat &
`

// writeForEver writes each block once, to every disk and to a file in memory. The first 64 MiB stay as they are.
const writeForEver = `cd /run; rm -f stop stopped; : >written
ls /dev/[sv]d? >disks
head -c 16777216 /dev/vda | md5sum >base
(for block in $(seq 0 8191); do
  [ -e stop ] && break
  head -c 4096 /dev/urandom | tee block >>written
  for disk in $(cat disks); do
    dd if=block of=$disk bs=4k seek=$((16384 + block)) conv=fsync || echo $disk >>failed
  done
done; touch stopped) </dev/null >/dev/null 2>&1 &
wc -l <disks`

const verifyWrites = `cd /run; touch stop
while [ ! -e stopped ]; do sleep 0.1; done
echo 3 >/proc/sys/vm/drop_caches
blocks=$(($(wc -c <written) / 4096))
[ "$blocks" -gt 3 ] || echo "it has written only $blocks blocks"
cat failed 2>/dev/null
head -c 16777216 /dev/vda | md5sum | cmp - base
for disk in $(cat disks); do dd if=$disk bs=4k skip=16384 count=$blocks 2>/dev/null | cmp - written; done
echo verified`

// BusyGuest is a guest with BusyUserData that writes to all its disks, and has a TCP connection open.
type BusyGuest struct {
	// observer is the host from which it is reached, wherever it runs.
	observer   *Host
	IP, bootID string
	conn       net.Conn
}

// BusyAddress returns the address that BusyUserData gives a domain of a host.
func (h *Host) BusyAddress(ctx context.Context, domain string) (string, error) {
	row, err := h.Virsh(ctx, "domiflist", domain)
	if err != nil {
		return "", err
	}
	mac, err := net.ParseMAC(row[strings.LastIndex(row, " ")+1:])
	if err != nil {
		return "", err
	}
	return fmt.Sprintf("198.19.%d.%d", mac[4], mac[5]), nil
}

// KeepBusy waits for a domain of this host to have so many disks, each of at least 96 MiB, and sets it to work.
func (h *Host) KeepBusy(ctx context.Context, domain string, disks int) (g *BusyGuest, err error) {
	g = &BusyGuest{observer: h}
	g.IP, err = h.BusyAddress(ctx, domain)
	if err != nil {
		return nil, err
	}
	g.bootID, err = h.Fetch(ctx, g.IP, "boot-id")
	if err != nil {
		return nil, err
	}
	waitForDisks := fmt.Sprintf("for _ in $(seq 100); do [ $(ls /dev/[sv]d? | wc -l) = %d ] && break; sleep 0.1; done\n", disks)
	count, err := h.RunInGuest(ctx, g.IP, waitForDisks+writeForEver)
	if err != nil || count != strconv.Itoa(disks) {
		return nil, errors.Join(fmt.Errorf("the guest has %q disks", count), err)
	}
	g.conn, err = h.Dial(ctx, "tcp", net.JoinHostPort(g.IP, "7"))
	if err != nil {
		return nil, err
	}
	return g, g.CheckUnharmed(ctx)
}

// CheckUnharmed fails if the guest has been restarted, or has lost its connection.
func (g *BusyGuest) CheckUnharmed(ctx context.Context) error {
	bootID, err := g.observer.Fetch(ctx, g.IP, "boot-id")
	if err != nil || bootID != g.bootID {
		return cmp.Or(err, errors.New("the guest has been restarted"))
	}
	if err := g.conn.SetDeadline(time.Now().Add(Patience)); err != nil {
		return err
	}
	if _, err := g.conn.Write([]byte("?")); err != nil {
		return err
	}
	_, err = io.ReadFull(g.conn, make([]byte, 1))
	return err
}

// Finish is CheckUnharmed, and also reads back from the disks all that the guest has written.
func (g *BusyGuest) Finish(ctx context.Context) error {
	defer g.conn.Close()
	if err := g.CheckUnharmed(ctx); err != nil {
		return err
	}
	out, err := g.observer.RunInGuest(ctx, g.IP, verifyWrites)
	if err == nil && out != "verified" {
		return fmt.Errorf("the guest says: %s", out)
	}
	return err
}
