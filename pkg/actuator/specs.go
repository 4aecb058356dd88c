package actuator

import (
	machinev1 "github.com/openshift/api/machine/v1beta1"
	"k8s.io/utils/lru"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/review"
)

// keptSpecs is more than most clusters have MachineSets.
const keptSpecs = 64

// specs remembers decoded providerSpecs by their text, which a MachineSet's Machines share.
type specs struct{ recent *lru.Cache }

func newSpecs() specs { return specs{lru.New(keptSpecs)} }

// of returns a Machine's spec. Callers must not change it.
func (s specs) of(m *machinev1.Machine) v1beta1.Decoded {
	value := m.Spec.ProviderSpec.Value
	if value == nil || len(value.Raw) > v1beta1.MaxSpecBytes {
		return v1beta1.DecodeSpec(value, review.SpecPath)
	}
	text := string(value.Raw)
	if known, ok := s.recent.Get(text); ok {
		return known.(v1beta1.Decoded)
	}
	decoded := v1beta1.DecodeSpec(value, review.SpecPath)
	s.recent.Add(text, decoded)
	return decoded
}
