// Package autoscaler writes the annotations from which the cluster autoscaler learns what a new Node would be like.
package autoscaler

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/machine"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// The autoscaler's annotations.
const (
	Prefix       = "capacity.cluster-autoscaler.kubernetes.io/"
	GPUTypeKey   = Prefix + "gpu-type"
	DiskKey      = Prefix + "ephemeral-disk"
	LabelsKey    = Prefix + "labels"
	TaintsKey    = Prefix + "taints"
	DRADriverKey = Prefix + "dra-driver"
)

// publishedKey holds the values that we wrote, which tells them from those that users set.
const publishedKey = v1beta1.Group + "/published-capacity"

// Values are those that users may set themselves. The JSON is a stored format.
type Values struct {
	GPUType string   `json:"gpuType,omitempty"`
	Disk    string   `json:"disk,omitempty"`
	Labels  []string `json:"labels,omitempty"`
	Taints  []string `json:"taints,omitempty"`
}

// NodeLabels returns the labels that the manager will give a spec's Node, on whichever of the hosts it comes up.
func NodeLabels(spec *v1beta1.LibvirtMachineProviderConfig, hosts []v1beta1.LibvirtHost) labels.Set {
	known := labels.Set{corev1.LabelInstanceTypeStable: machine.InstanceType(spec.DomainVcpu, spec.DomainMemory)}
	for _, key := range []string{corev1.LabelTopologyZone, corev1.LabelTopologyRegion} {
		values := sets.New[string]()
		for i := range hosts {
			values.Insert(hosts[i].Labels[key])
		}
		if values.Len() == 1 && !values.Has("") {
			known[key] = sets.List(values)[0]
		}
	}
	return known
}

// LabelEntries returns labels in the form that Values has.
func LabelEntries(set labels.Set) (all []string) {
	for _, key := range slices.Sorted(maps.Keys(set)) {
		all = append(all, key+"="+set[key])
	}
	return all
}

// WithLabel sets one label in a list such as a=1,b=2, and keeps the user's others.
func WithLabel(list, key, value string) string {
	pairs := slices.DeleteFunc(entries(list), func(pair string) bool { return labelKey(pair) == key })
	return strings.Join(append(pairs, key+"="+value), ",")
}

// Publish replaces the values that we wrote before, and keeps any that a user set.
func Publish(obj *metav1.ObjectMeta, want Values) {
	var before Values
	// If the record is missing or damaged, every value counts as the user's.
	_ = json.Unmarshal([]byte(obj.Annotations[publishedKey]), &before)
	// Strings always encode.
	record, _ := json.Marshal(Values{
		GPUType: publishValue(obj, GPUTypeKey, before.GPUType, want.GPUType),
		Disk:    publishValue(obj, DiskKey, before.Disk, want.Disk),
		Labels:  publishList(obj, LabelsKey, before.Labels, want.Labels, labelKey),
		Taints:  publishList(obj, TaintsKey, before.Taints, want.Taints, taintKeyAndEffect),
	})
	metav1.SetMetaDataAnnotation(obj, publishedKey, string(record))
}

// publishValue returns what it wrote.
func publishValue(meta *metav1.ObjectMeta, key, before, want string) string {
	if current, set := meta.Annotations[key]; set && (before == "" || current != before) {
		return ""
	}
	setOrRemove(meta, key, want)
	return want
}

// publishList returns the entries that it wrote. An entry of the user's takes the place of ours with the same id.
func publishList(meta *metav1.ObjectMeta, key string, before, want []string, id func(string) string) []string {
	users := slices.DeleteFunc(entries(meta.Annotations[key]), func(entry string) bool {
		return slices.Contains(before, entry)
	})
	ours := slices.DeleteFunc(want, func(entry string) bool {
		// A comma is not valid in a label or a taint, and would be read as two entries.
		return strings.Contains(entry, ",") || slices.ContainsFunc(users, func(other string) bool {
			return id(other) == id(entry)
		})
	})
	setOrRemove(meta, key, strings.Join(slices.Concat(users, ours), ","))
	return ours
}

func setOrRemove(meta *metav1.ObjectMeta, key, value string) {
	if value == "" {
		delete(meta.Annotations, key)
	} else {
		metav1.SetMetaDataAnnotation(meta, key, value)
	}
}

// entries splits a list such as a=1,b=2. The autoscaler would read a space as part of a key.
func entries(list string) (all []string) {
	for entry := range strings.SplitSeq(list, ",") {
		entry = strings.TrimSpace(entry)
		if entry != "" {
			all = append(all, entry)
		}
	}
	return all
}

func labelKey(label string) string {
	key, _, _ := strings.Cut(label, "=")
	return key
}

func taintKeyAndEffect(taint string) string {
	pair, effect, _ := strings.Cut(taint, ":")
	return labelKey(pair) + ":" + effect
}
