package rig

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"libvirt.org/go/libvirtxml"
)

//go:embed host.sh
var hostScript string

// What every host has.
const (
	// Lab names the pool and the NAT network.
	Lab       = "lab"
	LabCIDR   = "192.168.126.0/24"
	LabDomain = "lab.test"

	// GuestImage and RawGuestImage boot, and serve what they were given on port 80. HaltImage uses no CPU.
	GuestImage    = "guest"
	RawGuestImage = "guest.raw"
	HaltImage     = "halt"
)

// HostOptions are the ways in which hosts differ.
type HostOptions struct {
	// Unprivileged runs QEMU as a user other than root, as real hosts do.
	Unprivileged bool
	// CA makes the daemon listen for TLS, and is the one that it trusts.
	CA *Certificate
	// LogBytes is where virtlogd rotates a log, if not at its default of 2 MiB.
	LogBytes int
	// UUID is the host's. Without it, the daemon picks another at each start unless the firmware has one.
	UUID string
	// Setup is a shell script that the host sources before it starts its daemons.
	Setup string
	// Daemons are the modular daemons that run in place of libvirtd. They must include Virtqemud, Virtnetworkd
	// and Virtstoraged, which a test can then kill.
	Daemons []Daemon
}

// Host is a libvirt with its own mounts, network and processes.
type Host struct {
	Dir     string
	modular []Daemon
	init    *Process
}

// StartHost starts a host in a new directory. It needs root.
func StartHost(ctx context.Context, dir string, options HostOptions) (*Host, error) {
	if os.Geteuid() != 0 {
		return nil, errors.New("a private libvirt host needs root: use the Makefile's targets, which ask for it")
	}
	h := &Host{Dir: dir, modular: options.Daemons}
	if err := h.configure(options); err != nil {
		return nil, err
	}
	err := h.boot(ctx)
	if err == nil {
		err = h.furnish(ctx)
	}
	if err != nil {
		h.Stop()
		return nil, err
	}
	return h, nil
}

func (h *Host) configure(options HostOptions) error {
	user, arguments := "root", ""
	if options.Unprivileged {
		user = "libvirt-qemu"
	}
	files := map[string]string{"setup": options.Setup}
	daemon := "auth_unix_rw=\"none\"\nunix_sock_rw_perms=\"0777\"\n"
	if options.CA != nil {
		server := options.CA.Issue()
		arguments, files["ca"], files["cert"], files["key"] = "--listen", options.CA.Cert, server.Cert, server.Key
		daemon += "ca_file=\"/etc/libvirt/ca\"\ncert_file=\"/etc/libvirt/cert\"\nkey_file=\"/etc/libvirt/key\"\n"
	}
	if options.UUID != "" {
		daemon += fmt.Sprintf("host_uuid=%q\n", options.UUID)
	}
	files["virtlogd.conf"] = fmt.Sprintln("max_size =", cmp.Or(options.LogBytes, 2<<20))
	for _, name := range h.daemons() {
		files[string(name)+".conf"] = daemon
	}
	files[string(h.front())+".arguments"] = arguments
	files["qemu.conf"] = fmt.Sprintf("user=%[1]q\ngroup=%[1]q\nsecurity_driver=\"none\"\nnamespaces=[]\n"+
		"cgroup_controllers=[]\nremember_owner=0\nswtpm_user=%[1]q\nswtpm_group=%[1]q\n", user)
	err := errors.Join(os.MkdirAll(filepath.Join(h.Dir, "etc"), 0o755), os.MkdirAll(h.PoolDir(), 0o755))
	for name, content := range files {
		err = cmp.Or(err, os.WriteFile(filepath.Join(h.Dir, "etc", name), []byte(content), 0o644))
	}
	return err
}

func (h *Host) boot(ctx context.Context) (err error) {
	args := []string{"--mount", "--net", "--pid", "--fork", "--mount-proc", "--kill-child", "sh", "-c", hostScript, "host", h.Dir}
	for _, daemon := range h.daemons() {
		args = append(args, daemon.program())
	}
	h.init, err = startProcess(filepath.Join(h.Dir, "libvirtd.log"), nil, "unshare", args...)
	if err != nil {
		return err
	}
	err = h.awaitDaemon(ctx)
	for _, daemon := range h.daemons() {
		if err == nil && daemon != h.front() {
			err = h.await(ctx, daemon)
		}
	}
	return err
}

func (h *Host) awaitDaemon(ctx context.Context) error { return h.await(ctx, h.front()) }

func (h *Host) await(ctx context.Context, daemon Daemon) error {
	err := Until(ctx, func() error {
		if h.init.Ended() {
			return nil
		}
		_, err := h.Virsh(ctx, daemon.probe())
		return err
	})
	if err != nil || h.init.Ended() {
		return errors.Join(fmt.Errorf("%s did not start:\n%s", daemon, h.init.Log()), err)
	}
	return nil
}

func (h *Host) furnish(ctx context.Context) error {
	for name, file := range map[string]string{GuestImage: "guest.qcow2", RawGuestImage: "guest.raw", HaltImage: "halt.qcow2"} {
		_, err := Output(ctx, "", "cp", "--sparse=always", "--no-preserve=mode",
			Path("bin", "guest", file), filepath.Join(h.PoolDir(), name))
		if err != nil {
			return err
		}
	}
	return errors.Join(h.AddPool(ctx, Lab, h.PoolDir()), h.AddNetwork(ctx, NAT(Lab, 126)))
}

// NAT returns a network with DHCP on 192.168.N.0/24.
func NAT(name string, n int) *libvirtxml.Network {
	at := func(host int) string { return fmt.Sprintf("192.168.%d.%d", n, host) }
	return &libvirtxml.Network{
		Name:    name,
		Forward: &libvirtxml.NetworkForward{Mode: "nat"},
		Bridge:  &libvirtxml.NetworkBridge{STP: "off"},
		Domain:  &libvirtxml.NetworkDomain{Name: LabDomain, LocalOnly: "yes"},
		// The host has no route out, and its resolver is the machine's.
		DNS: &libvirtxml.NetworkDNS{Forwarders: []libvirtxml.NetworkDNSForwarder{{Addr: "127.0.0.1"}}},
		IPs: []libvirtxml.NetworkIP{{
			Address: at(1), Prefix: 24,
			DHCP: &libvirtxml.NetworkDHCP{Ranges: []libvirtxml.NetworkDHCPRange{{Start: at(200), End: at(254)}}},
		}},
	}
}

// AddPool defines and starts a directory pool.
func (h *Host) AddPool(ctx context.Context, name, dir string) error {
	pool := &libvirtxml.StoragePool{Type: "dir", Name: name, Target: &libvirtxml.StoragePoolTarget{Path: dir}}
	return cmp.Or(os.MkdirAll(dir, 0o755), h.Define(ctx, "pool-define", pool),
		h.do(ctx, "pool-start", name), h.do(ctx, "pool-autostart", name))
}

// AddNetwork defines and starts a network.
func (h *Host) AddNetwork(ctx context.Context, network *libvirtxml.Network) error {
	return cmp.Or(h.Define(ctx, "net-define", network), h.do(ctx, "net-start", network.Name), h.do(ctx, "net-autostart", network.Name))
}

// Define gives a document to a virsh command such as define or net-define.
func (h *Host) Define(ctx context.Context, command string, document libvirtxml.Document) error {
	text, err := document.Marshal()
	if err == nil {
		_, err = Output(ctx, text, "virsh", "-c", h.URI(), command, "/dev/stdin")
	}
	return err
}

// Socket returns the path of the socket that clients connect to.
func (h *Host) Socket() string {
	if h.front() == Virtqemud {
		return filepath.Join(h.Dir, "run", "libvirt", "virtqemud-sock")
	}
	return filepath.Join(h.Dir, "run", "libvirt", "libvirt-sock")
}

// URI returns the host's libvirt URI.
func (h *Host) URI() string { return "qemu+unix:///system?socket=" + h.Socket() }

// PoolDir returns the directory of the pool Lab.
func (h *Host) PoolDir() string { return filepath.Join(h.Dir, "pool") }

// Virsh runs virsh against the host.
func (h *Host) Virsh(ctx context.Context, args ...string) (string, error) {
	return Output(ctx, "", "virsh", append([]string{"-q", "-c", h.URI()}, args...)...)
}

func (h *Host) do(ctx context.Context, args ...string) error {
	_, err := h.Virsh(ctx, args...)
	return err
}

// Stop is a power cut: the daemon, the guests and the networks all end.
func (h *Host) Stop() {
	if h.init == nil || h.init.Ended() {
		return
	}
	// The kernel ends the other processes before it lets the first one go.
	pid := h.init.PID()
	children, _ := os.ReadFile(fmt.Sprintf("/proc/%d/task/%d/children", pid, pid))
	first, err := strconv.Atoi(strings.TrimSpace(string(children)))
	if err == nil && syscall.Kill(first, syscall.SIGKILL) == nil {
		h.init.ExitCode()
	}
	h.init.Kill()
}
