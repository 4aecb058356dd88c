package bootdata

import (
	"bytes"
	"io"
	"testing"

	"github.com/kdomanski/iso9660"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

func TestMain(m *testing.M) {
	check.FixSeed()
	m.Run()
}

func readISO(t check.T, data []byte) map[string]string {
	t.Helper()
	iso, err := iso9660.OpenImage(bytes.NewReader(data))
	check.NoError(t, err)
	label, err := iso.Label()
	check.NoError(t, err)
	check.Equal(t, label, "cidata")
	root, err := iso.RootDir()
	check.NoError(t, err)
	children, err := root.GetChildren()
	check.NoError(t, err)
	files := map[string]string{}
	for _, child := range children {
		content, err := io.ReadAll(child.Reader())
		check.NoError(t, err)
		files[child.Name()] = string(content)
	}
	return files
}

func TestNoCloudKeepsEveryByte(t *testing.T) {
	spec := &v1beta1.LibvirtMachineProviderConfig{CloudInit: &v1beta1.CloudInit{}, SSHAuthorizedKeys: []string{"ssh-ed25519 AAAA me: #1\n"}}
	rapid.Check(t, func(t *rapid.T) {
		userData := bytes.Repeat(rapid.SliceOf(rapid.Byte()).Draw(t, "data"), rapid.IntRange(1, 600).Draw(t, "times"))
		name := rapid.SampledFrom([]string{"worker", "no", "007", "1e3"}).Draw(t, "name")
		data, err := Build(spec, Guest{Hostname: name, InstanceID: "id"}, userData)
		check.NoError(t, err)
		files := readISO(t, data)
		check.Equal(t, files["user-data"], string(userData))
		var meta metaData
		check.NoError(t, yaml.UnmarshalStrict([]byte(files["meta-data"]), &meta))
		check.Equal(t, meta.Hostname, name)
		check.Equal(t, meta.PublicKeys, []string{"ssh-ed25519 AAAA me: #1"})
	})
}
