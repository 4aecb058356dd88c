package bootdata

import (
	"bytes"
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// placeholder is the only template syntax, so user data cannot loop, and does not clash with Jinja.
// Other words with digits have always been passed on unchanged.
var placeholder = regexp.MustCompile(`\{\{ *\.([A-Za-z]{1,32}|K3sToken) *\}\}`)

const hashPrefix = "sha256:"

// NeedsToken reports whether user data has a placeholder for a bootstrap token.
func NeedsToken(userData []byte) bool { return hasPlaceholder(userData, "BootstrapToken", "K3sToken") }

func hasPlaceholder(userData []byte, names ...string) bool {
	return slices.ContainsFunc(placeholder.FindAllSubmatch(userData, -1), func(match [][]byte) bool {
		return slices.Contains(names, string(match[1]))
	})
}

// joinValues asks for no more than the user data needs, since a token is a credential.
func joinValues(userData []byte, guest Guest) (Join, error) {
	needsCluster, needsToken := hasPlaceholder(userData, "APIServer", "CACertHash"), NeedsToken(userData)
	switch {
	case !needsCluster && !needsToken:
		return Join{}, nil
	case guest.Join == nil:
		return Join{}, invalid("the user data has a placeholder for joining a cluster, and none is known").Fix("write the value in its place")
	default:
		return guest.Join(needsToken)
	}
}

// fill replaces placeholders. No value holds a character that YAML, JSON or a shell would need escaped.
func fill(userData []byte, guest Guest) ([]byte, error) {
	if !utf8.Valid(userData) {
		return nil, invalid("templateUserData needs user data that is text").Fix("do not compress it")
	}
	join, err := joinValues(userData, guest)
	if err != nil {
		return nil, err
	}
	all := texts(guest.addresses())
	values := map[string]string{
		"Name": cmp.Or(guest.Name, guest.Hostname), "Namespace": guest.Namespace, "ProviderID": v1beta1.ProviderID(guest.InstanceID),
		"Hostname": guest.Hostname, "Host": guest.Host, "Zone": guest.Zone, "Region": guest.Region,
		"Address": cmp.Or(all...), "Addresses": strings.Join(all, ","),
		"APIServer": join.APIServer, "CACertHash": join.CACertHash, "BootstrapToken": join.BootstrapToken, "K3sToken": join.K3sToken,
	}
	var out []byte
	done := 0
	for _, at := range placeholder.FindAllSubmatchIndex(userData, -1) {
		name := string(userData[at[2]:at[3]])
		value, known := values[name]
		line := func() int { return 1 + bytes.Count(userData[:at[0]], []byte("\n")) }
		switch {
		case !known:
			return nil, invalid("line %d of the user data has an unknown placeholder", line()).Fix("use one of %v", slices.Sorted(maps.Keys(values)))
		case len(all) == 0 && strings.HasPrefix(name, "Address"):
			return nil, invalid("line %d of the user data needs an address before the guest boots", line()).
				Fix("reserve one, or use addressRanges or addressesFromPools")
		case name == "CACertHash" && bytes.HasSuffix(userData[:at[0]], []byte(hashPrefix)):
			// kubeadm's documentation writes the prefix before the value, so people do too.
			value = strings.TrimPrefix(value, hashPrefix)
		}
		out, done = append(append(out, userData[done:at[0]]...), value...), at[1]
		if len(out)+len(userData)-done > v1beta1.MaxUserDataBytes {
			return nil, invalid("the user data is over 1 MiB once it is filled in").Fix("have the guest fetch the rest")
		}
	}
	return append(out, userData[done:]...), nil
}
