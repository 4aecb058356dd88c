package replacement

import "slices"

// isRolledOut reports whether a rollout that was asked for replaces a Machine, whatever disks it has.
func (s Settings) isRolledOut(m *Machine) bool { return s.RollingUpdate && m.Outdated }

// isDue reports whether a Machine has a reason to be replaced, even if something holds that up.
func (s Settings) isDue(m *Machine) bool {
	return s.isRolledOut(m) || (s.InPlace && m.Outdated && !m.Resizable) || m.OnDrainingHost || m.isRequested()
}

// IsDue reports whether a Machine is to be replaced whatever becomes of its host.
func (s Set) IsDue(m *Machine) bool {
	settings, _ := SettingsOf(s.MachineSet)
	return settings.isDue(m) && s.whyHeld(settings, m) == ""
}

// WhyHeld returns why a Machine that is due to be replaced must stay, or "".
func (s Set) WhyHeld(m *Machine) string {
	settings, _ := SettingsOf(s.MachineSet)
	return s.whyHeld(settings, m)
}

func (s Set) whyHeld(settings Settings, m *Machine) string {
	paused := WhyMachineIsPaused(m.Machine)
	if paused != "" || settings.isRolledOut(m) {
		return paused
	}
	protected := DataDisksOf(m.Machine).Protected(m, s)
	if len(protected) == 0 {
		return ""
	}
	return protected.Refusal(m.Name, "it or MachineSet "+s.Name)
}

// due returns the members that have a reason to be replaced: those that may be, and those that are held.
func (s Set) due(settings Settings) (free, held []*Machine) {
	for _, m := range s.members() {
		switch {
		case !settings.isDue(m):
		case s.whyHeld(settings, m) == "":
			free = append(free, m)
		default:
			held = append(held, m)
		}
	}
	return free, held
}

// Tally returns the count of the replacements that have been begun for the set's present cause.
func (s Set) Tally() Tally { return TallyOf(s, s.Cause, s.Machines) }

// allowance returns how many more replacements the tally lets begin.
func (s Set) allowance(settings Settings) int {
	tally := s.Tally()
	lasting := s.where(func(m *Machine) bool { return m.DeletionTimestamp == nil && tally.IsNew(m) && !settings.isDue(m) })
	// A budget may be far larger than the set.
	budget := min(settings.MaxSurge+settings.MaxUnavailable, Replicas(s.MachineSet))
	return tally.Allowance(len(lasting), budget)
}

// doomedVolumes returns the data disks that go with the Machines that are being replaced, or are yet to be.
func (s Set) doomedVolumes(free []*Machine) []string {
	var volumes []string
	leaving := s.where(func(m *Machine) bool { return m.DeletionTimestamp != nil && MethodOf(m) != "" })
	for _, m := range slices.Concat(free, leaving) {
		volumes = append(volumes, DataDisksOf(m.Machine).Volumes(m.Name)...)
	}
	slices.Sort(volumes)
	return volumes
}
