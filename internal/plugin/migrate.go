package plugin

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube/liveness"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// oldNewsFor is how long a refusal may still be that of an earlier request.
const oldNewsFor = 5 * time.Second

type migrateOptions struct {
	to              string
	offline, cancel bool
	wait            waitOptions
}

func (a *app) migrateCommand() *cobra.Command {
	var o migrateOptions
	c := a.command(&cobra.Command{
		Use: "migrate MACHINE", Short: "Move a VM to another host, with its disks and while its guest runs",
		Example: "  kubectl libvirt migrate db-0 --to other",
	}, func(ctx context.Context, args []string) error { return a.migrate(ctx, args[0], o) },
		a.withMachine, o.wait.flags("wait", true))
	c.Flags().StringVar(&o.to, "to", "", "The LibvirtHost to go to. The default is the one that placement chooses")
	c.Flags().BoolVar(&o.offline, "offline", false, "Drain the Node and shut the guest down for it")
	c.Flags().BoolVar(&o.cancel, "cancel", false, "Give up the migration that has been asked for")
	c.MarkFlagsMutuallyExclusive("cancel", "to")
	c.MarkFlagsMutuallyExclusive("cancel", "offline")
	return c
}

func (a *app) migrate(ctx context.Context, name string, o migrateOptions) error {
	m, err := a.machine(ctx, name)
	switch {
	case err != nil:
		return err
	case m.Deleting || !m.Provisioned:
		return fmt.Errorf("%s is being created or deleted: see kubectl libvirt explain %[1]s", m.Name)
	case maintenance.IsStandby(m.Object):
		return fmt.Errorf("%s is a standby, which is not migrated: delete it, and another is created", m.Name)
	case maintenance.RequestOf(m.Object).Evacuate != "":
		return fmt.Errorf("the host of %s is being drained: wait for that, or run kubectl libvirt host uncordon %s", m.Name, m.Host.Name)
	case o.cancel:
		return a.cancelMigration(ctx, m)
	case m.Host.Name == "":
		return fmt.Errorf("%s cannot be migrated, because %s", m.Name, maintenance.NoSelector)
	case o.to == m.Host.Name:
		fmt.Fprintf(a.Out, "%s: it is on host %s already\n", m.Name, o.to)
		return nil
	}
	request := maintenance.Request{To: o.to, Offline: o.offline}
	if o.to == "" {
		request.From = m.Host.Name
	} else if err := a.getNamed(ctx, "LibvirtHost", o.to, &v1beta1.LibvirtHost{}); err != nil {
		return err
	}
	a.warnOfAbsentManager(ctx, liveness.AnyAPI)
	if err := a.requestMigration(ctx, m.Object, request); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "machine/%s migrating\n", m.Name)
	if !o.wait.wait {
		return nil
	}
	return a.followMigration(ctx, o.wait, m.Object, m.Host.Name)
}

func (a *app) cancelMigration(ctx context.Context, m machine.View) error {
	if request := maintenance.RequestOf(m.Object); request.To == "" && request.From == "" && !request.Offline {
		return fmt.Errorf("no migration of %s has been asked for", m.Name)
	}
	if err := a.requestMigration(ctx, m.Object, maintenance.Request{}); err != nil {
		return err
	}
	fmt.Fprintf(a.Out, "machine/%s stays on host %s, unless its copy is complete already\n", m.Name, m.Host.Name)
	return nil
}

// requestMigration replaces what an object asks of its host, and leaves its other requests.
func (a *app) requestMigration(ctx context.Context, obj client.Object, request maintenance.Request) error {
	others := maintenance.RequestOf(obj)
	request.Resize, request.Evacuate = others.Resize, others.Evacuate
	return a.patch(ctx, obj, func() { request.SetOn(obj) })
}

// followMigration takes back a request that the manager refuses, or it would be carried out at some later time.
func (a *app) followMigration(ctx context.Context, o waitOptions, obj client.Object, from string) error {
	name := obj.GetName()
	if _, isLibvirtMachine := obj.(*v1alpha1.LibvirtMachine); isLibvirtMachine {
		name = "libvirtmachine/" + name
	}
	began, oldNews := time.Now(), ""
	return a.follow(ctx, o, func(ctx context.Context) (progress, error) {
		m, err := a.machine(ctx, name)
		if err != nil {
			return progress{}, err
		}
		settled := m.Condition(machine.InstanceSettled)
		oldNews = cmp.Or(oldNews, "was "+settled.Message)
		p := migrationProgress(m, from)
		if !p.stalled || !maintenance.RequestOf(m.Object).Leaves(m.Host.Name) {
			return p, nil
		}
		if oldNews == "was "+settled.Message && time.Since(began) < oldNewsFor {
			return progress{text: m.Name + ": waiting for the manager\n"}, nil
		}
		return p, a.requestMigration(ctx, m.Object, maintenance.Request{})
	})
}

func migrationProgress(m machine.View, from string) progress {
	settled := m.Condition(machine.InstanceSettled)
	line := func(text string) string { return m.Name + ": " + stripEscapes(text) + "\n" }
	location, _ := ownership.LocationOf(m.Object)
	isAsked := maintenance.RequestOf(m.Object).Leaves(m.Host.Name)
	isBusy := location.Move.Phase != "" || maintenance.StateOf(m.Object).IsUnderWay()
	switch reason := problem.Reason(settled.Reason); {
	case !isAsked && !isBusy && m.Host.Name == from:
		return progress{text: line("its migration was cancelled"), stalled: true}
	case !isAsked && !isBusy && m.Labels[v1beta1.HostLabel] == m.Host.Name:
		return progress{text: line("it is on host " + m.Host.Name), done: true}
	case settled.Status != metav1.ConditionFalse:
		return progress{text: line("waiting for the manager")}
	case reason == problem.NotMovable && maintenance.RequestOf(m.Object).IsGivenUp():
		// The manager's remedy would be wrong, since this command takes the request back.
		return progress{text: line(maintenance.RequestOf(m.Object).GivenUp.Cause), stalled: true}
	case reason == problem.NotMovableLive:
		command := "kubectl libvirt migrate " + m.Name + " --offline"
		if to := maintenance.RequestOf(m.Object).To; to != "" {
			command += " --to " + to
		}
		return progress{text: line(settled.Message + ". To shut it down and copy it, run " + command), stalled: true}
	default:
		return progress{text: line(settled.Message), stalled: isAsked && reason != problem.Transient && !reason.IsProgress()}
	}
}
