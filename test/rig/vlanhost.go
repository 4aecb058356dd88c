package rig

import (
	"cmp"
	"context"
	"net"
	"os"
	"path/filepath"

	"libvirt.org/go/libvirtxml"
)

// VLANBridge is the bridge of a VLANHost.
const VLANBridge = "lan0"

// VLANHost is an emulated Debian 13 host whose bridge filters VLANs, which the machine's kernel may not be able
// to. It has the pool Lab with HaltImage, and no libvirt network.
type VLANHost struct {
	// Host reaches it through libvirt. The methods that use a host's files or processes do not apply.
	Host  *Host
	relay *Relay
}

// StartVLANHost boots what hack/build-vlan-host.sh has built. It needs root.
func StartVLANHost(ctx context.Context, dir string) (*VLANHost, error) {
	v := &VLANHost{Host: &Host{Dir: dir}}
	if err := v.boot(ctx); err != nil {
		v.Stop()
		return nil, err
	}
	return v, nil
}

func (v *VLANHost) boot(ctx context.Context) (err error) {
	const libvirt = "127.0.0.1:16509"
	h, built := v.Host, Path("bin", "guest", "_vlan-host")
	if err := os.MkdirAll(filepath.Dir(h.Socket()), 0o755); err != nil {
		return err
	}
	h.init, err = startProcess(filepath.Join(h.Dir, "console.log"), []string{"TMPDIR=" + h.Dir},
		"unshare", "--net", "sh", "-ec", `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up; exec "$@"`, "sh",
		"qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none",
		"-serial", "stdio", "-accel", "tcg", "-m", "2048",
		"-kernel", filepath.Join(built, "vmlinuz"), "-initrd", filepath.Join(built, "initrd"),
		"-append", "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests no_timer_check init_on_alloc=0",
		"-drive", "if=virtio,format=raw,snapshot=on,file="+filepath.Join(built, "root.raw"), "-device", "virtio-rng-pci",
		"-netdev", "user,id=rig,restrict=on,hostfwd=tcp:"+libvirt+"-:16509", "-device", "virtio-net-pci,netdev=rig",
		"-netdev", "user,id=trunk,restrict=on", "-device", "virtio-net-pci,netdev=trunk",
		"-object", "filter-dump,id=capture,netdev=trunk,file="+v.captureFile())
	if err != nil {
		return err
	}
	// Until unshare has run, the process is still on the machine's own network. QEMU makes this file later.
	err = Until(ctx, func() error {
		if _, err := v.Capture(); !h.init.Ended() {
			return err
		}
		return nil
	})
	if err != nil {
		return err
	}
	listener, err := net.Listen("unix", h.Socket())
	if err != nil {
		return err
	}
	v.relay = StartRelay(listener, func() (net.Conn, error) { return h.Dial(context.Background(), "tcp", libvirt) })
	if err := h.awaitDaemon(ctx); err != nil {
		return err
	}
	pool := &libvirtxml.StoragePool{Type: "dir", Name: Lab, Target: &libvirtxml.StoragePoolTarget{Path: "/pool"}}
	return cmp.Or(h.Define(ctx, "pool-define", pool), h.do(ctx, "pool-start", Lab))
}

func (v *VLANHost) captureFile() string { return filepath.Join(v.Host.Dir, "trunk.pcap") }

// Capture returns the frames that have left the bridge by its trunk port, in pcap format.
func (v *VLANHost) Capture() ([]byte, error) { return os.ReadFile(v.captureFile()) }

// Stop is a power cut.
func (v *VLANHost) Stop() {
	if v.relay != nil {
		_ = v.relay.Close()
	}
	if v.Host.init != nil {
		v.Host.init.Kill()
	}
}
