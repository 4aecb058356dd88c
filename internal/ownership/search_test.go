package ownership_test

import (
	"errors"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// lastSeen is the memory of a host that had one domain, or none.
type lastSeen struct {
	peers.Memory
	domain *hypervisor.Domain
}

func (l lastSeen) Domain(string) (hypervisor.Domain, bool) {
	if l.domain == nil {
		return hypervisor.Domain{}, false
	}
	return *l.domain, true
}

func stoppedBy(cause hypervisor.Cause) *hypervisor.Domain {
	return &hypervisor.Domain{UUID: domainUUID, State: hypervisor.StateShutoff, Cause: cause}
}

var (
	forgotten  = stoppedBy("")
	crashed    = stoppedBy(hypervisor.CauseCrashed)
	movedAway  = stoppedBy(hypervisor.CauseMigration)
	wasOnHost2 = ownership.Location{Host: host(1), FormerHosts: []ownership.Host{host(2)}}
)

func TestWhenASilentHostMayRunTheGuest(t *testing.T) {
	type search = ownership.Search
	for name, tc := range map[string]struct {
		search         search
		seenThere      *hypervisor.Domain
		required, want bool
	}{
		"it is missing here":                   {search{}, nil, true, true},
		"it is missing, and cannot be there":   {search{}, nil, false, false},
		"it is missing, and has been there":    {search{Location: wasOnHost2}, nil, false, true},
		"it has departed":                      {search{Local: movedAway, Departed: true}, nil, true, true},
		"it last ran there":                    {search{Local: crashed}, &running, false, true},
		"it is only being reported":            {search{Local: crashed, OnlyObserves: true}, &running, true, false},
		"it is known to have stopped here":     {search{Local: crashed, Destroys: true}, forgotten, true, false},
		"that host had its definition":         {search{Local: forgotten}, forgotten, false, true},
		"a deletion after a power cut":         {search{Local: forgotten, Destroys: true}, nil, true, true},
		"a start after a power cut":            {search{Local: forgotten}, nil, true, false},
		"a start of a guest that was migrated": {search{Local: forgotten, Location: wasOnHost2}, nil, true, true},
	} {
		a := ownership.Answer{Host: peers.Host{
			Ref: new(host(2).HostReference), Required: tc.required, LastSeen: lastSeen{domain: tc.seenThere},
		}}
		check.True(t, !tc.search.MayRunOn(a), "%s: a host that has answered counts", name)
		a.Err = errors.New("no answer")
		check.True(t, tc.search.MayRunOn(a) == tc.want, "%s: want %t", name, tc.want)
	}
}

func TestWhenAnotherHostsStoppedDomainBecomesTheVM(t *testing.T) {
	type search = ownership.Search
	for name, tc := range map[string]struct {
		search search
		there  *hypervisor.Domain
		want   bool
	}{
		"that host has none":                     {search{}, nil, false},
		"it is the only definition":              {search{}, movedAway, true},
		"it has left that host too":              {search{Departed: true}, movedAway, false},
		"it has departed for a new host":         {search{Departed: true}, forgotten, true},
		"it has departed, and that one is old":   {search{Departed: true, Location: wasOnHost2}, forgotten, false},
		"it has gone back, and stopped there":    {search{Departed: true, Location: wasOnHost2}, crashed, true},
		"it is known to have stopped here":       {search{Local: crashed}, crashed, false},
		"it is only known to have stopped there": {search{Local: forgotten}, crashed, true},
		"neither host knows":                     {search{Local: forgotten}, forgotten, false},
	} {
		a := ownership.Answer{Host: peers.Host{Ref: new(host(2).HostReference)}, Value: tc.there}
		check.True(t, tc.search.IsNewHome(a) == tc.want, "%s: want %t", name, tc.want)
	}
}
