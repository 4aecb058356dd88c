package clusterapi

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/lru"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1alpha1"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The paths of a VMSpec in its two kinds of object.
var (
	MachineSpecPath  = field.NewPath("spec")
	TemplateSpecPath = field.NewPath("spec", "template", "spec")
)

// keptSpecs is more than most management clusters have templates.
const keptSpecs = 256

// decodedSpecs holds results by path and text, which a template's Machines share.
var decodedSpecs = lru.New(keptSpecs)

// DecodeSpec validates a VMSpec, and returns it as a providerSpec for any host, with cloud-init. Callers must not
// change it.
func DecodeSpec(spec v1alpha1.VMSpec, path *field.Path) v1beta1.Decoded {
	// The two types have the same JSON, which always encodes.
	raw, _ := json.Marshal(struct {
		v1alpha1.VMSpec
		HostSelector *metav1.LabelSelector `json:"hostSelector"`
		CloudInit    v1beta1.CloudInit     `json:"cloudInit"`
	}{VMSpec: spec, HostSelector: cmp.Or(spec.HostSelector, &metav1.LabelSelector{})})
	key := path.String() + string(raw)
	if known, ok := decodedSpecs.Get(key); ok {
		return known.(v1beta1.Decoded)
	}
	decoded := v1beta1.DecodeSpec(&runtime.RawExtension{Raw: raw}, path)
	decodedSpecs.Add(key, decoded)
	return decoded
}

// Narrow returns a selector of the hosts that both selectors pick. A nil selector picks every host.
func Narrow(a, b *metav1.LabelSelector) *metav1.LabelSelector {
	both := &metav1.LabelSelector{}
	for _, selector := range []*metav1.LabelSelector{a, b} {
		if selector == nil {
			continue
		}
		// As expressions, since the two may want different values for one label.
		for _, key := range slices.Sorted(maps.Keys(selector.MatchLabels)) {
			both.MatchExpressions = append(both.MatchExpressions,
				metav1.LabelSelectorRequirement{
					Key: key, Operator: metav1.LabelSelectorOpIn, Values: []string{selector.MatchLabels[key]},
				})
		}
		both.MatchExpressions = append(both.MatchExpressions, selector.MatchExpressions...)
	}
	return both
}

// EndpointNetwork returns the libvirt network in which a cluster's control plane address is to be reserved, or "".
func EndpointNetwork(spec v1alpha1.LibvirtClusterSpec) string {
	source := spec.ControlPlaneAddress
	if spec.ControlPlaneEndpoint.Host != "" || source.AddressRange != "" || source.AddressFromPool != nil {
		return ""
	}
	return cmp.Or(source.Network, "default")
}
