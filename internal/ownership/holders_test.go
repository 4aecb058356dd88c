package ownership_test

import (
	"slices"
	"testing"
	"time"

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

func TestRenew(t *testing.T) {
	type list = ownership.Holders
	recreated := ownership.Holder{Installation: "old", Namespace: "ns", UID: "recreated"}
	neighbour := ownership.Holder{Installation: "old", Namespace: "other", UID: "neighbour"}
	unknownA, unknownB := ownership.Holder{Namespace: "ns", UID: "a"}, ownership.Holder{Namespace: "ns", UID: "b"}
	for name, c := range map[string]struct {
		me            ownership.Holder
		before, after list
	}{
		"a sole holder changes nothing":         {original, list{original}, list{original}},
		"a copy joins and asks":                 {restored, list{original}, list{seen(restored, 0), asked(original, 0)}},
		"the original answers":                  {original, list{seen(restored, 0), asked(original, 0)}, list{seen(original, 0), seen(restored, 0)}},
		"a copy waits for the whole timeout":    {restored, list{seen(restored, timeout), asked(original, timeout)}, list{seen(restored, timeout), asked(original, timeout)}},
		"a silent holder is dropped":            {restored, list{seen(restored, 0), asked(original, timeout+time.Second)}, list{restored}},
		"an entry is renewed after ten minutes": {restored, list{seen(original, time.Hour), seen(restored, 10*time.Minute)}, list{seen(original, time.Hour), seen(restored, 0)}},
		"an old entry is asked, not dropped":    {restored, list{seen(original, 24*time.Hour), seen(restored, 0)}, list{asked(original, 0), seen(restored, 0)}},
		"the same namespace needs no question":  {recreated, list{original}, list{recreated}},
		"another namespace is asked":            {neighbour, list{original}, list{seen(neighbour, 0), asked(original, 0)}},
		"unknown installations may differ":      {unknownB, list{unknownA}, list{seen(unknownB, 0), asked(unknownA, 0)}},
	} {
		t.Run(name, func(t *testing.T) { check.Equal(t, c.before.Renew(c.me, now, timeout), c.after) })
	}
}

func TestOnlyAHolderThatAnsweredIsLive(t *testing.T) {
	_, live := ownership.Holders{seen(restored, 0), asked(original, 0)}.Without(restored.UID).Live()
	check.Equal(t, live, false)
	holder, live := ownership.Holders{asked(restored, 0), seen(original, 0)}.Live()
	check.True(t, live && holder.UID == original.UID, "got %v, %v", holder, live)
}

func TestNextRenewalComesJustAfterAQuestionTimesOut(t *testing.T) {
	check.Equal(t, ownership.Holders{original}.NextRenewal(now, timeout), 0)
	check.Equal(t, ownership.Holders{seen(original, 0), seen(restored, 0)}.NextRenewal(now, timeout), 10*time.Minute)
	for _, age := range []time.Duration{0, time.Minute, timeout, time.Hour} {
		holders := ownership.Holders{seen(restored, 0), asked(original, age)}
		wait := holders.NextRenewal(now, timeout)
		check.Equal(t, wait, max(timeout-age, 0)+time.Second)
		check.Equal(t, holders.Renew(restored, now.Add(wait), timeout), ownership.Holders{restored})
	}
}

func TestAHolderIsDroppedOnlyAfterAnUnansweredQuestion(t *testing.T) {
	copies := []ownership.Holder{original, restored, {Installation: "old", Namespace: "other", UID: "neighbour"}, {Namespace: "ns", UID: "unknown"}}
	gaps := rapid.SampledFrom([]time.Duration{0, time.Second, timeout, 11 * time.Minute, 2 * time.Hour})
	rapid.Check(t, func(t *rapid.T) {
		holders, clock := ownership.Holders{original}, now
		for _, me := range rapid.SliceOfN(rapid.SampledFrom(copies), 1, 40).Draw(t, "renewals") {
			clock = clock.Add(gaps.Draw(t, "gap"))
			before := slices.Clone(holders)
			next := holders.Renew(me, clock, timeout)
			check.True(t, slices.Equal(holders, before), "Renew changed its receiver")
			check.True(t, len(next.Without(me.UID)) == len(next)-1, "%s is not once in %#v", me.UID, next)
			// Each change is an event that leads to another Renew, which must then write nothing.
			check.True(t, slices.Equal(next.Renew(me, clock, timeout), next), "a second Renew changes %#v", next)
			for _, h := range before {
				check.True(t, next.Has(h.UID) || (h.Asked != 0 && clock.Sub(time.Unix(h.Asked, 0)) > timeout), "%#v was dropped at %d", h, clock.Unix())
			}
			for _, h := range next {
				check.True(t, len(next) == 1 || (h.Seen == 0) != (h.Asked == 0), "%#v must be either seen or asked", h)
			}
			holders = next
		}
	})
}
