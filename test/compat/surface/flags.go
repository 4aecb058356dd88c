package surface

import (
	"cmp"
	"regexp"
	"strings"
	"testing"
)

var (
	managerFlag = regexp.MustCompile(`(?m)^  --?(\S+) ?(\w*)\n.*?(?:\(default (.*)\))?$`)
	pluginFlag  = regexp.MustCompile(`(?m)^ +(?:(-\w), )?(--[\w-]+)( \w+)?  .*?(?:\(default (.*)\))?$`)
	subcommand  = regexp.MustCompile(`(?m)^  ([a-z][\w-]*) +[A-Z]`)
)

// ManagerFlags lists the flags in the manager's help, as "name type default".
func ManagerFlags(t *testing.T, manager Program) (list []string) {
	t.Helper()
	for _, m := range managerFlag.FindAllStringSubmatch(manager.Run(t, "", "--help").Stdout, -1) {
		list = append(list, strings.TrimSpace(m[1]+" "+cmp.Or(m[2], "bool")+" "+m[3]))
	}
	return list
}

// PluginFlags lists a command of the plugin, its flags with their types and defaults, and the same for its
// subcommands. A flag's short and long forms get a line each.
func PluginFlags(t *testing.T, plugin Program, args ...string) []string {
	t.Helper()
	command := strings.Join(append([]string{"kubectl libvirt"}, args...), " ")
	_, help, _ := strings.Cut(plugin.Run(t, "", append(args, "--help")...).Stdout, "Usage:")
	help, _, _ = strings.Cut(help, "Global Flags:")
	list := []string{command}
	for _, m := range pluginFlag.FindAllStringSubmatch(help, -1) {
		list = append(list, strings.TrimSpace(command+" "+m[2]+m[3]+" "+m[4]))
		if m[1] != "" {
			list = append(list, command+" "+m[1]+m[3])
		}
	}
	for _, m := range subcommand.FindAllStringSubmatch(help, -1) {
		list = append(list, PluginFlags(t, plugin, append(args, m[1])...)...)
	}
	return list
}
