package clusterapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const validVM = `{"domainMemory": 2048, "domainVcpu": 2, "volume": {"poolName": "default", "baseVolumeID": "base"}}`

// dryRun sends an object whose spec is a valid one with some fields replaced.
func dryRun(t *testing.T, kind, valid, fields string) error {
	t.Helper()
	var spec map[string]any
	check.NoError(t, cmp.Or(json.Unmarshal([]byte(valid), &spec), yaml.Unmarshal([]byte("{"+fields+"}"), &spec)))
	obj := &unstructured.Unstructured{Object: map[string]any{"spec": spec}}
	obj.SetGroupVersionKind(v1alpha1.GroupVersion.WithKind(kind))
	obj.SetNamespace(metav1.NamespaceDefault)
	obj.SetName("example")
	return alone.Client.Create(t.Context(), obj, client.DryRunAll, client.FieldValidation(metav1.FieldValidationStrict))
}

// No webhook looks at a LibvirtMachine or a LibvirtCluster, so these are the schema's own rules.
func TestTheSchemaRefusesMistakes(t *testing.T) {
	t.Parallel()
	for fields, want := range map[string]string{
		``: "",
		`shutdownGracePeriod: 1m30s, hugePageSize: 2Mi, cpu: {cores: 2}, disks: [{name: data, size: 20Gi}]`:                         "",
		`networkInterfaces: [{bridge: br0, addressRanges: ["fd00::10-fd00::20/64"], gateway: "fd00::1", nameservers: [192.0.2.1]}]`: "",
		`uri: "qemu:///system"`:                                 `unknown field "spec.uri"`,
		`volume: {poolName: p, baseVolumeID: b, volumeName: v}`: `unknown field "spec.volume.volumeName"`,
		`domainMemory: 4Gi`:                                     "spec.domainMemory",
		`domainVcpu: 0`:                                         "spec.domainVcpu",
		`providerID: "aws:///i-1"`:                              "spec.providerID",
		`shutdownGracePeriod: soon`:                             "such as 90s",
		`shutdownGracePeriod: 25h`:                              "such as 90s",
		`restartPolicy: always`:                                 `"Always"`,
		`cpu: {sockets: 3}`:                                     "must be domainVcpu",
		`cpu: {mode: Custom}`:                                   "model is required",
		`firmware: UEFISecureBoot, machineType: pc`:             "must be q35",
		`volume: {poolName: p}`:                                 "exactly one of baseVolumeID and image",
		`volume: {poolName: p, baseVolumeID: b, volumeSize: "1e999999999"}`:           "spec.volume.volumeSize",
		`volume: {poolName: p, image: {url: "https://images.example/a", sha256: ""}}`: "give the checksum",
		`volume: {poolName: p, image: {url: "ftp://images.example/a", sha256: x}}`:    "http or https",
		`disks: [{name: a, size: 1Gi}, {name: a, size: 1Gi}]`:                         "Duplicate",
		`networkInterfaces: [{network: a, bridge: br0}]`:                              "exactly one of network, bridge and direct",
		`networkInterfaces: [{bridge: br0, addresses: [192.0.2.5]}]`:                  "use addressRanges",
		`networkInterfaces: [{bridge: br0, gateway: 192.0.2.1}]`:                      "DHCP brings its own",
		`networkInterfaces: [{bridge: br0, addressRanges: [192.0.2.5-192.0.2.9]}]`:    "prefix length",
	} {
		expect(t, fields, dryRun(t, v1alpha1.MachineKind, validVM, fields), want)
	}
	for fields, want := range map[string]string{
		``: "",
		`controlPlaneEndpoint: {host: "fd00::1", port: 443}`:                  "",
		`controlPlaneEndpoint: {host: "api.example:6443"}`:                    "with no port",
		`controlPlaneAddress: {network: default, addressRange: 192.0.2.5/24}`: "only one of",
	} {
		expect(t, fields, dryRun(t, v1alpha1.ClusterKind, "{}", fields), want)
	}
}

func expect(t *testing.T, fields string, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
		t.Errorf("%s: got the error %v, want %q", fields, err, want)
	}
}

func TestWhatAVMOrACertificateRestsOnCannotChange(t *testing.T) {
	w := newWorld(t)
	vm := &v1alpha1.LibvirtMachine{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "a"}}
	check.NoError(t, json.Unmarshal([]byte(validVM), &vm.Spec))
	vm.Spec.ProviderID = v1beta1.ProviderID("00000000-0000-4000-8000-000000000001")
	w.Add(vm)
	w.Add(&v1alpha1.LibvirtCluster{ObjectMeta: metav1.ObjectMeta{Namespace: w.Namespace, Name: "a"}, Spec: givenEndpoint("192.0.2.72")})
	for object, patch := range map[string]string{
		"libvirtmachine/a": `{"spec":{"providerID":null}}`, "libvirtcluster/a": `{"spec":{"controlPlaneEndpoint":null}}`,
	} {
		_, err := w.Cluster.Kubectl(w.Ctx, "", "-n", w.Namespace, "patch", object, "--type=merge", "-p", patch)
		check.ErrorSays(t, err, "cannot change")
	}
}
