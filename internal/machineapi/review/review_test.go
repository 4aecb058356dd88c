package review_test

import (
	"strings"
	"testing"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/review"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const providerID = "libvirt:///4f9e0c1a-0000-4000-8000-00000000000a"

// machine returns a valid Machine, with each old text in its spec replaced by the new one after it.
func machine(oldnew ...string) *machinev1.Machine {
	const spec = `{"uri":"qemu+ssh://a/system","domainMemory":2048,"domainVcpu":2,` +
		`"networkInterfaceAddress":"10.0.0.0/24",` +
		`"volume":{"poolName":"lab","baseVolumeID":"base","volumeSize":"40Gi"},"cloudInit":{"userDataSecret":"user-data"}}`
	m := &machinev1.Machine{ObjectMeta: metav1.ObjectMeta{Name: "a", Labels: map[string]string{machinev1.MachineClusterIDLabel: "lab"}}}
	m.Spec.ProviderSpec.Value = &runtime.RawExtension{Raw: []byte(strings.NewReplacer(oldnew...).Replace(spec))}
	return m
}

func setOf(m *machinev1.Machine) *machinev1.MachineSet {
	return &machinev1.MachineSet{ObjectMeta: metav1.ObjectMeta{Name: "workers"}, Spec: machinev1.MachineSetSpec{
		Selector: metav1.LabelSelector{MatchLabels: m.Labels},
		Template: machinev1.MachineTemplateSpec{ObjectMeta: machinev1.ObjectMeta{Labels: m.Labels}, Spec: m.Spec},
	}}
}

func paths(errs field.ErrorList) string {
	var all []string
	for _, err := range errs {
		all = append(all, err.Field)
	}
	return strings.Join(all, " ")
}

func TestAGoodManifestHasNoFindings(t *testing.T) {
	for _, r := range []review.Result{review.Machine(machine()), review.MachineSet(setOf(machine()))} {
		check.Equal(t, paths(r.Errors), "")
		check.Equal(t, r.Warnings, nil)
		check.Equal(t, r.Secret, "user-data")
		check.Equal(t, r.Spec.DomainMemory, 2048)
	}
}

func TestLikelyMistakesAreWarnings(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"2048", "8", "domainMemory is in MiB, and looks like GiB: did you mean 8192?"},
		{"2048", "8589934592", "domainMemory is in MiB, and looks like bytes"},
		{`"40Gi"`, "40", "volume.volumeSize is in bytes"},
		{`"cloudInit"`, `"disks":[{"name":"a","size":"500m"}],"cloudInit"`, "disks[0].size is in bytes"},
		{"10.0.0.0/24", "10.0.0.80/24", "networkInterfaceAddress is read as the whole subnet"},
		{"qemu+ssh", "qemu+tcp", "uri is plain TCP"},
		{"/system", "/system?no_verify=1", "uri does not check the host's identity"},
		{"/system", "/system?known_hosts_verify=ignore", "uri does not check the host's identity"},
		{"10.0.0.0/24", "10.0.0.5", "networkInterfaceAddress is one address"},
		{
			`"networkInterfaceAddress":"10.0.0.0/24"`,
			`"networkInterfaces":[{"network":"a"},{"network":"b","addresses":["fd00::5"]}]`, "networkInterfaces[1].addresses is one address",
		},
	} {
		r := review.MachineSet(setOf(machine(c.from, c.to)))
		check.True(t, len(r.Errors) == 0 && len(r.Warnings) == 1, "%s: got %v and %q", c.to, r.Errors, r.Warnings)
		check.Contains(t, r.Warnings[0], "spec.template.spec.providerSpec.value."+c.want)
	}
	check.Equal(t, review.Machine(machine("10.0.0.0/24", "10.0.0.5", "/system", "/system?no_verify=0", "2048", "128")).
		Warnings, nil)
}

func TestEveryErrorOfAMachineIsReported(t *testing.T) {
	m := machine("2048", `"2Gi"`)
	m.Name, m.Labels = strings.Repeat("a", 250), nil
	check.Equal(t, paths(review.Machine(m).Errors),
		"metadata.name spec.providerSpec.value.domainMemory metadata.labels["+machinev1.MachineClusterIDLabel+"]")
}

func TestASelectorMustSelectItsTemplate(t *testing.T) {
	for _, selector := range []metav1.LabelSelector{
		{}, {MatchLabels: map[string]string{"role": "worker"}},
		{MatchExpressions: []metav1.LabelSelectorRequirement{{Key: "role", Operator: "Like"}}},
	} {
		set := setOf(machine())
		set.Spec.Selector = selector
		check.Equal(t, paths(review.MachineSet(set).Errors), "spec.selector")
	}
}

func TestALongSetNameIsCutAsTheAPIServerWould(t *testing.T) {
	set := setOf(machine())
	check.Equal(t, review.MachineName(set), "workers-xxxxx")
	set.Name = strings.Repeat("a", 253)
	check.Equal(t, len(review.MachineName(set)), 63)
	check.Equal(t, paths(review.MachineSet(set).Errors), "")
}

func TestChangesThatWouldStrandAVM(t *testing.T) {
	made := func(oldnew ...string) *machinev1.Machine {
		m := machine(oldnew...)
		m.Spec.ProviderID = ptr.To(providerID)
		return m
	}
	drifted := made("//a", "//b", `"lab"`, `"other"`)
	drifted.Status.ProviderStatus = &runtime.RawExtension{
		Raw: []byte(`{"host":{"uri":"qemu+ssh://a/system"},"resources":{"volumes":[{"pool":"lab"}]}}`),
	}
	for name, c := range map[string]struct {
		old, next *machinev1.Machine
		want      string
	}{
		"before the VM exists":        {machine(), machine("//a", "//b"), ""},
		"the memory":                  {made(), made("2048", "4096"), ""},
		"the host":                    {made(), made("//a", "//b"), "spec.providerSpec.value.uri"},
		"another spelling of the uri": {made(), made("/system", "/system?"), ""},
		"the pool":                    {made(), made(`"lab"`, `"other"`), "spec.providerSpec.value.volume.poolName"},
		"the providerID":              {made(), machine(), "spec.providerID"},
		"away from a broken uri":      {made("qemu+ssh", "ssh"), made(), ""},
		"back to where the VM is":     {drifted, made(), ""},
		"on to a third host":          {drifted, made("//a", "//c"), "spec.providerSpec.value.uri"},
	} {
		t.Run(name, func(t *testing.T) { check.Equal(t, paths(review.MachineChange(c.old, c.next)), c.want) })
	}
}

func TestHost(t *testing.T) {
	host := &v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{
		URI: "qemu+ssh://a/system", CredentialsSecret: "key", InsecureSkipHostVerification: true,
	}}
	r := review.Host(host)
	check.True(t, len(r.Errors) == 0 && len(r.Warnings) == 1 && r.Secret == "key", "got %+v", r)
	check.Contains(t, r.Warnings[0], "spec.insecureSkipHostVerification")
	host.Spec.URI = "qemu+tcp://a/system"
	check.Equal(t, paths(review.Host(host).Errors), "spec.credentialsSecret")
}

func TestAHostsSizeNeedsAUnit(t *testing.T) {
	for size, want := range map[string][]string{"2048": {"spec.reservedMemory is in bytes: give a unit, as in 40Gi"}, "0": nil, "2G": nil} {
		host := &v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{
			URI: "qemu+ssh://a/system", ReservedMemory: new(resource.MustParse(size)),
		}}
		check.Equal(t, review.Host(host).Warnings, want)
	}
}

func TestAHostWithMachinesKeepsItsHypervisor(t *testing.T) {
	for uri, want := range map[string]string{
		"qemu+tls://a:1234/system":         "",
		"qemu+ssh://me@a/system":           "",
		"qemu+ssh://b/system":              "spec.uri",
		"qemu+ssh://a/session":             "spec.uri",
		"qemu+ssh://a/system?socket=/else": "spec.uri",
	} {
		old := &v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{URI: "qemu+ssh://a/system"}}
		next := &v1beta1.LibvirtHost{Spec: v1beta1.LibvirtHostSpec{URI: uri}}
		check.Equal(t, paths(review.HostChange(old, next)), "")
		old.Status.Machines = 1
		check.Equal(t, paths(review.HostChange(old, next)), want)
		next.Annotations = map[string]string{v1beta1.SameHostAnnotation: "true"}
		check.Equal(t, paths(review.HostChange(old, next)), "")
	}
}

func TestRolloutSettingsAreReviewed(t *testing.T) {
	set := setOf(machine())
	set.Annotations = map[string]string{v1beta1.Group + "/max-surge": "two"}
	set.Spec.Template.Annotations = map[string]string{v1beta1.Group + "/rollout": "RollingUpdate"}
	r := review.MachineSet(set)
	check.Equal(t, paths(r.Errors), "metadata.annotations["+v1beta1.Group+"/max-surge]")
	check.Contains(t, strings.Join(r.Warnings, "\n"), "/rollout] has no effect there")
}
