package simulation

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// deleteEverything ends a story. All that then remains on a host must be someone else's, or have been reported.
func (w *world) deleteEverything() {
	w.deleteMachines()
	w.deleteVolumes()
	w.checkLeftovers()
}

// deleteMachines ends all faults. With the help that a waiting Machine asks for, every Machine must then go.
func (w *world) deleteMachines() {
	w.finishMove()
	w.settle()
	for _, c := range w.liveClusters() {
		for _, set := range c.server.Objects(machinev1.GroupVersion.WithKind("MachineSet")) {
			c.delete(set)
		}
		for _, h := range c.hosts {
			c.setHostSpec(h, v1beta1.LibvirtHostSpec{})
		}
	}
	w.pass(time.Second)
	for range 4 {
		for _, m := range w.liveMachines() {
			w.deleteWithHelp(m)
		}
		w.await(2*ownership.DefaultHolderTimeout, func() bool { return len(w.liveMachines()) == 0 })
	}
	for _, m := range w.liveMachines() {
		// The lock of a creation that was lost with its cluster is for a person to remove.
		if !w.production.destroyed || !m.says(problem.NameClash) {
			w.fail(fmt.Errorf("%s is never deleted: %s", m, m.conditions()))
		}
	}
}

func (w *world) liveMachines() (all []machine) {
	for _, c := range w.liveClusters() {
		all = append(all, c.machines()...)
	}
	return all
}

// deleteWithHelp deletes a Machine, or does what its condition asks for if it has been deleted before.
func (w *world) deleteWithHelp(m machine) {
	if !m.isDeleting() {
		m.cluster.deleteMachine(m)
		return
	}
	if m.says(problem.WaitingForHolder) {
		if w.production.destroyed {
			w.locked(func() { w.givenUp = w.production })
		}
		m.cluster.plugin("take-over", "--yes", "--wait=false")
	}
	if m.says(problem.LocationUnknown) {
		w.note("%s says %s", m, m.conditions())
		for _, h := range w.hosts() {
			if !slices.Contains(m.cluster.hosts, h) {
				w.removeByHand(h, m.domainUUID())
			}
		}
		m.annotate(ownership.RemovedAnnotation, m.domainUUID())
	}
}

func (w *world) removeByHand(h *host, uuid string) {
	if h.Act(context.Background(), uuid, hypervisor.PowerOff) == nil {
		w.note("%s is removed from %s by hand", uuid, h.name)
		// A transient domain has gone already.
		_ = h.Act(context.Background(), uuid, hypervisor.Undefine)
	}
}

func (w *world) checkLeftovers() {
	var reports strings.Builder
	for _, c := range w.liveClusters() {
		<-c.plugin("orphans", "--prune", "--yes")
		reports.WriteString(<-c.plugin("orphans"))
	}
	// A cluster that is destroyed has made its reports, and takes them with it.
	for _, c := range w.clusters() {
		for _, event := range c.server.Objects(eventKind) {
			if event.Object["type"] == corev1.EventTypeWarning && event.Object["reason"] == engine.ReasonLeftBehind {
				fmt.Fprintln(&reports, event.Object["message"])
			}
		}
	}
	for _, m := range slices.Concat(w.liveMachines(), w.production.machines()) {
		fmt.Fprintln(&reports, m.GetName())
	}
	// These have no Machine, and are out of every cluster's sight, but still need their files.
	for _, d := range w.unknown.domains() {
		fmt.Fprintln(&reports, d.Name)
	}
	for _, h := range []*host{w.a, w.b, w.c} {
		for _, item := range h.Inventory() {
			owner := ownerInInventory.FindString(item)
			if owner != "" && !strings.Contains(reports.String(), owner) {
				w.fail(fmt.Errorf("%s is left on %s, and nothing reports it", item, h.name))
			}
		}
	}
}

// ownerInInventory finds the Machine's name in a line such as "volume lab/web-00042_console".
var ownerInInventory = regexp.MustCompile(`(` + strings.Join(machineNames, "|") + `|` + webSet + `)(-[0-9a-z]{5})?`)
