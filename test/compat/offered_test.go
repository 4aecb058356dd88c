package compat

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// offered returns the lines of a list in testdata/offered.
func offered(t *testing.T, name string) []string {
	t.Helper()
	return strings.FieldsFunc(sample(t, "offered/"+name+".txt"), func(r rune) bool { return r == '\n' })
}

var (
	managerFlag = regexp.MustCompile(`(?m)^  --?(\S+) ?(\w*)\n.*?(?:\(default (.*)\))?$`)
	pluginFlag  = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \w+)?  `)
	metricType  = regexp.MustCompile(`(?m)^# TYPE (mapi_\w+) (\w+)$`)
	metricLine  = regexp.MustCompile(`(?m)^(mapi_\w+)\{(.*)\} `)
	metricLabel = regexp.MustCompile(`(\w+)="[^"]*"`)
)

// managerFlags lists the flags in --help, as "name type default".
func managerFlags(help string) (list []string) {
	for _, m := range managerFlag.FindAllStringSubmatch(help, -1) {
		list = append(list, strings.TrimSpace(m[1]+" "+cmp.Or(m[2], "bool")+" "+m[3]))
	}
	return list
}

func TestManagerFlags(t *testing.T) {
	released := offered(t, "manager-flags")
	// This default has changed on purpose, and has an upgrade step.
	released[slices.Index(released, "leader-elect bool")] += " true"
	check.NoError(t, lost(released, managerFlags(run(t, []string{asManager}, "", "--help").Stdout)))
	// With --version, the manager parses its flags and exits.
	for _, arg := range []string{
		"--domain-type=auto", "--domain-type=kvm", "--domain-type=qemu", "--orphan-policy=report", "--orphan-policy=delete",
		"--feature-gates=Unknown=true", "--health-addr=0", "--metrics-bind-address=0",
	} {
		got := run(t, []string{asManager}, "", "--version", arg)
		check.True(t, got.Code == 0, "%s is refused: %s", arg, got.Stderr)
	}
}

// A variable shows that it is read by being refused, so this leaves out the flags that take any text.
func TestManagerVariables(t *testing.T) {
	for _, line := range offered(t, "manager-flags") {
		fields := strings.Fields(line)
		name, kind := fields[0], fields[1]
		if kind == "string" || name == "version" || name == "log_dir" {
			continue
		}
		variable := "MAPI_LIBVIRT_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		got := run(t, []string{asManager, variable + "=nonsense"}, "", "--version")
		check.True(t, got.Code == 2 && strings.Contains(got.Stderr, variable), "%s is not read: %+v", variable, got)
	}
}

// pluginFlags lists a command and the flags in its --help. The short and long forms get a line each.
func pluginFlags(command, help string) []string {
	var list []string
	if strings.Contains(help, "Usage:\n  "+command+" ") {
		list = append(list, command)
	}
	own, _, _ := strings.Cut(help, "Global Flags:")
	for _, m := range pluginFlag.FindAllStringSubmatch(own, -1) {
		list = append(list, command+" "+m[2]+m[3])
		if m[1] != "" {
			list = append(list, command+" "+m[1]+m[3])
		}
	}
	return list
}

func TestPluginCommandsAndFlags(t *testing.T) {
	released := offered(t, "plugin-flags")
	var today []string
	for _, command := range released {
		if !strings.Contains(command, " -") {
			help := run(t, []string{asPlugin}, "", append(strings.Fields(command)[2:], "--help")...).Stdout
			// A flag that has become global still works.
			today = append(today, pluginFlags(command, strings.ReplaceAll(help, "Global Flags:", ""))...)
		}
	}
	check.NoError(t, lost(released, today))
}

// jsonKeys lists the keys in a document, as "path type".
func jsonKeys(t *testing.T, document string) (list []string) {
	t.Helper()
	walkJSON(t, []byte(document), func(path string, value any) {
		// Go writes an empty list as null.
		if value == nil {
			value = []any{}
		}
		if !strings.HasSuffix(path, "[]") {
			list = append(list, fmt.Sprint(path, " ", reflect.TypeOf(value).Kind()))
		}
	})
	return list
}

func TestPluginJSON(t *testing.T) {
	w := newWorld(t)
	manifest := string(rig.Encode(rig.AnyHost(rig.HaltImage)).Value.Raw)
	for command, code := range map[string]int{
		"status": 0, "explain adopted": 1, "check -f -": 0, "orphans --prune --dry-run": 0, "images --prune --dry-run": 0,
	} {
		args := strings.Fields(command)
		t.Run(args[0], func(t *testing.T) {
			got := run(t, []string{asPlugin}, manifest, append(args, "-o", "json", "-n", w.Namespace)...)
			check.True(t, got.Code == code, "want the exit code %d, got %+v", code, got)
			check.NoError(t, lost(jsonKeys(t, sample(t, "offered/"+args[0]+".json")), jsonKeys(t, got.Stdout)))
		})
	}
}

// metrics lists the types and label names in a /metrics page.
func metrics(page string) (list []string) {
	for _, m := range metricType.FindAllStringSubmatch(page, -1) {
		list = append(list, m[1]+" "+m[2])
	}
	for _, m := range metricLine.FindAllStringSubmatch(page, -1) {
		for _, label := range metricLabel.FindAllStringSubmatch(m[2], -1) {
			list = append(list, m[1]+"{"+label[1]+"}")
		}
	}
	return list
}

func TestMetricsAndRoutes(t *testing.T) {
	w := newWorld(t)
	w.Start("--profiling", "--orphan-grace-period=0s")
	// A metric with labels appears only once it has a value.
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/metrics")
		return cmp.Or(err, lost(offered(t, "metrics"), metrics(page)))
	})

	for _, route := range []string{"/healthz", "/readyz"} {
		page, err := w.Manager.Get(w.Ctx, route)
		check.NoError(t, err)
		check.Equal(t, page, "ok")
	}
	page, err := w.Manager.Get(w.Ctx, "/statusz")
	check.NoError(t, err)
	check.NoError(t, lost(jsonKeys(t, sample(t, "offered/statusz.json")), jsonKeys(t, page)))
	page, err = rig.Request(w.Ctx, http.DefaultClient, http.MethodGet, "http://"+w.Manager.MetricsAddr+"/debug/pprof/", "")
	check.NoError(t, err)
	check.Contains(t, page, "goroutine")
}

// goFields lists the JSON fields of a Go type, as "path kind". apidiff does not look at tags.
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
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" {
			list = append(list, goFields(path+"."+name, field.Type)...)
		} else if field.Anonymous {
			list = append(list, goFields(path, field.Type)...)
		}
	}
	return list
}

func providerFields() []string {
	return slices.Concat(
		goFields("providerSpec", reflect.TypeFor[v1beta1.LibvirtMachineProviderConfig]()),
		goFields("providerStatus", reflect.TypeFor[v1beta1.LibvirtMachineProviderStatus]()))
}

func TestProviderSpecAndStatusFields(t *testing.T) {
	check.NoError(t, lost(offered(t, "provider-fields"), providerFields()))
}

// schema is the part of an OpenAPI schema that says which fields there are.
type schema struct {
	Type       string
	Required   []string
	Properties map[string]schema
	Items      *schema
}

// fields lists a schema's fields, as "path type", and those that a manifest must have.
func (s schema) fields(path string) (all, required []string) {
	all = []string{path + " " + s.Type}
	add := func(more, moreRequired []string) {
		all, required = append(all, more...), append(required, moreRequired...)
	}
	for _, name := range s.Required {
		required = append(required, path+"."+name)
	}
	for name, child := range s.Properties {
		add(child.fields(path + "." + name))
	}
	if s.Items != nil {
		add(s.Items.fields(path + "[]"))
	}
	return all, required
}

// crdFields lists the names of the LibvirtHost CRD, and the fields of its served versions.
func crdFields(t *testing.T) (all, required []string) {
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
	check.NoError(t, yaml.Unmarshal([]byte(readFile(t, rig.Path("config", "crd", "libvirtproviderconfig.openshift.io_libvirthosts.yaml"))), &crd))
	all = values(t, map[string]any{"group": crd.Spec.Group, "scope": crd.Spec.Scope, "names": crd.Spec.Names})
	for _, version := range crd.Spec.Versions {
		if version.Served {
			more, moreRequired := version.Schema.OpenAPIV3Schema.fields(version.Name)
			all, required = append(all, more...), append(required, moreRequired...)
		}
	}
	return all, required
}

func TestCRDFields(t *testing.T) {
	released, releasedRequired := offered(t, "crd-fields"), offered(t, "crd-required")
	today, required := crdFields(t)
	check.NoError(t, lost(released, today))
	// A new object may require its own fields, since no old manifest has that object.
	for _, field := range required {
		parent := field[:strings.LastIndex(field, ".")]
		if slices.Contains(released, parent+" object") && !slices.Contains(releasedRequired, field) {
			t.Errorf("the release accepted objects without this: %s", field)
		}
	}
}
