package ownership

import (
	"k8s.io/klog/v2"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hosts/peers"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
)

// Search decides what the other hosts' answers say about a domain that does not run on its own host.
type Search struct {
	UUID string
	// Local is the stopped domain on its own host, or nil if that host does not have it.
	Local *hypervisor.Domain
	// Departed is whether it was migrated from that host, and has not been seen since.
	Departed bool
	Location Location
	// OnlyObserves and Destroys say what the answer is for. Neither is set for a start.
	OnlyObserves, Destroys bool
}

// Answer is one host's. Its value is nil if the host does not have the domain.
type Answer = peers.Answer[*hypervisor.Domain]

// rule is one row of a decision. The first row that applies gives the result.
type rule struct {
	name            string
	applies, result bool
}

func decide(rules []rule, otherwise bool) bool {
	for _, r := range rules {
		if r.applies {
			klog.V(5).InfoS("Deciding where a VM is", "because", r.name, "result", r.result)
			return r.result
		}
	}
	return otherwise
}

// MayRunOn reports whether a host has not answered, and may run the domain.
func (s Search) MayRunOn(a Answer) bool {
	if a.Err == nil {
		return false
	}
	last, wasSeenThere := a.LastSeen.Domain(s.UUID)
	hasHadIt := wasSeenThere || s.Location.WasOn(a.Ref)
	isHere := s.Local != nil
	return decide([]rule{
		{"a stopped guest is only being reported", isHere && s.OnlyObserves, false},
		{"the host ran it when it last answered", wasSeenThere && last.UUID != "" && last.Active(), true},
		{"it is missing here, or has departed", !isHere || s.Departed, hasHadIt || a.Required},
		{"libvirt knows why it stopped, so it last ran here", isHere && s.Local.Cause != "", false},
		{"the host had its definition when it last answered", wasSeenThere, true},
		{"a deletion can wait for every host", s.Destroys, a.Required},
		{"it has been on that host before", hasHadIt, a.Required},
		// Otherwise guests must start after a power cut, even if another host stays down.
	}, false)
}

// IsNewHome reports whether a host's stopped domain should count as the VM from now on.
func (s Search) IsNewHome(a Answer) bool {
	if a.Value == nil {
		return false
	}
	there, isHere := *a.Value, s.Local != nil
	return decide([]rule{
		{"no other definition is left", !isHere && !s.Departed, true},
		{"it has left that host too", there.Cause == hypervisor.CauseMigration, false},
		{"it has departed, and has stopped there", s.Departed && there.Cause != "", true},
		{"it has departed, so only an old definition is no home", s.Departed, !s.Location.WasOn(a.Ref)},
		{"libvirt knows why it stopped here", isHere && s.Local.Cause != "", false},
		// From here on, its own host has restarted, and has forgotten any migration.
		{"it has stopped there", there.Cause != "", true},
		{"only the metadata there shows a migration", isHere && wasMigrated(there) && !wasMigrated(*s.Local), true},
	}, false)
}

func wasMigrated(domain hypervisor.Domain) bool {
	meta, _ := MetadataOf(domain)
	return meta != nil && meta.Migrated
}
