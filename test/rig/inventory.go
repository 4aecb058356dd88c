package rig

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// Inventory lists all that a Machine could leave on the host, one thing a line.
// It asks virsh and the file system, and so shares no code with the provider.
func (h *Host) Inventory(ctx context.Context) ([]string, error) {
	var items []string
	var errs []error
	lines := func(args ...string) []string {
		out, err := h.Virsh(ctx, args...)
		errs = append(errs, err)
		return slices.DeleteFunc(strings.Split(out, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	}
	for _, name := range lines("list", "--all", "--name") {
		items = append(items, "domain "+name)
	}
	for _, pool := range lines("pool-list", "--name") {
		for _, row := range lines("vol-list", strings.TrimSpace(pool)) {
			items = append(items, "volume "+strings.TrimSpace(pool)+"/"+strings.Fields(row)[0])
		}
	}
	for _, network := range lines("net-list", "--all", "--name") {
		for scope, args := range map[string][]string{"live": {"net-dumpxml", network}, "saved": {"net-dumpxml", "--inactive", network}} {
			for _, line := range lines(args...) {
				if strings.Contains(line, "<host ") {
					items = append(items, fmt.Sprintf("dhcp %s %s %s", network, scope, strings.TrimSpace(line)))
				}
			}
		}
	}
	for _, pattern := range []string{
		"pool/*", "lib/qemu/nvram/*", "lib/qemu/save/*", "lib/swtpm/*", "etc/qemu/autostart/*",
	} {
		files, err := filepath.Glob(filepath.Join(h.Dir, pattern))
		errs = append(errs, err)
		for _, file := range files {
			items = append(items, "file "+strings.TrimPrefix(file, h.Dir+"/"))
		}
	}
	slices.Sort(items)
	return items, errors.Join(errs...)
}

// Differences returns an error that lists how the host differs from an earlier Inventory.
func (h *Host) Differences(ctx context.Context, before []string) error {
	after, err := h.Inventory(ctx)
	if err != nil || slices.Equal(before, after) {
		return err
	}
	was, is := sets.New(before...), sets.New(after...)
	return fmt.Errorf("the host has changed: left behind %q, lost %q", sets.List(is.Difference(was)), sets.List(was.Difference(is)))
}
