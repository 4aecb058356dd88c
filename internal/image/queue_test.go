package image

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/klauspost/compress/zstd"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// occupy starts downloads that receive so many bytes a second, and end when preempted.
func occupy(t *testing.T, q *queue, count int, r request, rate int64) (slots []*slot) {
	for range count {
		r.progress = &progress{}
		s := q.join(t.Context(), r)
		slots = append(slots, s)
		go func() {
			defer s.release()
			for err := s.wait(); err == nil; err = sleep(s.ctx, time.Second) {
				s.progress.set(s.progress.done.Load()+rate, 0)
			}
		}()
	}
	return slots
}

// timeQueued returns how long a request waits, on the test's clock.
func timeQueued(t *testing.T, q *queue, r request) time.Duration {
	r.progress = &progress{}
	began, s := time.Now(), q.join(t.Context(), r)
	defer s.release()
	check.NoError(t, s.wait())
	return time.Since(began)
}

func preempted(slots []*slot) (count int) {
	for _, s := range slots {
		if errors.Is(context.Cause(s.ctx), errPreempted) {
			count++
		}
	}
	return count
}

func TestSlowDownloadsGiveWay(t *testing.T) {
	for _, c := range []struct {
		holders      int
		held, wanted int64
		victims      int
	}{
		{3, 1, largeSlot, 0}, {slotUnits, 1, 1, 1}, {slotUnits, 1, largeSlot, 3},
		{3, largeSlot, 1, 0}, {3, largeSlot, largeSlot, 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue()
			slow := occupy(t, q, c.holders, request{url: "slow", units: c.held}, 1)
			waited := timeQueued(t, q, request{units: c.wanted})
			check.True(t, waited <= slowAfter+time.Second && (waited > 0) == (c.victims > 0), "%+v waited for %v", c, waited)
			check.Equal(t, preempted(slow), c.victims)
		})
	}
}

func TestABacklogDoesNotHoldUpAnotherNamespace(t *testing.T) {
	for rate, limit := range map[int64]time.Duration{1: slowAfter, fastBytes: overShareAfter} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue()
			greedy := occupy(t, q, 100, request{namespace: "greedy", url: "many", units: 1}, rate)
			waited := timeQueued(t, q, request{namespace: "other", units: 1})
			check.True(t, waited <= limit+time.Second, "waited for %v", waited)
			check.Equal(t, preempted(greedy), 1)
		})
	}
}

func TestNothingIsPreemptedInVain(t *testing.T) {
	for url, rate := range map[string]int64{"fast": fastBytes, "same": 1} {
		synctest.Test(t, func(t *testing.T) {
			q := newQueue()
			running := occupy(t, q, slotUnits, request{url: url, units: 1}, rate)
			waiting := occupy(t, q, 1, request{url: "same", units: 1}, rate)
			time.Sleep(time.Hour)
			check.Equal(t, preempted(running), 0)
			check.True(t, waiting[0].progress.queued.Load(), "more imports run than there are slots")
		})
	}
}

func TestTurnsGrowSoThatSlowDownloadsFinish(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newQueue()
		occupy(t, q, slotUnits, request{url: "slow", units: 1}, 1)
		check.Equal(t, timeQueued(t, q, request{units: 1, served: time.Minute}), 2*time.Minute)
	})
}

func TestAFourthDecompressorIsQueuedAndThenRuns(t *testing.T) {
	encoder, err := zstd.NewWriter(nil)
	check.NoError(t, err)
	attempt, stop := serve(nil, encoder.EncodeAll(disk, nil))
	defer stop()
	enqueued := make(chan Waiter, 1)
	importer := NewImporter("", func(w Waiter) { enqueued <- w })
	defer importer.Stop()
	want := Want{Client: fake.New(), Pool: attempt.pool, Source: attempt.source}
	var held []*slot
	for range 3 {
		held = append(held, importer.queue.join(ctx, request{url: want.Source.URL, units: largeSlot, progress: &progress{}}))
	}
	for !strings.Contains(fmt.Sprint(err), "queued") {
		_, err = importer.Ensure(ctx, want)
		check.Equal(t, problem.ReasonOf(err), problem.ImportingImage)
		time.Sleep(time.Millisecond)
	}
	held[0].release()
	<-enqueued
	_, err = importer.Ensure(ctx, want)
	check.NoError(t, err)
}

func TestAnotherURLOvertakesASlowOneForTheSameImage(t *testing.T) {
	quick, stop := serve(nil, disk)
	defer stop()
	asked := make(chan struct{})
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		close(asked)
		<-r.Context().Done()
	}))
	defer server.Close()
	enqueued := make(chan Waiter, 2)
	importer := NewImporter("", func(w Waiter) { enqueued <- w })
	defer importer.Stop()
	want := Want{Waiter: Waiter{Name: "quick"}, Client: fake.New(), Pool: quick.pool, Source: quick.source}
	slow := want
	slow.Waiter.Name, slow.Source.URL = "slow", server.URL
	_, err := importer.Ensure(ctx, slow)
	check.Equal(t, problem.ReasonOf(err), problem.ImportingImage)
	<-asked
	importer.attempts[importer.waiting[slow.Waiter]].progress.lastFast.Store(1)

	_, err = importer.Ensure(ctx, want)
	check.ErrorSays(t, err, "importing "+want.Source.URL)
	check.Equal(t, <-enqueued, want.Waiter)
	for _, w := range []Want{want, slow} {
		_, err = importer.Ensure(ctx, w)
		check.NoError(t, err)
	}
}
