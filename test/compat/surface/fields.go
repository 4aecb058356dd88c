package surface

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// ProviderFields lists the JSON fields of the providerSpec and the providerStatus, as "path kind".
// They have no CRD, and apidiff does not look at tags.
func ProviderFields() []string {
	return slices.Concat(
		goFields("providerSpec", reflect.TypeFor[v1beta1.LibvirtMachineProviderConfig]()),
		goFields("providerStatus", reflect.TypeFor[v1beta1.LibvirtMachineProviderStatus]()))
}

func goFields(path string, typ reflect.Type) (list []string) {
	switch {
	case typ.Kind() == reflect.Pointer:
		return goFields(path, typ.Elem())
	case reflect.PointerTo(typ).Implements(reflect.TypeFor[json.Unmarshaler]()):
		return []string{path + " " + typ.Name()}
	case typ.Kind() == reflect.Slice:
		return goFields(path+"[]", typ.Elem())
	case typ.Kind() != reflect.Struct:
		return []string{path + " " + typ.Kind().String()}
	}
	for field := range typ.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name != "" {
			list = append(list, goFields(path+"."+name, field.Type)...)
		} else if field.Anonymous {
			list = append(list, goFields(path, field.Type)...)
		}
	}
	return list
}

// Fields lists what some CRDs accept, and the fields that a manifest must have.
type Fields struct{ Accepted, Required []string }

// CRDFields lists the names of our CRDs, and the fields of their served versions with their types, values and defaults.
func CRDFields(t *testing.T) Fields {
	t.Helper()
	var fields Fields
	for _, pattern := range []string{"*_libvirt*.yaml", "cluster-api/*_libvirt*.yaml"} {
		files, err := filepath.Glob(rig.Path("config", "crd", pattern))
		check.NoError(t, err)
		for _, file := range files {
			fields.addCRD(t, ReadFile(t, file))
		}
	}
	return fields
}

// schema is the part of an OpenAPI schema that says which fields and values there are.
type schema struct {
	Type       string
	Required   []string
	Enum       []any
	Default    any
	Properties map[string]schema
	Items      *schema
}

func (f *Fields) addCRD(t *testing.T, text string) {
	t.Helper()
	var crd struct {
		Spec struct {
			Group, Scope string
			Names        struct {
				Kind, Plural           string
				ShortNames, Categories []string
			}
			Versions []struct {
				Name   string
				Served bool
				Schema struct{ OpenAPIV3Schema schema }
			}
		}
	}
	check.NoError(t, yaml.Unmarshal([]byte(text), &crd))
	spec := crd.Spec
	for _, name := range Values(t, map[string]any{"group": spec.Group, "scope": spec.Scope, "names": spec.Names}) {
		f.Accepted = append(f.Accepted, spec.Names.Kind+name)
	}
	for _, version := range spec.Versions {
		if version.Served {
			f.addSchema(spec.Names.Kind+"/"+version.Name, version.Schema.OpenAPIV3Schema)
		}
	}
}

func (f *Fields) addSchema(path string, s schema) {
	f.Accepted = append(f.Accepted, strings.TrimSpace(path+" "+s.Type))
	for _, value := range s.Enum {
		f.Accepted = append(f.Accepted, fmt.Sprintf("%s may be %v", path, value))
	}
	if s.Default != nil {
		f.Accepted = append(f.Accepted, fmt.Sprintf("%s defaults to %v", path, s.Default))
	}
	for _, name := range s.Required {
		f.Required = append(f.Required, path+"."+name)
	}
	for name, child := range s.Properties {
		f.addSchema(path+"."+name, child)
	}
	if s.Items != nil {
		f.addSchema(path+"[]", *s.Items)
	}
}
