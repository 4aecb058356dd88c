package node

import (
	"net/netip"
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// Identity is what a Machine's kubelet may have in its serving certificate. Nothing in it comes from the guest.
type Identity struct {
	Names []string
	IPs   []netip.Addr
}

// Identities holds the Identity of each Machine whose VM this process has observed. It is not stored on the
// Machine, whose status also lists what the guest reports. A nil Identities holds nothing.
type Identities struct{ byUID sync.Map }

// Set calls identity only if its result is kept.
func (all *Identities) Set(machine types.UID, identity func() Identity) {
	if all != nil {
		all.byUID.Store(machine, identity())
	}
}

// Get reports false if the Machine's VM has not been observed.
func (all *Identities) Get(machine types.UID) (Identity, bool) {
	stored, _ := all.byUID.Load(machine)
	identity, known := stored.(Identity)
	return identity, known
}

// Forget drops a deleted Machine.
func (all *Identities) Forget(machine types.UID) {
	if all != nil {
		all.byUID.Delete(machine)
	}
}
