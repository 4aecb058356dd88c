package simulation

import "slices"

// clusterObject is what the API server stores of a Cluster. Every one of them is named lab.
type clusterObject struct {
	uid    string
	paused bool
}

func (c *cluster) isPaused() bool { return c.object != nil && c.object.paused }

// move is one run of clusterctl move.
type move struct {
	from, to *cluster
	// steps are those that are still to come. Any amount of time may pass between two of them.
	steps []func()
	// deleting is whether it has begun to delete from the source, after which it can only be finished.
	deleting bool
}

func (w *world) clusterAPIEvent() error {
	c, other := w.production, w.standby
	if w.random.IntN(2) == 0 {
		c, other = other, c
	}
	switch roll := w.random.IntN(20); {
	case roll < 8:
		mgr, _ := pick(w, c.managers)
		w.collectOrphans(mgr)
	case w.move != nil && roll == 8 && !w.move.deleting:
		return w.abandonMove()
	case w.move != nil:
		w.advanceMove()
	case roll < 15:
		w.beginMove(c, other)
	case roll < 17:
		w.removeFinalizer(c)
	case len(c.machines) > 0:
	case c.object == nil:
		w.note("%s gets a new Cluster of the same name", c.name)
		c.object = &clusterObject{uid: w.newUID()}
	case other.object != nil:
		w.note("%s deletes its Cluster", c.name)
		c.object = nil
	}
	return nil
}

// beginMove refuses what clusterctl refuses, and then takes its steps in its order.
func (w *world) beginMove(from, to *cluster) {
	machines := sorted(from.machines)
	if from.object == nil || to.object != nil || len(to.machines) > 0 || len(machines) == 0 ||
		slices.ContainsFunc(machines, func(m *machine) bool { return m.deleting || m.failed || m.evidence.ProviderUUID == "" }) {
		return
	}
	w.note("a move from %s begins", from.name)
	from.object.paused = true
	mv := &move{from: from, to: to, steps: []func(){func() { to.object = &clusterObject{uid: w.newUID(), paused: true} }}}
	for _, m := range machines {
		mv.steps = append(mv.steps, func() { to.machines[m.name] = w.copyOf(*m) })
	}
	for _, m := range machines {
		mv.steps = append(mv.steps, func() {
			mv.deleting = true
			delete(from.machines, m.name)
		})
	}
	mv.steps = append(mv.steps, func() { from.object = nil }, func() {
		w.note("the Cluster has moved to %s", to.name)
		to.object.paused, w.move = false, nil
	})
	w.move = mv
}

func (w *world) advanceMove() {
	step := w.move.steps[0]
	w.move.steps = w.move.steps[1:]
	w.note("the move has %d steps left", len(w.move.steps))
	step()
}

// abandonMove deletes the copies in the target, which must harm no VM however long the source stays paused.
func (w *world) abandonMove() error {
	w.note("the move is abandoned")
	mv := w.move
	mv.to.object, mv.deleting = nil, true
	for _, m := range mv.to.machines {
		m.deleting = true
	}
	mv.steps = []func(){func() { mv.from.object.paused, w.move = false, nil }}
	if w.random.IntN(2) == 0 {
		return nil
	}
	return w.outwaitHolders()
}

// removeFinalizer makes a real orphan.
func (w *world) removeFinalizer(c *cluster) {
	if m, ok := pick(w, sorted(c.machines)); ok && m.evidence.ProviderUUID != "" && !m.deleting && !m.failed && !w.migrated.Has(m.evidence.ProviderUUID) {
		w.note("%s removes %s without its VM", c.name, m.name)
		w.mayGo.Insert(m.evidence.ProviderUUID)
		w.orphaned.Insert(m.evidence.ProviderUUID)
		delete(c.machines, m.name)
	}
}
