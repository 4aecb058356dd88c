package hosts

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"
)

const (
	// libvirtd serves five calls of a connection at once, and the fifth is for the ping.
	maxCalls = 4
	// One place is kept for reads, so that news is not stuck behind a burst of creates.
	maxSlowCalls = maxCalls - 1
	// A copy takes minutes, so one more is kept for the other writes.
	maxCopies = maxSlowCalls - 1
)

var errStuck = errors.New("libvirt has not answered earlier calls: check the host's storage and its libvirt log")

// lane is the places for one kind of call.
type lane struct {
	places chan struct{}
	// overdue counts the calls that hold a place past their deadline.
	overdue atomic.Int32
}

func newLane(places int) *lane { return &lane{places: make(chan struct{}, places)} }

// take waits for a place, unless none is likely ever to come free.
func (l *lane) take(ctx, session context.Context) error {
	for int(l.overdue.Load()) < cap(l.places) {
		if err := cmp.Or(ctx.Err(), session.Err()); err != nil {
			return err
		}
		select {
		case l.places <- struct{}{}:
			return nil
		case <-ctx.Done():
		case <-session.Done():
		case <-time.After(time.Second):
		}
	}
	return errStuck
}

// route is the lanes that a call needs, narrowest first.
type route []*lane

func (r route) enter(ctx, session context.Context) error {
	for i, l := range r {
		if err := l.take(ctx, session); err != nil {
			r[:i].leave()
			return err
		}
	}
	return nil
}

func (r route) leave() {
	for _, l := range r {
		<-l.places
	}
}

// hold keeps the places that were entered while run lasts.
func (r route) hold(timeout time.Duration, run func()) {
	defer r.leave()
	late := time.AfterFunc(timeout, func() { r.addOverdue(1) })
	run()
	if !late.Stop() {
		r.addOverdue(-1)
	}
}

func (r route) addOverdue(n int32) {
	for _, l := range r {
		l.overdue.Add(n)
	}
}
