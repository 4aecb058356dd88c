package main

import (
	"bufio"
	"context"
	"os/exec"
	"strings"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// kvmWorks boots the guest under KVM, which some machines offer and cannot run.
func kvmWorks(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 8*time.Second)
	defer cancel()
	qemu := exec.CommandContext(ctx, "qemu-system-x86_64", "-accel", "kvm", "-cpu",
		"host", "-m", "192", "-nodefaults", "-display", "none",
		"-serial", "stdio", "-drive",
		"if=virtio,readonly=on,file="+strings.ReplaceAll(rig.Path("bin", "guest", "guest.qcow2"), ",", ",,"))
	output, err := qemu.StdoutPipe()
	qemu.Stderr = qemu.Stdout
	if err != nil || qemu.Start() != nil {
		return false
	}
	defer func() {
		cancel()
		_ = qemu.Wait()
	}()
	for lines := bufio.NewScanner(output); lines.Scan() && !strings.Contains(lines.Text(), "KVM internal error"); {
		if strings.Contains(lines.Text(), "The guest is up.") {
			return true
		}
	}
	return false
}
