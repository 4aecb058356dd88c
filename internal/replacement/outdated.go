package replacement

import (
	"bytes"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// IsOutdated reports whether a Machine differs from its set's template.
//
// It compares the two as they are stored now, and keeps no hash, so a new release with other defaults changes nothing.
func IsOutdated(set *machinev1.MachineSet, m *machinev1.Machine) bool {
	return differs(set, m, func(_, _ *v1beta1.LibvirtMachineProviderConfig) {})
}

// differs compares a Machine's spec with its set's template, once edit has changed the former.
func differs(
	set *machinev1.MachineSet, m *machinev1.Machine, edit func(spec, template *v1beta1.LibvirtMachineProviderConfig),
) bool {
	restarted := set.Spec.Template.Annotations[RestartedAnnotation]
	if restarted != "" && restarted != m.Annotations[RestartedAnnotation] {
		return true
	}
	want, have := set.Spec.Template.Spec.ProviderSpec.Value, m.Spec.ProviderSpec.Value
	if want == nil || have == nil || bytes.Equal(want.Raw, have.Raw) {
		return false
	}
	a, b := v1beta1.DecodeSpec(want, nil), v1beta1.DecodeSpec(have, nil)
	// The difference may be in a field that only a later release knows. It counts now, or the upgrade would start a
	// rollout.
	hasUnknownField := slices.ContainsFunc(slices.Concat(a.Warnings, b.Warnings), func(w string) bool {
		return strings.HasPrefix(w, "unknown field")
	})
	if hasUnknownField || len(a.Errors)+len(b.Errors) > 0 {
		return true
	}
	edit(b.Config, a.Config)
	return !equality.Semantic.DeepEqual(withoutIgnoredFields(a.Config), withoutIgnoredFields(b.Config))
}

func withoutIgnoredFields(spec *v1beta1.LibvirtMachineProviderConfig) *v1beta1.LibvirtMachineProviderConfig {
	spec.TypeMeta, spec.Metadata, spec.NetworkUUID, spec.NetworkInterfaceHostname = metav1.TypeMeta{}, nil, "", ""
	if spec.Volume != nil {
		spec.Volume.VolumeName = ""
	}
	return spec
}
