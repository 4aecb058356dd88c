package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

func (a *app) rebalanceCommand() *cobra.Command {
	var o emptyOptions
	return a.command(&cobra.Command{
		Use: "rebalance [SET]", Short: "Migrate or replace as few Machines as it takes to spread them evenly again",
		Example: "  kubectl libvirt host uncordon hypervisor && kubectl libvirt rebalance",
	}, func(ctx context.Context, args []string) error { return a.rebalance(ctx, args, o) },
		o.confirm.flags, o.wait.flags("wait", true), withName(a.machineSets), func(c *cobra.Command) {
			c.Args = cobra.MaximumNArgs(1)
		})
}

func (a *app) rebalance(ctx context.Context, names []string, o emptyOptions) error {
	name := cmp.Or(names...)
	plan, err := drain.Planner{Cache: a, Server: a}.Rebalance(ctx, a.namespace(), name[strings.LastIndex(name, "/")+1:])
	if err != nil {
		return err
	}
	if name != "" && plan.Groups == 0 {
		return fmt.Errorf("namespace %s has no libvirt MachineSet or MachineDeployment %q", a.namespace(), name)
	}
	for _, warning := range plan.LeftOut {
		fmt.Fprintln(a.ErrOut, "warning:", warning)
	}
	var replaced []drain.Subject
	for _, move := range plan.Moves {
		if move.Method == maintenance.Replace {
			replaced = append(replaced, move.Subject)
		}
	}
	losses := a.lossesOf(ctx, replaced)
	if err := show(a, plan.Moves, func(p *page) { a.printRebalancing(p, plan, losses) }); err != nil {
		return err
	}
	moves := slices.DeleteFunc(plan.Moves, func(move drain.Move) bool { return move.Method == "" })
	if len(moves) == 0 {
		return nil
	}
	isReplaced := func(move drain.Move) bool { return move.Method == maintenance.Replace }
	if ok, err := a.confirm(ctx, o.confirm, "Go on?"+disksWarning(slices.ContainsFunc(moves, isReplaced))); !ok {
		return err
	}
	for _, move := range moves {
		if err := a.beginMove(ctx, move); err != nil {
			return err
		}
	}
	if !o.wait.wait {
		return nil
	}
	return a.followMoves(ctx, o.wait, moves)
}

func (a *app) printRebalancing(p *page, plan drain.Rebalancing, losses []loss) {
	switch {
	case plan.Groups == 0:
		p.line("Namespace %s has no set of libvirt Machines.", a.namespace())
		return
	case len(plan.Moves) == 0:
		p.line("Moving Machines would not make the spread more even on the hosts that have room.")
		return
	}
	p.row([]string{"MACHINE", "FROM", "TO", "WILL BE"})
	for _, move := range plan.Moves {
		p.row([]string{move.Machine, move.From, move.To, move.Describe()})
	}
	printLosses(p, losses)
}

func (a *app) beginMove(ctx context.Context, move drain.Move) error {
	if !move.Migrates() {
		return a.annotate(ctx, move.Object, replacement.RequestAnnotation, true)
	}
	request := maintenance.Request{To: move.To, Offline: move.Method == maintenance.Offline}
	return a.requestMigration(ctx, move.Object, request)
}

// followMoves goes on to the others if one stalls.
func (a *app) followMoves(ctx context.Context, o waitOptions, moves []drain.Move) (first error) {
	replacing := sets.New[string]()
	for _, move := range moves {
		if !move.Migrates() {
			replacing.Insert(move.Set)
			continue
		}
		err := a.followMigration(ctx, o, move.Object, move.From)
		first = cmp.Or(first, err)
	}
	for _, name := range sets.List(replacing) {
		err := a.followRollout(ctx, o, name, replacement.Status.HasReplacedAll)
		first = cmp.Or(first, err)
	}
	return first
}
