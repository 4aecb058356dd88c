package clusterapi

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func controlPlaneWith(t *testing.T, spec string) *unstructured.Unstructured {
	t.Helper()
	spec = strings.ReplaceAll(spec, "OURS", "{kind: LibvirtMachineTemplate, name: ours}")
	obj := &unstructured.Unstructured{}
	check.NoError(t, yaml.Unmarshal([]byte("spec: {"+spec+"}"), &obj.Object))
	return obj
}

func TestTheTemplateIsFoundWhereverAControlPlaneNamesIt(t *testing.T) {
	for _, spec := range []string{
		"machineTemplate: {spec: {infrastructureRef: OURS}}",
		"machineTemplate: {infrastructureRef: OURS}",
		"machineTemplate: {infrastructureTemplate: OURS}",
		"infrastructureTemplate: OURS",
		"infrastructureRef: OURS",
		"template: {spec: {infrastructureRef: OURS}}",
		"pools: [{size: 3, machines: OURS}]",
		"infrastructureRef: {kind: LibvirtMachineTemplate, name: deprecated}, machineTemplate: {infrastructureRef: OURS}",
		"infrastructureRef: OURS, machineTemplate: {infrastructureRef: {}}",
	} {
		obj := controlPlaneWith(t, spec)
		check.True(t, TemplateNameIn(obj) == "ours" && ShapeOf(obj) == OnLibvirt, "%s: found %q", spec, TemplateNameIn(obj))
	}
}

func TestAControlPlaneWithoutOurTemplate(t *testing.T) {
	for spec, hasMachines := range map[string]bool{
		"": false,
		"replicas: 2, dataStore: {kind: DataStore, name: a}":           false,
		"machineTemplate: text, infrastructureRef: {kind: 1, name: 2}": false,
		"infrastructureRef: {kind: OtherMachineTemplate, name: a}":     true,
	} {
		obj := controlPlaneWith(t, spec)
		check.True(t, TemplateNameIn(obj) == "" && (ShapeOf(obj) != Hosted) == hasMachines, "%s is misjudged", spec)
	}
}

func TestOnlyAWholeEndpointIsTakenFromAControlPlane(t *testing.T) {
	for fields, want := range map[string]v1alpha1.Endpoint{
		"host: api.example, port: 443": {Host: "api.example", Port: 443},
		"host: '', port: 6443":         {},
		"host: api.example":            {},
		"host: a, port: 4294967739":    {},
		"host: 1, port: a":             {},
	} {
		check.Equal(t, EndpointIn(controlPlaneWith(t, "controlPlaneEndpoint: {"+fields+"}")), want)
	}
}
