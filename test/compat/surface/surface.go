// Package surface lists what the programs and manifests of a checkout offer to users, one thing a line.
// The same functions list a release for its samples, and today's code for the comparison.
package surface

import (
	"errors"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// Program is the manager or the plugin, with its whole environment.
type Program struct {
	Path string
	Env  []string
}

// Result is how a program ended.
type Result struct {
	Stdout, Stderr string
	Code           int
}

// With returns the program with one more variable, given as NAME=value.
func (p Program) With(variable string) Program {
	return Program{Path: p.Path, Env: append(slices.Clone(p.Env), variable)}
}

// Run runs the program to its end.
func (p Program) Run(t *testing.T, stdin string, args ...string) Result {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), p.Path, args...)
	home := t.TempDir()
	cmd.Env = append([]string{"HOME=" + home}, p.Env...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := cmd.Run()
	_, exited := errors.AsType[*exec.ExitError](err)
	if !exited {
		check.NoError(t, err)
	}
	// The help shows the home directory in a default.
	output := strings.ReplaceAll(stdout.String(), home, "~")
	return Result{Stdout: output, Stderr: stderr.String(), Code: cmd.ProcessState.ExitCode()}
}

// ReadFile returns a file's text.
func ReadFile(t *testing.T, file string) string {
	t.Helper()
	text, err := os.ReadFile(file)
	check.NoError(t, err)
	return string(text)
}
