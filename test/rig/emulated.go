package rig

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// The ports of an emulated host, which are the same on the loopback of its network namespace.
const (
	emulatedShell   = "127.0.0.1:23"
	emulatedLibvirt = "127.0.0.1:16509"
)

// EmulatedHost is a Debian guest that is itself a libvirt host, with a kernel of its own. It has the network
// Lab, no pool, an empty disk /dev/vdb, and HaltImage's file at /srv/halt.qcow2.
type EmulatedHost struct {
	// Host reaches it through libvirt. The methods that use a host's files or processes do not apply.
	Host  *Host
	relay *Relay
}

// StartEmulatedHost boots what hack/build-hypervisor.sh has built, with the security module apparmor or
// selinux enforcing. It needs root.
func StartEmulatedHost(ctx context.Context, dir, securityModule string) (*EmulatedHost, error) {
	e := &EmulatedHost{Host: &Host{Dir: dir}}
	if err := e.boot(ctx, securityModule); err != nil {
		e.Stop()
		return nil, err
	}
	return e, nil
}

func (e *EmulatedHost) boot(ctx context.Context, securityModule string) (err error) {
	h, built := e.Host, Path("bin", "guest", "hypervisor")
	root, spare := filepath.Join(h.Dir, "root.qcow2"), filepath.Join(h.Dir, "spare.qcow2")
	if err := os.MkdirAll(filepath.Dir(h.Socket()), 0o755); err != nil {
		return err
	}
	if _, err := Output(ctx, "", "sh", "-ec", `qemu-img create -f qcow2 -F qcow2 -b "$1" "$2"; qemu-img create -f qcow2 "$3" 4G`,
		"sh", filepath.Join(built, "root.qcow2"), root, spare); err != nil {
		return err
	}
	h.init, err = startProcess(filepath.Join(h.Dir, "console.log"), nil,
		"unshare", "--net", "sh", "-ec", `PATH=$PATH:/usr/sbin:/sbin; ip link set lo up; exec "$@"`, "sh",
		"qemu-system-x86_64", "-nodefaults", "-no-reboot", "-display", "none",
		"-serial", "stdio", "-accel", "tcg", "-smp", "2", "-m", "2048",
		"-uuid", "5d1f0c1e-7a43-4b6e-9c58-2f6a0d3b8e71", "-kernel", filepath.Join(built, "vmlinuz"), "-initrd", filepath.Join(built, "initrd"),
		"-append",
		"root=/dev/vda rw console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests no_timer_check init_on_alloc=0 net.ifnames=0 "+
			"systemd.unit=rig.target systemd.default_timeout_start_sec=600 enforcing=1 security="+securityModule,
		"-drive", "if=virtio,cache=unsafe,file="+root, "-drive",
		"if=virtio,cache=unsafe,file="+spare, "-device", "virtio-rng-pci",
		"-nic", "user,model=virtio-net-pci,restrict=on,hostfwd=tcp:"+emulatedShell+
			"-:23,hostfwd=tcp:"+emulatedLibvirt+"-:16509")
	if err != nil {
		return err
	}
	if err := e.awaitShell(ctx); err != nil {
		return err
	}
	listener, err := net.Listen("unix", h.Socket())
	if err != nil {
		return err
	}
	e.relay = StartRelay(listener, func() (net.Conn, error) {
		return h.Dial(context.Background(), "tcp", emulatedLibvirt)
	})
	if err := h.awaitDaemon(ctx); err != nil {
		return err
	}
	return h.AddNetwork(ctx, NAT(Lab, 126))
}

func (e *EmulatedHost) awaitShell(ctx context.Context) error {
	// A boot on a busy machine may take longer than any other wait.
	ctx, cancel := context.WithTimeout(ctx, 3*Patience)
	defer cancel()
	for ctx.Err() == nil && !e.Host.init.Ended() {
		// QEMU accepts a connection before the guest can, and is slow to try again.
		attempt, cancel := context.WithTimeout(ctx, 5*time.Second)
		_, err := e.Shell(attempt, "true")
		cancel()
		if err == nil {
			return nil
		}
		time.Sleep(10 * pollInterval)
	}
	return errors.Join(fmt.Errorf("the emulated host did not boot:\n%s", e.Host.init.Log()), ctx.Err())
}

// Shell runs a script as root, and returns all that it printed.
func (e *EmulatedHost) Shell(ctx context.Context, script string) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	conn, err := e.Host.Dial(ctx, "tcp", emulatedShell)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { _ = conn.Close() })()
	if _, err := fmt.Fprintln(conn, base64.StdEncoding.EncodeToString([]byte(script))); err != nil {
		return "", err
	}
	answer, err := io.ReadAll(conn)
	out, succeeded := strings.CutSuffix(string(answer), "\nexit 0")
	if !succeeded {
		return out, errors.Join(fmt.Errorf("%s failed: %s", script, out), err)
	}
	return strings.TrimSpace(out), nil
}

// Stop is a power cut.
func (e *EmulatedHost) Stop() {
	if e.relay != nil {
		_ = e.relay.Close()
	}
	if e.Host.init != nil {
		e.Host.init.Kill()
	}
}
