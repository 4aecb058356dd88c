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

func (h *Host) signalDaemon(ctx context.Context, name string) error {
	_, err := h.Shell(ctx, `kill -"$1" "$(cat /run/daemon.pid)"`, name)
	return err
}

// Hang stops the daemon with SIGSTOP.
func (h *Host) Hang(ctx context.Context) error { return h.signalDaemon(ctx, "STOP") }

// Resume undoes Hang.
func (h *Host) Resume(ctx context.Context) error { return h.signalDaemon(ctx, "CONT") }

// KillDaemon ends the daemon, and leaves the guests running.
func (h *Host) KillDaemon(ctx context.Context) error {
	return cmp.Or(os.WriteFile(filepath.Join(h.Dir, "down"), nil, 0o644), h.signalDaemon(ctx, "KILL"))
}

// StartDaemon undoes KillDaemon.
func (h *Host) StartDaemon(ctx context.Context) error {
	return cmp.Or(os.Remove(filepath.Join(h.Dir, "down")), h.awaitDaemon(ctx))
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
