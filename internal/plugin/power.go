package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
)

// pressInterval is how often the power button is pressed, since a guest that is still booting misses it.
const pressInterval = 5 * time.Second

// powerCommand runs act on a Machine's guest, and then prints what was done.
func (a *app) powerCommand(
	verb, done, short string, act func(context.Context, machine.View, guest) error,
) *cobra.Command {
	return a.command(&cobra.Command{Use: verb + " MACHINE", Short: short, Example: "  kubectl libvirt " + verb + " workers-x7k2p"},
		func(ctx context.Context, args []string) error {
			m, err := a.machine(ctx, args[0])
			if err != nil {
				return err
			}
			if m.Deleting || !m.Provisioned {
				return fmt.Errorf("%s is being created or deleted: see kubectl libvirt explain %[1]s", m.Name)
			}
			g, err := a.guestOf(ctx, m)
			if err == nil {
				err = act(ctx, m, g)
			}
			if err == nil {
				fmt.Fprintf(a.Out, "machine/%s %s\n", m.Name, done)
			}
			return err
		}, a.withMachine, a.withURI)
}

// setStopped tells the manager whether to hold its restartPolicy back.
func (a *app) setStopped(ctx context.Context, m machine.View, stopped bool) error {
	return a.annotate(ctx, m.Object, engine.StoppedAnnotation, stopped)
}

func (a *app) stopCommand() *cobra.Command {
	var force bool
	var timeout time.Duration
	c := a.powerCommand("stop", "stopped", "Shut a guest down, and keep it off whatever its restartPolicy",
		func(ctx context.Context, m machine.View, g guest) error {
			if maintenance.IsStandby(m.Object) {
				return fmt.Errorf("%s is a standby, which is not stopped: lower its MachineSet's annotation standby", m.Name)
			}
			// The annotation says that autostart is off, so it comes second.
			if err := g.Client.Act(ctx, g.meta.DomainUUID, hypervisor.DisableAutostart); err != nil {
				return err
			}
			if err := a.setStopped(ctx, m, true); err != nil {
				return err
			}
			if force {
				return g.Client.Act(ctx, g.meta.DomainUUID, hypervisor.PowerOff)
			}
			return shutDown(ctx, g, timeout)
		})
	c.Flags().BoolVar(&force, "force", false, "Cut the power instead of asking the guest")
	c.Flags().DurationVar(&timeout, "timeout", 2*time.Minute, "How long to wait for the guest")
	return c
}

func shutDown(ctx context.Context, g guest, timeout time.Duration) error {
	var pressed time.Time
	err := wait.PollUntilContextTimeout(ctx, progressPoll, timeout, true, func(context.Context) (bool, error) {
		domain, err := g.Client.Domain(ctx, g.meta.DomainUUID)
		switch {
		case err != nil || !domain.Active():
			return true, err
		case domain.State == hypervisor.StatePaused || domain.State == hypervisor.StateCrashed:
			return false, fmt.Errorf("the guest is %s, and cannot shut down: use --force", domain.State)
		case time.Since(pressed) < pressInterval:
			return false, nil
		}
		pressed = time.Now()
		return false, g.Client.Act(ctx, domain.UUID, hypervisor.PressPower)
	})
	if wait.Interrupted(err) {
		return errors.New(
			"the guest has not shut down: use --force, or run kubectl libvirt start to have its restartPolicy and autostart apply again")
	}
	return err
}

func (a *app) startCommand() *cobra.Command {
	var skip []string
	c := a.powerCommand("start", "started", "Start a guest that is off", func(ctx context.Context, m machine.View, g guest) error {
		others, err := a.hostsThatMayRun(ctx, g, skip)
		if err != nil {
			return err
		}
		v := vmOf(m, g, others)
		if err := v.Restart(ctx); err != nil {
			return err
		}
		if domain, err := g.Client.Domain(ctx, g.meta.DomainUUID); err != nil || domain.State != hypervisor.StateRunning {
			return cmp.Or(err, fmt.Errorf("the guest is still %s: see kubectl libvirt explain %s", domain.State, m.Name))
		}
		if err := a.setStopped(ctx, m, false); err != nil || !v.Spec.Autostart {
			return err
		}
		return g.Client.Act(ctx, g.meta.DomainUUID, hypervisor.EnableAutostart)
	})
	withSkipHost(&skip)(c)
	return c
}

// hostsThatMayRun returns the other hosts that may run a guest that is off here. Unlike the manager, the plugin does
// not know what they last ran, so all of them have to answer.
func (a *app) hostsThatMayRun(ctx context.Context, g guest, skip []string) ([]peers.Host, error) {
	domain, err := g.Client.Domain(ctx, g.meta.DomainUUID)
	if err != nil || domain.Active() {
		return nil, err
	}
	others, err := a.otherHosts(ctx, g, skip)
	if err != nil {
		return nil, err
	}
	if _, err := peers.RequireAnswers(ctx, others); err != nil {
		return nil, fmt.Errorf("the guest is not started, since it may run elsewhere and %w. If it does not run there, pass --skip-host", err)
	}
	return others, nil
}

// vmOf returns a guest as the manager sees it, with the other hosts. One of them may run it already, on the same disk.
func vmOf(m machine.View, g guest, others []peers.Host) *vm.VM {
	holders, owner := g.meta.AllHolders(), g.meta.Owner
	me := holders[slices.IndexFunc(holders, func(h ownership.Holder) bool { return h.UID == string(m.UID) })]
	owner.Installation, owner.Namespace, owner.ClusterUID = me.Installation, me.Namespace, me.ClusterUID
	location, _ := ownership.LocationOf(m.Object)
	return &vm.VM{
		Client: g.Client, Cache: g.Cache, Owner: owner, UID: me.UID, Evidence: vm.Evidence{ProviderUUID: g.meta.DomainUUID},
		Spec: m.Spec,
		Env: vm.Env{
			Home: *m.StatusHost, Location: location,
			Peers: func(context.Context) ([]peers.Host, error) { return slices.Clone(others), nil },
		},
	}
}

func (a *app) rebootCommand() *cobra.Command {
	var force bool
	c := a.powerCommand("reboot", "is rebooting", "Ask a running guest to reboot", func(ctx context.Context, m machine.View, g guest) error {
		if domain, err := g.Client.Domain(ctx, g.meta.DomainUUID); err != nil || domain.State != hypervisor.StateRunning {
			return cmp.Or(err, fmt.Errorf("the guest is %s: see kubectl libvirt start %s", domain.State, m.Name))
		}
		if force {
			return g.Client.Act(ctx, g.meta.DomainUUID, hypervisor.Reset)
		}
		return g.Client.Act(ctx, g.meta.DomainUUID, hypervisor.Reboot)
	})
	c.Flags().BoolVar(&force, "force", false, "Press the reset button instead of asking the guest")
	return c
}
