package api

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// badHosts holds specs that break a rule, and part of the schema's answer.
var badHosts = map[string]string{
	`uri: ""`:                                   "spec.uri",
	`uri: "qemu+ext:///system"`:                 "must start with one of",
	`uri: "qemu:/system"`:                       "must start with one of",
	`uri: "qemu+ssh://me:hunter2@h/other"`:      "must have the path",
	`uri: "qemu:///system#part"`:                "must have the path",
	`uri: "qemu+ssh://-h/system"`:               "plain host and user name",
	`uri: "qemu+ssh://-me@h/system"`:            "plain host and user name",
	`uri: "qemu+unix://h/system"`:               "must name no host",
	`uri: "qemu+tcp://h:0/system"`:              "port from 1 to 65535",
	`uri: "qemu+tcp://h:65536/system"`:          "port from 1 to 65535",
	`uri: "qemu+tcp://h:ssh/system"`:            "port from 1 to 65535",
	`uri: "qemu+ssh://h/system?command=x"`:      "may only have the parameters",
	`uri: "qemu+ssh://h/system?keyfile=-x"`:     "each parameter once",
	`uri: "qemu+ssh://h/system?no_tty"`:         "each parameter once",
	`uri: "qemu:///system?socket=/a&socket=/b"`: "each parameter once",

	`uri: "qemu+ssh://h/system", credentialsSecret: Not_A_Name`:      "spec.credentialsSecret",
	`uri: "qemu+tcp://h/system", credentialsSecret: s`:               "is only for a qemu+ssh or qemu+tls uri",
	`uri: "qemu:///system", credentialsSecret: s`:                    "is only for a qemu+ssh or qemu+tls uri",
	`uri: "qemu+ssh://h/system?no_verify=1", credentialsSecret: s`:   "no parameter but socket",
	`uri: "qemu+ssh://h/system", insecureSkipHostVerification: true`: "needs credentialsSecret",
	`uri: "qemu:///system", reservedMemory: -1`:                      "from 0 to 1Pi",
	`uri: "qemu:///system", reservedMemory: 1025Ti`:                  "from 0 to 1Pi",

	`uri: "qemu:///system", pciDevices: [{name: a, addresses: ["0000:01:00.0", "0000:01:00.0"]}]`:                         "listed twice",
	`uri: "qemu:///system", pciDevices: [{name: a, addresses: ["0000:01:00.0"]}, {name: b, addresses: ["0000:01:00.0"]}]`: "listed twice",
}

// hostFromYAML keeps the spec as it is written, which the Go type would not.
func hostFromYAML(t *testing.T, name, spec string) *unstructured.Unstructured {
	t.Helper()
	host := &unstructured.Unstructured{}
	check.NoError(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s, kind: LibvirtHost, metadata: {namespace: %s, name: %s}, spec: {%s}}",
		v1beta1.GroupVersion, rig.HomeNamespace, name, spec), host))
	return host
}

func validateHost(t *testing.T, spec string) error {
	t.Helper()
	var parsed v1beta1.LibvirtHostSpec
	check.NoError(t, yaml.UnmarshalStrict([]byte("{"+spec+"}"), &parsed))
	return parsed.Validate().ToAggregate()
}

func TestTheHostSchemaRefusesWhatValidateRefuses(t *testing.T) {
	for spec, want := range badHosts {
		t.Run(spec, func(t *testing.T) {
			check.True(t, validateHost(t, spec) != nil, "Validate accepts it")
			err := cluster.Client.Create(t.Context(), hostFromYAML(t, "bad", spec), client.DryRunAll)
			check.ErrorSays(t, err, want)
			check.Lacks(t, err.Error(), "hunter2")
		})
	}
}

// fullDevices returns a spec with n devices of eight addresses each.
func fullDevices(n int) string {
	var devices []string
	for bus := range n {
		var addresses []string
		for function := range 8 {
			addresses = append(addresses, fmt.Sprintf(`"0000:%02x:00.%d"`, bus, function))
		}
		devices = append(devices, "{name: a, addresses: ["+strings.Join(addresses, ", ")+"]}")
	}
	return `uri: "qemu:///system", pciDevices: [` + strings.Join(devices, ", ") + "]"
}

func TestTheHostSchemaAcceptsWhatValidateAccepts(t *testing.T) {
	for _, spec := range []string{
		`uri: "qemu:///session"`,
		`uri: " QEMU+TCP://h:65535/system?# "`,
		`uri: "qemu+unix:///system?socket=%2Frun%2Flibvirt.sock&&mode=direct"`,
		`uri: "qemu+libssh2://me@corp:p%40ss!@[2001:db8::1]:22/system?` +
			`known_hosts=/k&known_hosts_verify=auto&sshauth=privkey,agent"`,
		`uri: "qemu+tls://h_1.example:/system?pkipath=/p&tls_priority=NORMAL:-VERS-ALL:+VERS-TLS1.3&no_verify=1"`,
		`uri: "qemu+libssh://h/system?keyfile=/k&no_tty=1&proxy=native"`,
		`uri: "qemu://h/system", credentialsSecret: a.b-c, insecureSkipHostVerification: true`,
		`uri: "qemu+ssh://me@h/system?socket=/s", credentialsSecret: s`,
		`uri: "qemu:///system", credentialsSecret: "", insecureSkipHostVerification: false, reservedMemory: 0`,
		`uri: "qemu:///system", reservedMemory: 1024Ti`,
		// These cost the rules the most.
		fullDevices(64), fullDevices(256),
	} {
		t.Run(fmt.Sprintf("%.80s", spec), func(t *testing.T) {
			check.NoError(t, validateHost(t, spec))
			check.NoError(t, cluster.Client.Create(t.Context(), hostFromYAML(t, "good", spec), client.DryRunAll))
		})
	}
}

func TestTheHostSchemaHasTheCodesDefaultsAndACategory(t *testing.T) {
	w := newIdleWorld(t)
	host := &v1beta1.LibvirtHost{
		ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "plain"}, Spec: v1beta1.LibvirtHostSpec{URI: w.host.URI},
	}
	wantCPUs, wantMiB := host.Spec.Allocatable(8, 8192)
	w.Add(host)
	check.Equal(t, host.Spec, v1beta1.LibvirtHostSpec{
		URI:                     w.host.URI,
		ReservedMemory:          new(resource.MustParse("1Gi")),
		CPUOvercommitPercent:    400,
		MemoryOvercommitPercent: 100,
	})
	cpus, mib := host.Spec.Allocatable(8, 8192)
	check.Equal(t, []int64{cpus, mib}, []int64{wantCPUs, wantMiB})
	// kubectl looks for categories in its cache, which is older than the CRD.
	check.Contains(t, w.Kubectl("", "get", "libvirt", "-o", "name", "--cache-dir="+t.TempDir()), "/plain")
}

func TestHostsStoredBeforeARuleStayWritable(t *testing.T) {
	c, ctx := ownCluster(t), t.Context()
	kubectl(t, c, "patch", "crd", "libvirthosts."+v1beta1.Group, "--type=json", "-p",
		`[{"op":"replace","path":"/spec/versions/0/schema/openAPIV3Schema","value":{"type":"object",`+
			`"x-kubernetes-preserve-unknown-fields":true}}]`)
	stored := map[string]*unstructured.Unstructured{}
	for spec := range badHosts {
		host := hostFromYAML(t, fmt.Sprint("old-", len(stored)), spec)
		check.NoError(t, rig.Until(ctx, func() error { return c.Client.Create(ctx, host) }))
		stored[spec] = host
	}
	kubectl(t, c, "apply", "--server-side", "--force-conflicts", "-k", rig.Path("config", "crd"))
	check.NoError(t, rig.Until(ctx, func() error {
		if c.Client.Create(ctx, hostFromYAML(t, "new", `uri: ""`), client.DryRunAll) == nil {
			return errors.New("the rules do not hold yet")
		}
		return nil
	}))

	for spec, old := range stored {
		t.Run(spec, func(t *testing.T) {
			host := &v1beta1.LibvirtHost{}
			check.NoError(t, c.Client.Get(ctx, client.ObjectKeyFromObject(old), host))
			host.Status.Machines = 1
			check.NoError(t, c.Client.Status().Update(ctx, host))
			patch := func(text string, opts ...client.PatchOption) error {
				return c.Client.Patch(ctx, host, client.RawPatch(types.MergePatchType, []byte(text)), opts...)
			}
			check.NoError(t, patch(`{"metadata":{"labels":{"a":"b"},"finalizers":["example.com/hold"]}}`))
			check.NoError(t, patch(`{"spec":{"unschedulable":true}}`))

			check.ErrorSays(t, patch(`{"spec":{"uri":"xen:///system"}}`), "must start with one of")
			check.NoError(t,
				patch(`{"spec":{"uri":"qemu+ssh://h/system","credentialsSecret":"s","reservedMemory":null,"pciDevices":null}}`,
					client.DryRunAll))

			check.NoError(t, c.Client.Delete(ctx, host))
			check.NoError(t, patch(`{"metadata":{"finalizers":null}}`))
			check.ErrorSays(t, c.Client.Get(ctx, client.ObjectKeyFromObject(old), host), "not found")
		})
	}
}
