package compat

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/compat/surface"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// change is something that the latest release offered, and that has been changed on purpose because users gain.
type change struct {
	// sample names a file in testdata/v*/offered, and lines matches the lines of it that no longer hold.
	sample, lines string
	// changelog is a text of the upgrade step in CHANGELOG.md.
	changelog string
}

// deliberate is emptied when a new release's samples are taken.
var deliberate = []change{
	{"manager-flags.txt", `^leader-elect bool$`, "A manager elects a leader by default"},
	{"installation.txt", `bootstrap-tokens may (get|list|patch) secrets$`, "or read those in `kube-system` for its tokens"},
	{"commands/machines.json", `^orphans --prune -n \S+: exit code 0$`, "lists what it would delete, and asks"},
	{"commands/machines.json", `<graphics type="vnc"`, "A new VM's screen has no TCP port"},
	{"plugin-flags.txt", `(--filename|-f) string$`, "read every `-f`, and directories"},
	{"metrics.txt", `\{host="qemu`, "show an alias in place of a host's URI"},
}

func TestTheChangelogHasEachDeliberateChange(t *testing.T) {
	changelog := strings.Join(strings.Fields(surface.ReadFile(t, rig.Path("CHANGELOG.md"))), " ")
	for _, c := range deliberate {
		glob(t, offered(t), c.sample)
		check.True(t, strings.Contains(changelog, c.changelog), "CHANGELOG.md lacks the upgrade step that says %q", c.changelog)
	}
}

// broken is lost for a sample of what was offered. It allows the deliberate changes, each of which must have been made.
func broken(sample string, released, today []string) error {
	for _, c := range deliberate {
		if c.sample != sample {
			continue
		}
		isChanged := func(line string) bool {
			return regexp.MustCompile(c.lines).MatchString(line) && !slices.Contains(today, line)
		}
		if !slices.ContainsFunc(released, isChanged) {
			return fmt.Errorf("nothing that matches %q has changed in %s: remove it from the deliberate changes", c.lines, sample)
		}
		released = slices.DeleteFunc(slices.Clone(released), isChanged)
	}
	if err := lost(released, today); err != nil {
		return fmt.Errorf("%s: %w\nIf users gain by that, give the upgrade step in CHANGELOG.md, and list it in changes_test.go", sample, err)
	}
	return nil
}
