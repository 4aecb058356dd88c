//go:build slow

package e2e

import (
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

// An emulated Debian guest takes over three minutes to boot on a slow CPU.
func init() { rig.Patience = 10 * time.Minute }

// overSSH runs a script in a guest as its default user.
func (w *world) overSSH(ip string, key rig.SSHKey, script string) (out []byte) {
	w.T.Helper()
	w.Until(func() (err error) {
		time.Sleep(time.Second)
		out, err = w.host.RunOverSSH(w.Ctx, "debian", ip, key, script)
		return err
	})
	return out
}

func TestSlowCloudInitSetsUpAnImportedDebian(t *testing.T) {
	w := newWorld(t)
	w.pruneAtTheEnd()
	w.addDualStack(true)
	key := rig.NewSSHKey()
	spec := w.fromImage(w.ServeImage(w.packed("debian.qcow2", "zstd -1")), w.guest())
	spec.DomainMemory, spec.Volume.VolumeSize = 768, new(resource.MustParse("6Gi"))
	spec.CloudInit, spec.SSHAuthorizedKeys = &v1beta1.CloudInit{}, []string{key.Public}
	spec.Disks = []v1beta1.Disk{{Name: "data", Size: new(resource.MustParse("1Gi"))}}
	spec.NetworkInterfaceName, spec.NetworkInterfaceAddress = "", ""
	spec.NetworkInterfaces = []v1beta1.NetworkInterface{
		{Network: rig.Lab, AddressesFromPools: scene.FromPool, Nameservers: []string{"192.168.126.1"}},
		{Network: "dual", Addresses: []string{"192.168.130.0/24", "fd00:130::/64"}},
	}
	w.Create("stock", spec)
	w.AnswerClaim("stock-claim-0-0", "192.168.126.30/24", "192.168.126.1")
	w.Await("stock", scene.Addressed)
	m := w.Await("stock", func(m *machinev1.Machine) bool { return len(ipsOf(m)) == 3 })
	check.Equal(t, ipsOf(m), []string{"192.168.126.30", "192.168.130.51", "fd00:130::33"})

	out := w.overSSH("192.168.126.30", key, `echo "name=$(hostname)"; ip route; grep -h ^DNS= /run/systemd/netif/links/*
		echo "root=$(df -BG --output=size / | tail -n 1 | xargs) data=$(lsblk -ndo SIZE /dev/disk/by-id/virtio-data | xargs)"
		grep provider.id /run/cloud-init/instance-data.json`)
	check.Contains(t, string(out), "name=stock", "default via 192.168.126.1", "DNS=192.168.126.1", "root=6G data=1G", *m.Spec.ProviderID)
	w.Delete("stock")
	check.Equal(t, w.Kubectl("", "get", "ipaddressclaims", "-o", "name"), "")
}

func TestSlowIgnitionAcceptsWhatWeProduce(t *testing.T) {
	unpacked := rig.Path("bin", "unpacked", "usr")
	key := rig.NewSSHKey().Public
	spec := &v1beta1.LibvirtMachineProviderConfig{
		Ignition: &v1beta1.Ignition{UserDataSecret: "s"}, SSHAuthorizedKeys: []string{key},
	}
	guest := bootdata.Guest{Hostname: "worker", NICs: []bootdata.NIC{{MAC: "52:00:00:00:00:01", Static: bootdata.Static{
		Addresses: []netip.Prefix{netip.MustParsePrefix("192.0.2.9/24")}, Gateways: []netip.Addr{netip.MustParseAddr("192.0.2.1")},
	}}}}
	for _, config := range []string{
		`{"ignition":{"version":"3.0.0"}}`,
		`{"ignition":{"version":"3.2.0"},"storage":{"files":[{"path":"/etc/hostname"}]},` +
			`"passwd":{"users":[{"name":"core","sshAuthorizedKeys":["` + key + `"]}]}}`,
		`{"ignition":{"version":"3.3.0","config":{"replace":{"source":"data:,` +
			`%7B%22ignition%22:%7B%22version%22:%223.0.0%22%7D%7D"}}}}`,
	} {
		built, err := bootdata.Build(spec, guest, []byte(config))
		check.NoError(t, err)
		warnings, err := rig.Output(t.Context(), string(built), filepath.Join(unpacked, "bin", "ignition-validate"), "-")
		check.NoError(t, err)
		check.Equal(t, warnings, "")

		// This stage reads and merges the config, and changes nothing.
		temp := t.TempDir()
		check.NoError(t, os.WriteFile(temp+"/config", built, 0o600))
		_, err = rig.Output(t.Context(), "", "env", "IGNITION_CONFIG_FILE="+temp+"/config",
			"IGNITION_SYSTEM_CONFIG_DIR="+temp,
			filepath.Join(unpacked, "lib", "dracut", "modules.d", "30ignition", "ignition"),
			"-platform=file", "-stage=fetch-offline", "-log-to-stdout",
			"-root="+temp, "-config-cache="+temp+"/merged", "-state-file="+temp+"/state", "-neednet="+temp+"/neednet")
		check.NoError(t, err)
		merged, err := os.ReadFile(temp + "/merged")
		check.NoError(t, err)
		check.Contains(t, string(merged), "/etc/hostname", "nic0.nmconnection", key)
	}
}
