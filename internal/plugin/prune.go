package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/prune"
)

// pruneOptions holds the flags that orphans and images share.
type pruneOptions struct {
	prune               bool
	confirm             confirmOptions
	skip                []string
	skipOtherNamespaces bool
}

func (p *pruneOptions) flags(c *cobra.Command) {
	c.Flags().BoolVar(&p.prune, "prune", false, "Remove the ones that are not in use")
	p.confirm.flags(c)
	withSkipHost(&p.skip)(c)
	c.Flags().BoolVar(&p.skipOtherNamespaces, "skip-other-namespaces", false,
		"Do not ask the hosts of other namespaces, since they share no storage and no VMs with these")
}

func withSkipHost(skip *[]string) option {
	return func(c *cobra.Command) {
		c.Flags().StringArrayVar(skip, "skip-host", nil,
			"Do not ask this host, since it is dead or shares nothing: NAME, NAMESPACE/NAME, a URI or a hypervisor's UUID")
	}
}

// checks reports whether the flags ask what a removal would do, and removes whether they ask for it.
func (p *pruneOptions) checks() bool  { return p.prune || p.confirm.dryRun }
func (p *pruneOptions) removes() bool { return p.prune && !p.confirm.dryRun }

func (a *app) pruneScope(p *pruneOptions) prune.Options {
	return prune.Options{
		Cluster:             a,
		Hosts:               a.pool,
		Namespace:           a.namespace(),
		URI:                 a.uri,
		Skip:                p.skip,
		SkipOtherNamespaces: p.skipOtherNamespaces,
	}
}

func (a *app) hasTerminal() bool {
	file, ok := a.In.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// confirmPrune shows a table on the error stream, where it does not mix with the report, and asks whether to go on.
func (a *app) confirmPrune(ctx context.Context, printText func(*page), question string) error {
	asText := *a
	asText.output, asText.Out = "", a.ErrOut
	if err := show(&asText, "", printText); err != nil {
		return err
	}
	_, err := a.confirm(ctx, confirmOptions{}, question)
	return err
}

// outcomes is the outcome of each row of a report, with the row's name.
type outcomes []namedOutcome

type namedOutcome struct {
	name string
	prune.Outcome
}

func (all outcomes) count(action prune.Action) (count int) {
	for _, o := range all {
		if o.Action == action {
			count++
		}
	}
	return count
}

// explain prints the reasons under a table.
func (all outcomes) explain(p *page) {
	separator := "\n"
	for _, o := range all {
		for _, reason := range o.Reasons {
			p.line("%s%s: %s", separator, o.name, reason)
			separator = ""
		}
	}
}

// err fails the command if something was missing for a removal.
func (all outcomes) err() error {
	var errs []error
	for _, o := range all {
		if o.Failed {
			errs = append(errs, fmt.Errorf("%s is kept", o.name))
		}
	}
	return errors.Join(errs...)
}
