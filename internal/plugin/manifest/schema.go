package manifest

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/cel"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/listtype"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	crdvalidation "k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/validation/field"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/config/crd"
)

// crdSchema validates the objects of one kind with the API server's own code.
type crdSchema struct {
	structural *structuralschema.Structural
	types      crdvalidation.SchemaValidator
	// rules compiles the CEL rules when they are first needed.
	rules func() *cel.Validator
}

// crdSchemas holds the embedded CRDs by their kind.
var crdSchemas = sync.OnceValues(func() (map[string]crdSchema, error) {
	schemas := map[string]crdSchema{}
	err := fs.WalkDir(crd.Files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := crd.Files.ReadFile(name)
		if err != nil {
			return err
		}
		var definition apiextensionsv1.CustomResourceDefinition
		if err := yaml.Unmarshal(text, &definition); err != nil {
			return err
		}
		// Each has one version.
		schemas[definition.Spec.Names.Kind], err = compile(definition.Spec.Versions[0].Schema.OpenAPIV3Schema)
		return err
	})
	return schemas, err
})

func compile(published *apiextensionsv1.JSONSchemaProps) (crdSchema, error) {
	props := &apiextensions.JSONSchemaProps{}
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(published, props, nil)
	if err != nil {
		return crdSchema{}, err
	}
	structural, err := structuralschema.NewStructural(props)
	if err != nil {
		return crdSchema{}, err
	}
	types, _, err := crdvalidation.NewSchemaValidator(props)
	rules := sync.OnceValue(func() *cel.Validator { return cel.NewValidator(structural, true, celconfig.PerCallLimit) })
	return crdSchema{structural: structural, types: types, rules: rules}, err
}

// prune removes an object's unknown fields, with a warning for each, and applies its defaults.
func (s crdSchema) prune(obj *unstructured.Unstructured) (warnings []string) {
	options := structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}
	unknown := pruning.PruneWithOptions(obj.Object, s.structural, true, options)
	// An error in the metadata shows when the object is decoded.
	_, inMetadata := objectmeta.CoerceWithOptions(nil, obj.Object, s.structural, true,
		objectmeta.CoerceOptions{ReturnUnknownFieldPaths: true})
	for _, path := range slices.Concat(unknown, inMetadata) {
		warnings = append(warnings, fmt.Sprintf("unknown field %q: correct its spelling or indentation, or kubectl apply will reject it",
			path))
	}
	defaulting.PruneNonNullableNullsWithoutDefaults(obj.Object, s.structural)
	defaulting.Default(obj.Object, s.structural)
	return warnings
}

// fieldErrors returns what is wrong with single fields. Only an object without any can be decoded safely: a size
// such as 1e-999999999 would take hours to parse.
func (s crdSchema) fieldErrors(obj *unstructured.Unstructured) field.ErrorList {
	errs := slices.Concat(
		crdvalidation.ValidateCustomResource(nil, obj.Object, s.types),
		listtype.ValidateListSetsAndMaps(nil, s.structural, obj.Object))
	// An error without a field only repeats another.
	withField := slices.DeleteFunc(slices.Clone(errs), func(err *field.Error) bool { return err.Field == "<nil>" })
	if len(withField) > 0 {
		errs = withField
	}
	for _, err := range errs {
		parts := []string{strings.TrimPrefix(err.Detail, err.Field+" in body "), s.describe(err.Field)}
		if err.Type == field.ErrorTypeTypeInvalid {
			parts[1] = "Check its quotes and its indentation"
		}
		err.Detail = strings.Trim(strings.Join(parts, ". "), ". ")
	}
	slices.SortStableFunc(errs, func(a, b *field.Error) int { return cmp.Compare(a.Field, b.Field) })
	return asRejections(errs)
}

// ruleErrors returns the CEL rules that a new object breaks.
func (s crdSchema) ruleErrors(obj *unstructured.Unstructured) field.ErrorList {
	errs, _ := s.rules().Validate(context.Background(), nil, s.structural, obj.Object, nil, celconfig.RuntimeCELCostBudget)
	return asRejections(errs)
}

// describe returns the CRD's description of a field, which says what belongs there.
func (s crdSchema) describe(path string) string {
	at := *s.structural
	for step := range strings.SplitSeq(path, ".") {
		if at.Items != nil {
			at = *at.Items
		}
		name, _, _ := strings.Cut(step, "[")
		at = at.Properties[name]
	}
	return strings.Join(strings.Fields(at.Description), " ")
}

// asRejections says what the errors lead to. It leaves out their values, since a URI may hold a password.
func asRejections(errs field.ErrorList) field.ErrorList {
	for _, err := range errs {
		err.BadValue = field.OmitValueType{}
		err.Detail = strings.TrimSpace(err.Detail + " (kubectl apply will reject it)")
	}
	return errs
}

// metadataErrors returns what the API server refuses in the metadata of any kind.
func metadataErrors(obj metav1.Object) field.ErrorList {
	return asRejections(apivalidation.ValidateObjectMetaAccessor(obj, true, apivalidation.NameIsDNSSubdomain,
		field.NewPath("metadata")))
}
