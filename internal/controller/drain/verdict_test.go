package drain

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/fleet"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/problem"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func unreachableFor(d time.Duration) []metav1.Condition {
	return []metav1.Condition{{
		Type: v1beta1.HostReady, Status: "False", Reason: string(problem.HostUnreachable),
		LastTransitionTime: metav1.NewTime(time.Now().Add(-d)),
	}}
}

func TestANewManagerLooksAgainSoonAtARetiredHostThatIsBack(t *testing.T) {
	host := &v1beta1.LibvirtHost{}
	host.Status.Conditions = unreachableFor(time.Hour)
	check.Equal(t, pollFor(host, Retired), retiredPoll)
	host.Status.Conditions = conditionOf(v1beta1.HostReady, "True")
	check.Equal(t, pollFor(host, Retired), busyPoll)
}

func TestOnlyAHostThatHasBeenSilentIsTakenForDead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, tc := range []struct {
			conditions []metav1.Condition
			contact    contact
			says       string
		}{
			{unreachableFor(30 * time.Second), contact{}, ""},
			{unreachableFor(29 * time.Second), contact{}, "has been silent for 30s"},
			{unreachableFor(time.Hour), contact{untried: true}, "has tried to reach"},
			{unreachableFor(time.Hour), contact{unusable: hypervisor.ErrRefused}, "cannot tell"},
			{conditionOf(v1beta1.HostReady, "True"), contact{}, "has tried to reach"},
			{nil, contact{}, "has tried to reach"},
		} {
			host := &v1beta1.LibvirtHost{}
			host.Status.Conditions = tc.conditions
			doubt, doubtful := whyNotSilent(host, tc.contact)
			check.Contains(t, doubt.Message, tc.says)
			check.Equal(t, doubtful, tc.says != "")
		}
	})
}

func TestAHostIsRecordedAsDeadBeforeAnyMachineIsDeleted(t *testing.T) {
	l := newLab()
	l.retire()
	l.a.Status.Conditions = unreachableFor(time.Hour)
	c := l.serve(t)
	noHosts := func(context.Context, string) ([]peers.Host, error) { return nil, nil }
	r := NewReconciler(c, Options{Server: c, KnownHosts: noHosts}).(*reconciler)
	for _, want := range [][]string{nil, {"m0 deleted"}} {
		plan, err := r.planner.planFor(t.Context(), &l.a)
		check.NoError(t, err)
		_, err = r.retire(t.Context(), plan, l.plan(t, c), contact{})
		check.NoError(t, err)
		check.True(t, fleet.WasFoundDead(&l.a), "the host is not recorded as dead")
		check.Equal(t, changes(t, c), want)
	}
}

func TestAVMThatMayBeElsewhereIsNotTakenForDead(t *testing.T) {
	has := func(uuid string, state hypervisor.State) peers.Answer[inventory] {
		domains := []hypervisor.Domain{{UUID: "vm", State: state}}
		return peers.Answer[inventory]{Host: peers.Host{Name: "b"}, Value: inventory{uuid, domains}}
	}
	silent := func(name string, required bool) peers.Answer[inventory] {
		host := peers.Host{Name: name, Ref: &v1beta1.HostReference{Name: name}, Required: required}
		return peers.Answer[inventory]{Host: host, Err: errors.New("no answer")}
	}
	isRetired := func(ref v1beta1.HostReference) bool { return ref.Name == "retired" }
	m := Subject{domain: "vm", host: ownership.Host{UUID: "home"}}
	m.location.FormerHosts = []ownership.Host{{UUID: "former"}}
	for name, tc := range map[string]struct {
		answer peers.Answer[inventory]
		says   string
	}{
		"no other host has it":             {peers.Answer[inventory]{}, ""},
		"its own host answers":             {has("home", hypervisor.StateShutoff), "answers as b"},
		"it runs on a former host":         {has("former", hypervisor.StateRunning), "runs on host b"},
		"it is off on a new host":          {has("new", hypervisor.StateShutoff), "has its VM, which is off"},
		"a former host has its definition": {has("former", hypervisor.StateShutoff), ""},
		"another host is silent":           {silent("b", true), "may have been migrated to host b"},
		"a retired host is silent":         {silent("retired", true), ""},
		"a host it cannot be on is silent": {silent("b", false), ""},
	} {
		t.Run(name, func(t *testing.T) {
			why := survey{tc.answer}.whyNotDead(m, isRetired)
			check.Contains(t, why, tc.says)
			check.Equal(t, why == "", tc.says == "")
		})
	}
}
