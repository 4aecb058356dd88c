package v1beta1

import (
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// expectWarnings holds each change to no error, and to one warning that says a text, or none if the text is empty.
func expectWarnings(t *testing.T, cases map[string]string) {
	t.Helper()
	for changes, want := range cases {
		got := decode(t, changes)
		check.True(t, len(got.Errors) == 0 && len(got.Warnings) == min(len(want), 1), "%s: got %v and %q", changes, got.Errors, got.Warnings)
		check.Contains(t, strings.Join(got.Warnings, ""), want)
	}
}

func TestEverySizeWarnsOfAWrongUnit(t *testing.T) {
	cases := map[string]string{
		"domainMemory: 8":          "domainMemory is in MiB, and looks like GiB: did you mean 8192?",
		"domainMemory: 8388608":    "domainMemory is in MiB, and looks like bytes or KiB",
		"domainMemory: 8589934592": "domainMemory is in MiB, and looks like bytes or KiB",
		"domainMemory: 128":        "",

		"volume: {poolName: p, baseVolumeID: b, volumeSize: 0}": "",
	}
	for size, want := range map[string]string{
		"20":    "is in bytes: give a unit",
		"'20'":  "is in bytes: give a unit",
		"20480": "is in bytes: give a unit",
		"2000m": "is in bytes: give a unit",
		"500m":  "is in bytes, and m means a thousandth", "1.5": "is in bytes", "20Ki": "is less than 1Mi",
		"20G": "", "20Gi": "", "500M": "", "1Mi": "", "1.5Ti": "", "21474836480": "",
	} {
		root, data := "", ""
		if want != "" {
			root, data = "volume.volumeSize "+want, "disks[1].size "+want
		}
		cases["volume: {poolName: p, baseVolumeID: b, volumeSize: "+size+"}"] = root
		cases["disks: [{name: a, size: 1Gi}, {name: b, size: "+size+"}]"] = data
	}
	expectWarnings(t, cases)
}

func TestAnImageURLWhoseFileIsReplaced(t *testing.T) {
	cases := map[string]string{}
	for path, want := range map[string]string{
		"/cloud/trixie/latest/debian-13.qcow2":          `volume.image.url has "latest" in it, so the checksum will stop matching`,
		"/9/images/Rocky-9-GenericCloud.latest.qcow2":   `"latest"`,
		"/releases/LATEST/download/node.img":            `"latest"`,
		"/image?version=latest":                         `"latest"`,
		"/noble/current/noble.img":                      `volume.image.url is in a directory named "current", so the checksum will stop matching`,
		"/daily/node.img":                               `"daily"`,
		"/Nightly/node.img":                             `"nightly"`,
		"/snapshots/targets/x86/openwrt.img.gz":         `"snapshots"`,
		"/releases/24.04/release/ubuntu.img":            `"release"`,
		"/releases/24.04/release-20260105/ubuntu.img":   "",
		"/cloud/sid/daily/20260105-2345/debian.qcow2":   "",
		"/streams/stable/builds/43.1/fedora-coreos.xz":  "",
		"/concurrent/node-1.2.qcow2?signature=current/": "",
	} {
		cases["volume: {poolName: p, image: {url: 'https://me:latest@images.example"+path+"', sha256: "+strings.Repeat("a", 64)+"}}"] = want
	}
	expectWarnings(t, cases)
}

func TestAnAddressWithAPrefixLength(t *testing.T) {
	expectWarnings(t, map[string]string{
		"networkInterfaceAddress: 192.168.126.80/24": "networkInterfaceAddress is read as the whole subnet 192.168.126.0/24: " +
			"write 192.168.126.80, with no /24, to get that one address",
		"networkInterfaces: [{network: a}, {network: b, addresses: " +
			"[10.0.0.0/8, 'fd00::80/64']}]": "networkInterfaces[1].addresses[1] is read as the whole subnet fd00::/64",

		"networkInterfaceAddress: 192.168.126.0/24":  "",
		"networkInterfaceAddress: 192.168.126.80/28": "",
		"networkInterfaceAddress: 192.168.126.80/32": "",
		"networkInterfaceAddress: 192.168.126.80":    "",
	})
}
