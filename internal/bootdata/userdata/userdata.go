// Package userdata finds the mistakes in user data with which a guest boots and never joins its cluster.
// They are warnings and not errors, because only the guest knows what reads its user data. No warning
// quotes the user data.
package userdata

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/bootdata"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	maxWarnings = 5
	// maxUnpackedBytes bounds the sum of all that is decompressed. What exceeds it is not checked.
	maxUnpackedBytes = 4 << 20
)

// Warnings returns what is probably wrong with the content of a spec's user data Secret. Data that is empty
// or over v1beta1.MaxUserDataBytes gets none, since reading the Secret reports that as an error.
// It allows every key of the meta-data that some guest could have.
func Warnings(spec *v1beta1.LibvirtMachineProviderConfig, data []byte) []string {
	keys := slices.AppendSeq(bootdata.MetaDataKeys(spec, bootdata.Guest{}), maps.Keys(needs))
	return warnings(spec, keys, data)
}

// WarningsFor is Warnings for one guest, whose meta-data is known.
func WarningsFor(spec *v1beta1.LibvirtMachineProviderConfig, guest bootdata.Guest, data []byte) []string {
	return warnings(spec, bootdata.MetaDataKeys(spec, guest), data)
}

func warnings(spec *v1beta1.LibvirtMachineProviderConfig, metaDataKeys []string, data []byte) []string {
	kind, secret := spec.Boot()
	if secret == "" || len(data) == 0 || len(data) > v1beta1.MaxUserDataBytes {
		return nil
	}
	c := &checker{templated: spec.TemplateUserData, unpackLimit: maxUnpackedBytes}
	for _, key := range metaDataKeys {
		c.metaDataKeys = append(c.metaDataKeys, jinjaName(key))
	}
	slices.Sort(c.metaDataKeys)
	c.metaDataKeys = slices.Compact(c.metaDataKeys)
	whole := content{name: fmt.Sprintf("the user data in Secret %q", secret), data: withPlaceholdersFilled(data)}
	if kind == v1beta1.BootIgnition {
		c.ignition(whole)
	} else {
		c.cloudInit(whole)
	}
	whole.data = data
	c.unfilled(whole)
	return c.warnings
}

// content is the user data, or a file or MIME part in it.
type content struct {
	// name says which, in a warning.
	name string
	data []byte
	// depth counts the MIME messages around it.
	depth int
}

func (in content) part(name string, data []byte) content {
	return content{name: name + " of " + in.name, data: data, depth: in.depth + 1}
}

func (in content) lineAt(offset int) int { return 1 + bytes.Count(in.data[:offset], []byte("\n")) }

type checker struct {
	templated    bool
	metaDataKeys []string
	unpackLimit  int64
	warnings     []string
}

func (c *checker) warn(in content, format string, args ...any) {
	warning := in.name + " " + fmt.Sprintf(format, args...)
	if len(c.warnings) < maxWarnings && !slices.Contains(c.warnings, warning) {
		c.warnings = append(c.warnings, warning)
	}
}

// gunzip returns false if the content is damaged, which is a warning, or too large to check.
func (c *checker) gunzip(in content) (content, bool) {
	reader, err := gzip.NewReader(bytes.NewReader(in.data))
	if err == nil {
		in.data, err = io.ReadAll(io.LimitReader(reader, c.unpackLimit))
		c.unpackLimit -= int64(len(in.data))
	}
	if err != nil {
		c.warn(in, "is damaged gzip: compress it again")
	}
	return in, err == nil && c.unpackLimit > 0
}
