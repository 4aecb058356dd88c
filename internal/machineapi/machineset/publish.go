package machineset

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/internal/placement"
	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

const (
	gpuTypeKey   = autoscalerPrefix + "gpu-type"
	diskKey      = autoscalerPrefix + "ephemeral-disk"
	labelsKey    = autoscalerPrefix + "labels"
	taintsKey    = autoscalerPrefix + "taints"
	draDriverKey = autoscalerPrefix + "dra-driver"

	// publishedKey holds the values that we wrote, which tells them from those that users set.
	publishedKey = v1beta1.Group + "/published-capacity"
)

// values are those that users may set themselves. The JSON is a stored format.
type values struct {
	GPUType string   `json:"gpuType,omitempty"`
	Disk    string   `json:"disk,omitempty"`
	Labels  []string `json:"labels,omitempty"`
	Taints  []string `json:"taints,omitempty"`
}

// optionalValues describes the Node of a new Machine.
func optionalValues(set *machinev1.MachineSet, spec *v1beta1.LibvirtMachineProviderConfig, gpus int) values {
	v := values{Disk: resource.NewQuantity(int64(spec.Volume.Size()), resource.BinarySI).String()}
	// With a DRA driver, GPUs are devices and not a resource of the Node.
	if gpus > 0 && set.Annotations[draDriverKey] == "" {
		v.GPUType = placement.GPUResource
	}
	// The labels in the template's own metadata stay on the Machine.
	node := set.Spec.Template.Spec
	for _, key := range slices.Sorted(maps.Keys(node.Labels)) {
		// Reconcile writes this one, from the spec or the hosts.
		if key != corev1.LabelArchStable {
			v.Labels = append(v.Labels, key+"="+node.Labels[key])
		}
	}
	for _, taint := range node.Taints {
		v.Taints = append(v.Taints, taint.ToString())
	}
	return v
}

// publish replaces the values that we wrote before, and keeps any that a user set.
func publish(set *machinev1.MachineSet, want values) {
	var before values
	// If the record is missing or damaged, every value counts as the user's.
	_ = json.Unmarshal([]byte(set.Annotations[publishedKey]), &before)
	// Strings always encode.
	record, _ := json.Marshal(values{
		GPUType: publishValue(&set.ObjectMeta, gpuTypeKey, before.GPUType, want.GPUType),
		Disk:    publishValue(&set.ObjectMeta, diskKey, before.Disk, want.Disk),
		Labels:  publishList(&set.ObjectMeta, labelsKey, before.Labels, want.Labels, labelKey),
		Taints:  publishList(&set.ObjectMeta, taintsKey, before.Taints, want.Taints, taintKeyAndEffect),
	})
	metav1.SetMetaDataAnnotation(&set.ObjectMeta, publishedKey, string(record))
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
