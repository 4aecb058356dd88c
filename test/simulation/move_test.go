package simulation

import (
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const deleteForMove = "clusterctl.cluster.x-k8s.io/delete-for-move"

// move is one run of clusterctl move.
type move struct {
	from, to *cluster
	// steps are those that are still to come. Any amount of time may pass between two of them.
	steps []func()
	// deleting is whether it has begun to delete from the source, after which it can only be finished.
	deleting bool
}

func (w *world) moveCluster(*cluster) {
	from, to := w.production, w.standby
	if from.clusterObject() == nil {
		from, to = to, from
	}
	switch {
	case w.api != clusterAPI:
	case w.move == nil:
		w.beginMove(from, to)
	case !w.move.deleting && w.random.IntN(8) == 0:
		w.abandonMove()
	default:
		for range 1 + w.random.IntN(4) {
			w.advanceMove()
		}
	}
}

// beginMove refuses what clusterctl refuses, and then plans its steps in its order.
func (w *world) beginMove(from, to *cluster) {
	machines := from.singleMachines()
	isBusy := func(m machine) bool { return m.isDeleting() || m.providerID() == "" }
	if len(machines) == 0 || len(to.singleMachines()) > 0 || slices.ContainsFunc(machines, isBusy) {
		return
	}
	isDeleting := func(v *v1beta1.LibvirtVolume) bool { return v.DeletionTimestamp != nil }
	if len(to.volumes()) > 0 || slices.ContainsFunc(from.volumes(), isDeleting) {
		return
	}
	w.note("a move from %s begins", from.name)
	from.setPaused(true)
	mv := &move{from: from, to: to, steps: []func(){func() { to.createClusterObject(true) }}}
	for _, m := range machines {
		mv.steps = append(mv.steps, func() { to.createCopy(m.Unstructured) })
	}
	mv.steps = append(mv.steps, func() {
		for _, v := range from.volumes() {
			to.createVolumeCopy(v)
		}
	}, func() {
		mv.deleting = true
		for _, v := range from.volumes() {
			from.patch(v, `{"metadata":{"annotations":{%q:""}}}`, deleteForMove)
			from.delete(v)
			from.patch(v, `{"metadata":{"finalizers":null}}`)
		}
	})
	for _, m := range machines {
		mv.steps = append(mv.steps, func() {
			w.note("the move removes %s", m)
			mv.deleting = true
			m.annotate(deleteForMove, "")
			m.removeFinalizers()
		})
	}
	mv.steps = append(mv.steps, func() { from.delete(from.clusterObject()) }, func() {
		w.note("the Cluster has moved to %s", to.name)
		to.setPaused(false)
	})
	w.move = mv
}

func (w *world) advanceMove() {
	if w.move == nil {
		return
	}
	w.move.steps[0]()
	w.move.steps = w.move.steps[1:]
	if len(w.move.steps) == 0 {
		w.move = nil
	}
}

func (w *world) finishMove() {
	for w.move != nil {
		w.advanceMove()
	}
}

// abandonMove deletes the copies in the target, which must harm no VM however long the source stays paused.
func (w *world) abandonMove() {
	w.note("the move is abandoned")
	mv := w.move
	if obj := mv.to.clusterObject(); obj != nil {
		mv.to.delete(obj)
	}
	for _, m := range mv.to.singleMachines() {
		mv.to.deleteMachine(m)
	}
	for _, v := range mv.to.volumes() {
		mv.to.delete(v)
	}
	mv.deleting = true
	mv.steps = []func(){func() { mv.from.setPaused(false) }}
}
