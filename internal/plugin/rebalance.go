package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (a *app) rebalanceCommand() *cobra.Command {
	var o emptyOptions
	return a.command(&cobra.Command{
		Use: "rebalance [MACHINESET]", Short: "Replace as few Machines as it takes to spread MachineSets evenly again",
		Example: "  kubectl libvirt host uncordon hypervisor && kubectl libvirt rebalance",
	}, func(ctx context.Context, args []string) error { return a.rebalance(ctx, args, o) },
		o.confirm.flags, o.wait.flags("wait", true), withName(a.machineSets), func(c *cobra.Command) {
			c.Args = cobra.MaximumNArgs(1)
		})
}

func (a *app) rebalance(ctx context.Context, names []string, o emptyOptions) error {
	all, err := a.setsToRebalance(ctx, names)
	if err != nil {
		return err
	}
	moves, err := a.planRebalance(ctx, all)
	if err != nil {
		return err
	}
	var subjects []drain.Subject
	for _, move := range moves {
		subjects = append(subjects, drain.SubjectOf(move.Machine.Machine))
	}
	losses := a.lossesOf(ctx, subjects)
	if err := show(a, moves, func(p *page) {
		if len(all) == 0 {
			p.line("Namespace %s has no libvirt MachineSet.", a.namespace())
			return
		}
		if len(moves) == 0 {
			p.line("Replacing Machines would not make the spread more even on the hosts that have room.")
			return
		}
		p.row([]string{"MACHINE", "ON", "WILL BE REPLACED ON"})
		for _, move := range moves {
			p.row([]string{move.Machine.Name, machine.HostOf(move.Machine.Machine).Name, move.To})
		}
		printLosses(p, losses)
		for _, move := range moves {
			if move.Held != "" {
				p.line("Blocked: %s is left for now, because %s", move.Machine.Name, move.Held)
			}
		}
	}); err != nil || len(moves) == 0 {
		return err
	}
	if ok, err := a.confirm(ctx, o.confirm, "Replace them? Their disks are deleted."); !ok {
		return err
	}
	affected := sets.New[string]()
	for _, move := range moves {
		if err := a.annotate(ctx, move.Machine.Machine, replacement.RequestAnnotation, true); err != nil {
			return err
		}
		name, _ := replacement.SetOf(move.Machine)
		affected.Insert(name)
	}
	if !o.wait.wait {
		return nil
	}
	for _, name := range sets.List(affected) {
		// A set that stalls does not keep the others from being shown.
		followErr := a.followRollout(ctx, o.wait, name, replacement.Status.HasReplacedAll)
		err = cmp.Or(err, followErr)
	}
	return err
}

// setsToRebalance returns the named set, or all of the namespace's. It says so if that leaves out Cluster API.
func (a *app) setsToRebalance(ctx context.Context, names []string) ([]machinev1.MachineSet, error) {
	if len(names) > 0 {
		set, err := a.machineSet(ctx, names[0])
		if err != nil {
			return nil, withClusterAPIAdvice(err, clusterAPIRebalance)
		}
		return []machinev1.MachineSet{*set}, nil
	}
	all, err := a.machineSets(ctx)
	switch {
	case err != nil && !apierrors.IsForbidden(err), !a.usesClusterAPI(ctx):
		return all, err
	case len(all) == 0:
		return nil, errors.Join(err, errors.New(clusterAPIRebalance))
	default:
		fmt.Fprintln(a.ErrOut, "warning:", clusterAPIRebalance)
		return all, nil
	}
}

// planRebalance plans for one set after the other, each with the room that the earlier ones have left.
func (a *app) planRebalance(ctx context.Context, all []machinev1.MachineSet) (moves []replacement.Move, _ error) {
	objects, err := machineset.ListHosts(ctx, a, a.namespace())
	if err != nil {
		return nil, err
	}
	var forecast placement.Forecast
	for i := range all {
		spec := v1beta1.DecodeSpec(all[i].Spec.Template.Spec.ProviderSpec.Value, nil).Config
		if spec.HostSelector == nil {
			continue
		}
		set, err := a.loadSet(ctx, &all[i])
		if err != nil {
			return nil, err
		}
		status := set.Status(time.Now())
		if status.Reason == replacement.InvalidSpec || spec.Volume == nil {
			fmt.Fprintf(a.ErrOut, "warning: MachineSet %s is left out, because it is not valid\n", set.Name)
			continue
		}
		if status.ToReplace > 0 || status.Machines != status.Desired {
			fmt.Fprintf(a.ErrOut, "warning: MachineSet %s is left out, because it is still replacing or scaling\n", set.Name)
			continue
		}
		need, selected := placement.NeedOf(spec), objects.Selected(set.Namespace, spec.HostSelector)
		for _, move := range set.Rebalance(need, forecast.Candidates(spec, selected)) {
			forecast.Take(need, move.To, selected)
			moves = append(moves, move)
		}
	}
	return moves, nil
}
