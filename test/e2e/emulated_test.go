//go:build hosts

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

const smallIgnition = `{"ignition":{"version":"3.4.0"}}`

// An emulated host takes a minute to start each guest, and more while another shard runs.
func init() { rig.Patience = 10 * time.Minute }

// emulated is a hypervisor with its own kernel, where QEMU is confined and unprivileged as Debian has it.
type emulated struct{ *rig.EmulatedHost }

func newEmulated(t *testing.T, securityModule string) emulated {
	t.Helper()
	host, err := rig.StartEmulatedHost(t.Context(), filepath.Join(dir, securityModule), securityModule)
	check.NoError(t, err)
	t.Cleanup(func() {
		host.Stop()
		check.NoError(t, os.RemoveAll(host.Host.Dir))
	})
	return emulated{host}
}

func (e emulated) run(t *testing.T, script string) string {
	t.Helper()
	out, err := e.Shell(t.Context(), script)
	check.NoError(t, err)
	return out
}

// addPool starts a pool until the test ends. The arguments are those of virsh pool-create-as.
func (e emulated) addPool(t *testing.T, name string, arguments ...string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	_, err := e.Host.Virsh(ctx, append([]string{"pool-create-as", name}, arguments...)...)
	check.NoError(t, err)
	t.Cleanup(func() {
		_, err := e.Host.Virsh(ctx, "pool-destroy", name)
		check.NoError(t, err)
	})
}

// addDirectory makes a directory pool that holds the halting image.
func (e emulated) addDirectory(t *testing.T, name, path string) {
	t.Helper()
	e.run(t, fmt.Sprintf("install -D -p -m 644 /srv/halt.qcow2 %s/%s", path, rig.HaltImage))
	e.addPool(t, name, "dir", "--target", path)
}

func (e emulated) world(t *testing.T) *world {
	t.Helper()
	w := newIdleWorld(t, e.Host)
	w.Grant(rig.HostsRole)
	w.Start()
	w.Secret("ignition", smallIgnition)
	return w
}

// spec has an Ignition config. It reserves no address, which takes long under emulation.
func (e emulated) spec(volume v1beta1.Volume) *v1beta1.LibvirtMachineProviderConfig {
	spec := rig.Spec(e.Host.URI(), rig.HaltImage)
	spec.Volume, spec.Ignition, spec.NetworkInterfaceAddress = &volume, &v1beta1.Ignition{UserDataSecret: "ignition"}, ""
	return spec
}

// labelOf returns the security label of a domain's QEMU, and the user that runs it.
func (e emulated) labelOf(t *testing.T, domain string) string {
	t.Helper()
	return e.run(t, fmt.Sprintf("cd /proc/$(cat /run/libvirt/qemu/%s.pid); cat attr/current; stat -c %%U .", domain))
}

var portValue = regexp.MustCompile(`portb\[0x0511\] = 0x(..)`)

// firmwareConfig reads the start of one of fw_cfg's items through its I/O ports, as a guest does.
func (w *world) firmwareConfig(domain string, item, length int) string {
	w.T.Helper()
	monitor := "qemu-monitor-command --hmp " + domain
	out := w.virsh(fmt.Sprintf("%s o/h 0x510 %d", monitor, item) + strings.Repeat("; "+monitor+" i/b 0x511", length))
	var data []byte
	for _, match := range portValue.FindAllStringSubmatch(out, -1) {
		value, err := strconv.ParseUint(match[1], 16, 8)
		check.NoError(w.T, err)
		data = append(data, byte(value))
	}
	return string(data)
}

// offersIgnition checks that QEMU has smallIgnition for a guest to read.
func (w *world) offersIgnition(domain string) {
	w.T.Helper()
	// The guest's firmware may still be running, and it selects items through the same port.
	w.virsh("suspend", domain)
	defer w.virsh("resume", domain)
	// The files are numbered from 0x20 in the order of their names, and item 0x19 starts with their count.
	const firstFile, directory = 0x20, 0x19
	for item := firstFile + int(w.firmwareConfig(domain, directory, 4)[3]) - 1; item >= firstFile; item-- {
		if w.firmwareConfig(domain, item, 2) == smallIgnition[:2] {
			// The provider may add files to the config, after its version.
			start := strings.TrimSuffix(smallIgnition, "}")
			check.Equal(w.T, w.firmwareConfig(domain, item, len(start)), start)
			return
		}
	}
	w.T.Fatalf("no file of %s's fw_cfg holds JSON", domain)
}
