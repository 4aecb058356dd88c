package plugin

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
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
	managers := report.findManagers(ctx, a, machines, objects)
	for i := range objects {
		report.Hosts = append(report.Hosts, rowOfHost(&objects[i], managers[objects[i].Namespace]))
	}
	nodes := report.readNodes(ctx, a, machines)
	for i := range machines {
		row := rowOfMachine(machines[i])
		row.NodeState = nodeState(machines[i], nodes)
		row.Stale = managers[row.Namespace] == liveness.Stopped
		report.Machines = append(report.Machines, row)
	}
	report.addClusters(ctx, a)
	report.addMachineSets(ctx, a, machines)
	return report, nil
}

func (r *statusReport) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(r.Notes, note) {
		r.Notes = append(r.Notes, note)
	}
}

// findManagers returns the state of each namespace's manager.
func (r *statusReport) findManagers(
	ctx context.Context, a *app, machines []machine.View, objects []v1beta1.LibvirtHost,
) map[string]liveness.State {
	lastWrites := lastWritesOf(machines, objects)
	leases, err := liveness.List(ctx, a, a.namespace())
	states := map[string]liveness.State{}
	for _, namespace := range slices.Sorted(maps.Keys(lastWrites)) {
		state, lastSeen := leases.Of(namespace, lastWrites[namespace], time.Now())
		states[namespace] = state
		switch {
		case err != nil:
			r.note("All this may be stale, since it is not known whether a manager is running: %v", err)
		case state == liveness.Unknown:
			r.note("All this may be stale: without a leader election lease (--leader-elect), it is not known whether a manager is running.")
		case state == liveness.Stopped:
			r.note("No manager is running for namespace %s. The state of its hosts and VMs is stale, from %s.",
				namespace, lastSeen.UTC().Format(time.RFC3339))
		}
	}
	return states
}

// lastWritesOf returns, for each namespace of the objects, when a manager last changed a condition there.
func lastWritesOf(machines []machine.View, objects []v1beta1.LibvirtHost) map[string]time.Time {
	latest := map[string]time.Time{}
	saw := func(namespace string, at time.Time) {
		if !at.Before(latest[namespace]) {
			latest[namespace] = at
		}
	}
	for i := range machines {
		running := machines[i].Condition(machine.InstanceRunning)
		saw(machines[i].Namespace, running.LastTransitionTime.Time)
	}
	for i := range objects {
		ready := cmp.Or(meta.FindStatusCondition(objects[i].Status.Conditions, v1beta1.HostReady), &metav1.Condition{})
		saw(objects[i].Namespace, ready.LastTransitionTime.Time)
	}
	return latest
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
func (r *statusReport) addMachineSets(ctx context.Context, a *app, machines []machine.View) {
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
		r.MachineSets = append(r.MachineSets, rowOfMachineSet(set, r.Machines))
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
