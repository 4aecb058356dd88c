package compat

import (
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// latest returns the directory of the latest release's samples.
func latest(t *testing.T) string {
	t.Helper()
	return filepath.Join("testdata", fmt.Sprint("v", len(glob(t, "testdata", "v*"))))
}

func offered(t *testing.T) string {
	t.Helper()
	return filepath.Join(latest(t), "offered")
}

func linesOf(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

func offeredLines(t *testing.T, sample string) []string {
	t.Helper()
	return linesOf(surface.ReadFile(t, filepath.Join(offered(t), sample)))
}

func TestFlagsFieldsAndManifestsAreKept(t *testing.T) {
	for sample, list := range map[string][]string{
		"manager-flags.txt":   surface.ManagerFlags(t, today.manager),
		"plugin-flags.txt":    surface.PluginFlags(t, today.plugin),
		"provider-fields.txt": surface.ProviderFields(),
		"crd-fields.txt":      surface.CRDFields(t).Accepted,
		"installation.txt":    surface.Installation(t),
	} {
		t.Run(sample, func(t *testing.T) { check.NoError(t, broken(sample, offeredLines(t, sample), list)) })
	}
}

func TestNoCRDRequiresMore(t *testing.T) {
	released, releasedRequired := offeredLines(t, "crd-fields.txt"), offeredLines(t, "crd-required.txt")
	// A new object may require its own fields, since no old manifest has that object.
	for _, field := range surface.CRDFields(t).Required {
		parent := field[:strings.LastIndex(field, ".")]
		if slices.Contains(released, parent+" object") && !slices.Contains(releasedRequired, field) {
			t.Errorf("the release accepted objects without this: %s", field)
		}
	}
}

// With --version, the manager parses its flags and exits.
func TestManagerFlagValues(t *testing.T) {
	for _, arg := range []string{
		"--domain-type=auto", "--domain-type=kvm", "--domain-type=qemu", "--orphan-policy=report", "--orphan-policy=delete",
		"--feature-gates=Unknown=true", "--health-addr=0", "--metrics-bind-address=0", "--leader-elect=false",
		"--bootstrap-token-ttl=10s", "--bootstrap-token-ttl=24h", "-holder-timeout=5m",
	} {
		got := today.manager.Run(t, "", "--version", arg)
		check.True(t, got.Code == 0, "%s is refused: %s", arg, got.Stderr)
	}
}

// A variable shows that it is read by being refused, so this leaves out the flags that take any text.
func TestManagerVariables(t *testing.T) {
	for _, line := range offeredLines(t, "manager-flags.txt") {
		fields := strings.Fields(line)
		name, kind := fields[0], fields[1]
		if kind == "string" || name == "version" || name == "log_dir" {
			continue
		}
		variable := "MAPI_LIBVIRT_" + strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		got := today.manager.With(variable+"=nonsense").Run(t, "", "--version")
		check.True(t, got.Code == 2 && strings.Contains(got.Stderr, variable), "%s is not read: %+v", variable, got)
	}
}

// A setting too shows that it is read by being refused.
func TestRolloutSettings(t *testing.T) {
	for _, name := range []string{"rollout", "max-surge", "max-unavailable", "progress-deadline", "rollout-paused"} {
		key := "libvirtproviderconfig.openshift.io/" + name
		set := rig.MachineSet("default", "workers", 1, rig.AnyHost(rig.HaltImage))
		set.APIVersion, set.Kind = "machine.openshift.io/v1beta1", "MachineSet"
		set.Annotations = map[string]string{key: "nonsense"}
		manifest, err := json.Marshal(set)
		check.NoError(t, err)
		got := today.plugin.Run(t, string(manifest), "check", "--offline", "-f", "-")
		check.True(t, got.Code == 1 && strings.Contains(got.Stdout, key), "%s is not read: %+v", key, got)
	}
}

func TestDocumentedManifestsAreAccepted(t *testing.T) {
	var ours []string
	for _, file := range glob(t, offered(t), "manifests", "*.yaml") {
		text := surface.ReadFile(t, file)
		got := today.plugin.Run(t, text, "check", "--offline", "-f", "-")
		check.True(t, got.Code == 0, "check refuses %s: %+v", file, got)
		for _, document := range surface.Documents(text) {
			isOurs := strings.Contains("\n"+document, "\nkind: Libvirt") || strings.Contains(document, "apiVersion: machine.openshift.io/")
			if isOurs && strings.Contains(document, "metadata:") {
				ours = append(ours, document)
			}
		}
	}
	_, err := bothAPIs.Kubectl(t.Context(), strings.Join(ours, "\n---\n"),
		"create", "--dry-run=server", "--validate=strict", "-f", "-")
	check.NoError(t, err)
}

func TestPluginCommandsEndAndPrintAsTheyDid(t *testing.T) {
	for _, file := range glob(t, offered(t), "commands", "*.json") {
		t.Run(stem(file), func(t *testing.T) {
			w := newWorld(t, filepath.Join(latest(t), "stored", stem(file)))
			var commands []surface.Command
			check.NoError(t, json.Unmarshal([]byte(w.samples.read(file)), &commands))
			var released, now []string
			for _, command := range commands {
				released = append(released, command.Lines(t)...)
				now = append(now, command.Run(t, w.plugin()).Lines(t)...)
			}
			check.NoError(t, broken("commands/"+filepath.Base(file), released, now))
		})
	}
}

func TestMetricsAndRoutes(t *testing.T) {
	w := newWorld(t, filepath.Join(latest(t), "stored", "machines"))
	w.Start("--profiling", "--orphan-grace-period=0s")
	released := linesOf(w.samples.read(filepath.Join(offered(t), "metrics.txt")))
	// A metric with labels appears only once it has a value.
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/metrics")
		check.NoError(t, err)
		return broken("metrics.txt", released, surface.Metrics(page))
	})

	for _, route := range []string{"/healthz", "/readyz"} {
		page, err := w.Manager.Get(w.Ctx, route)
		check.NoError(t, err)
		check.Equal(t, page, "ok")
	}
	page, err := w.Manager.Get(w.Ctx, "/statusz")
	check.NoError(t, err)
	status := w.samples.read(filepath.Join(offered(t), "statusz.json"))
	check.NoError(t, broken("statusz.json", surface.JSONKeys(t, []byte(status)), surface.JSONKeys(t, []byte(page))))
	page, err = rig.Request(w.Ctx, http.DefaultClient, http.MethodGet, "http://"+w.Manager.MetricsAddr+"/debug/pprof/", "")
	check.NoError(t, err)
	check.Contains(t, page, "goroutine")
}
