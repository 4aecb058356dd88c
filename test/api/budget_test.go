package api

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

// spent returns the calls and API writes of something, once all is quiet again.
// The polls of leases and of the network go by the clock, and so are left out.
func (w *world) spent(run func()) (changes map[string]int, reads int, writes float64) {
	w.Settle()
	w.host.TakeCalls()
	before := w.Writes()
	run()
	w.Settle()
	changes = w.host.TakeCalls()
	delete(changes, "Leases")
	delete(changes, "Network")
	for _, op := range []string{"Host", "Domain", "DomainByName", "AllDomains", "Pool", "AllPools", "Volume", "VolumeNames", "Download"} {
		reads += changes[op]
		delete(changes, op)
	}
	return changes, reads, w.Writes() - before
}

// Reads and writes have a ceiling, not an exact count, since an event can cause an extra reconcile.
func TestCallsAndWritesDoNotCreepUp(t *testing.T) {
	w := newWorld(t)
	w.Secret("ign", "{}")
	spec := w.spec()
	// Less memory would cause a warning, which is one more write.
	spec.Ignition, spec.DomainMemory = &v1beta1.Ignition{UserDataSecret: "ign"}, 128
	w.boot("first", spec)

	changes, reads, writes := w.spent(func() {
		w.boot("a", spec)
		w.AwaitEvent("a", "Updated")
	})
	// One volume of each step is the lock file.
	check.Equal(t, changes, map[string]int{
		"RefreshPool": 1, "DefineDomain": 1, "CreateVolume": 4, "Upload": 1, "AddDHCPHost": 1, "SetMark": 1, "DeleteVolume": 1, "Start": 1,
	})
	check.True(t, reads <= 14 && writes <= 12, "a create took %d reads and %v writes", reads, writes)

	runs := w.Metric("controller_runtime_reconcile_total", "machine-controller")
	changes, reads, writes = w.spent(func() {
		w.Annotate("a", "poke", "1")
		w.Eventually("it is not reconciled", func() bool { return w.Metric("controller_runtime_reconcile_total", "machine-controller") > runs })
	})
	check.True(t, len(changes) == 0 && reads == 0 && writes == 0, "a reconcile at rest took %v, %d reads and %v writes", changes, reads, writes)

	changes, reads, writes = w.spent(func() {
		w.Delete("a")
		w.AwaitEvent("a", "Deleted")
	})
	check.Equal(t, changes, map[string]int{"PowerOff": 1, "RemoveDHCPHost": 1, "CreateVolume": 1, "RefreshPool": 1, "DeleteVolume": 4, "SetMark": 1, "Undefine": 1})
	check.True(t, reads <= 20 && writes <= 8, "a delete took %d reads and %v writes", reads, writes)
}
