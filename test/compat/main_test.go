// Package compat checks today's code against samples of the release: it must read all that the
// release stored, and keep all that it offered. Run it with `make test-compat`.
//
// The tests use only exported names and run the programs from outside, so that they do not
// change when the code does.
package compat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/cli"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/manager"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/scene"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/sim"
)

// The test binary acts as the program that this variable names, with simulated hosts.
// That saves linking two more large binaries.
const (
	programVariable = "COMPAT_PROGRAM"
	asManager       = programVariable + "=manager"
	asPlugin        = programVariable + "=plugin"
)

var (
	self, dir string
	cluster   *rig.Cluster
)

func TestMain(m *testing.M) {
	switch os.Getenv(programVariable) {
	case "manager":
		os.Exit(manager.Main(sim.Connect))
	case "plugin":
		os.Exit(cli.Main(sim.Connect, nil))
	}
	os.Exit(rig.Main(func(ctx context.Context, temp string) (err error) {
		dir = temp
		if self, err = os.Executable(); err != nil {
			return err
		}
		return scene.Run(ctx, m, dir, &cluster)
	}))
}

// result is how a program ended.
type result struct {
	Stdout, Stderr string
	Code           int
}

// run runs the manager or the plugin to its end.
func run(t *testing.T, env []string, stdin string, args ...string) result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), self, args...)
	cmd.Env = append([]string{"KUBECONFIG=" + cluster.Kubeconfig, "HOME=" + dir}, env...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	err := cmd.Run()
	if _, exited := errors.AsType[*exec.ExitError](err); !exited {
		check.NoError(t, err)
	}
	return result{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// samples returns the files in testdata that match a pattern, by name without the extension.
func samples(t *testing.T, pattern string) map[string]string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join("testdata", pattern))
	check.NoError(t, err)
	check.True(t, len(files) > 0, "testdata has no %s", pattern)
	texts := map[string]string{}
	for _, file := range files {
		texts[strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))] = readFile(t, file)
	}
	return texts
}

func sample(t *testing.T, name string) string {
	t.Helper()
	return readFile(t, filepath.Join("testdata", name))
}

func readFile(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	check.NoError(t, err)
	return string(text)
}

// lost returns an error that lists what the release had and today's code lacks. Additions pass.
func lost(released, today []string) error {
	if len(released) == 0 {
		return errors.New("the sample of the release is empty")
	}
	if missing := sets.New(released...).Delete(today...); missing.Len() > 0 {
		return fmt.Errorf("the release had these, and they are gone or changed:\n  %s", strings.Join(sets.List(missing), "\n  "))
	}
	return nil
}

// walkJSON calls visit for every value in a document. The items of a list share the path "list[]".
func walkJSON(t *testing.T, document []byte, visit func(path string, value any)) {
	t.Helper()
	var walk func(path string, value any)
	walk = func(path string, value any) {
		visit(path, value)
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				walk(path+"."+key, child)
			}
		case []any:
			for _, item := range value {
				walk(path+"[]", item)
			}
		}
	}
	var root any
	err := json.Unmarshal(document, &root)
	check.True(t, err == nil, "%v in:\n%s", err, document)
	walk("", root)
}
