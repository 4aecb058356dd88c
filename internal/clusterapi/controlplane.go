package clusterapi

import (
	"maps"
	"math"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
)

// templateRef names a template of any infrastructure provider's machines.
type templateRef struct{ kind, name string }

// TemplateNameIn returns the LibvirtMachineTemplate that a control plane or a MachineDeployment names, or "".
func TemplateNameIn(obj *unstructured.Unstructured) string {
	for _, ref := range templateRefsIn(obj) {
		if ref.kind == v1alpha1.MachineTemplateKind {
			return ref.name
		}
	}
	return ""
}

// EndpointIn returns the endpoint that a control plane has published, or the zero one.
func EndpointIn(controlPlane *unstructured.Unstructured) v1alpha1.Endpoint {
	host, _, _ := unstructured.NestedString(controlPlane.Object, "spec", "controlPlaneEndpoint", "host")
	port, _, _ := unstructured.NestedInt64(controlPlane.Object, "spec", "controlPlaneEndpoint", "port")
	if host == "" || port < 1 || port > math.MaxUint16 {
		return v1alpha1.Endpoint{}
	}
	return v1alpha1.Endpoint{Host: host, Port: int32(port)}
}

// templateRefsIn searches the whole spec, since providers differ in where they have the reference. The place that the
// contract prescribes comes first, because some providers also keep a deprecated field.
func templateRefsIn(obj *unstructured.Unstructured) []templateRef {
	for _, path := range [][]string{{"spec", "machineTemplate", "spec"}, {"spec", "machineTemplate"}, {"spec"}} {
		value, _, _ := unstructured.NestedFieldNoCopy(obj.Object, path...)
		if refs := templateRefsUnder(value); len(refs) > 0 {
			return refs
		}
	}
	return nil
}

func templateRefsUnder(value any) (refs []templateRef) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			refs = append(refs, templateRefsUnder(item)...)
		}
	case map[string]any:
		kind, _ := value["kind"].(string)
		name, _ := value["name"].(string)
		if name != "" && strings.HasSuffix(kind, "MachineTemplate") {
			return []templateRef{{kind: kind, name: name}}
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			refs = append(refs, templateRefsUnder(value[key])...)
		}
	}
	return refs
}
