package bootdata

import (
	"testing"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestPlaceholdersForJoining(t *testing.T) {
	for text, want := range map[string]struct {
		filled string
		asked  []bool
	}{
		"{{ .Hostname }} {{ .Disk1 }}":               {"a {{ .Disk1 }}", nil},
		"https://{{.APIServer}}":                     {"https://api:6443", []bool{false}},
		"{{ .CACertHash }} sha256:{{ .CACertHash }}": {"sha256:ff sha256:ff", []bool{false}},
		"{{ .BootstrapToken }} {{ .APIServer }}":     {"a.b api:6443", []bool{true}},
		"{{ .K3sToken }}":                            {"K10ee::a.b", []bool{true}},
	} {
		var asked []bool
		filled, err := fill([]byte(text), Guest{Hostname: "a", Join: func(withToken bool) (Join, error) {
			asked = append(asked, withToken)
			return Join{APIServer: "api:6443", CACertHash: "sha256:ff", BootstrapToken: "a.b", K3sToken: "K10ee::a.b"}, nil
		}})
		check.NoError(t, err)
		check.Equal(t, string(filled), want.filled)
		check.Equal(t, asked, want.asked)
	}
}
