package manifest

import (
	"encoding/json"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

const (
	maxTypeErrors = 100
	// rejected ends a message about what the API server does not accept.
	rejected = ", or kubectl apply will reject it"
)

// sizeSyntax is the CRD's. It also keeps out an exponent that would take hours to parse.
var sizeSyntax = regexp.MustCompile(`^(-?[0-9]{1,18}|"[0-9]{1,18}(\.[0-9]{1,3})?([KMGT]i|[kMGT])?")$`)

// typeChecker finds every value of the wrong type, with its path. encoding/json reports only the first, and
// in Go's terms.
type typeChecker struct{ errors field.ErrorList }

func typeErrors(raw json.RawMessage, t reflect.Type) field.ErrorList {
	var c typeChecker
	c.check(raw, t, nil)
	return c.errors
}

func (c *typeChecker) check(raw json.RawMessage, t reflect.Type, path *field.Path) {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	if raw == nil || string(raw) == "null" || len(c.errors) >= maxTypeErrors {
		return
	}
	if !c.fits(raw, t, path) {
		c.errors = append(c.errors, field.TypeInvalid(path, field.OmitValueType{}, "must be "+expected(t)+rejected))
	}
}

// fits reports whether a value itself has the right type, and checks those that it holds.
func (c *typeChecker) fits(raw json.RawMessage, t reflect.Type, path *field.Path) bool {
	var members map[string]json.RawMessage
	var items []json.RawMessage
	switch {
	case t == reflect.TypeFor[resource.Quantity]():
		return sizeSyntax.Match(raw)
	case reflect.PointerTo(t).Implements(reflect.TypeFor[json.Unmarshaler]()), t == reflect.TypeFor[[]byte]():
	case t.Kind() == reflect.Struct && json.Unmarshal(raw, &members) == nil:
		for _, f := range reflect.VisibleFields(t) {
			// A promoted field belongs to the object only if its struct is inline.
			if name := jsonName(f); name != "" && (len(f.Index) == 1 || jsonName(t.Field(f.Index[0])) == "") {
				c.check(members[name], f.Type, path.Child(name))
			}
		}
		return true
	case t.Kind() == reflect.Map && json.Unmarshal(raw, &members) == nil:
		for _, key := range slices.Sorted(maps.Keys(members)) {
			c.check(members[key], t.Elem(), path.Key(key))
		}
		return true
	case t.Kind() == reflect.Slice && json.Unmarshal(raw, &items) == nil:
		for i, item := range items {
			c.check(item, t.Elem(), path.Index(i))
		}
		return true
	}
	return json.Unmarshal(raw, reflect.New(t).Interface()) == nil
}

func jsonName(f reflect.StructField) string {
	name, _, _ := strings.Cut(f.Tag.Get("json"), ",")
	return name
}

func expected(t reflect.Type) string {
	switch kind := t.Kind(); {
	case t == reflect.TypeFor[resource.Quantity]():
		return "a size such as 2Gi or 512Mi"
	case t == reflect.TypeFor[metav1.Time]():
		return "a time such as 2026-01-31T12:00:00Z"
	case kind == reflect.Bool:
		return "true or false: write it with no quotes"
	case kind == reflect.String:
		return "a string: put it in quotes"
	case kind == reflect.Slice:
		return "a list: start each item with -"
	case kind == reflect.Struct, kind == reflect.Map:
		return "an object: write its fields as key: value"
	default:
		return "a whole number: write it with no quotes or unit"
	}
}
