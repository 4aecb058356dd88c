package address

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestWhichUsesOfAnAddressConflict(t *testing.T) {
	reserved := Use{Scope: OnHost, Host: "a", Network: "lab"}
	for name, tc := range map[string]struct {
		want, have Use
		free       bool
	}{
		"a LAN on two hosts":          {Use{Host: "a"}, Use{Host: "b", Network: "lan"}, false},
		"two VLANs":                   {Use{VLAN: "1"}, Use{VLAN: "2"}, true},
		"a VLAN and a plain bridge":   {Use{VLAN: "1"}, Use{}, false},
		"NAT on two hosts":            {reserved, Use{Scope: OnHost, Host: "b", Network: "lab"}, true},
		"a DHCP entry and a range":    {reserved, Use{Host: "a", Network: "lab"}, false},
		"an endpoint":                 {Use{}, Use{Scope: AsEndpoint}, false},
		"an endpoint that is desired": {Use{Exact: true}, Use{Scope: AsEndpoint}, true},
		"a copy of the same VM":       {Use{Owner: "other"}, Use{}, true},
	} {
		tc.have.Owner = "other"
		book := Book{}
		book.Add(tc.have)
		check.True(t, book.IsFree(tc.want) == tc.free, "%s: want free to be %v", name, tc.free)
	}
}
