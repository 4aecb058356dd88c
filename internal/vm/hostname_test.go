package vm

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAHostNameChangesOnlyIfItMust(t *testing.T) {
	long := strings.Repeat("a", 63)
	for _, c := range []struct {
		name, address string
		ignKey        bool
		// want is a prefix. It is empty if the name stays.
		want string
	}{
		{"a-b", labCIDR, true, ""},
		{long, labCIDR, false, ""},
		{"1st", labCIDR, false, ""},
		{"a.b", labCIDR, false, "a-b-2e7336dc"},
		{long + "b", labCIDR, false, long[:54] + "-"},
		{"1st", labCIDR, true, "vm-1st-"},
		{"1st", "fd00::/64", false, "vm-1st-"},
		{"1.34", labCIDR, false, "vm-1-34-"},
		{"ignore", labCIDR, true, "ignore-"},
	} {
		host, m := labWith(withIPv6(true)), machineAt(c.name, c.address)
		if c.ignKey {
			m.spec.Ignition, m.spec.IgnKey = nil, fake.BaseImage
		}
		check.NoError(t, m.create(host, nil))
		got := m.observe(t, host).Resources.Hostname
		check.True(t, strings.HasPrefix(got, c.want) && (got == "") == (c.want == ""), "%+v is named %q", c, got)
		if got != "" {
			check.Equal(t, m.Resources.Reservations[0].Name, got)
		}
	}
}

func TestTheBootDataHasTheHostName(t *testing.T) {
	const want = "a-b-2e7336dc"
	bootData := func(m *machine, userData string) string {
		v := m.on(fake.New(), nil)
		p := m.planned(t, fake.New())
		check.Equal(t, p.meta.Hostname, want)
		check.NoError(t, v.planBootData(ctx, p, []byte(userData)))
		return string(p.volumes[len(p.volumes)-1].content)
	}
	m := machineAt("a.b")
	check.Contains(t, bootData(m, userData), "/etc/hostname", base64.StdEncoding.EncodeToString([]byte(want+"\n")))
	m.spec.Ignition, m.spec.CloudInit, m.spec.TemplateUserData = nil, &v1beta1.CloudInit{}, true
	check.Contains(t, bootData(m, "{{ .Name }} is {{ .Hostname }}"), "local-hostname: "+want+"\n", "a.b is "+want)

	p := m.planned(t, fake.New())
	check.NoError(t, m.on(nil, nil).planBootData(ctx, p, []byte("#cloud-config\nhostname: {{ .Name }}\n")))
	check.Contains(t, strings.Join(p.warnings, ""), "use {{ .Hostname }}")

	// Nothing tells this guest a name.
	m.spec.CloudInit = nil
	check.Equal(t, m.planned(t, fake.New()).meta.Hostname, "")
}

func TestAnExistingVMKeepsItsName(t *testing.T) {
	host, old := fake.New(), newMachine("k8s-1.34-a")
	old.InstanceID = addArchivedVM(t, host, old.Name)
	check.NoError(t, old.create(host, nil))
	resources := old.observe(t, host).Resources
	check.Equal(t, []string{resources.Hostname, resources.Reservations[0].Name}, []string{"", old.Name})

	check.Contains(t, newMachine("k8s-1").networkWarnings(t, host), `"k8s-1.34-a"`, `the host name "k8s-1" too`)
	check.Equal(t, newMachine("k8s-1.34-b").networkWarnings(t, host), "")
}

func TestLostMetadataIsRestoredWithTheNameAndStaticAddress(t *testing.T) {
	host, m := labWith(withoutDHCP), machineAt("a.b", "192.168.126.7")
	check.NoError(t, m.create(host, nil))
	before := m.observe(t, host).Resources
	check.NoError(t, host.SetMetadata(ctx, m.uid, ""))
	check.Equal(t, m.observe(t, host).Resources, before)
}
