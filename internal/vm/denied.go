package vm

import (
	"strings"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

// nfsRemedy gives libvirtd, which root_squash turns into nobody, and QEMU a directory that both can use.
const nfsRemedy = "on NFS with root_squash, give the pool's directory the owner nobody, QEMU's group and the mode 2770"

// isDenied goes by the message, because libvirt passes on QEMU's and virtlogd's errors as text.
func isDenied(err error) bool {
	return err != nil && (strings.Contains(err.Error(), "Permission denied") || strings.Contains(err.Error(), "Operation not permitted"))
}

func poolDenied(pool string, err error) error {
	return problem.Of(problem.PoolUnavailable, "libvirt may not create a volume in storage pool %q (%w)", pool, err).
		Fix("let it write there; %s", nfsRemedy)
}

// startFailed adds a remedy if QEMU was denied one of its files.
func startFailed(err error) error {
	failure := problem.Of(problem.StartFailed, "the guest did not start: %w", err)
	says := func(text string) bool { return strings.Contains(err.Error(), text) }
	if isDenied(err) &&
		(says("Could not open '") || says("Cannot access storage file") || says("Cannot access backing file") || says("can't load ")) {
		return failure.Fix("let QEMU's user reach and open that file, and look for AppArmor or SELinux denials in "+
			"the host's log; %s, and replace the Machine", nfsRemedy)
	}
	return failure
}
