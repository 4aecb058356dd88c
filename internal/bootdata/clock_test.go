package bootdata

import (
	"strings"
	"testing"

	ignitionconfig "github.com/coreos/ignition/v2/config"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestOnlyAStandbyGetsTheClockService(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{CloudInit: &v1beta1.CloudInit{UserDataSecret: "data"}}
	for _, isStandby := range []bool{false, true} {
		guest := Guest{Hostname: "m", NamedByDHCP: true, IsStandby: isStandby}
		data, err := Build(spec, guest, []byte("#cloud-config"))
		check.NoError(t, err)
		check.Equal(t, strings.Contains(readISO(t, data)["vendor-data"], clockScript), isStandby)

		config, err := build(guest, nil, `{"ignition":{"version":"3.4.0"},"systemd":{"units":[{"name":"own.service"}]}}`)
		check.NoError(t, err)
		parsed, _, err := ignitionconfig.Parse([]byte(config))
		check.NoError(t, err)
		check.Equal(t, parsed.Systemd.Units[0].Name, "own.service")
		isEnabled := len(parsed.Systemd.Units) == 2 && *parsed.Systemd.Units[1].Enabled
		check.Equal(t, isEnabled && parsed.Storage.Files[0].Path == clockScriptPath, isStandby)
	}
	_, err := build(Guest{IsStandby: true}, nil, "not JSON")
	check.Equal(t, problem.ReasonOf(err), problem.UserDataInvalid)
}
