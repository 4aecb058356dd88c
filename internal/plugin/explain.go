package plugin

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/kube"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/plugin/managers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
)

const (
	eventsShown  = 8
	consoleShown = 15
)

type explanation struct {
	Machine string `json:"machine"`
	diagnosis
	Warnings []string `json:"warnings,omitempty"`
	Events   []string `json:"events"`
	Console  []string `json:"console"`
	// ConsoleError is why the console could not be read.
	ConsoleError string `json:"consoleError,omitempty"`
}

func (a *app) explainCommand() *cobra.Command {
	return a.command(&cobra.Command{
		Use: "explain MACHINE", Short: "Say how far a Machine got, why it stopped, and what to do",
		Long: "Say how far a Machine got, why it stopped, and what to do.\n" +
			"The exit code is 0 only if it has a ready Node or is a standby, and reports no problem.",
		Example: "  kubectl libvirt explain workers-x7k2p",
	}, a.explain, a.withMachine, a.withOutput, a.withURI)
}

func (a *app) explain(ctx context.Context, args []string) error {
	m, err := a.machine(ctx, args[0])
	if err != nil {
		return err
	}
	// The Machine alone is enough for a diagnosis, so errors in reading anything else are not fatal.
	e := explanation{Machine: m.Name, Warnings: m.Warnings, Events: a.eventsOf(ctx, m)}
	a.addDrainHold(ctx, &m)
	m.Outdated = m.Outdated || a.differsFromItsSet(ctx, m)
	c := machineInfo{machine: m, now: time.Now()}
	c.node, c.lookalike = a.nodeOf(ctx, m)
	c.hosts, _ = a.LibvirtHosts(ctx, m.Namespace)
	c.manager = managers.Read(ctx, a, m.Namespace, []machine.View{m}, c.hosts).Of(m.Namespace, managers.APIOf(m))
	if c.manager.State.IsAbsent() && m.Phase != "" {
		e.Warnings = append(e.Warnings, c.manager.Cause+", so what the Machine says about its VM is stale")
	}
	if m.Provisioned {
		if text, err := a.consoleTail(ctx, m); err != nil {
			e.ConsoleError = err.Error()
		} else {
			c.console, e.Console = &text, lastLines(text, consoleShown)
		}
	}
	e.diagnosis = diagnose(c)
	if err := show(a, e, e.print); err != nil || e.StoppedAt == "" {
		return err
	}
	return errProblemsFound
}

func (a *app) differsFromItsSet(ctx context.Context, view machine.View) bool {
	m, isMachineAPI := view.Object.(*machinev1.Machine)
	if !isMachineAPI {
		return false
	}
	name, uid := replacement.SetOf(m)
	set, _ := kube.Find[machinev1.MachineSet](ctx, a, m.Namespace, name)
	return set != nil && set.UID == uid && replacement.IsOutdated(set, m)
}

func lastLines(text string, n int) []string {
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	return lines[max(len(lines)-n, 0):]
}

func (a *app) eventsOf(ctx context.Context, m machine.View) (lines []string) {
	events := &corev1.EventList{}
	if a.List(ctx, events, client.InNamespace(m.Namespace),
		client.MatchingFields{"involvedObject.uid": string(m.UID)}) != nil {
		return nil
	}
	slices.SortStableFunc(events.Items, func(a, b corev1.Event) int {
		return a.LastTimestamp.Compare(b.LastTimestamp.Time)
	})
	for _, e := range events.Items[max(len(events.Items)-eventsShown, 0):] {
		lines = append(lines, fmt.Sprintf("%s ago, %s: %s", age(e.LastTimestamp.Time), e.Reason, e.Message))
	}
	return lines
}

func (e explanation) print(p *page) {
	for _, s := range e.Steps {
		p.row([]string{s.Name, s.State, s.Detail})
	}
	if e.Cause == "" {
		p.line("\nAll is well with %s.", e.Machine)
	} else {
		p.line("\nCause: %s\nFix:   %s", e.Cause, e.Remedy)
	}
	section := func(title string, lines []string) {
		if len(lines) > 0 {
			p.line("\n%s\n  %s", title, strings.ReplaceAll(strings.Join(lines, "\n  "), "\t", " "))
		}
	}
	section("Warnings:", e.Warnings)
	section("Events:", e.Events)
	section("Console:", e.Console)
	if e.ConsoleError != "" {
		section("The console cannot be read:", []string{e.ConsoleError})
	}
}
