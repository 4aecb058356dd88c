package cli

import (
	"cmp"
	"context"
	"fmt"
	"reflect"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

type statusReport struct {
	Hosts    []hostRow    `json:"hosts"`
	Machines []machineRow `json:"machines"`
}

type hostRow struct {
	Namespace    string              `json:"namespace"`
	Name         string              `json:"name"`
	URI          string              `json:"uri"`
	Zone         string              `json:"zone,omitempty"`
	Ready        bool                `json:"ready"`
	Reason       string              `json:"reason"`
	Message      string              `json:"message,omitempty"`
	Machines     int32               `json:"machines"`
	Free         corev1.ResourceList `json:"free,omitempty"`
	Architecture string              `json:"architecture,omitempty"`
}

type machineRow struct {
	Namespace  string    `json:"namespace"`
	Name       string    `json:"name"`
	Phase      string    `json:"phase"`
	State      string    `json:"state"`
	Host       string    `json:"host,omitempty"`
	Addresses  []string  `json:"addresses,omitempty"`
	Node       string    `json:"node,omitempty"`
	Reason     string    `json:"reason,omitempty"`
	Message    string    `json:"message,omitempty"`
	ProviderID string    `json:"providerID,omitempty"`
	Created    time.Time `json:"created"`
}

func (a *app) statusCommand() *cobra.Command {
	var follow bool
	c := a.command(&cobra.Command{
		Use: "status", Short: "Show hosts and Machines at a glance",
		Example: "  kubectl libvirt status -n machine-api --watch",
	}, func(ctx context.Context, _ []string) error { return a.status(ctx, follow) }, a.withOutput, a.withAllNamespaces)
	c.Flags().BoolVarP(&follow, "watch", "w", false, "Show it again whenever it changes")
	return c
}

func (a *app) status(ctx context.Context, follow bool) error {
	var last *statusReport
	for ctx.Err() == nil {
		report, err := a.gather(ctx)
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
	report := &statusReport{Hosts: []hostRow{}, Machines: []machineRow{}}
	machines, err := a.machines(ctx)
	if err != nil {
		return report, err
	}
	for i := range machines {
		report.Machines = append(report.Machines, rowOfMachine(&machines[i]))
	}
	objects, err := a.libvirtHosts(ctx, a.namespace())
	for i := range objects {
		report.Hosts = append(report.Hosts, rowOfHost(&objects[i]))
	}
	return report, err
}

func rowOfHost(h *v1beta1.LibvirtHost) hostRow {
	row := hostRow{
		Namespace: h.Namespace, Name: h.Name, URI: target{uri: h.Spec.URI}.String(), Zone: h.Labels[corev1.LabelTopologyZone],
		Reason: "NotSeenYet", Machines: h.Status.Machines, Free: h.Status.Free, Architecture: h.Status.Architecture,
	}
	if c := meta.FindStatusCondition(h.Status.Conditions, v1beta1.HostReady); c != nil {
		row.Ready, row.Reason, row.Message = c.Status == metav1.ConditionTrue, c.Reason, c.Message
	}
	return row
}

func rowOfMachine(m *machinev1.Machine) machineRow {
	condition := v1beta1.TroubleOf(m)
	row := machineRow{
		Namespace: m.Namespace, Name: m.Name, Phase: ptr.Deref(m.Status.Phase, ""), State: v1beta1.StateOf(m),
		Addresses: ipsOf(m.Status.Addresses), Reason: condition.Reason, Message: condition.Message,
		ProviderID: ptr.Deref(m.Spec.ProviderID, ""), Created: m.CreationTimestamp.Time,
	}
	if host := statusOf(m).Host; host != nil {
		row.Host = ownership.NameOf(*host)
	}
	if m.Status.NodeRef != nil {
		row.Node = m.Status.NodeRef.Name
	}
	return row
}

func (r *statusReport) print(p *page, qualify bool) {
	name := func(namespace, name string) string {
		if qualify {
			return namespace + "/" + name
		}
		return name
	}
	if len(r.Hosts) > 0 {
		p.row([]string{"HOST", "STATUS", "ZONE", "MACHINES", "FREE CPU", "FREE MEMORY"}, "ARCH", "URI", "MESSAGE")
		for _, h := range r.Hosts {
			p.row([]string{name(h.Namespace, h.Name), h.Reason, h.Zone, fmt.Sprint(h.Machines), h.Free.Cpu().String(), h.Free.Memory().String()}, h.Architecture, h.URI, h.Message)
		}
		p.line("")
	}
	if len(r.Machines) == 0 {
		p.line("There are no libvirt Machines here.")
		return
	}
	p.row([]string{"MACHINE", "STATE", "HOST", "ADDRESS", "NODE", "AGE", "REASON"}, "PROVIDER ID", "MESSAGE")
	for _, m := range r.Machines {
		p.row([]string{name(m.Namespace, m.Name), m.State, m.Host, cmp.Or(m.Addresses...), m.Node, age(m.Created), m.Reason}, m.ProviderID, m.Message)
	}
}
