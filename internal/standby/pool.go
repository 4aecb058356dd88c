package standby

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/maintenance"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/replacement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	// A saved kubelet cannot renew its certificate. So from renewAge on, standbys are replaced one at a time, and at
	// maxAge all at once.
	renewAge = 23 * time.Hour
	maxAge   = 24 * time.Hour
	// failurePause is how long a standby that has failed is kept. No other is woken meanwhile, since it may fail too, and
	// a scale-up is not to wait for one after the other.
	failurePause = time.Minute
	// maxBoot is how long a standby may take to boot, or to be saved. No health check sees one that is stuck there.
	maxBoot = 30 * time.Minute
	// refillPause keeps a new standby's boot from slowing the first pods of a Node that has just been woken.
	refillPause = time.Minute
	// maxHold bounds a new Machine's wait for a standby, whatever goes wrong.
	maxHold = maintenance.WakeTimeout + 30*time.Second
)

// Pool is a MachineSet with its standbys.
type Pool struct {
	Set replacement.Set
	// Standbys leaves out those that are being deleted.
	Standbys []Machine
	// WhyNoHost says why a new standby would have no host to stay on, or is "".
	WhyNoHost string
	// Standalone is as for a replacement.Plan.
	Standalone bool
	Now        time.Time
}

// Discard is a standby that is deleted.
type Discard struct {
	Machine
	// Why completes "Deleted the standby, because".
	Why string
}

// Plan is a pool's next steps, in the order of its fields. Each is one write, and a new plan can follow on from any.
type Plan struct {
	Wake []Machine
	// Update annotates new Machines for deletion. Each standby in Promote then joins the set, which deletes one of those.
	Update  map[*replacement.Machine]replacement.Metadata
	Promote []Machine
	Delete  []Discard
	Create  int
}

// IsEmpty reports whether there is nothing to write.
func (p Plan) IsEmpty() bool { return len(p.Wake)+len(p.Promote)+len(p.Delete)+p.Create == 0 }

// Plan returns the next steps.
func (p Pool) Plan() (plan Plan) {
	if replacement.WhyWholeSetIsPaused(p.Set.MachineSet) != "" {
		return plan
	}
	kept, discards := p.sortOut()
	newcomers, _ := p.Set.Newcomers()
	offered := p.offered(kept)
	matches := min(len(offered), len(newcomers))
	discards = append(discards, p.yieldRoom(kept, offered[:matches], newcomers[:matches])...)
	plan.Delete = slices.DeleteFunc(discards, func(d Discard) bool { return !d.MayBeDeleted() })

	for _, m := range offered[:matches] {
		switch phase := m.state().Phase; {
		case phase == maintenance.Saved:
			plan.Wake = append(plan.Wake, m)
		case phase == maintenance.Awake && p.Set.IsSettled():
			// Otherwise the set would create the rest of its Machines, or would have more to delete than we annotate.
			plan.Promote = append(plan.Promote, m)
		}
	}
	if len(plan.Promote) > 0 {
		plan.Update = p.Set.Displace(newcomers[:len(plan.Promote)])
	}

	wanted, errs := Wanted(p.Set.MachineSet)
	if len(errs) == 0 && len(kept) < wanted && p.whyNotRefilled() == "" {
		plan.Create = wanted - len(kept)
	}
	return plan
}

// yieldRoom gives up the standbys that are not being woken, if a Machine of the set lacks room and gets no standby.
func (p Pool) yieldRoom(kept, matchedStandbys []Machine, matchedMachines []*replacement.Machine) (discards []Discard) {
	short := slices.DeleteFunc(p.Set.ShortOfRoom(), func(m *replacement.Machine) bool {
		return slices.Contains(matchedMachines, m) || replacement.MetadataOf(m).DeleteNext
	})
	for _, m := range kept {
		if len(short) > 0 && !slices.Contains(matchedStandbys, m) {
			discards = append(discards, Discard{m, short[0].Name + " lacks room"})
		}
	}
	return discards
}

// HoldsBack reports whether a new Machine is to get no VM for now, because a standby is going to take its place.
func (p Pool) HoldsBack(uid types.UID) bool {
	waiting, displaced := p.Set.Newcomers()
	kept, _ := p.sortOut()
	matched := waiting[:min(len(waiting), len(p.offered(kept)))]
	return slices.ContainsFunc(slices.Concat(matched, displaced), func(m *replacement.Machine) bool {
		return m.UID == uid && p.ageOf(m) < maxHold
	})
}

func (p Pool) ageOf(m metav1.Object) time.Duration { return p.Now.Sub(m.GetCreationTimestamp().Time) }

// sortOut returns the standbys that stay, the most useful first, and those that go.
func (p Pool) sortOut() (kept []Machine, discards []Discard) {
	for _, m := range p.Standbys {
		why := p.whyStale(m)
		m.isStale = why != ""
		if m.isStale && !p.mayBeBornStale(m) {
			discards = append(discards, Discard{m, why})
		} else {
			kept = append(kept, m)
		}
	}
	slices.SortFunc(kept, func(a, b Machine) int {
		return cmp.Or(cmp.Compare(rankOf(a), rankOf(b)),
			a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	wanted, errs := Wanted(p.Set.MachineSet)
	for len(errs) == 0 && len(kept) > wanted {
		discards = append(discards, Discard{kept[len(kept)-1], "the MachineSet asks for fewer"})
		kept = kept[:len(kept)-1]
	}
	isBusy := func(m Machine) bool { return !m.isReady() || m.state().Phase != maintenance.Saved }
	newcomers, _ := p.Set.Newcomers()
	isAtRest := len(kept) == wanted && len(newcomers) == 0 && !slices.ContainsFunc(kept, isBusy)
	if isAtRest && wanted > 0 && p.ageOf(kept[0]) > renewAge {
		return kept[1:], append(discards, Discard{kept[0], "it is nearly a day old"})
	}
	return kept, discards
}

// mayBeBornStale reports whether a new standby's successor may be stale too, as when a webhook changes each Machine, or
// the template has another spelling of a drained host's uri. Such a loop then takes a failurePause for each round.
func (p Pool) mayBeBornStale(m Machine) bool {
	set := p.Set.MachineSet
	isCurrent := m.Labels[maintenance.StandbyKey] == string(set.UID) && m.Annotations[templateAnnotation] == hashOf(set)
	hasURI := v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config.HostSelector == nil
	return isCurrent && p.ageOf(m) < failurePause && (hasURI || !m.MustLeaveHost)
}

// rankOf is lower for a standby that can join its set sooner.
func rankOf(m Machine) int {
	phases := []maintenance.Phase{maintenance.Awake, maintenance.Rejoining, maintenance.Waking, maintenance.Saved}
	if !m.isReady() {
		return len(phases)
	}
	return slices.Index(phases, m.state().Phase)
}

// whyStale returns why a standby must never join its set, or "".
func (p Pool) whyStale(m Machine) string {
	set, state := p.Set.MachineSet, m.state()
	inPhaseFor := p.Now.Sub(time.Unix(state.Since, 0))
	switch {
	case m.Labels[maintenance.StandbyKey] != string(set.UID):
		return "it was made for another MachineSet of this name, as in a backup"
	case m.Annotations[templateAnnotation] != hashOf(set) || replacement.IsOutdated(set, m.Machine):
		return "it differs from the template"
	case m.MustLeaveHost:
		return "it has to leave its host"
	case p.ageOf(m) > maxAge:
		return "it is a day old"
	case state.Phase == maintenance.WakeFailed && inPhaseFor > failurePause:
		return "it has failed to wake: " + state.Waits
	case (state.Phase == maintenance.Booting || state.Phase == maintenance.Saving) && inPhaseFor > maxBoot:
		return fmt.Sprintf("it has been %s for %s", state.Phase, maxBoot)
	case replacement.HasFailed(m.Machine) && p.ageOf(m) > failurePause:
		return "it has failed"
	default:
		return ""
	}
}

// offered returns those of the kept standbys that may take a new Machine's place now.
func (p Pool) offered(kept []Machine) []Machine {
	if p.Set.RivalForDeletion(p.Standalone) != "" || replacement.WhyWholeSetIsPaused(p.Set.MachineSet) != "" {
		return nil
	}
	// A standby would fill the gap that such a Machine leaves, and the set would delete no newcomer.
	if len(p.Set.Leaving()) > 0 {
		return nil
	}
	hasAFailure := slices.ContainsFunc(kept, func(m Machine) bool { return m.state().Phase == maintenance.WakeFailed })
	return slices.DeleteFunc(slices.Clone(kept), func(m Machine) bool {
		return !m.isReady() || (hasAFailure && m.state().Phase == maintenance.Saved)
	})
}

// whyNotRefilled returns why no standby is created for now, or "". The set's own Machines come first.
func (p Pool) whyNotRefilled() string {
	newcomers, _ := p.Set.Newcomers()
	hasJustJoined := func(m *replacement.Machine) bool { return p.Now.Sub(PromotionOf(m).At.Time) < refillPause }
	rollout := p.Set.Status(p.Now)
	switch {
	case p.WhyNoHost != "":
		return p.WhyNoHost
	case len(newcomers)+len(p.Set.ShortOfRoom()) > 0, !p.Set.IsSettled(),
		slices.ContainsFunc(p.Set.Machines, hasJustJoined):
		return "more are created once the set has its own Machines"
	case rollout.ToReplace > 0 && rollout.Reason != replacement.Paused && rollout.Reason != replacement.Blocked:
		return "more are created once the set's Machines have been replaced"
	default:
		return ""
	}
}
