package plugin

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"
	"sigs.k8s.io/yaml"
)

var formats = []string{"json", "yaml", "wide"}

func (a *app) withOutput(c *cobra.Command) {
	c.Flags().FuncP("output", "o", "One of json, yaml and wide", func(value string) error {
		if !slices.Contains(formats, value) {
			return fmt.Errorf("must be one of %v", formats)
		}
		a.output = value
		return nil
	})
	// It only fails for a flag that is not there.
	_ = c.RegisterFlagCompletionFunc("output", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp))
}

// page is human-readable output, with tabs between a table's cells.
type page struct {
	strings.Builder
	wide bool
}

// row adds a table's row. The cells in more are only shown with -o wide.
func (p *page) row(cells []string, more ...string) {
	if p.wide {
		cells = append(cells, more...)
	}
	for i, cell := range cells {
		cells[i] = cmp.Or(strings.Join(strings.Fields(cell), " "), "-")
	}
	p.line("%s", strings.Join(cells, "\t"))
}

func (p *page) line(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// format returns a report as -o asks for it.
func format[T any](a *app, report T, printText func(*page)) (string, error) {
	switch a.output {
	case "json":
		text, err := json.MarshalIndent(report, "", "  ")
		return string(text) + "\n", err
	case "yaml":
		text, err := yaml.Marshal(report)
		return "---\n" + string(text), err
	}
	p := &page{wide: a.output == "wide"}
	printText(p)
	var out strings.Builder
	table := tabwriter.NewWriter(&out, 0, 8, 3, ' ', 0)
	_, err := io.WriteString(table, stripEscapes(p.String()))
	err = cmp.Or(err, table.Flush())
	return out.String(), err
}

func show[T any](a *app, report T, printText func(*page)) error {
	text, err := format(a, report, printText)
	if err == nil {
		_, err = io.WriteString(a.Out, text)
	}
	return err
}

func age(since time.Time) string { return duration.HumanDuration(time.Since(since)) }

// capitalized makes a message begin a sentence.
func capitalized(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}
