package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/prune"
)

func (a *app) orphansCommand() *cobra.Command {
	p := &pruneOptions{}
	var force bool
	run := func(ctx context.Context, args []string) error {
		return a.orphans(ctx, p, strings.Join(args, ""), force)
	}
	checkArgs := func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) > 0 && args[0] == "":
			// A script's unset variable must not select everything.
			return errors.New("DOMAIN is empty: give a name or a UUID, or leave it out")
		case len(args) == 0 && force:
			return errors.New("--force is for one orphan: give its name or UUID")
		default:
			return nil
		}
	}
	forceFlag := func(c *cobra.Command) {
		c.Flags().BoolVar(&force, "force", false, "Remove DOMAIN although its files are missing or have changed, or it may be on an unknown host")
	}
	return a.command(&cobra.Command{
		Use: "orphans [DOMAIN]", Short: "List this cluster's VMs that have no Machine, and what deleted Machines have left",
		Args: cobra.MatchAll(cobra.MaximumNArgs(1), checkArgs), ValidArgsFunction: cobra.NoFileCompletions,
		Example: "  kubectl libvirt orphans -A\n  kubectl libvirt orphans --prune --dry-run\n  kubectl libvirt orphans --prune workers-x7k2p",
	}, run, p.flags, forceFlag, a.withOutput, a.withURI, a.withAllNamespaces)
}

func (a *app) orphans(ctx context.Context, p *pruneOptions, only string, force bool) error {
	found, err := prune.FindOrphans(ctx, a.pruneScope(p), only)
	if err != nil {
		return err
	}
	if found.Installation == "" {
		fmt.Fprintln(a.ErrOut, "warning: without permission to get the namespace kube-system,",
			"this cluster's VMs cannot be told from another cluster's, so none is removed")
	}
	found.Force = force
	if p.checks() {
		found.Check(ctx)
	}
	printText := func(p *page) { listOrphans(p, found) }
	var unconfirmed error
	if p.removes() {
		count := outcomesOfOrphans(found).count(prune.WouldRemove)
		switch {
		case !found.WouldChange():
		case p.confirm.yes:
			err = a.removeOrphans(ctx, found)
		case !a.hasTerminal():
			unconfirmed = errors.New("nothing was changed, since there is no terminal to ask on: pass --yes")
		default:
			question := fmt.Sprintf("Remove %d of these? Their guests are powered off, and their disks deleted.", count)
			if err := a.confirmPrune(ctx, printText, question); err != nil {
				return err
			}
			err = a.removeOrphans(ctx, found)
		}
	}
	return errors.Join(err, show(a, found.Items, printText), unconfirmed, found.Err(), outcomesOfOrphans(found).err())
}

func (a *app) removeOrphans(ctx context.Context, found *prune.Orphans) error {
	server, err := a.cluster()
	if err == nil {
		found.Remove(ctx, server)
	}
	return err
}

func outcomesOfOrphans(found *prune.Orphans) (all outcomes) {
	for _, o := range found.Items {
		all = append(all, namedOutcome{o.Domain + " on " + o.Host, o.Outcome})
	}
	return all
}

func listOrphans(p *page, found *prune.Orphans) {
	p.row([]string{"HOST", "DOMAIN", "STATE", "WAS", "ACTION"}, "UUID", "VOLUMES")
	for _, o := range found.Items {
		p.row([]string{o.Host, o.Domain, o.State, o.Machine, o.Summary()}, o.UUID, strings.Join(o.Volumes, ","))
	}
	notes := outcomesOfOrphans(found)
	for i, o := range found.Items {
		if o.State == prune.StateLeftovers {
			files := fmt.Sprintf("left [%s]: %s", strings.Join(o.Volumes, ", "), o.Cause)
			notes[i].Reasons = append([]string{files}, o.Reasons...)
		}
	}
	notes.explain(p)
}
