package bootdata

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/kdomanski/iso9660"
	"sigs.k8s.io/yaml"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// noCloudLabel is how cloud-init finds the ISO.
const noCloudLabel = "cidata"

type file struct {
	name    string
	content []byte
}

// noCloud builds a NoCloud ISO. The user data is unchanged, because our additions go in other files.
func noCloud(spec *v1beta1.LibvirtMachineProviderConfig, guest Guest, userData []byte) ([]byte, error) {
	meta, err := yaml.Marshal(metaDataOf(spec, guest))
	if err != nil {
		return nil, err
	}
	files := []file{{"meta-data", meta}, {"user-data", userData}}
	network, err := networkConfig(guest.NICs)
	if err != nil {
		return nil, err
	}
	if network != nil {
		files = append(files, file{"network-config", network})
	}
	if guest.IsStandby {
		files = append(files, file{"vendor-data", clockVendorData()})
	}
	return iso(files)
}

func sshKeys(spec *v1beta1.LibvirtMachineProviderConfig) []string {
	var keys []string
	for _, key := range spec.SSHAuthorizedKeys {
		keys = append(keys, strings.TrimSpace(key))
	}
	return keys
}

func iso(files []file) (_ []byte, err error) {
	// The writer stages files in a private temporary directory.
	writer, err := iso9660.NewWriter()
	if err != nil {
		return nil, fmt.Errorf("build the cloud-init ISO, which needs a writable TMPDIR: %w", err)
	}
	defer func() { err = errors.Join(err, writer.Cleanup()) }()
	for _, f := range files {
		if err := writer.AddFile(bytes.NewReader(f.content), f.name); err != nil {
			return nil, fmt.Errorf("build the cloud-init ISO: %w", err)
		}
	}
	var image bytes.Buffer
	if err := writer.WriteTo(&image, noCloudLabel); err != nil {
		return nil, fmt.Errorf("build the cloud-init ISO: %w", err)
	}
	return image.Bytes(), nil
}
