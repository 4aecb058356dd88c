package plugin

import (
	"cmp"
	"context"
	"fmt"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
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
	moves, err := a.planRebalance(ctx, names)
	if err != nil {
		return err
	}
	var subjects []drain.Subject
	for _, move := range moves {
		subjects = append(subjects, drain.SubjectOf(move.Machine.Machine))
	}
	losses := a.lossesOf(ctx, subjects)
	if err := show(a, moves, func(p *page) {
		if len(moves) == 0 {
			p.line("Replacing Machines would not make the spread more even.")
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

// planRebalance plans for the named set, or for all of the namespace's.
func (a *app) planRebalance(ctx context.Context, names []string) (moves []replacement.Move, _ error) {
	all, err := a.machineSets(ctx)
	if len(names) > 0 {
		var set *machinev1.MachineSet
		set, err = a.machineSet(ctx, names[0])
		if err == nil {
			all = []machinev1.MachineSet{*set}
		}
	}
	objects, hostsErr := a.LibvirtHosts(ctx, a.namespace())
	if err = cmp.Or(err, hostsErr); err != nil {
		return nil, err
	}
	room := map[string]*placement.Host{}
	for i := range objects {
		room[objects[i].Name] = roomOn(&objects[i])
	}
	for i := range all {
		spec := v1beta1.DecodeSpec(all[i].Spec.Template.Spec.ProviderSpec.Value, nil).Config
		if spec.HostSelector == nil {
			continue
		}
		set, err := a.loadSet(ctx, &all[i])
		if err != nil {
			return nil, err
		}
		if status := set.Status(time.Now()); status.ToReplace > 0 || status.Machines != status.Desired {
			fmt.Fprintf(a.ErrOut, "warning: MachineSet %s is left out, because it is still replacing or scaling\n", set.Name)
			continue
		}
		var selected []*placement.Host
		for j := range objects {
			if placement.Selects(spec.HostSelector, &objects[j]) && placement.HostHasAllFor(&objects[j], spec) {
				selected = append(selected, room[objects[j].Name])
			}
		}
		moves = append(moves, set.Rebalance(placement.Need{
			Size: placement.Size{CPUs: spec.DomainVcpu, MemoryMiB: spec.DomainMemory},
		}, selected)...)
	}
	return moves, nil
}

// roomOn returns a host as placement sees it, going by its status.
func roomOn(host *v1beta1.LibvirtHost) *placement.Host {
	size := func(list corev1.ResourceList) placement.Size {
		return placement.Size{CPUs: list.Cpu().Value(), MemoryMiB: list.Memory().Value() >> 20}
	}
	room := &placement.Host{
		Name:        host.Name,
		Zone:        host.Labels[corev1.LabelTopologyZone],
		Allocatable: size(host.Status.Allocatable),
		Allocated:   size(host.Status.Allocated),
		Machines:    int(host.Status.Machines), MaxMachines: host.Spec.MaxMachines,
	}
	if !host.IsSchedulable() || !meta.IsStatusConditionTrue(host.Status.Conditions, v1beta1.HostReady) {
		room.FilterReason = "not ready"
	}
	return room
}
