package machine

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestAServerIsRecognisedUnderItsOwnNamesOnly(t *testing.T) {
	object := func(namespace, name, address, uuid, hostname string) (h v1beta1.LibvirtHost) {
		h.Namespace, h.Name, h.Spec.URI = namespace, name, "qemu+ssh://"+address+".invalid/system"
		h.Status.HypervisorUUID, h.Status.Hostname = uuid, hostname
		return h
	}
	all := []v1beta1.LibvirtHost{
		object("ns", "a", "a", "uuid", "a"),
		object("ns", "untried", "vpn", "", ""),
		object("ns", "alias", "vpn", "uuid", "a"),
		object("ns", "twin", "b", "uuid", "b"),
		object("other", "answered", "c", "uuid", "a"),
		object("other", "claimed", "a", "", ""),
	}
	server := HypervisorOf(&all[0], all)
	for name, tc := range map[string]struct {
		namespace, name, uuid string
		want                  bool
	}{
		"an alias":                              {"ns", "alias", "", true},
		"an untried name with the alias's URI":  {"ns", "untried", "", true},
		"another namespace's that has answered": {"other", "answered", "", true},
		"its UUID alone":                        {"third", "", "uuid", true},
		"another namespace's that has not":      {"other", "claimed", "", false},
		"a namesake in another namespace":       {"other", "a", "", false},
		"another server with the same UUID":     {"ns", "twin", "uuid", false},
		"no host":                               {"ns", "", "", false},
	} {
		host := ownership.Host{HostReference: v1beta1.HostReference{Name: tc.name}, UUID: tc.uuid}
		check.True(t, server.Is(tc.namespace, host) == tc.want, "%s: want %t", name, tc.want)
	}
}
