package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
)

func TestAlertsAndTheDashboardUseRealMetrics(t *testing.T) {
	read := func(parts ...string) []byte {
		data, err := os.ReadFile(rig.Path(parts...))
		check.NoError(t, err)
		return data
	}
	var resource struct {
		Spec json.RawMessage `json:"spec"`
	}
	var dashboard struct {
		Panels []struct{ Targets []struct{ Expr string } }
	}
	check.NoError(t, yaml.Unmarshal(read("config", "components", "monitoring", "rules.yaml"), &resource))
	check.NoError(t, json.Unmarshal(read("config", "components", "monitoring", "dashboard.json"), &dashboard))
	queries := "groups:\n- name: dashboard\n  rules:\n"
	for i, panel := range dashboard.Panels {
		queries += fmt.Sprintf("  - {record: panel%d, expr: %q}\n", i, panel.Targets[0].Expr)
	}
	temp := t.TempDir()
	for name, content := range map[string][]byte{
		"rules.yaml": resource.Spec, "queries.yaml": []byte(queries), "alerts.yaml": read("test", "e2e", "testdata", "alerts.yaml"),
	} {
		check.NoError(t, os.WriteFile(filepath.Join(temp, name), content, 0o600))
	}
	for _, args := range [][]string{{"test", "rules", temp + "/alerts.yaml"}, {"check", "rules", temp + "/queries.yaml"}} {
		out, err := rig.Output(t.Context(), "", rig.Path("bin", "unpacked", "usr", "bin", "promtool"), args...)
		check.True(t, err == nil, "%s\n%v", out, err)
	}

	w := newIdleWorld(t, lab)
	w.StartStandalone("--orphan-grace-period=0s")
	w.AddHost("lab", lab.URI())
	w.Create("a", rig.AnyHost(rig.HaltImage))
	w.Create("b", rig.Spec(lab.URI(), "none"))
	w.Await("a", scene.Made)
	w.Await("b", scene.Waits(problem.BaseUnavailable))
	names := regexp.MustCompile(`mapi_libvirt_\w+`).FindAllString(queries+string(resource.Spec), -1)
	check.True(t, len(names) > 10, "only %v are used", names)
	w.Until(func() error {
		page, err := w.Manager.Get(w.Ctx, "/metrics")
		for _, name := range names {
			if !regexp.MustCompile(`(?m)^` + name + `[ {]`).MatchString(page) {
				return fmt.Errorf("there is no metric %s", name)
			}
		}
		return err
	})
	check.Equal(t, w.Metric("mapi_libvirt_machines", `reason="BaseUnavailable",state="Creating"`), 1)
	check.Equal(t, w.Metric("mapi_libvirt_calls_total", `operation="Start"`, `result="success"`), 1)
	check.Equal(t, w.Metric("mapi_libvirt_machine_start_seconds_count"), 1)
	status, err := w.Manager.Get(w.Ctx, "/statusz")
	check.NoError(t, err)
	check.Contains(t, status, `"leading":true,"cacheSynced":true,"hosts":[{"uri":"host-`, `"connected":true}]`)
}
