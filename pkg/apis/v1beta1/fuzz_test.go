package v1beta1_test

import (
	"encoding/json"
	"strings"
	"testing"
	"unicode"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func FuzzDecodeSpec(f *testing.F) {
	const sizes = `"domainMemory":2048,"domainVcpu":2,`
	const plain = `{"uri":"qemu:///system",` + sizes + `"volume":{"poolName":"p","baseVolumeID":"b"}`
	for _, seed := range []string{
		"", "null", "[]", "{", plain + "}",
		`{"URI":"qemu+ssh://me:secret@h:22/system?no_tty=1","DomainMemory":64,"domainvcpu":1,` +
			`"Volume":{"PoolName":"p","baseVolumeId":"b","volumeSize":""},"cloudInit":null}`,
		`{"hostSelector":{"matchLabels":{"a":"b"},"matchExpressions":[{"key":"c","operator":"In","values":["d"]}]},` + sizes +
			`"pciDevices":[{"name":"gpu","count":2}],"volume":{"poolName":"p","volumeSize":"40Gi",` +
			`"image":{"url":"https://h/i","sha256":"` + strings.Repeat("a", 64) + `"}}}`,
		plain + `,"disks":[{"name":"d","size":1e9,"bus":"SCSI"}],"hugePageSize":"2Mi",` +
			`"cpu":{"cores":2},"shutdownGracePeriod":"90s","metadata":{"a":1}}`,
		plain + `,"cloudInit":{},"networkInterfaces":[{"network":"n","addresses":["10.0.0.0/24","fd00::1"]},` +
			`{"bridge":"br0","vlan":7}]}`,
		plain + `,"hugePageSize":"1e-999999999","machineType":"a\u0000b","\u001b[2J\n":1}`,
		plain + `,"disks":[` + strings.Repeat(`{"x":1,"size":[]},`, 120) + `1]}`,
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		got := v1beta1.DecodeSpec(&runtime.RawExtension{Raw: raw}, nil)
		check.True(t, got.Config != nil, "there is no config")
		// All of these go into a Machine's status, and to a terminal.
		check.True(t, len(got.Errors) <= 100 && len(got.Warnings) <= 20, "%d errors and %d warnings", len(got.Errors),
			len(got.Warnings))
		for _, warning := range got.Warnings {
			check.True(t, len(warning) < 1024 && !strings.ContainsFunc(warning, unicode.IsControl),
				"the warning %q is not one short line", warning)
		}
		if len(got.Errors) == 0 {
			check.True(t, json.Valid(raw), "broken JSON was accepted")
			checkUsable(t, got.Config)
			checkRoundTrip(t, got.Config)
		}
	})
}

// checkUsable checks what the code after validation takes for granted.
func checkUsable(t *testing.T, c *v1beta1.LibvirtMachineProviderConfig) {
	t.Helper()
	check.True(t, c.DomainMemory > 0 && c.DomainMemory <= 1<<40 && c.DomainVcpu > 0, "%d MiB and %d CPUs",
		c.DomainMemory, c.DomainVcpu)
	_, err := v1beta1.ParseURI(c.URI)
	check.True(t, (err == nil) != (c.HostSelector != nil), "the uri is %q and the selector %v", c.URI, c.HostSelector)
	check.True(t, c.Volume != nil && c.Volume.Size() > 0 && c.Volume.Size() <= 1<<50, "the volume is %+v", c.Volume)
	names := []string{c.Volume.PoolName, c.MachineType, c.CPU.Model}
	for _, disk := range c.Disks {
		check.True(t, disk.Size != nil && disk.Size.Value() > 0, "disk %q has the size %v", disk.Name, disk.Size)
		names = append(names, disk.Name, disk.PoolName)
	}
	for _, nic := range c.Interfaces() {
		names = append(names, nic.Network, nic.Bridge, nic.Direct)
	}
	for _, name := range names {
		check.True(t, len(name) <= 255 && !strings.ContainsAny(name, "/\x00\n"), "%q would reach libvirt as a name", name)
	}
}

func checkRoundTrip(t *testing.T, c *v1beta1.LibvirtMachineProviderConfig) {
	t.Helper()
	written, err := json.Marshal(c)
	check.NoError(t, err)
	// Escaping can take a spec over the limit.
	if len(written) > v1beta1.MaxSpecBytes {
		return
	}
	again := v1beta1.DecodeSpec(&runtime.RawExtension{Raw: written}, nil)
	check.NoError(t, again.Errors.ToAggregate())
	rewritten, err := json.Marshal(again.Config)
	check.NoError(t, err)
	check.Equal(t, string(rewritten), string(written))
}
