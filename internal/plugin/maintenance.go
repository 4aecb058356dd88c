package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/controller/drain"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

func (a *app) hostCommand() *cobra.Command {
	var drainOptions, retireOptions emptyOptions
	var shutDown bool
	sub := func(verb, short string, run func(
		context.Context, *v1beta1.LibvirtHost,
	) error, options ...option) *cobra.Command {
		return a.command(&cobra.Command{Use: verb + " HOST", Short: short, Example: "  kubectl libvirt host " + verb + " hypervisor"},
			func(ctx context.Context, args []string) error {
				host := &v1beta1.LibvirtHost{}
				if err := a.getNamed(ctx, "LibvirtHost", args[0], host); err != nil {
					return err
				}
				return run(ctx, host)
			}, append(options, withName(func(ctx context.Context) ([]v1beta1.LibvirtHost, error) {
				return a.LibvirtHosts(ctx, a.namespace())
			}))...)
	}
	return group("host", "Add a host, take it out of service, and back into it",
		a.hostAddCommand(),
		sub("cordon", "Place no new Machines on a host", func(ctx context.Context, host *v1beta1.LibvirtHost) error {
			return a.changeHost(ctx, host, "cordoned", func(spec *v1beta1.LibvirtHostSpec) { spec.Unschedulable = true })
		}),
		sub("uncordon", "Undo cordon, drain and retire, and start the guests that a drain has shut down", a.uncordon),
		sub("drain", "Migrate a host's Machines to other hosts, or replace them there",
			func(ctx context.Context, host *v1beta1.LibvirtHost) error {
				if shutDown {
					return a.empty(ctx, host, drainOptions, "is shutting its guests down", "Shut down the guests of "+host.Name+"?",
						func(spec *v1beta1.LibvirtHostSpec) { spec.ShutDown = true })
				}
				return a.empty(ctx, host, drainOptions, "draining", "Drain "+host.Name+"?",
					func(spec *v1beta1.LibvirtHostSpec) { spec.Drain, spec.ShutDown = true, false })
			}, drainOptions.confirm.flags, drainOptions.wait.flags("wait", true), func(c *cobra.Command) {
				c.Flags().BoolVar(&shutDown, "shut-down", false, "Drain the Nodes and shut the guests down, until the host is uncordoned")
			}),
		sub("retire", "Declare a host dead, and delete its Machines without waiting for it",
			func(ctx context.Context, host *v1beta1.LibvirtHost) error {
				return a.retire(ctx, host, retireOptions)
			}, retireOptions.confirm.flags, retireOptions.wait.flags("wait", true)),
	)
}

// emptyOptions holds the flags of the commands that delete Machines, and wait for their replacements.
type emptyOptions struct {
	confirm confirmOptions
	wait    waitOptions
}

func (a *app) changeHost(
	ctx context.Context, host *v1beta1.LibvirtHost, what string, change func(*v1beta1.LibvirtHostSpec),
) error {
	want := host.Spec
	change(&want)
	if err := a.patch(ctx, host, func() { host.Spec = want }); err != nil {
		return err
	}
	// The API server drops a field that the CRD lacks.
	stored := &v1beta1.LibvirtHost{}
	err := a.Get(ctx, client.ObjectKeyFromObject(host), stored)
	if err != nil || stored.Spec.Drain != want.Drain || stored.Spec.ShutDown != want.ShutDown ||
		stored.Spec.Retired != want.Retired {
		return cmp.Or(err, errors.New("the change was not stored: upgrade the LibvirtHost CRD and the manager"))
	}
	fmt.Fprintf(a.Out, "libvirthost/%s %s\n", host.Name, what)
	return nil
}

// drainedCondition returns the zero Condition until the manager has seen the host's spec.
func drainedCondition(host *v1beta1.LibvirtHost) metav1.Condition {
	c := meta.FindStatusCondition(host.Status.Conditions, fleet.DrainedCondition)
	if c != nil && c.ObservedGeneration == host.Generation {
		return *c
	}
	return metav1.Condition{}
}

func (a *app) uncordon(ctx context.Context, host *v1beta1.LibvirtHost) error {
	if host.Spec.Retired && drain.MayRunOldVMs(host) {
		return whyStillRetired(host)
	}
	return a.changeHost(ctx, host, "uncordoned", func(spec *v1beta1.LibvirtHostSpec) {
		spec.Unschedulable, spec.Drain, spec.ShutDown, spec.Retired = false, false, false, false
	})
}

func whyStillRetired(host *v1beta1.LibvirtHost) error {
	drained := drainedCondition(host)
	if drained.Reason == drain.Blocked && meta.IsStatusConditionTrue(host.Status.Conditions, v1beta1.HostReady) {
		return fmt.Errorf("host %q stays retired until its old VMs are stopped, and the manager says: %s", host.Name, drained.Message)
	}
	return fmt.Errorf("host %q is retired, and may still run its old VMs: "+
		"bring it back first, and wait until its condition %s has the reason %s", host.Name, fleet.DrainedCondition, drain.Returned)
}

func (a *app) retire(ctx context.Context, host *v1beta1.LibvirtHost, o emptyOptions) error {
	if !host.Spec.Retired && meta.IsStatusConditionTrue(host.Status.Conditions, v1beta1.HostReady) {
		return fmt.Errorf(
			"the manager last reported that host %q answers: use kubectl libvirt host drain %[1]s, or wait until its condition Ready is false",
			host.Name)
	}
	return a.empty(ctx, host, o, "retired", "Is "+host.Name+" really off? If its guests still run, their pods will run twice.",
		func(spec *v1beta1.LibvirtHostSpec) { spec.Retired = true })
}

// empty shows what a change of a host's spec would do to its Machines, asks, makes the change, and follows the
// manager's work.
func (a *app) empty(
	ctx context.Context,
	host *v1beta1.LibvirtHost,
	o emptyOptions,
	what, question string,
	change func(*v1beta1.LibvirtHostSpec),
) error {
	changed := host.DeepCopy()
	change(&changed.Spec)
	steps, err := drain.Planner{Cache: a, Server: a}.Plan(ctx, changed)
	if err != nil {
		return err
	}
	var subjects []drain.Subject
	for _, step := range steps {
		if step.Method == "" || step.Method == maintenance.Replace {
			subjects = append(subjects, step.Subject)
		}
	}
	losses := a.lossesOf(ctx, subjects)
	if err := show(a, steps, func(p *page) {
		if len(steps) == 0 {
			p.line("Host %s has no Machines.", host.Name)
			return
		}
		p.row([]string{"MACHINE", "WILL BE"})
		for _, step := range steps {
			p.row([]string{step.Machine, actionOf(step)})
		}
		printLosses(p, losses)
	}); err != nil {
		return err
	}
	a.warnOfAbsentManager(ctx, liveness.AnyAPI)
	// A live migration that the hosts refuse becomes a replacement.
	question += disksWarning(changed.Spec.Drain && !changed.Spec.ShutDown && !changed.Spec.Retired)
	if ok, err := a.confirm(ctx, o.confirm, question); !ok {
		return err
	}
	if err := a.changeHost(ctx, host, what, change); err != nil || !o.wait.wait {
		return err
	}
	return a.follow(ctx, o.wait, func(ctx context.Context) (progress, error) { return a.drainProgress(ctx, host.Name) })
}

func disksWarning(mayReplace bool) string {
	if mayReplace {
		return " The disks of a Machine that is replaced are deleted."
	}
	return ""
}

// actionOf adds to a step's action what is known to be in its way.
func actionOf(step drain.Step) string {
	switch {
	case step.NoRoom != "":
		return step.Action + ", but there is no room on another host (" + step.NoRoom + ")"
	case step.JoinsSibling != "":
		return step.Action + ", and host " + step.JoinsSibling + " then has two members of its control plane"
	case step.Waits != "":
		return step.Action + ": " + step.Waits
	default:
		return step.Action
	}
}

func (a *app) drainProgress(ctx context.Context, name string) (progress, error) {
	host := &v1beta1.LibvirtHost{}
	if err := a.getNamed(ctx, "LibvirtHost", name, host); err != nil || !host.IsTakenOutOfService() {
		return progress{}, cmp.Or(err, fmt.Errorf("host %q has been uncordoned", name))
	}
	c := drainedCondition(host)
	text := fmt.Sprintf("%s: %s: %s\n", name, c.Reason, strings.ReplaceAll(stripEscapes(c.Message), "\n", "\n  "))
	if c.Reason == "" {
		text = name + ": waiting for the manager\n"
	}
	return progress{text, c.Status == metav1.ConditionTrue, c.Reason == drain.Blocked}, nil
}
