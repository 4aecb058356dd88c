package standby

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// ReadyCondition is on a MachineSet that has standbys, or asks for some.
const ReadyCondition machinev1.ConditionType = "StandbysReady"

// The reasons of a false ReadyCondition.
const (
	Filling  = "Filling"
	Invalid  = "InvalidSpec"
	Unused   = "Unused"
	NotSaved = "NotSaved"
)

// Status says how a pool stands.
type Status struct {
	// Reason is "" if the pool is full, and a scale-up would use it.
	Reason, Message string
}

// Exists reports whether the set has standbys, or asks for some.
func (p Pool) Exists() bool {
	wanted, errs := Wanted(p.Set.MachineSet)
	return wanted+len(errs)+len(p.Standbys) > 0
}

// Status changes only with the objects, or when a pause ends.
func (p Pool) Status() Status {
	wanted, errs := Wanted(p.Set.MachineSet)
	if len(errs) > 0 {
		return Status{Invalid, "no standby is created until this is corrected: " + errs.ToAggregate().Error()}
	}
	kept, _ := p.sortOut()
	unready := slices.DeleteFunc(slices.Clone(kept), Machine.isReady)
	counts := fmt.Sprintf("%d of %d standbys ready", len(kept)-len(unready), wanted)
	paused, rival := replacement.WhyWholeSetIsPaused(p.Set.MachineSet), p.Set.RivalForDeletion(p.Standalone)
	unsaved := slices.IndexFunc(kept, func(m Machine) bool { return m.state().NeedsUser })
	switch {
	case paused != "":
		return Status{Unused, counts + "; " + paused}
	case rival != "":
		return Status{Unused, counts + "; none is woken while " + rival + " has failed or is annotated for deletion"}
	case len(unready) > 0:
		return Status{Filling, counts + "; " + unready[0].Name + ": " + unready[0].whyNotReady()}
	case unsaved >= 0:
		return Status{NotSaved, counts + "; " + kept[unsaved].Name + ": " + kept[unsaved].state().Describe()}
	case len(kept) < wanted:
		return Status{Filling, strings.TrimSuffix(counts+"; "+p.whyNotRefilled(), "; ")}
	default:
		return Status{Message: counts}
	}
}

// Count returns how many standbys a scale-up could take, and how many of those use no CPU or memory.
func (p Pool) Count() (ready, saved int) {
	kept, _ := p.sortOut()
	for _, m := range kept {
		if m.isReady() {
			ready++
		}
		if m.isReady() && m.state().Phase == maintenance.Saved {
			saved++
		}
	}
	return ready, saved
}

func (m Machine) whyNotReady() string {
	state, trouble := m.state(), v1beta1.TroubleOf(m.Machine)
	switch {
	case m.isStale:
		return "it is about to be replaced"
	case m.OnCordonedHost:
		return "its host is cordoned"
	case state.IsUnderWay() && !state.IsReadyStandby():
		return state.Describe()
	default:
		return cmp.Or(replacement.WhyMachineIsPaused(m.Machine), trouble.Message, "it is being created")
	}
}
