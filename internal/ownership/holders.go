package ownership

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
)

const (
	// heartbeat is how often each holder of a shared VM renews its entry.
	heartbeat = 10 * time.Minute
	// liveFor is how long an entry may go without renewal before its holder is asked. It is far above any clock skew
	// between clusters.
	liveFor = time.Hour
)

// Holder is one copy of a Machine that holds a VM. The XML names are a stored format.
//
// Two clusters cannot reach each other, so they communicate through the domain's metadata. Each change raises a
// libvirt event, on which a running manager renews the list. Time alone never removes an entry.
type Holder struct {
	Installation string `xml:"installation,attr,omitempty"`
	Namespace    string `xml:"namespace,attr"`
	UID          string `xml:"uid,attr"`
	// ClusterUID is the UID of the holder's Cluster object. It is empty for a Machine of the Machine API.
	ClusterUID string `xml:"clusterUID,attr,omitempty"`
	// Seen is when the holder last wrote its entry, and Asked when it was asked to. One is set, in Unix seconds.
	Seen  int64 `xml:"seen,attr,omitempty"`
	Asked int64 `xml:"asked,attr,omitempty"`
	// State is written only by the holder's own manager.
	State HolderState `xml:"state,attr,omitempty"`
}

// HolderState says whether a holder still wants the VM.
//
// A holder never removes its own entry. It sets its state, and another holder removes it. So a VM is only left to a
// manager that is running, and two holders that are deleted together cannot each leave it to the other.
type HolderState string

const (
	// Staying is the state of a Machine that is not being deleted.
	Staying HolderState = ""
	// Deleting means that the Machine is being deleted. It destroys the VM if it becomes the sole holder.
	Deleting HolderState = "deleting"
	// Gone means that the Machine's object no longer exists, as after clusterctl move.
	Gone HolderState = "gone"
)

// Holders lists a VM's holders. The first is the one that the metadata's own attributes name.
type Holders []Holder

func (hs Holders) index(uid string) int {
	return slices.IndexFunc(hs, func(h Holder) bool { return h.UID == uid })
}

// Has reports whether the Machine with this UID is a holder.
func (hs Holders) Has(uid string) bool { return hs.index(uid) >= 0 }

// Without returns the other holders.
func (hs Holders) Without(uid string) Holders {
	return slices.DeleteFunc(slices.Clone(hs), func(h Holder) bool { return h.UID == uid })
}

// WithGone returns the list with one holder's state set to Gone.
func (hs Holders) WithGone(uid string) Holders {
	next := slices.Clone(hs)
	if i := next.index(uid); i >= 0 {
		next[i].State = Gone
	}
	return next
}

// Renew returns the list with me added or renewed, and without the holders that leave the VM to me.
func (hs Holders) Renew(me Holder, now time.Time) Holders {
	next := slices.DeleteFunc(slices.Clone(hs), me.succeeds)
	if len(next.Without(me.UID)) == 0 {
		return next.soleHolder(me)
	}
	isJoining := !next.Has(me.UID)
	for i, other := range next {
		if other.UID != me.UID && (isJoining || other.isOverdue(now)) {
			next[i] = other.asked(now)
		}
	}
	return next.withEntryFor(me, now)
}

// isOverdue reports whether a holder has not renewed its entry for too long.
func (h Holder) isOverdue(now time.Time) bool { return now.Sub(time.Unix(h.Seen, 0)) > liveFor }

// asked returns the entry with a question to its holder. An open question keeps its time.
func (h Holder) asked(now time.Time) Holder {
	if h.Asked == 0 {
		h.Seen = 0
		h.Asked = now.Unix()
	}
	return h
}

// succeeds reports whether there is proof that another holder leaves the VM to this one.
func (h Holder) succeeds(other Holder) bool {
	switch {
	case other.UID == h.UID:
		return false
	case other.State == Gone:
		return true
	case other.Installation != "" && other.Installation == h.Installation && other.Namespace == h.Namespace:
		// Names are unique in a namespace, so the other Machine has been deleted.
		return true
	case other.State == Deleting && h.State == Deleting:
		// Exactly one of the two must be left to destroy the VM.
		return h.UID < other.UID
	default:
		return other.State == Deleting
	}
}

// soleHolder returns a list of me alone. It keeps what an earlier entry of mine knew.
func (hs Holders) soleHolder(me Holder) Holders {
	sole := Holder{Installation: me.Installation, Namespace: me.Namespace, UID: me.UID, ClusterUID: me.ClusterUID}
	if i := hs.index(me.UID); i >= 0 {
		sole.Installation = cmp.Or(me.Installation, hs[i].Installation)
		sole.ClusterUID = cmp.Or(me.ClusterUID, hs[i].ClusterUID)
	}
	return Holders{sole}
}

// withEntryFor writes my entry if it is missing, has been asked, has another state, or is due for renewal.
func (hs Holders) withEntryFor(me Holder, now time.Time) Holders {
	me.Seen = now.Unix()
	i := hs.index(me.UID)
	if i < 0 || hs[i].Seen == 0 {
		return slices.Insert(hs.Without(me.UID), 0, me)
	}
	if hs[i].State != me.State || now.Sub(time.Unix(hs[i].Seen, 0)) >= heartbeat {
		hs[i] = me
	}
	return hs
}

// Ask returns the list with a question to each of the other holders. An open question keeps its time.
func (hs Holders) Ask(asker string, now time.Time) Holders {
	next := slices.Clone(hs)
	for i, h := range next {
		if h.UID != asker {
			next[i] = h.asked(now)
		}
	}
	return next
}

// Silent returns a holder that has been asked and has not answered.
func (hs Holders) Silent() (Holder, bool) {
	i := slices.IndexFunc(hs, func(h Holder) bool { return h.Asked != 0 })
	if i < 0 {
		return Holder{}, false
	}
	return hs[i], true
}

// NextRenewal returns when Renew must run again, or 0 if there is only one holder.
func (hs Holders) NextRenewal() time.Duration {
	if len(hs) < 2 {
		return 0
	}
	return heartbeat
}

// Problem says why a Machine that has these other holders may not destroy its VM, or is nil if there are none.
func (hs Holders) Problem(namespace string) error {
	if len(hs) == 0 {
		return nil
	}
	if silent, found := hs.Silent(); found {
		return WaitFor(silent, namespace)
	}
	return problem.Of(problem.Shared, "the VM is also held by %s, so deleting either Machine leaves the VM to the other", hs[0]).
		Fix("delete the one that you do not need or, if the other is gone for good, run %s", takeOverCommand(namespace))
}

// WaitFor returns the problem of a Machine that needs an answer from another holder.
func WaitFor(other Holder, namespace string) error {
	return problem.Of(problem.WaitingForHolder, "%s holds this VM too, and its manager has not answered", other).
		Fix("start that manager or, if that Machine is gone for good, run %s", takeOverCommand(namespace))
}

func (h Holder) String() string {
	if h.Installation == "" {
		return fmt.Sprintf("the Machine with UID %s in namespace %q", h.UID, h.Namespace)
	}
	return fmt.Sprintf("the Machine with UID %s in namespace %q of the cluster whose kube-system has UID %s",
		h.UID, h.Namespace, h.Installation)
}
