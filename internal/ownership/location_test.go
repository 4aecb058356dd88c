package ownership_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"pgregory.net/rapid"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const domainUUID = "4f9e0c1a-0000-4000-8000-00000000000a"

var running = hypervisor.Domain{UUID: domainUUID, State: hypervisor.StateRunning}

func host(n int) ownership.Host {
	name := fmt.Sprint("host-", n)
	return ownership.Host{HostReference: v1beta1.HostReference{Name: name, URI: "qemu+ssh://" + name + "/system"}, UUID: "uuid-of-" + name}
}

func annotated(name, text string) *metav1.ObjectMeta {
	return &metav1.ObjectMeta{Name: name, Annotations: map[string]string{ownership.LocationAnnotation: text}}
}

const storedLocation = `{"machine":"a","domainUUID":"` + domainUUID +
	`","host":{"uri":"qemu+ssh://host-2/system","name":"host-2","uuid":"uuid-of-host-2"},` +
	`"formerHosts":[{"uri":"qemu+ssh://host-1/system","name":"host-1","uuid":"uuid-of-host-1"}],"justMoved":true}`

func TestTheStoredFormatOfAMigratedVM(t *testing.T) {
	meta := &metav1.ObjectMeta{Name: "a"}
	ownership.Location{}.FoundOn(host(1), running).FoundOn(host(2), running).SetOn(meta)
	check.Equal(t, meta.Annotations[ownership.LocationAnnotation], storedLocation)

	l, found := ownership.LocationOf(annotated("a", strings.Replace(storedLocation, "4f9e0c1a", "4F9E0C1A", 1)))
	check.True(t, found, "the annotation was not read")
	check.Equal(t, l.DomainUUID, domainUUID)
	check.Equal(t, l.Hosts(), []ownership.Host{host(1), host(2)})
	check.Equal(t, l.WasOn(&v1beta1.HostReference{Name: "host-3"}) || l.WasOn(nil), false)
	check.Equal(t, l.MayAutostartElsewhere(), true)
	l.FormerHosts[0].AutostartOff = true
	check.Equal(t, l.MayAutostartElsewhere(), false)
}

func TestAManifestCopiedUnderAnotherNameHasNoLocation(t *testing.T) {
	l, found := ownership.LocationOf(annotated("b", storedLocation))
	check.True(t, !found && l.Ref() == nil, "got %+v", l)
	check.Equal(t, l, ownership.Location{Machine: "b"})
}

func TestWhatIsNoMigration(t *testing.T) {
	newURI, newName := host(1), host(2)
	newURI.URI, newURI.UUID = "qemu+tls://host-1/system", "picked-at-restart"
	newName.UUID = host(1).UUID
	before := ownership.Location{}.FoundOn(host(1), running)
	check.Equal(t, before.FoundOn(newURI, running), ownership.Location{DomainUUID: domainUUID, Host: newURI})
	check.Equal(t, before.FoundOn(newName, running), ownership.Location{DomainUUID: domainUUID, Host: newName})
	check.Equal(t, before.FoundOn(host(2), hypervisor.Domain{UUID: "other"}), ownership.Location{DomainUUID: "other", Host: host(2)})
}

func TestADepartureIsRememberedUntilTheGuestRunsAgain(t *testing.T) {
	l := ownership.Location{DomainUUID: domainUUID, Host: host(1), Migration: ownership.Departed}
	for cause, want := range map[hypervisor.Cause]ownership.Migration{
		hypervisor.CauseMigration: ownership.Departed,
		// libvirtd has restarted, and forgotten the cause.
		"":                            ownership.Departed,
		hypervisor.CauseGuestShutdown: "",
	} {
		check.Equal(t, l.FoundOn(host(1), hypervisor.Domain{UUID: domainUUID, State: hypervisor.StateShutoff, Cause: cause}).
			Migration, want)
	}
	check.Equal(t, l.FoundOn(host(1), running).Migration, "")
	leftBehind := hypervisor.Domain{UUID: domainUUID, State: hypervisor.StateShutoff, Cause: hypervisor.CauseMigration}
	check.Equal(t, l.FoundOn(host(2), leftBehind).Migration, ownership.Returned)
}

func TestTheLatestHostsAreKeptOnceEach(t *testing.T) {
	const limit = 17
	rapid.Check(t, func(t *rapid.T) {
		var l ownership.Location
		var want []ownership.Host
		for _, n := range rapid.SliceOfN(rapid.IntRange(0, 40), 60, 100).Draw(t, "hosts") {
			before := slices.Clone(l.FormerHosts)
			next := l.FoundOn(host(n), running)
			check.True(t, slices.Equal(l.FormerHosts, before), "FoundOn changed its receiver")
			want = append(slices.DeleteFunc(want, func(h ownership.Host) bool { return h == host(n) }), host(n))
			want, l = want[max(len(want)-limit, 0):], next
			check.True(t, slices.Equal(l.Hosts(), want), "got %v, want %v", l.Hosts(), want)
			check.True(t, l.WasOn(&want[0].HostReference), "%v is forgotten", want[0])
		}
	})
}

func FuzzLocationOf(f *testing.F) {
	for _, text := range []string{
		storedLocation, "", "null", "{", `{"machine":"b"}`, `{"machine":"a","domainUUID":"urn:uuid:` + domainUUID + `"}`,
		`{"machine":"a","domainUUID":"../x","formerHosts":[null]}`,
		`{"machine":"a","host":{"name":"h"},"justMoved":1}`, `","machine":"b`,
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, found := ownership.LocationOf(annotated("a", text))
		if !found {
			// Half of a location could lead a delete to the wrong domain.
			check.Equal(t, l, ownership.Location{Machine: "a"})
		}
		check.Equal(t, l.Machine, "a")
		check.Equal(t, l.DomainUUID, v1beta1.CanonicalUUID(l.DomainUUID))

		if utf8.ValidString(text) {
			l.Host.URI = text
		}
		meta := &metav1.ObjectMeta{Name: "a"}
		l.SetOn(meta)
		again, found := ownership.LocationOf(meta)
		check.True(t, found, "cannot read %q", meta.Annotations)
		check.Equal(t, again, l)
	})
}
