package userdata

import (
	"maps"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func jinjaWith(line string) string { return "## template: jinja\n#!/bin/sh\n" + line + "\n" }

func TestKeysThatTheMetaDataLacks(t *testing.T) {
	const unknown = "reads an unknown key of ds.meta_data at line 3"
	lacking := jinjaWith("{{ ds.meta_data.hunter2 }}")
	cases := map[string]string{
		gz(lacking): unknown,
		mimeOf(plainPart("text/jinja2", lacking)):        unknown,
		mimeOf(base64Part("text/cloud-config", lacking)): unknown,
	}
	for line, want := range map[string]string{
		"{{ ds.meta_data.hostname }} {{ ds.meta_data['local-hostname'] }} {{ ds.meta_data.local_ipv4 }}": "",

		"{{ ds.meta_data.hunter2 | default('a') }}":                                     "",
		"{{ ds.meta_data.get('hunter2', 'a') }}":                                        "",
		"{% if ds.meta_data.hunter2 is defined %}{{ ds.meta_data.hunter2 }}{% endif %}": "",
		"{% if 'hunter2' in ds.meta_data %}{{ ds.meta_data.hunter2 }}{% endif %}":       "",
		"{# {{ ds.meta_data.hunter2 }} #}{% raw %}{{ ds.meta_data.a }}{% endraw %}":     "",
		"cloud-init query ds.meta_data.hunter2":                                         "",

		"{{ds.meta_data.hunter2}} {{ ds.meta_data.hunter2 }}": unknown,
		`{{ ds["meta_data"]["hunter2"] | lower }}`:            unknown,
		"{% set a = ds.meta_data.hunter2 %}":                  unknown,
		"{{ ds.meta_data.local-hostname }}":                   "local_hostname, local_ipv4",
		"{{ ds.meta_data.placement.region }}":                 "reads ds.meta_data.placement at line 3",
	} {
		cases[jinjaWith(line)] = want
	}
	expect(t, forCloudInit, cases)
}

func TestAKeyThatOnlyOtherGuestsHave(t *testing.T) {
	data := []byte(jinjaWith("{{ ds.meta_data.local_ipv4 }} {{ ds.meta_data.zone }}"))
	got := WarningsFor(forCloudInit, bootdata.Guest{Zone: "rack"}, data)
	check.Equal(t, len(got), 1)
	check.Contains(t, got[0], "ds.meta_data.local_ipv4 at line 3", "needs a reserved or static IPv4 address")
}

func TestEveryKeyThatAGuestMayLackSaysWhatItNeeds(t *testing.T) {
	full := bootdata.Guest{
		Zone: "a", Region: "a",
		NICs:    []bootdata.NIC{{Reserved: []netip.Addr{netip.MustParseAddr("192.0.2.7"), netip.MustParseAddr("fd00::7")}}},
		Cluster: bootdata.Cluster{EndpointHost: "a", EndpointPort: 1, KubernetesVersion: "a", LoadBalancers: "a"},
	}
	always := bootdata.MetaDataKeys(&spec{}, bootdata.Guest{})
	optional := slices.DeleteFunc(bootdata.MetaDataKeys(&spec{SSHAuthorizedKeys: []string{"a"}}, full),
		func(key string) bool { return slices.Contains(always, key) })
	check.Equal(t, jinjaName(strings.Join(optional, " ")), strings.Join(slices.Sorted(maps.Keys(needs)), " "))
}
