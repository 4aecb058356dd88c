package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "sigs.k8s.io/cluster-api/api/core/v1beta2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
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
					return withClusterAPIAdvice(err, clusterAPIRollouts)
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

// errClusterAPI is wrapped by the error about a name that is Cluster API's business.
var errClusterAPI = errors.New("it is not a MachineSet of the Machine API")

func (a *app) machineSet(ctx context.Context, name string) (*machinev1.MachineSet, error) {
	set := &machinev1.MachineSet{}
	kind, _, hasKind := strings.Cut(strings.ToLower(name), "/")
	if hasKind && (!strings.HasPrefix(kind, "machineset") || strings.Contains(kind, clusterv1.GroupVersion.Group)) {
		return nil, fmt.Errorf("%q: %w", name, errClusterAPI)
	}
	err := a.getNamed(ctx, "MachineSet", name, set)
	switch {
	case err == nil && !machineset.IsOurs(set):
		return nil, fmt.Errorf("MachineSet %q is another provider's, or is being deleted", name)
	case (errors.Is(err, errOtherNamespace) || apierrors.IsForbidden(err)) && a.usesClusterAPI(ctx):
		return nil, fmt.Errorf("%q: %w that you can read in namespace %q", name, errClusterAPI, a.namespace())
	default:
		return set, err
	}
}

// withClusterAPIAdvice adds what to use to an error of machineSet.
func withClusterAPIAdvice(err error, advice string) error {
	if errors.Is(err, errClusterAPI) {
		return fmt.Errorf("%w: %s", err, advice)
	}
	return err
}

// machineSets returns none if the Machine API is not installed.
func (a *app) machineSets(ctx context.Context) ([]machinev1.MachineSet, error) {
	list := &machinev1.MachineSetList{}
	err := a.List(ctx, list, client.InNamespace(a.namespace()))
	if meta.IsNoMatchError(err) {
		return nil, nil
	}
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
	a.warnOfAbsentManager(ctx, liveness.MachineAPI)
	return a.follow(ctx, o, func(ctx context.Context) (progress, error) {
		set, err := a.machineSet(ctx, name)
		if err != nil {
			return progress{}, err
		}
		loaded, err := a.loadSet(ctx, set)
		machineset.AddDrainHold(ctx, a, loaded)
		status := loaded.ReportedStatus(time.Now())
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
