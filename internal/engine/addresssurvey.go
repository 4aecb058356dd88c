package engine

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// surveyTimeout is how long a survey waits for a host, since one that hangs must not hold up the others.
const surveyTimeout = 3 * time.Second

// sharedRead lets a burst of callers share reads. Each gets the result of one that began after its call.
type sharedRead struct {
	begun atomic.Int64
	// turn is held during a read, and guards the rest.
	turn     chan struct{}
	lastRead int64
	result   []address.Use
}

func newSharedRead() *sharedRead { return &sharedRead{turn: make(chan struct{}, 1)} }

func (s *sharedRead) get(
	ctx context.Context, read func(context.Context) ([]address.Use, error),
) ([]address.Use, error) {
	before := s.begun.Load()
	select {
	case s.turn <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	defer func() { <-s.turn }()
	if s.lastRead > before {
		return s.result, nil
	}
	number := s.begun.Add(1)
	result, err := read(ctx)
	if err != nil {
		return nil, err
	}
	s.lastRead, s.result = number, result
	return result, nil
}

// recordedAddresses returns the addresses that the cluster's objects record, whichever manager they belong to.
func (e *Engine) recordedAddresses(ctx context.Context) ([]address.Use, error) {
	if e.options.OtherAddresses == nil {
		return e.addresses.recorded(), nil
	}
	others, err := e.recordReads.get(ctx, e.options.OtherAddresses)
	return slices.Concat(e.addresses.recorded(), others), err
}

// SurveyAddresses returns the addresses that are in use now, according to the cluster's objects and to every host
// that answers.
func (e *Engine) SurveyAddresses(ctx context.Context) ([]address.Use, error) {
	recorded, err := e.recordedAddresses(ctx)
	if err != nil {
		return nil, err
	}
	onHosts, err := e.hostReads.get(ctx, func(ctx context.Context) ([]address.Use, error) {
		uses := e.addressesOnHosts(ctx, func(ctx context.Context, session *hosts.Session) ([]hypervisor.Domain, error) {
			return session.Client.AllDomains(ctx)
		})
		return uses, ctx.Err()
	})
	return slices.Concat(recorded, onHosts), err
}

// addressesOnHosts asks all connected hosts at once, and leaves out those that do not answer.
func (e *Engine) addressesOnHosts(
	ctx context.Context, list func(context.Context, *hosts.Session) ([]hypervisor.Domain, error),
) []address.Use {
	ctx, cancel := context.WithTimeout(ctx, surveyTimeout)
	defer cancel()
	all := e.hosts.Hosts()
	answers := make([][]address.Use, len(all))
	var asking sync.WaitGroup
	for i, host := range all {
		session, err := host.Session()
		if err != nil || session.Stalled() != nil {
			continue
		}
		asking.Go(func() {
			if domains, err := list(ctx, session); err == nil {
				answers[i] = address.UsesOnHost(host.Name(), domains)
			}
		})
	}
	asking.Wait()
	return slices.Concat(answers...)
}

// surveyAddresses implements vm.VM.Survey.
func (j *jobContext) surveyAddresses(ctx context.Context, askHosts bool) ([]address.Use, error) {
	survey := j.engine.recordedAddresses
	// The job reads its own host itself.
	if askHosts && len(j.engine.hosts.Hosts()) > 1 {
		survey = j.engine.SurveyAddresses
	}
	uses, err := survey(ctx)
	// A Machine that was restored from a backup may still record the addresses of its earlier domain.
	isOwnRecord := func(use address.Use) bool { return use.Host == "" && use.Owner == j.machine.domainUUID() }
	return append(slices.DeleteFunc(uses, isOwnRecord), j.engine.addresses.ofClusters()...), err
}
