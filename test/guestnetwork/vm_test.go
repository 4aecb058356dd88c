package guestnetwork

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/netip"
	"strings"
	"testing"

	"github.com/kdomanski/iso9660"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/address"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/hypervisor/fake"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/ownership"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/render"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/vm"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/test/check"
)

const domainUUID = "00000000-0000-4000-8000-000000000001"

type bootFile struct {
	content []byte
	mode    int
}

// bootData is what a VM's guest is given.
type bootData struct {
	macs  []string
	files map[string]bootFile
}

type anyAddress struct{}

func (anyAddress) Claim(netip.Addr) bool { return true }
func (anyAddress) Released(string) bool  { return false }

// createVM takes a scenario's spec through validation and the creation of a VM, on a fake host.
func createVM(t *testing.T, s scenario, ignition bool) bootData {
	t.Helper()
	boot, volume, unpack := "cloudInit: {}", "guest_cloud-init", unpackISO
	if ignition {
		boot, volume, unpack = "ignition: {userDataSecret: s}", "guest.ignition", unpackIgnition
	}
	spec := decode(t, boot+"\nnetworkInterfaces: "+strings.ReplaceAll(s.nics, "\t", " "))
	host := fake.New()
	v := &vm.VM{
		Client: host, Cache: fake.Uncached{Client: host}, UID: domainUUID, Spec: spec,
		Owner: ownership.Owner{Cluster: "lab", Namespace: "default", Name: "guest"},
		Env:   vm.Env{SaveLocation: func(context.Context, ownership.Location) error { return nil }},
	}
	check.NoError(t, v.Ensure(t.Context(), vm.Request{
		Type: render.Auto, Addresses: anyAddress{},
		UserData: func(context.Context) ([]byte, error) { return ignitionWith(s.ownFiles) },
		Static: func(_ context.Context, nic int) (bootdata.Static, error) {
			return answer(spec.NetworkInterfaces[nic], s.answers[nic]), nil
		},
	}))
	content, err := host.Download(t.Context(), fake.Lab, volume, 0, 1<<20)
	check.NoError(t, err)
	data := bootData{files: unpack(t, content)}
	domain, err := host.Domain(t.Context(), domainUUID)
	check.NoError(t, err)
	for _, nic := range domain.NICs {
		data.macs = append(data.macs, nic.MAC)
	}
	return data
}

func decode(t *testing.T, fields string) *v1beta1.LibvirtMachineProviderConfig {
	t.Helper()
	raw, err := yaml.YAMLToJSON([]byte("uri: qemu:///system\ndomainMemory: 128\ndomainVcpu: 1\n" +
		"volume: {poolName: " + fake.Lab + ", baseVolumeID: " + fake.BaseImage + "}\n" + fields))
	check.NoError(t, err)
	decoded := v1beta1.DecodeSpec(&runtime.RawExtension{Raw: raw}, nil)
	check.NoError(t, decoded.Errors.ToAggregate())
	check.Lacks(t, strings.Join(decoded.Warnings, "\n"), "unknown field")
	return decoded.Config
}

func answer(nic v1beta1.NetworkInterface, texts []string) bootdata.Static {
	static := address.NICOf(nic).Static
	for _, text := range texts {
		if prefix, err := netip.ParsePrefix(text); err == nil {
			static.Addresses = append(static.Addresses, prefix)
		} else {
			static.Gateways = append(static.Gateways, netip.MustParseAddr(text))
		}
	}
	return static
}

const dataURL = "data:;base64,"

type ignitionFile struct {
	Path     string `json:"path"`
	Mode     int    `json:"mode"`
	Contents struct {
		Source string `json:"source"`
	} `json:"contents"`
}

type ignitionConfig struct {
	Ignition map[string]string `json:"ignition"`
	Storage  struct {
		Files []ignitionFile `json:"files"`
	} `json:"storage"`
}

func ignitionWith(files map[string]string) ([]byte, error) {
	config := ignitionConfig{Ignition: map[string]string{"version": "3.4.0"}}
	for path, content := range files {
		file := ignitionFile{Path: path, Mode: 0o644}
		if strings.HasSuffix(path, ".nmconnection") {
			file.Mode = 0o600
		}
		file.Contents.Source = dataURL + base64.StdEncoding.EncodeToString([]byte(content))
		config.Storage.Files = append(config.Storage.Files, file)
	}
	return json.Marshal(config)
}

func unpackIgnition(t *testing.T, content []byte) map[string]bootFile {
	t.Helper()
	var config ignitionConfig
	check.NoError(t, json.Unmarshal(content, &config))
	files := map[string]bootFile{}
	for _, file := range config.Storage.Files {
		content, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(file.Contents.Source, dataURL))
		check.NoError(t, err)
		files[file.Path] = bootFile{content, file.Mode}
	}
	return files
}

func unpackISO(t *testing.T, content []byte) map[string]bootFile {
	t.Helper()
	image, err := iso9660.OpenImage(bytes.NewReader(content))
	check.NoError(t, err)
	root, err := image.RootDir()
	check.NoError(t, err)
	children, err := root.GetChildren()
	check.NoError(t, err)
	files := map[string]bootFile{}
	for _, child := range children {
		content, err := io.ReadAll(child.Reader())
		check.NoError(t, err)
		files["/"+child.Name()] = bootFile{content, 0o600}
	}
	return files
}
