package v1beta1

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

// reader decodes JSON field by field. encoding/json stops at the first error
// and hides unknown and miscased names; users need all of them, with paths.
//
// +kubebuilder:object:generate=false
type reader struct {
	errors   field.ErrorList
	warnings []string
}

const maxQuoted = 64

var (
	unmarshalerType = reflect.TypeFor[json.Unmarshaler]()
	quantityType    = reflect.TypeFor[resource.Quantity]()
	selectorType    = reflect.TypeFor[metav1.LabelSelector]()
	durationType    = reflect.TypeFor[metav1.Duration]()

	// Parsing a quantity such as 1e-999999999 takes hours.
	hugeExponent = regexp.MustCompile(`[eE][-+]?[0-9]{3}`)
	quotedScalar = regexp.MustCompile(`^"(-?[0-9]+|true|false)"$`)
	// pasted is what word processors and web pages put around a value.
	pasted = regexp.MustCompile(`^"[‘’“”„\x{a0}\p{Cf}]|[‘’“”\x{a0}\p{Cf}]"$|\x{fffd}`)
)

func (r *reader) read(raw json.RawMessage, into reflect.Value, path *field.Path) {
	// Old manifests use both to mean "not set", whatever the field's type.
	if text := string(raw); text == "null" || text == `""` {
		return
	}
	if into.Kind() == reflect.Pointer {
		into.Set(reflect.New(into.Type().Elem()))
		into = into.Elem()
	}
	var ok bool
	switch leaf := into.Addr().Type().Implements(unmarshalerType); {
	case into.Type() == quantityType && (len(raw) > maxQuoted || hugeExponent.Match(raw)):
	case !leaf && into.Kind() == reflect.Struct:
		ok = r.readObject(raw, into, path)
	case !leaf && into.Kind() == reflect.Slice:
		ok = r.readList(raw, into, path)
	default:
		ok = json.Unmarshal(unquoted(raw, into.Kind()), into.Addr().Interface()) == nil
		if pasted.Match(raw) {
			r.warnings = append(r.warnings,
				path.String()+" has a curly quote or an invisible character, which is read as part of the value: type it again")
		}
	}
	if !ok {
		r.fail(field.TypeInvalid(path, field.OmitValueType{}, "must be "+describe(into.Type(), path)))
	}
}

// unquoted takes the quotes off a number or a boolean, where templates often put them.
func unquoted(raw json.RawMessage, kind reflect.Kind) json.RawMessage {
	if (kind == reflect.Int64 || kind == reflect.Bool) && quotedScalar.Match(raw) {
		return raw[1 : len(raw)-1]
	}
	return raw
}

func (r *reader) fail(err *field.Error) {
	if len(r.errors) < maxErrors {
		r.errors = append(r.errors, err)
	}
}

func (r *reader) readList(raw json.RawMessage, into reflect.Value, path *field.Path) bool {
	var items []json.RawMessage
	if json.Unmarshal(raw, &items) != nil {
		return false
	}
	into.Set(reflect.MakeSlice(into.Type(), len(items), len(items)))
	for i, item := range items {
		r.read(item, into.Index(i), path.Index(i))
	}
	return true
}

func (r *reader) readObject(raw json.RawMessage, into reflect.Value, path *field.Path) bool {
	var given map[string]json.RawMessage
	if json.Unmarshal(raw, &given) != nil {
		return false
	}
	fields := fieldsOf(into.Type())
	for _, key := range slices.Sorted(maps.Keys(given)) {
		name := key
		if fields[key] == nil {
			name = r.correct(key, fields, path)
			if name == "" {
				// Ignoring it would widen the selector to every host.
				if into.Type() == selectorType {
					r.fail(field.Invalid(path, field.OmitValueType{}, "may only have matchLabels and matchExpressions"))
				}
				continue
			}
			if _, both := given[name]; both {
				continue
			}
		}
		r.read(given[key], into.FieldByIndex(fields[name]), path.Child(name))
	}
	return true
}

// correct warns about a key that names no field, and returns the field that it
// stands for if only its letter case is off.
func (r *reader) correct(key string, fields map[string][]int, path *field.Path) string {
	key = key[:min(len(key), maxQuoted)]
	nearest, distance := "", len(key)/3+2
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if d := levenshtein.ComputeDistance(strings.ToLower(key), strings.ToLower(name)); d < distance {
			nearest, distance = name, d
		}
	}
	switch {
	case distance == 0:
		r.warnings = append(r.warnings, fmt.Sprintf("field %q should be spelt %q", path.Child(key), nearest))
		return nearest
	case nearest != "":
		r.warnings = append(r.warnings, fmt.Sprintf("unknown field %q is ignored: did you mean %q?", path.Child(key), nearest))
	default:
		r.warnings = append(r.warnings, fmt.Sprintf("unknown field %q is ignored", path.Child(key)))
	}
	return ""
}

// failedAt reports whether a field or one that holds it could not be read.
func (r *reader) failedAt(path string) bool {
	return slices.ContainsFunc(r.errors, func(err *field.Error) bool {
		return strings.HasPrefix(path+".", err.Field+".")
	})
}

var fieldCache sync.Map

// fieldsOf maps the JSON names of a struct to its fields.
func fieldsOf(t reflect.Type) map[string][]int {
	if cached, ok := fieldCache.Load(t); ok {
		return cached.(map[string][]int)
	}
	fields := map[string][]int{}
	for _, f := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(f.Tag.Get("json"), ","); name != "" {
			fields[name] = f.Index
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func describe(t reflect.Type, path *field.Path) string {
	switch {
	case strings.HasSuffix(path.String(), "domainMemory"):
		return "a whole number of MiB with no unit, such as 8192"
	case t == quantityType:
		return "a size such as 20Gi"
	case t == durationType:
		return "a duration such as 90s"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.String:
		return "a string: put it in quotes"
	case t.Kind() == reflect.Slice:
		return "a list"
	case t.Kind() == reflect.Struct, t.Kind() == reflect.Map:
		return "an object"
	default:
		return "a whole number with no unit"
	}
}
