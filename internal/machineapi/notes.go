package machineapi

import (
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
)

// note is what one of the machine controller's calls leaves for a later one.
type note struct {
	// status passes from Exists to Update.
	status *engine.Status
	// deleted is whether Delete has finished, so that Exists must be false.
	deleted bool
}

// notes holds the Machines that have a note.
type notes struct {
	mu    sync.Mutex
	byUID map[types.UID]note
}

func newNotes() *notes { return &notes{byUID: map[types.UID]note{}} }

// update changes a Machine's note, and returns it as it was before.
func (n *notes) update(uid types.UID, change func(*note)) note {
	n.mu.Lock()
	defer n.mu.Unlock()
	before := n.byUID[uid]
	after := before
	change(&after)
	if after == (note{}) {
		delete(n.byUID, uid)
	} else {
		n.byUID[uid] = after
	}
	return before
}

func (n *notes) get(uid types.UID) note { return n.update(uid, func(*note) {}) }

func (n *notes) forget(uid types.UID) { n.update(uid, func(all *note) { *all = note{} }) }
