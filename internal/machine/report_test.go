package machine

import (
	"context"
	"errors"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/engine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// conditionMap gives each condition that it adds a later time than the last.
type conditionMap struct {
	byKind map[string]*metav1.Condition
	added  int64
}

func (c *conditionMap) Get(kind string) *metav1.Condition { return c.byKind[kind] }
func (c *conditionMap) Remove(kind string)                { delete(c.byKind, kind) }

func (c *conditionMap) Set(kind string, status metav1.ConditionStatus, reason, message string) bool {
	if c.byKind[kind] == nil {
		c.added++
		c.byKind[kind] = &metav1.Condition{LastTransitionTime: metav1.Unix(c.added, 0)}
	}
	stored, before := c.byKind[kind], *c.byKind[kind]
	stored.Status, stored.Reason, stored.Message = status, reason, message
	return *stored != before
}

func newReport() *Report {
	return &Report{Conditions: &conditionMap{byKind: map[string]*metav1.Condition{}}, Remedies: new(map[string]string)}
}

func waiting(reason problem.Reason, message string) engine.Status {
	return engine.Status{State: engine.Waiting, Problem: problem.New(reason, "%s", message)}
}

func reasonsOf(events []problem.Event) (reasons []string) {
	for _, event := range events {
		reasons = append(reasons, event.Reason)
	}
	return reasons
}

func TestProgressIsReportedOnceAndEachFailureOnce(t *testing.T) {
	r := newReport()
	for _, status := range []engine.Status{
		waiting(problem.ImportingImage, "10%"), waiting(problem.ImportingImage, "20%"), {State: engine.Pending},
		waiting(problem.PoolFull, "one"), waiting(problem.PoolFull, "one"), waiting(problem.PoolFull, "two"),
	} {
		r.NotCreated(status)
	}
	check.Equal(t, reasonsOf(r.Events), []string{string(problem.ImportingImage), "FailedCreate", "FailedCreate"})
}

func TestTheGracePeriodCountsFromTheFirstRequestToShutDown(t *testing.T) {
	r := newReport()
	r.NotDeleted(waiting(problem.LocationUnknown, "where is it"))
	check.True(t, ShutdownBegan(r.Conditions).IsZero(), "the shutdown has begun")
	earlier := r.Conditions.Get(InstanceDeleted).LastTransitionTime.Time
	r.NotDeleted(waiting(problem.ShuttingDown, "asked"))
	began := ShutdownBegan(r.Conditions)
	check.True(t, began.After(earlier), "the wait before the shutdown counts")
	r.NotDeleted(waiting(problem.ShuttingDown, "asked again"))
	check.Equal(t, ShutdownBegan(r.Conditions), began)
}

func TestAGuestThatCannotBeSeenIsNotReportedAsStopped(t *testing.T) {
	for name, tc := range map[string]struct {
		status             engine.Status
		running, reachable metav1.ConditionStatus
	}{
		"an answer is pending":  {engine.Status{State: engine.Pending}, "True", "True"},
		"its host is silent":    {waiting(problem.HostUnreachable, "silent"), "Unknown", "False"},
		"it has left its host":  {waiting(problem.LocationUnknown, "left"), "Unknown", "True"},
		"it has been undefined": {engine.Status{State: engine.Gone}, "False", "True"},
	} {
		t.Run(name, func(t *testing.T) {
			r, seen := newReport(), engine.Status{}
			seen.VM.State = hypervisor.StateRunning
			r.Observed(seen)
			r.NotObserved(tc.status)
			check.Equal(t, r.Conditions.Get(InstanceRunning).Status, tc.running)
			check.Equal(t, r.Conditions.Get(HostReachable).Status, tc.reachable)
		})
	}
}

func TestADuplicateAddressStandsUntilItIsKnownToBeGone(t *testing.T) {
	r := newReport()
	r.Observed(engine.Status{Uniqueness: engine.Uniqueness{Duplicate: errors.New("taken")}})
	r.Observed(engine.Status{})
	check.Equal(t, r.Conditions.Get(AddressUnique).Status, "False")
	r.Observed(engine.Status{Uniqueness: engine.Uniqueness{Known: true}})
	check.Equal(t, r.Conditions.Get(AddressUnique).Status, "True")
}

// claimsServer answers every read with err, or with a claim that has no owner.
type claimsServer struct {
	client.Client
	err error
}

func (s claimsServer) Get(context.Context, client.ObjectKey, client.Object, ...client.GetOption) error {
	return s.err
}

func TestADeletionEndsOnceItsClaimsAreDealtWith(t *testing.T) {
	down, shared := errors.New("the API server is down"), engine.Status{AddressesInUse: true}
	for name, tc := range map[string]struct {
		deletion        Deletion
		readErr, result error
		events          []string
	}{
		"an error holds it": {Deletion{}, down, down, nil},
		"unless it is released": {
			Deletion{Machine: engine.Machine{Release: true}}, down, nil, []string{"Deleted", "Released"},
		},
		"a shared VM keeps its claim": {
			Deletion{Machine: engine.Machine{Provisioned: true}, Status: shared}, nil, nil,
			[]string{"Deleted", engine.ReasonLeftBehind},
		},
		"without a VM it takes no claim for its own": {Deletion{Status: shared}, nil, nil, []string{"Deleted"}},
	} {
		t.Run(name, func(t *testing.T) {
			tc.deletion.Claims = []string{"claim"}
			events, err := tc.deletion.Finish(t.Context(), claimsServer{err: tc.readErr})
			check.ErrorIs(t, err, tc.result)
			check.Equal(t, reasonsOf(events), tc.events)
		})
	}
}
