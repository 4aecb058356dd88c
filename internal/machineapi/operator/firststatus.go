package operator

import (
	"bytes"
	"time"

	jsonpatch "github.com/evanphx/json-patch/v5"
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// holdFor is the longest that a Machine goes without a phase while it waits for its host.
const holdFor = 10 * time.Second

// firstStatus is the controller's first status patch for a Machine, which only says that it is Provisioning. The provider's
// own first patch follows within moments, so the two are sent as one. A crash in between loses nothing, because
// the controller makes its patch again.
type firstStatus struct {
	uid    types.UID
	status *machinev1.MachineStatus
	patch  []byte
	until  time.Time
}

// hold reports whether a status patch is a Machine's first, and is kept back.
func (c *Client) hold(m *machinev1.Machine, patch []byte) bool {
	key := client.ObjectKeyFromObject(m)
	c.mu.Lock()
	held := c.queue != nil && c.first[key] == nil && m.Status.ProviderStatus == nil && bytes.Contains(patch, []byte(`"phase":"`+machinev1.PhaseProvisioning+`"`))
	if held {
		c.first[key] = &firstStatus{uid: m.UID, status: m.Status.DeepCopy(), patch: patch, until: time.Now().Add(holdFor)}
	}
	c.mu.Unlock()
	if held {
		// The write would have enqueued it.
		c.queue.EnqueueAfter(key, 0)
		time.AfterFunc(holdFor, func() { c.enqueueIfHeld(key) })
	}
	return held
}

// showHeld makes a Machine that has just been read look as if its first status were stored. The caller holds the lock.
func (c *Client) showHeld(key types.NamespacedName, m *machinev1.Machine) {
	first := c.first[key]
	switch {
	case first == nil:
		return
	case first.uid != m.UID || hasPhase(m):
		delete(c.first, key)
		return
	case !time.Now().Before(first.until):
		// The controller sees no phase and patches again, and that patch is sent.
		return
	}
	status := first.status.DeepCopy()
	m.Status.Phase, m.Status.Conditions, m.Status.LastUpdated = status.Phase, status.Conditions, status.LastUpdated
}

func (c *Client) enqueueIfHeld(key types.NamespacedName) {
	c.mu.Lock()
	held := c.first[key] != nil
	c.mu.Unlock()
	if held {
		c.queue.EnqueueAfter(key, 0)
	}
}

// withHeld adds a Machine's first status, if that is not known to be stored, to a later status patch.
func (c *Client) withHeld(m *machinev1.Machine, patch []byte) ([]byte, error) {
	c.mu.Lock()
	first := c.first[client.ObjectKeyFromObject(m)]
	c.mu.Unlock()
	if first == nil || first.uid != m.UID {
		return patch, nil
	}
	return jsonpatch.MergeMergePatches(first.patch, patch)
}

func hasPhase(m *machinev1.Machine) bool { return ptr.Deref(m.Status.Phase, "") != "" }
