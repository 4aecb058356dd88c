package ownership_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

const timeout = ownership.DefaultHolderTimeout

var (
	now      = time.Unix(1_800_000_000, 0)
	original = ownership.Holder{Installation: "old", Namespace: "ns", UID: "original"}
	restored = ownership.Holder{Installation: "new", Namespace: "ns", UID: "restored"}
)

func seen(h ownership.Holder, ago time.Duration) ownership.Holder {
	h.Seen = now.Add(-ago).Unix()
	return h
}

func asked(h ownership.Holder, ago time.Duration) ownership.Holder {
	h.Asked = now.Add(-ago).Unix()
	return h
}

func in(state ownership.HolderState, h ownership.Holder) ownership.Holder {
	h.State = state
	return h
}

type list = ownership.Holders

func TestRenew(t *testing.T) {
	recreated := ownership.Holder{Installation: "old", Namespace: "ns", UID: "recreated"}
	neighbour := ownership.Holder{Installation: "old", Namespace: "other", UID: "neighbour"}
	unknownA, unknownB := ownership.Holder{Namespace: "ns", UID: "a"}, ownership.Holder{Namespace: "ns", UID: "b"}
	originalDeleting, restoredDeleting := in(ownership.Deleting, original), in(ownership.Deleting, restored)
	bothDeleting := list{seen(originalDeleting, 0), seen(restoredDeleting, 0)}
	const year = 365 * 24 * time.Hour
	for name, c := range map[string]struct {
		me            ownership.Holder
		before, after list
	}{
		"a sole holder changes nothing":      {original, list{original}, list{original}},
		"nor does one that is being deleted": {originalDeleting, list{original}, list{original}},
		"a copy joins and asks":              {restored, list{original}, list{seen(restored, 0), asked(original, 0)}},
		"the original answers": {
			original, list{seen(restored, 0), asked(original, 0)}, list{seen(original, 0), seen(restored, 0)},
		},
		"a silent holder stays": {
			restored, list{seen(restored, 0), asked(original, year)}, list{seen(restored, 0), asked(original, year)},
		},
		"an entry is renewed after ten minutes": {
			restored, list{seen(original, time.Hour), seen(restored, 10*time.Minute)},
			list{seen(original, time.Hour), seen(restored, 0)},
		},
		"an old entry is asked": {
			restored, list{seen(original, 24*time.Hour), seen(restored, 0)}, list{asked(original, 0), seen(restored, 0)},
		},
		"the same namespace needs no question": {recreated, list{original}, list{recreated}},
		"another namespace is asked":           {neighbour, list{original}, list{seen(neighbour, 0), asked(original, 0)}},
		"unknown installations may differ":     {unknownB, list{unknownA}, list{seen(unknownB, 0), asked(unknownA, 0)}},
		"a deleted holder stays in the list": {
			restoredDeleting, list{seen(original, 0), seen(restored, 0)}, list{seen(original, 0), seen(restoredDeleting, 0)},
		},
		"until another holder accepts the VM": {original, list{seen(original, 0), seen(restoredDeleting, 0)}, list{original}},
		"of two deleted holders, one goes on": {originalDeleting, bothDeleting, list{original}},
		"and the other waits":                 {restoredDeleting, bothDeleting, bothDeleting},
		"a holder that is gone needs no wait": {restoredDeleting, list{in(ownership.Gone, original)}, list{restored}},
	} {
		t.Run(name, func(t *testing.T) { check.Equal(t, c.before.Renew(c.me, now), c.after) })
	}
}

var copies = []ownership.Holder{
	original, restored, {Installation: "old", Namespace: "other", UID: "neighbour"}, {Namespace: "ns", UID: "unknown"},
}

func TestOnlyAHoldersOwnWordRemovesIt(t *testing.T) {
	gaps := rapid.SampledFrom([]time.Duration{0, time.Second, timeout, 11 * time.Minute, 1000 * time.Hour})
	rapid.Check(t, func(t *rapid.T) {
		holders, clock, deleted := list{original}, now, sets.New[string]()
		for _, me := range rapid.SliceOfN(rapid.SampledFrom(copies), 1, 40).Draw(t, "renewals") {
			clock = clock.Add(gaps.Draw(t, "gap"))
			if deleted.Has(me.UID) || rapid.IntRange(0, 5).Draw(t, "delete") == 0 {
				deleted.Insert(me.UID)
				me.State = ownership.Deleting
			}
			before := slices.Clone(holders)
			next := holders.Renew(me, clock)
			check.True(t, slices.Equal(holders, before), "Renew changed its receiver")
			check.True(t, len(next.Without(me.UID)) == len(next)-1, "%s is not once in %#v", me.UID, next)
			// Each change is an event that leads to another Renew, which must then write nothing.
			check.True(t, slices.Equal(next.Renew(me, clock), next), "a second Renew changes %#v", next)
			for _, h := range before {
				check.True(t, next.Has(h.UID) || deleted.Has(h.UID), "%#v was dropped", h)
			}
			for _, h := range next {
				check.True(t, len(next) == 1 || (h.Seen == 0) != (h.Asked == 0), "%#v must be either seen or asked", h)
			}
			holders = next
		}
	})
}

// The metadata has no compare-and-swap, so each holder's read and write are separate steps here.
func TestOfHoldersThatAreDeletedTogetherOneIsLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var stored list
		for _, h := range copies {
			stored = append(stored, seen(h, 0))
		}
		read, withdrawn := map[string]list{}, sets.New[string]()
		step := func(me ownership.Holder) {
			before, hasRead := read[me.UID]
			delete(read, me.UID)
			switch {
			case withdrawn.Has(me.UID):
			case !hasRead:
				read[me.UID] = stored
			case !before.Has(me.UID):
				withdrawn.Insert(me.UID)
			case !slices.Equal(before.Renew(in(ownership.Deleting, me), now), before):
				stored = before.Renew(in(ownership.Deleting, me), now)
			}
		}
		for _, me := range rapid.SliceOfN(rapid.SampledFrom(copies), 0, 60).Draw(t, "steps") {
			step(me)
		}
		for range 20 {
			for _, me := range copies {
				step(me)
			}
		}
		check.True(t, withdrawn.Len() < len(copies), "each has left the VM to another")
	})
}

func TestATakeOverRemovesOnlyAHolderThatDoesNotAnswer(t *testing.T) {
	const request = "restored/first"
	step := func(record ownership.TakeOver, holders list, at time.Time) (ownership.TakeOver, list) {
		holders = record.Step(request, holders, restored.UID, at, timeout).Renew(restored, at)
		return record.After(request, holders.Without(restored.UID)), holders
	}
	later := now.Add(timeout + time.Second)

	// The original's entry is fresh, as when its cluster has just been switched off.
	record, holders := step(ownership.TakeOver{}, list{seen(original, 0), seen(restored, 0)}, now)
	check.Equal(t, record.State, ownership.TakeOverWaiting)
	check.Equal(t, holders, list{asked(original, 0), seen(restored, 0)})

	done, alone := step(record, holders, later)
	check.Equal(t, done.State, ownership.TakeOverDone)
	check.Equal(t, alone, list{restored})

	refused, both := step(record, holders.Renew(original, now), later)
	check.Equal(t, refused.State, ownership.TakeOverRefused)
	check.True(t, both.Has(original.UID), "a holder that answered was removed")

	// The annotation stays on the Machine, and must not count again when the original falls silent later.
	for _, record := range []ownership.TakeOver{done, refused} {
		_, holders := step(record, list{seen(restored, 0), asked(original, time.Hour)}, now)
		check.True(t, holders.Has(original.UID), "a request that is %s was carried out again", record.State)
	}
}

func TestATakeOverRequestCountsOnlyOnTheMachineThatItWasWrittenFor(t *testing.T) {
	request := ownership.NewTakeOverRequest("a", now)
	for value, want := range map[string]string{
		request: request, "true": "", "a": "", ownership.NewTakeOverRequest("b", now): "", "a/" + strings.Repeat("x", 200): "",
	} {
		m := &metav1.ObjectMeta{UID: "a", Annotations: map[string]string{ownership.TakeOverAnnotation: value}}
		check.Equal(t, ownership.TakeOverRequestOf(m), want)
	}
}
