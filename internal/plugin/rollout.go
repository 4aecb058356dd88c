package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/openshift/machine-api-operator/pkg/util/conditions"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machineapi/machineset"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

func (a *app) rolloutCommand() *cobra.Command {
	var status, restart, resume waitOptions
	sub := func(verb, short string, run func(
		context.Context, *machinev1.MachineSet,
	) error, options ...option) *cobra.Command {
		return a.command(&cobra.Command{Use: verb + " MACHINESET", Short: short, Example: "  kubectl libvirt rollout " + verb + " workers"},
			func(ctx context.Context, args []string) error {
				set, err := a.machineSet(ctx, args[0])
				if err != nil {
					return err
				}
				return run(ctx, set)
			}, append(options, withName(a.machineSets))...)
	}
	return group("rollout", "Follow and control the replacement of a MachineSet's Machines",
		sub("status", "Show a rollout's progress. The exit code is 0 once it is complete",
			func(ctx context.Context, set *machinev1.MachineSet) error {
				return a.followRollout(ctx, status, set.Name, replacement.Status.IsComplete)
			}, status.flags("watch", true), a.withOutput),
		sub("restart", "Replace all of a MachineSet's Machines, for example after its user data has changed",
			func(ctx context.Context, set *machinev1.MachineSet) error {
				return a.restartRollout(ctx, set, restart)
			}, restart.flags("wait", false)),
		sub("pause", "Stop replacing a MachineSet's Machines", func(ctx context.Context, set *machinev1.MachineSet) error {
			return a.reportChange(ctx, a.annotate(ctx, set, replacement.PausedAnnotation, true), set, "paused", waitOptions{})
		}),
		sub("resume", "Go on with a paused rollout", func(ctx context.Context, set *machinev1.MachineSet) error {
			return a.reportChange(ctx, a.annotate(ctx, set, replacement.PausedAnnotation, false), set, "resumed", resume)
		}, resume.flags("wait", false)),
	)
}

func (a *app) machineSet(ctx context.Context, name string) (*machinev1.MachineSet, error) {
	set := &machinev1.MachineSet{}
	kind, _, _ := strings.Cut(strings.ToLower(name), "/")
	if strings.Contains(name, "/") && (!strings.HasPrefix(kind, "machineset") || strings.Contains(kind, clusterv1.GroupVersion.Group)) {
		return nil,
			fmt.Errorf("%q is not a MachineSet of the Machine API: Cluster API does its own rollouts, which clusterctl describe cluster shows", name)
	}
	err := a.getNamed(ctx, "MachineSet", name, set)
	if err == nil && !machineset.IsOurs(set) {
		err = fmt.Errorf("MachineSet %q is another provider's, or is being deleted", name)
	}
	return set, err
}

func (a *app) machineSets(ctx context.Context) ([]machinev1.MachineSet, error) {
	list := &machinev1.MachineSetList{}
	err := a.List(ctx, list, client.InNamespace(a.namespace()))
	return slices.DeleteFunc(list.Items, func(set machinev1.MachineSet) bool { return !machineset.IsOurs(&set) }), err
}

// loadSet reads all that the manager's plan for a set is made from.
func (a *app) loadSet(ctx context.Context, set *machinev1.MachineSet) (replacement.Set, error) {
	machines, err := machineset.ListMachines(ctx, a, set)
	if err != nil {
		return replacement.Set{}, err
	}
	objects, err := machineset.ListHosts(ctx, a, set.Namespace)
	nodes, nodesErr := a.nodes(ctx)
	return machineset.Loader{
		Node: func(name string) *corev1.Node { return nodes[name] }, Hosts: objects,
	}.Load(set, machines), cmp.Or(err, nodesErr)
}

func (a *app) followRollout(
	ctx context.Context, o waitOptions, name string, isDone func(replacement.Status) bool,
) error {
	return a.follow(ctx, o, func(ctx context.Context) (progress, error) {
		set, err := a.machineSet(ctx, name)
		if err != nil {
			return progress{}, err
		}
		loaded, err := a.loadSet(ctx, set)
		status := loaded.Status(time.Now())
		c := conditions.Get(set, replacement.UpToDateCondition)
		if c != nil && c.Reason == string(replacement.Refused) && status.Reason == replacement.Progressing {
			// Only the manager knows of this.
			status.Reason, status.Message = replacement.Refused, c.Message
		}
		text, formatErr := format(a, status, func(p *page) { p.line("%s: %s: %s", set.Name, status.Reason, status.Summary()) })
		return progress{text, isDone(status), status.Reason.IsStalled()}, cmp.Or(err, formatErr)
	})
}

func (a *app) restartRollout(ctx context.Context, set *machinev1.MachineSet, o waitOptions) error {
	switch settings, errs := replacement.SettingsOf(set); {
	case len(errs) > 0:
		return errs.ToAggregate()
	case !settings.RollingUpdate:
		return fmt.Errorf("MachineSet %q has not asked for rollouts: run kubectl annotate -n %s machineset.%s %[1]s %[4]s=%[5]s",
			set.Name, set.Namespace, machinev1.GroupName, replacement.StrategyAnnotation, replacement.RollingUpdate)
	}
	return a.reportChange(ctx, a.patch(ctx, set, func() {
		template := &set.Spec.Template
		template.Annotations = labels.Merge(template.Annotations,
			labels.Set{replacement.RestartedAnnotation: time.Now().UTC().Format(time.RFC3339Nano)})
	}), set, "restarted", o)
}

// reportChange ends a command whose write had this error.
func (a *app) reportChange(
	ctx context.Context, err error, set *machinev1.MachineSet, what string, o waitOptions,
) error {
	if err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "machineset/%s %s\n", set.Name, what)
	if !o.wait {
		return nil
	}
	return a.followRollout(ctx, o, set.Name, replacement.Status.IsComplete)
}
