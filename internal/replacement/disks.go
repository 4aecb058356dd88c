package replacement

import (
	"fmt"
	"slices"
	"strings"

	machinev1 "github.com/openshift/api/machine/v1beta1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/machine-api-libvirt/machine-api-provider-libvirt/pkg/apis/v1beta1"
)

// DisposableAnnotation names the data disks that a drain or a rebalance may destroy, with commas between them, or is
// "*" for all. It counts on a Machine, and on whatever the Machine belongs to.
const DisposableAnnotation = v1beta1.Group + "/disposable-disks"

// DataDisks are the names of a Machine's data disks, in order.
type DataDisks []string

// NewDataDisks returns the data disks that a Machine asks for or has. The two differ after an edit of its spec.
func NewDataDisks(machine string, spec []v1beta1.Disk, resources *v1beta1.Resources) DataDisks {
	names := sets.New[string]()
	for _, disk := range spec {
		names.Insert(disk.Name)
	}
	if resources == nil {
		return sets.List(names)
	}
	for _, volume := range resources.Volumes {
		name, isDataDisk := strings.CutPrefix(volume.Name, v1beta1.DiskVolume(machine, ""))
		if isDataDisk {
			names.Insert(name)
		}
	}
	return sets.List(names)
}

// DataDisksOf is NewDataDisks for a Machine of the Machine API.
func DataDisksOf(m *machinev1.Machine) DataDisks {
	var resources *v1beta1.Resources
	status, err := v1beta1.DecodeStatus(m.Status.ProviderStatus)
	if err == nil {
		resources = status.Resources
	}
	return NewDataDisks(m.Name, v1beta1.DecodeSpec(m.Spec.ProviderSpec.Value, nil).Config.Disks, resources)
}

// Protected returns the disks that none of the objects calls disposable.
func (d DataDisks) Protected(objects ...metav1.Object) DataDisks {
	disposable := sets.New[string]()
	for _, obj := range objects {
		for name := range strings.SplitSeq(obj.GetAnnotations()[DisposableAnnotation], ",") {
			disposable.Insert(strings.TrimSpace(name))
		}
	}
	if disposable.Has("*") {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(d), disposable.Has)
}

// Volumes returns the names of the disks' volumes.
func (d DataDisks) Volumes(machine string) []string {
	var volumes []string
	for _, name := range d {
		volumes = append(volumes, v1beta1.DiskVolume(machine, name))
	}
	return volumes
}

// Refusal says why a Machine with these protected disks is not replaced, and how to allow it on an object.
func (d DataDisks) Refusal(machine, object string) string {
	return fmt.Sprintf("replacing it would destroy its data disks (%s): to allow that, annotate %s with %s=%s",
		strings.Join(d.Volumes(machine), ", "), object, DisposableAnnotation, strings.Join(d, ","))
}
