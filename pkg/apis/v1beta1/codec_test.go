package v1beta1

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const goodSpec = "uri: qemu:///system\ndomainMemory: 2048\ndomainVcpu: 1\nvolume: {poolName: p, baseVolumeID: b}\n"

// decode reads a good spec with some of its lines replaced.
func decode(t *testing.T, changes string) Decoded {
	t.Helper()
	raw, err := yaml.YAMLToJSON([]byte(goodSpec + changes))
	check.NoError(t, err)
	return DecodeSpec(&runtime.RawExtension{Raw: raw}, nil)
}

// expectErrors holds each change to one error that says a text.
func expectErrors(t *testing.T, cases map[string]string) {
	t.Helper()
	for changes, want := range cases {
		errs := decode(t, changes).Errors
		check.True(t, len(errs) == 1, "%s: got the errors %v", changes, errs)
		check.ErrorSays(t, errs[0], want)
	}
}

func TestErrorsNameTheFieldAndTheRemedy(t *testing.T) {
	expectErrors(t, map[string]string{
		"volume: null":                    "volume: Required value: give the root disk's poolName",
		"volume: big":                     "volume: Invalid value: must be an object",
		"volume: {baseVolumeID: b}":       "volume.poolName: Required",
		"domainMemory: 8GB":               "domainMemory: Invalid value: must be a whole number of MiB",
		"domainMemory: 0":                 "domainMemory: Required",
		"domainMemory: 1.5":               "domainMemory: Invalid",
		"domainVcpu: -1":                  "domainVcpu: Invalid value: must be from 1 to 4096",
		"autostart: 'yes'":                "autostart: Invalid value: must be true or false",
		"restartPolicy: always":           "restartPolicy: Invalid value: must be one of [Never OnFailure Always]",
		"shutdownGracePeriod: 30":         "shutdownGracePeriod: Invalid value: must be a duration",
		"shutdownGracePeriod: -1s":        "must be from 0s to 24h",
		"ignition: {}":                    "ignition.userDataSecret: Required",
		"ignition: {userDataSecret: a/b}": "ignition.userDataSecret: Invalid",
		`networkInterfaceName: "a\0b"`:    "networkInterfaceName: Invalid value: must be one line",
		"sshAuthorizedKeys: [nonsense]":   "sshAuthorizedKeys[0]: Invalid value: must be a public key",

		"networkInterfaceAddress: 10.0.0.0/33":                               "networkInterfaceAddress: Invalid value: must be a CIDR",
		"volume: {poolName: ../p, baseVolumeID: b}":                          "must be a name, not a path",
		"volume: {poolName: p, baseVolumeID: b, volumeSize: '1e-999999999'}": "volume.volumeSize: Invalid value: must be a size",
		"ignKey: " + strings.Repeat("x", MaxSpecBytes):                       "Too long",
	})
}

func TestAllErrorsComeAtOnce(t *testing.T) {
	check.Equal(t, len(decode(t, "uri: x\ndomainMemory: x\nvolume: {}").Errors), 4)
}

func TestErrorsAreBounded(t *testing.T) {
	for _, item := range []string{"1", "{}"} {
		check.Equal(t, len(decode(t, "uri: ''\nhostSelector: {matchExpressions: ["+strings.Repeat(item+",", 5000)+"]}").Errors), maxErrors)
	}
}

func TestOldSpellingsAreRead(t *testing.T) {
	got := decode(t, "AutoStart: true\ncloudInit: ''\nIGNKEY: k\nnetworkInterfaceNmae: x\nmetadata: {creationTimestamp: null}")
	check.Equal(t, got.Errors, nil)
	check.True(t, got.Config.Autostart && got.Config.IgnKey == "k" && got.Config.CloudInit == nil, "read %+v", got.Config)
	check.Equal(t, got.Warnings, []string{
		`field "AutoStart" should be spelt "autostart"`,
		`field "IGNKEY" should be spelt "ignKey"`,
		`unknown field "networkInterfaceNmae" is ignored: did you mean "networkInterfaceName"?`,
	})
}

func TestBootPrecedence(t *testing.T) {
	for changes, want := range map[string]BootKind{
		"ignition: {userDataSecret: i}\nignKey: k\ncloudInit: {}": BootIgnition,
		"ignKey: k\ncloudInit: {}":                                BootSharedIgnition,
		"cloudInit: {}":                                           BootCloudInit,
		"":                                                        BootNone,
	} {
		got, _ := decode(t, changes).Config.Boot()
		check.Equal(t, got, want)
	}
}

func TestIsForeign(t *testing.T) {
	for raw, want := range map[string]bool{
		`{"kind":"AWSMachineProviderConfig"}`:             true,
		`{"apiVersion":"machine.openshift.io/v1beta1"}`:   true,
		`{"apiVersion":"libvirtproviderconfig/v1alpha1"}`: false,
		`{"kind":"Typo","DomainMemory":1}`:                false,
		`{}`:                                              false,
	} {
		check.True(t, IsForeign(&runtime.RawExtension{Raw: []byte(raw)}) == want, "%s: want %t", raw, want)
	}
}

func TestAnyValueInAnyFieldIsSurvived(t *testing.T) {
	keys := slices.Sorted(maps.Keys(fieldsOf(reflect.TypeFor[LibvirtMachineProviderConfig]())))
	values := []string{`null`, `""`, `"x"`, `-1`, `1e400`, `true`, `[]`, `[null]`, `[{}]`, `[[1]]`, `{}`, `{"x":null}`}
	rapid.Check(t, func(t *rapid.T) {
		var pairs []string
		for key, value := range rapid.MapOf(rapid.SampledFrom(keys), rapid.SampledFrom(values)).Draw(t, "fields") {
			pairs = append(pairs, fmt.Sprintf("%q:%s", key, value))
		}
		got := DecodeSpec(&runtime.RawExtension{Raw: []byte("{" + strings.Join(pairs, ",") + "}")}, nil)
		check.True(t, len(got.Errors) > 0 && len(got.Config.Interfaces()) > 0, "read as %+v", got)
	})
}

// What the first release stored, which every later one must read.
const statusV1 = `{"kind":"LibvirtMachineProviderStatus","apiVersion":"libvirtproviderconfig.openshift.io/v1beta1",` +
	`"instanceID":"d","instanceState":"Running","conditions":[{"type":"MachineCreated",` +
	`"status":"True","lastTransitionTime":"2026-01-01T00:00:00Z"}],` +
	`"host":{"uri":"qemu:///system","name":"h"},"resources":{"domainUUID":"d","machineUID":"u",` +
	`"volumes":[{"pool":"p","name":"a"}],"reservations":[{"network":"n",` +
	`"ip":"10.0.0.51","mac":"52:00:00:00:00:01","name":"a"}]},` +
	`"addressClaims":["a-claim-0-0"],"inherited":true,"warnings":["w"]}`

func TestStatusFormat(t *testing.T) {
	status, err := DecodeStatus(&runtime.RawExtension{Raw: []byte(statusV1)})
	check.NoError(t, err)
	again, err := EncodeStatus(status)
	check.NoError(t, err)
	check.Equal(t, string(again.Raw), statusV1)
}

func TestErrorsInPlacementAndHardware(t *testing.T) {
	const pools = "addressesFromPools: [{group: g, resource: R, name: pool}]"
	expectErrors(t, map[string]string{
		"hostSelector: {}":                          "not both",
		"uri: ''\nhostSelector: {zone: a}":          "hostSelector: Invalid value: may only have matchLabels",
		"architecture: sparc":                       "architecture: Invalid",
		"cpu: {cores: 2}":                           "must be domainVcpu",
		"cpu: {mode: Custom}":                       "cpu.model: Required",
		"hugePageSize: 3Mi":                         "a page size",
		"hugePageSize: 4Gi":                         "must divide domainMemory",
		"pciDevices: [{name: l4}]":                  "needs hostSelector",
		"firmware: UEFISecureBoot\nmachineType: pc": "must be q35",

		"disks: [{name: a}]":                                         "disks[0].size: Required",
		"disks: [{name: ../a, size: 1Gi}]":                           "disks[0].name: Invalid",
		"disks: [{name: a, size: 1Gi}, {name: a, size: 1Gi}]":        "disks[1].name: Invalid value: is in use",
		"disks: [{name: a, size: 1Gi, bus: IDE}]":                    "disks[0].bus",
		"volume: {poolName: p, image: {url: 'http://h', sha256: x}}": "volume.image.sha256",
		"volume: {poolName: p, image: {url: 'file:///etc/passwd', sha256: '" + strings.Repeat("a", 64) + "'}}": "volume.image.url",

		"networkInterfaces: [{network: a, bridge: b}]":                                       "exactly one",
		"networkInterfaces: [{network: a}]\nnetworkInterfaceName: a":                         "takes the place of",
		"networkInterfaces: [{bridge: b, addresses: [10.0.0.1]}]":                            "needs a network's DHCP",
		"networkInterfaces: [{network: a, addresses: [10.0.0.1, 10.0.0.2]}]":                 "at most one of IPv4",
		"networkInterfaces: [{bridge: b, " + pools + "}]":                                    "needs ignition or cloudInit",
		"networkInterfaces: [{bridge: b, gateway: 10.0.0.1}]":                                "addressesFromPools: Required",
		"cloudInit: {}\nnetworkInterfaces: [{bridge: b, " + pools + ", nameservers: [dns]}]": "nameservers[0]",
	})
}
