package v1beta1

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"
)

// MaxSpecBytes bounds a providerSpec.
const MaxSpecBytes = 256 << 10

// These keep a spec full of mistakes from bloating the Machine's status, or taking long to read.
const (
	maxErrors   = 100
	maxWarnings = 20
)

// Decoded is a decoded providerSpec, with its errors and warnings.
//
// +kubebuilder:object:generate=false
type Decoded struct {
	// Config is never nil. With errors, it holds the fields that could be read.
	Config   *LibvirtMachineProviderConfig
	Errors   field.ErrorList
	Warnings []string
}

// DecodeSpec reads and validates a providerSpec. Like the archived provider it
// accepts any apiVersion and any letter case in field names. Paths in errors
// start at root, which may be nil.
func DecodeSpec(value *runtime.RawExtension, root *field.Path) Decoded {
	out := Decoded{Config: &LibvirtMachineProviderConfig{}}
	whole := cmp.Or(root, field.NewPath("providerSpec", "value"))
	switch {
	case value == nil || !bytes.HasPrefix(bytes.TrimSpace(value.Raw), []byte("{")):
		out.Errors = field.ErrorList{field.Required(whole, "give a "+ConfigKind+" object")}
		return out
	case len(value.Raw) > MaxSpecBytes:
		out.Errors = field.ErrorList{field.TooLong(whole, "", MaxSpecBytes)}
		return out
	}

	var r reader
	r.read(value.Raw, reflect.ValueOf(out.Config).Elem(), root)
	out.Errors = r.errors
	for _, err := range validate(out.Config, root) {
		if len(out.Errors) < maxErrors && !r.failedAt(err.Field) {
			out.Errors = append(out.Errors, err)
		}
	}
	out.Warnings = slices.Concat(r.warnings, warn(out.Config, root))
	out.Warnings = out.Warnings[:min(len(out.Warnings), maxWarnings)]
	return out
}

// IsForeign reports whether a providerSpec is plainly another provider's: it
// names another kind or group, and has none of the fields that only ours has.
func IsForeign(value *runtime.RawExtension) bool {
	var probe struct {
		APIVersion   string          `json:"apiVersion"`
		Kind         string          `json:"kind"`
		DomainMemory json.RawMessage `json:"domainMemory"`
		DomainVcpu   json.RawMessage `json:"domainVcpu"`
	}
	// Fast path, since this runs on every read of a Machine. The API server sorts keys, so apiVersion is
	// first.
	if value == nil || bytes.HasPrefix(value.Raw, []byte(`{"apiVersion":"libvirt`)) ||
		json.Unmarshal(value.Raw, &probe) != nil {
		return false
	}
	name := strings.ToLower(probe.APIVersion + probe.Kind)
	return name != "" && !strings.Contains(name, "libvirt") && probe.DomainMemory == nil && probe.DomainVcpu == nil
}

// IsOurs reports whether this provider is responsible for a Machine. A Machine that has been assigned a
// host stays ours even if its spec changes, because its VM would otherwise leak.
func IsOurs(m *machinev1.Machine) bool {
	if !IsForeign(m.Spec.ProviderSpec.Value) {
		return true
	}
	status, err := DecodeStatus(m.Status.ProviderStatus)
	return err == nil && status.Kind == StatusKind && status.Host != nil
}

// IsMade reports whether a Machine is provisioned. Addresses count too, because the archived provider set
// no providerID.
func IsMade(m *machinev1.Machine) bool {
	return ptr.Deref(m.Spec.ProviderID, "") != "" || len(m.Status.Addresses) > 0
}

// DecodeStatus reads a providerStatus: ours, the archived provider's, or none.
func DecodeStatus(value *runtime.RawExtension) (*LibvirtMachineProviderStatus, error) {
	status := &LibvirtMachineProviderStatus{}
	if value == nil || len(value.Raw) == 0 {
		return status, nil
	}
	if err := json.Unmarshal(value.Raw, status); err != nil {
		return nil, fmt.Errorf("status.providerStatus is not a %s: %w", StatusKind, err)
	}
	return status, nil
}

// EncodeStatus writes a providerStatus.
func EncodeStatus(status *LibvirtMachineProviderStatus) (*runtime.RawExtension, error) {
	typed := *status
	typed.TypeMeta = metav1.TypeMeta{APIVersion: GroupVersion.String(), Kind: StatusKind}
	raw, err := json.Marshal(typed)
	return &runtime.RawExtension{Raw: raw}, err
}
