package rig

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Shell runs a script inside the host's namespaces.
func (h *Host) Shell(ctx context.Context, script string, args ...string) (string, error) {
	ns := fmt.Sprintf("/proc/%d/ns/", h.init.PID())
	enter := []string{"--mount=" + ns + "mnt", "--net=" + ns + "net", "--pid=" + ns + "pid_for_children", "sh", "-ec", script, "sh"}
	return Output(ctx, "", "nsenter", append(enter, args...)...)
}

func (h *Host) signalDaemon(ctx context.Context, daemon Daemon, signal string) error {
	_, err := h.Shell(ctx, `kill -"$1" "$(cat "/run/$2.supervised")"`, signal, string(daemon))
	return err
}

// Hang stops the daemon with SIGSTOP.
func (h *Host) Hang(ctx context.Context) error { return h.signalDaemon(ctx, h.front(), "STOP") }

// Resume undoes Hang.
func (h *Host) Resume(ctx context.Context) error { return h.signalDaemon(ctx, h.front(), "CONT") }

// KillDaemon ends the daemon, and leaves the guests running.
func (h *Host) KillDaemon(ctx context.Context) error { return h.Kill(ctx, h.front()) }

// StartDaemon undoes KillDaemon.
func (h *Host) StartDaemon(ctx context.Context) error { return h.Start(ctx, h.front()) }

func (h *Host) downFile(daemon Daemon) string { return filepath.Join(h.Dir, string(daemon)+".down") }

// Kill ends one of the host's daemons, and waits until it no longer answers. It removes a modular daemon's
// socket, as on a host that never ran it.
func (h *Host) Kill(ctx context.Context, daemon Daemon) error {
	if err := cmp.Or(os.WriteFile(h.downFile(daemon), nil, 0o644), h.signalDaemon(ctx, daemon, "KILL")); err != nil {
		return err
	}
	if err := os.RemoveAll(filepath.Join(h.Dir, "run", "libvirt", string(daemon)+"-sock")); err != nil {
		return err
	}
	return Until(ctx, func() error {
		if h.do(ctx, daemon.probe()) == nil {
			return fmt.Errorf("%s still answers", daemon)
		}
		return nil
	})
}

// Start undoes Kill.
func (h *Host) Start(ctx context.Context, daemon Daemon) error {
	return cmp.Or(os.Remove(h.downFile(daemon)), h.await(ctx, daemon))
}

// Reboot cuts the power, and boots the host again.
func (h *Host) Reboot(ctx context.Context) error {
	h.Stop()
	return h.boot(ctx)
}

// Migrate live-migrates a domain to a host that has its files at the same paths, with more of virsh's flags.
func (h *Host) Migrate(ctx context.Context, domain string, to *Host, flags ...string) error {
	// The hosts share no network, so the guest's memory goes through the daemons' sockets.
	args := []string{"migrate", "--live", "--p2p", "--tunnelled", "--unsafe"}
	return h.do(ctx, slices.Concat(args, flags, []string{domain, to.URI()})...)
}
