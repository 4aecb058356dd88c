package plugin

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type statusReport struct {
	Hosts       []hostRow       `json:"hosts"`
	Clusters    []clusterRow    `json:"clusters,omitempty"`
	MachineSets []machineSetRow `json:"machineSets"`
	Machines    []machineRow    `json:"machines"`
	// Notes say why some of the report is stale or missing.
	Notes []string `json:"notes,omitempty"`
}

func (a *app) statusCommand() *cobra.Command {
	var follow bool
	selector := labels.Everything()
	c := a.command(&cobra.Command{
		Use: "status", Short: "Show hosts, clusters, MachineSets and Machines at a glance",
		Example: "  kubectl libvirt status -n machine-api --watch",
	}, func(ctx context.Context, _ []string) error {
		return a.status(ctx, follow, selector)
	}, a.withOutput, a.withAllNamespaces)
	c.Flags().BoolVarP(&follow, "watch", "w", false, "Show it again whenever it changes")
	c.Flags().FuncP("selector", "l", "List only the Machines with these labels, such as "+v1beta1.HostLabel+"=hypervisor",
		func(text string) (err error) {
			selector, err = labels.Parse(text)
			return err
		})
	return c
}

func (a *app) status(ctx context.Context, follow bool, selector labels.Selector) error {
	var last *statusReport
	for ctx.Err() == nil {
		report, err := a.gather(ctx)
		// This comes last, so that the rows above the Machines still count them all.
		report.Machines = slices.DeleteFunc(report.Machines, func(m machineRow) bool { return !selector.Matches(m.labels) })
		if err == nil && !reflect.DeepEqual(last, report) {
			if last != nil && a.output != "json" && a.output != "yaml" {
				fmt.Fprintln(a.Out)
			}
			err = show(a, report, func(p *page) { report.print(p, a.allNamespaces) })
		}
		if !follow || (err != nil && ctx.Err() == nil) {
			return err
		}
		last = report
		// Poll less often when there are many Machines.
		select {
		case <-ctx.Done():
		case <-time.After(500*time.Millisecond + time.Duration(len(report.Machines))*5*time.Millisecond):
		}
	}
	return nil
}

func (a *app) gather(ctx context.Context) (*statusReport, error) {
	report := &statusReport{Hosts: []hostRow{}, MachineSets: []machineSetRow{}, Machines: []machineRow{}}
	machines, err := a.machines(ctx)
	if err != nil {
		return report, err
	}
	objects, err := a.LibvirtHosts(ctx, a.namespace())
	if err != nil {
		return report, err
	}
	survey := managers.Read(ctx, a, a.namespace(), machines, objects)
	managerOf := report.notingManagers(survey)
	for i := range objects {
		report.Hosts = append(report.Hosts, rowOfHost(&objects[i], managerOf(objects[i].Namespace, liveness.AnyAPI)))
	}
	report.addDrainHolds(ctx, a, machines)
	nodes := report.readNodes(ctx, a, machines)
	for _, m := range machines {
		row := rowOfMachine(m)
		row.NodeState = nodeState(m, nodes)
		row.Stale = managerOf(m.Namespace, managers.APIOf(m)).IsAbsent()
		report.Machines = append(report.Machines, row)
	}
	report.addClusters(ctx, a, managerOf)
	report.addMachineSets(ctx, a, machines, objects, managerOf)
	return report, nil
}

func (r *statusReport) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// managerLookup returns the state of a namespace's manager for an API.
type managerLookup func(namespace string, api liveness.API) liveness.State

// notingManagers returns a lookup that adds a note for each manager that is not known to run.
func (r *statusReport) notingManagers(survey managers.Survey) managerLookup {
	type key struct {
		namespace string
		api       liveness.API
	}
	known := map[key]liveness.State{}
	return func(namespace string, api liveness.API) liveness.State {
		state, isKnown := known[key{namespace, api}]
		if isKnown {
			return state
		}
		verdict := survey.Of(namespace, api)
		known[key{namespace, api}] = verdict.State
		switch verdict.State {
		case liveness.Running:
		case liveness.Stopped:
			r.note("%s. The state of its hosts and VMs is stale.", capitalized(verdict.String()))
		case liveness.Unwatched:
			r.note("%s.", capitalized(verdict.String()))
		default:
			r.note("All this may be stale: %s.", verdict)
		}
		return verdict.State
	}
}

// drainHoldsShown bounds the Nodes whose pods are read, since a set may shrink by hundreds at once.
const drainHoldsShown = 10

func (r *statusReport) addDrainHolds(ctx context.Context, a *app, machines []machine.View) {
	asked := 0
	for i := range machines {
		m := &machines[i]
		if !m.Deleting || m.NodeName == "" || asked == drainHoldsShown {
			continue
		}
		asked++
		if a.addDrainHold(ctx, m) {
			r.note("Machine %s: %s", m.Name, strings.Join(strings.Fields(m.DeletionWait.Message), " "))
		}
	}
}

// readNodes returns the Nodes by name, or nil if they cannot be read or no Machine has one.
func (r *statusReport) readNodes(ctx context.Context, a *app, machines []machine.View) map[string]*corev1.Node {
	if !slices.ContainsFunc(machines, func(m machine.View) bool { return m.NodeName != "" && !m.ClusterAPI }) {
		return nil
	}
	nodes, err := a.nodes(ctx)
	if err != nil {
		r.note("The Nodes cannot be read: %v", err)
	}
	return nodes
}

func (a *app) nodes(ctx context.Context) (map[string]*corev1.Node, error) {
	list := &corev1.NodeList{}
	if err := a.List(ctx, list); err != nil {
		return nil, err
	}
	nodes := map[string]*corev1.Node{}
	for i := range list.Items {
		nodes[list.Items[i].Name] = &list.Items[i]
	}
	return nodes, nil
}

// addMachineSets is given the Machines in the order of their rows.
func (r *statusReport) addMachineSets(
	ctx context.Context, a *app, machines []machine.View, hosts []v1beta1.LibvirtHost, managerOf managerLookup,
) {
	list := &machinev1.MachineSetList{}
	if err := a.List(ctx, list, client.InNamespace(a.namespace())); err != nil && !meta.IsNoMatchError(err) {
		r.note("The MachineSets cannot be read: %v", err)
	}
	for i := range list.Items {
		set := &list.Items[i]
		if v1beta1.IsForeign(set.Spec.Template.Spec.ProviderSpec.Value) {
			continue
		}
		for j := range machines {
			m, isMachineAPI := machines[j].Object.(*machinev1.Machine)
			if isMachineAPI && r.Machines[j].owner == set.UID {
				r.Machines[j].Outdated = replacement.IsOutdated(set, m)
			}
		}
		row := rowOfMachineSet(set, r.Machines)
		row.Standbys = rowOfStandbys(set, machines, hosts)
		row.Stale = managerOf(set.Namespace, liveness.MachineAPI).IsAbsent()
		if row.Rollout == string(replacement.Refused) {
			r.note("MachineSet %s is held up, because the API server refuses a write: %s", set.Name, row.Message)
		}
		r.MachineSets = append(r.MachineSets, row)
	}
}

func (r *statusReport) print(p *page, qualify bool) {
	name := func(namespace, name string) string {
		if qualify {
			return namespace + "/" + name
		}
		return name
	}
	if len(r.Hosts) > 0 {
		p.row([]string{"HOST", "STATUS", "ZONE", "MACHINES", "FREE CPU", "FREE MEMORY"}, "ARCH", "SECURITY", "URI", "MESSAGE")
		for _, h := range r.Hosts {
			p.row([]string{
				name(h.Namespace, h.Name), h.status(), h.Zone, fmt.Sprint(h.Machines),
				h.free(corev1.ResourceCPU), h.free(corev1.ResourceMemory),
			}, h.Architecture, h.SecurityDriver, h.URI, h.Message)
		}
		p.line("")
	}
	r.printPools(p, name)
	if len(r.Clusters) > 0 {
		p.row([]string{"CLUSTER", "STATUS", "ENDPOINT", "MACHINES", "RUNNING VMS", "READY NODES", "AGE"}, "MESSAGE")
		for _, c := range r.Clusters {
			p.row([]string{
				name(c.Namespace, c.Name), c.Reason, c.Endpoint, fmt.Sprint(c.Machines),
				fmt.Sprint(c.RunningVMs), fmt.Sprint(c.ReadyNodes), age(c.Created),
			}, c.Message)
		}
		p.line("")
	}
	if len(r.MachineSets) > 0 {
		p.row([]string{
			"MACHINESET", "DESIRED", "MACHINES", "RUNNING VMS", "READY NODES", "OUTDATED", "AGE", "ROLLOUT",
		}, "MESSAGE")
		for _, s := range r.MachineSets {
			p.row([]string{name(s.Namespace, s.Name), fmt.Sprint(s.Desired), fmt.Sprint(s.Machines),
				markStale(fmt.Sprint(s.RunningVMs), s.Stale), fmt.Sprint(s.ReadyNodes),
				fmt.Sprint(s.Outdated), age(s.Created), s.Rollout}, s.Message)
		}
		p.line("")
	}
	r.printStandbys(p, name)
	if len(r.Machines) == 0 {
		p.line("There are no libvirt Machines here.")
	} else {
		p.row([]string{"MACHINE", "VM", "HOST", "ADDRESS", "NODE", "NODE STATUS", "AGE", "REASON"}, "PROVIDER ID", "MESSAGE")
	}
	for _, m := range r.Machines {
		p.row([]string{
			name(m.Namespace, m.Name), markStale(m.State, m.Stale), m.Host, cmp.Or(m.Addresses...),
			m.Node, m.NodeState, age(m.Created), m.reason(),
		}, m.ProviderID, m.Message)
	}
	for _, note := range r.Notes {
		p.line("\n%s", note)
	}
}

func (r *statusReport) printPools(p *page, name func(namespace, name string) string) {
	if !slices.ContainsFunc(r.Hosts, func(h hostRow) bool { return len(h.Pools) > 0 }) {
		return
	}
	p.row([]string{"POOL", "HOST", "SIZE", "FREE", "PROMISED"})
	for _, h := range r.Hosts {
		for _, pool := range h.Pools {
			free := sizeText(pool.Available)
			if placement.SpaceOf(pool).IsNearlyFull() {
				free += " (nearly full)"
			}
			p.row([]string{
				pool.Name, name(h.Namespace, h.Name), sizeText(pool.Capacity), markStale(free, h.Stale), sizeText(pool.Promised),
			})
		}
	}
	p.line("")
}
