// Package guestnetwork gives the network files that a spec leads to to the real netplan, cloud-init, systemd-networkd
// and NetworkManager, and looks at the network that results. Run it with `make test-guest-network`.
package guestnetwork

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/rig"
)

// releases are those of Debian that the Makefile builds a root of.
var releases = []string{"bookworm", "trixie"}

// scenario is a spec, the networks that its NICs are plugged into, and what the guest must make of them.
type scenario struct {
	// nics is the spec's networkInterfaces, in YAML.
	nics string
	// answers holds what IPAM gives, by the NIC's index: addresses and gateways.
	answers map[int][]string
	lans    []lan
	// ownFiles are in the user's own Ignition config, by path.
	ownFiles map[string]string
	// forwards is whether the guest forwards packets, as a Node does.
	forwards bool
	want     network
	// reaches are addresses behind the routers that must answer a ping.
	reaches []string
	// beyond matches the stacks, as RELEASE/NAME, that have no way to do what the spec asks.
	beyond string
}

func (s scenario) run(t *testing.T) {
	t.Parallel()
	for _, release := range releases {
		for _, stack := range allStacks {
			name := release + "/" + stack.name
			if s.beyond != "" && regexp.MustCompile(s.beyond).MatchString(name) {
				continue
			}
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				s.runOn(t, release, stack)
			})
		}
	}
}

func (s scenario) runOn(t *testing.T, release string, stack stack) {
	boot := createVM(t, s, stack.ignition)
	guest := startSandbox(t, release)
	for i, lan := range s.lans {
		guest.run(lan.script(i, boot.macs[i]))
	}
	for path, content := range boot.files {
		guest.write(path, content)
	}
	if s.forwards {
		guest.run("echo 1 >/proc/sys/net/ipv6/conf/all/forwarding")
	}
	guest.run(stack.start)
	check.NoError(t, rig.Until(t.Context(), func() error {
		got := guest.network(stack)
		// A router's advertisements may add addresses.
		got.Addresses = slices.DeleteFunc(got.Addresses, isAutoconfigured)
		if stack.name == netplanNetworkManager.name {
			// netplan has NetworkManager add this to a NIC without IPv4.
			got.Routes = slices.DeleteFunc(got.Routes, func(r string) bool { return strings.HasPrefix(r, "224.0.0.0/4") })
		}
		if diff := cmp.Diff(s.want, got, cmpopts.EquateEmpty()); diff != "" {
			time.Sleep(500 * time.Millisecond)
			return fmt.Errorf("-want +got:\n%s", diff)
		}
		return nil
	}))
	for _, ip := range s.reaches {
		guest.until("ping -c 1 -W 1 " + ip)
	}
	// The boot must not wait for something that never comes.
	guest.until(stack.isOnline)
}
