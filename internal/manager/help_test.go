package manager

import (
	"flag"
	"regexp"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestHelpListsOurFlagsBeforeTheLoggers(t *testing.T) {
	var help strings.Builder
	_, err := parseOptions([]string{"--health-addr=:1", "--log_file_max_size=7", "--help"}, func(string) string { return "" }, &help)
	check.ErrorIs(t, err, flag.ErrHelp)

	own, logging, _ := strings.Cut(help.String(), "\nLogging flags:")
	check.Contains(t, own, "\nFlags:\n  --approve-kubelet-serving\n", "\n  --domain-type value\n",
		"\n  --leader-elect\n", "\n  --health-addr string\n", `(default ":9440")`)
	check.Lacks(t, own, "--v ", "--logtostderr", "--log_link")
	check.Contains(t, logging, "\n  --v value\n", "\n  --logtostderr\n", "\n  --log_link string\n", "(default 1800)")
	check.Lacks(t, logging, "--health-addr", "--leader-elect")
	check.Equal(t, regexp.MustCompile(`(?m)^  -[^-].*`).FindAllString(help.String(), -1), nil)
}

func TestFlagsTakeOneDashToo(t *testing.T) {
	o, err := parse(nil, "-namespace", "machines", "-health-addr=:9", "-standalone")
	check.NoError(t, err)
	check.Equal(t, []any{o.namespace, o.healthAddr, o.standalone}, []any{"machines", ":9", true})
}
