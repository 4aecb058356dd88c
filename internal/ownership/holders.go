package ownership

import (
	"cmp"
	"fmt"
	"slices"
	"time"
)

const (
	// DefaultHolderTimeout outlasts a restart of the other manager, and a change of its leader.
	DefaultHolderTimeout = 90 * time.Second
	// heartbeat is how often each holder of a shared VM renews its entry.
	heartbeat = 10 * time.Minute
	// liveFor is how long an entry stays valid without renewal. It is far above any clock skew between
	// clusters.
	liveFor = time.Hour
)

// Holder is one copy of a Machine that holds a VM. The XML names are a stored format.
//
// Two clusters cannot reach each other, so they communicate through the domain's metadata. A copy that
// joins sets Asked on the existing holder. The change raises a libvirt event, so if that holder's manager
// is running, it soon sets Seen. If it does not within the timeout, the holder is dropped.
type Holder struct {
	Installation string `xml:"installation,attr,omitempty"`
	Namespace    string `xml:"namespace,attr"`
	UID          string `xml:"uid,attr"`
	// ClusterUID is the UID of the holder's Cluster object. It is empty for a Machine of the Machine API.
	ClusterUID string `xml:"clusterUID,attr,omitempty"`
	// Seen is when the holder last wrote its entry, and Asked when it was asked to. One is set, in Unix seconds.
	Seen  int64 `xml:"seen,attr,omitempty"`
	Asked int64 `xml:"asked,attr,omitempty"`
}

// Holders lists a VM's holders. The first is the one that the metadata's own attributes name.
type Holders []Holder

// Has reports whether the Machine with this UID is a holder.
func (hs Holders) Has(uid string) bool {
	return slices.ContainsFunc(hs, func(h Holder) bool { return h.UID == uid })
}

// Without returns the other holders.
func (hs Holders) Without(uid string) Holders {
	return slices.DeleteFunc(slices.Clone(hs), func(h Holder) bool { return h.UID == uid })
}

// Renew returns the list with me added or renewed, and without the holders that are gone.
func (hs Holders) Renew(me Holder, now time.Time, timeout time.Duration) Holders {
	var next Holders
	announce := !hs.Has(me.UID)
	isNewcomer := announce
	for _, h := range hs {
		// A Cluster may have been moved several times since this entry was written. Then the entry can look live
		// although its Machine is gone, and a Machine in between may exist that has no entry yet. Asking settles both.
		mayHaveMoved := h.ClusterUID != ""
		switch {
		case h.UID == me.UID:
			if announce = h.Seen == 0; announce {
				continue
			}
			if now.Sub(time.Unix(h.Seen, 0)) >= heartbeat {
				h.Seen = now.Unix()
			}
		case !mayHaveMoved && h.Installation != "" && h.Installation == me.Installation && h.Namespace == me.Namespace:
			// Names are unique in a namespace, so this entry is for a deleted Machine that ours has
			// replaced.
			continue
		case h.Asked != 0 && now.Sub(time.Unix(h.Asked, 0)) > timeout:
			continue
		case h.Asked == 0 && ((isNewcomer && mayHaveMoved) || now.Sub(time.Unix(h.Seen, 0)) > liveFor):
			h.Seen, h.Asked = 0, now.Unix()
		}
		next = append(next, h)
	}
	if announce {
		me.Seen = now.Unix()
		next = slices.Insert(next, 0, me)
	}
	if len(next) == 1 {
		return Holders{{Installation: cmp.Or(me.Installation, next[0].Installation), Namespace: me.Namespace, UID: me.UID, ClusterUID: cmp.Or(me.ClusterUID, next[0].ClusterUID)}}
	}
	return next
}

// Live returns a holder that has renewed its entry recently.
func (hs Holders) Live() (Holder, bool) {
	i := slices.IndexFunc(hs, func(h Holder) bool { return h.Seen != 0 })
	if i < 0 {
		return Holder{}, false
	}
	return hs[i], true
}

// NextRenewal returns when Renew must run again, or 0 if there is only one holder.
func (hs Holders) NextRenewal(now time.Time, timeout time.Duration) time.Duration {
	if len(hs) < 2 {
		return 0
	}
	next := heartbeat
	for _, h := range hs {
		if h.Asked != 0 {
			next = min(next, max(time.Unix(h.Asked, 0).Add(timeout).Sub(now), 0)+time.Second)
		}
	}
	return next
}

func (h Holder) String() string {
	if h.Installation == "" {
		return fmt.Sprintf("the Machine with UID %s in namespace %q", h.UID, h.Namespace)
	}
	return fmt.Sprintf("the Machine with UID %s in namespace %q of the cluster whose kube-system has UID %s", h.UID, h.Namespace, h.Installation)
}
